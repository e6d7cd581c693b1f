"""Explains a card played or taken in the games that capture by month: Koi-Koi and Hana-Awase."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hanafuda import cards
from hanafuda.cards import phrase
from hanafuda.coach import estimates, heuristics
from hanafuda.coach.advice import Expected, Names, Option
from hanafuda.coach.comparing import Account, Valued, led_by
from hanafuda.coach.estimates import Estimate
from hanafuda.coach.facts import Facts, first
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.fishing import wording
from hanafuda.coach.fishing.phrases import Phrases, bare, the, your
from hanafuda.coach.fishing.position import Position
from hanafuda.coach.fishing.reasons import Comparison, richness
from hanafuda.games.fishing import Cards, FishingView
from hanafuda.words import listed

SCORING_LURE = 100.0  # A yaku tempts more than the grandest cards do.
MORE_POINTS = 0.5  # A worse move that leads by this much in points needs the match to explain it.


def valued(found: dict[str, Estimate], lead: str | None = None) -> list[Valued]:
    """The moves, best first or with `lead` first."""
    moves = estimates.ranked(found)
    best, ranked = found[moves[0]], []
    for move in moves:
        each = found[move]
        option = Option(
            move,
            each.value,
            noise=each.noise,
            lose_chance=each.lose_chance,
            match_chance=each.match_chance,
            danger=each.danger,
        )
        behind = (
            best.value - each.value if best.merit is None or each.merit is None else best.merit - each.merit
        )
        ranked.append(
            Valued(option, max(0.0, behind), each.merit_noise, heuristics.are_twins(move, moves[0]) or None)
        )
    return led_by(ranked, lead) if lead else ranked


def expected(view: FishingView, search: Callable[[], dict[str, Estimate]]) -> Expected:
    """The seat's prospects while another is to move, and its real result once the round is over."""
    if view.outcome:
        return Expected(estimates.result(view.outcome, view.seat), estimates.match_chance(view))
    found = search()[""]
    return Expected(found.value, found.match_chance)


def _any_of(objects: Sequence[str]) -> str:
    """Without the commas, one capture's "with your curtain" would seem to go for the others too."""
    return ", or ".join(objects) if any(" with " in each for each in objects) else listed(objects, "or")


class CardExplainer:
    def __init__(self, view: FishingView, found: dict[str, Estimate], names: Names = ()) -> None:
        self._view, self._found, self._leader = view, found, estimates.ranked(found)[0]
        position = Position(view)
        self._say = Phrases(view, names, len(position.unseen))
        self._facts = {move: position.facts(move, self._won(move)) for move in view.legal}

    def facts(self, move: str) -> Facts:
        return self._facts[move]

    def temptation(self, move: str) -> float:
        capture = first(self._facts[move], kinds.Captures)
        if capture is None:
            return -heuristics.looks()[move]
        return richness(capture) + (SCORING_LURE if first(self._facts[move], kinds.Scores) else 0)

    def comparison(self, move: str, worse: str | None) -> Comparison:
        if worse is None:
            return Comparison(self._view, self._facts[move], ())
        found = self._found[worse]
        # Only the search's best move was played out on the very deals that the worse one met.
        after_better = found.best_outlook if move == self._leader else self._found[move].outlook
        danger = (found.danger or 0.0) - (self._found[move].danger or 0.0)
        return Comparison(
            self._view, self._facts[move], self._facts[worse], after_better, found.outlook, danger
        )

    def account(self, move: str, worse: str | None) -> Account:
        told = wording.Telling(self._say, self.comparison(move, worse), move, worse).account()
        if not (worse and (fact := self._wrong_for_the_match(move, worse))):
            return told
        fault = f"{told.fault}. That move averages more points, but {self._say.for_the_match(fact)}"
        return replace(told, fault=fault, evidence=(*told.evidence, fact))

    def why_equal(self, move: str, others: Sequence[str]) -> str:
        return wording.why_equal(self._facts[move], [self._facts[each] for each in others])

    def risk(self, move: str) -> tuple[str, Cards]:
        return wording.risk(self._say, move, self._facts[move])

    def command(self, move: str) -> str:
        return (
            f"{'take' if first(self._facts[move], kinds.Captures) else 'discard'} {self._object(move, True)}"
        )

    def doing(self, moves: Sequence[str]) -> str:
        objects: dict[str, dict[str, None]] = {}
        for move in moves:
            verb = "taking" if first(self._facts[move], kinds.Captures) else "discarding"
            objects.setdefault(verb, {})[self._object(move, False)] = None
        return ", or ".join(f"{verb} {_any_of([*named])}" for verb, named in objects.items())

    def _wrong_for_the_match(self, move: str, worse: str) -> kinds.WrongForTheMatch | None:
        view, better, other = self._view, self._found[move], self._found[worse]
        more, less_often = other.value - better.value, (other.match_chance or 0) < (better.match_chance or 0)
        if view.match and view.rules.can_stop and less_often and more >= MORE_POINTS:
            own, theirs = (view.match.scores[seat] for seat in (view.seat, *view.rivals))
            return kinds.WrongForTheMatch(own, theirs, round(more, 3))
        return None

    def _object(self, move: str, in_full: bool) -> str:
        capture = first(self._facts[move], kinds.Captures)
        if capture is None:
            return your(move)
        # The card that is played goes without saying if it is a plain, and the only one that would do.
        alike = {phrase([card]) for card in self._view.legal if cards.month_of(card) == cards.month_of(move)}
        needless = self._view.pending or not (in_full or len(alike) > 1 or cards.card(move).kind != "plain")
        held = f"your own {bare(move)}" if the(*capture.taken) == the(move) else your(move)
        return the(*capture.taken) + ("" if needless else f" with {held}")

    def _won(self, move: str) -> Cards:
        """The cards that the move wins. Of two matches, the one that the playouts took, or the better."""
        choices = heuristics.captures(self._view, move)
        if len(choices) < 2:
            return choices[0] if choices else ()
        if outlook := self._found[move].outlook:
            chances = outlook.seats[self._view.seat].cards
            return max(choices, key=lambda won: chances.get(won[-1], 0.0))
        pulls = [heuristics.pull(self._view, seat) for seat in range(len(self._view.captured))]
        return max(
            choices, key=lambda won: (sum(pull[won[-1]] for pull in pulls), heuristics.looks()[won[-1]])
        )
