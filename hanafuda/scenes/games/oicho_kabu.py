"""Oicho-Kabu on the table: the bets, the third cards, and a showdown with the sums and their names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import ClassVar

from hanafuda.coach.oicho_kabu import explain
from hanafuda.games import oicho_kabu_rules as kabu
from hanafuda.games.fishing import changed
from hanafuda.games.oicho_kabu import (
    BETS,
    DONE,
    DRAW,
    STAND,
    Bet,
    DealtFaceDown,
    OichoKabuView,
    Showdown,
    Stood,
    TookThird,
)
from hanafuda.games.records import Step
from hanafuda.scenes.games.oicho_kabu_layout import PILE, Hand, Layout, numbers, signed, special
from hanafuda.scenes.games.presenter import Marks, Presenter
from hanafuda.scenes.scene import Block, Board, Cards, Frame, Group, Heading, Rows, Sheet, Sound, Text
from hanafuda.words import counted, listed

_DEAD_CARD = "You are shown one card, which is never played. It only tells you that this card can't turn up."
_FIRST_BET = (
    "Bet on one of the four hands to beat the dealer. A hand's cards are added up, "
    "and only the last digit counts: 9 is best."
)


class OichoKabuPresenter(Presenter[OichoKabuView]):
    side_title = "Totals"
    dealt_title = "The card that each player saw was out of play"
    opposed = False  # Everyone plays against the dealer.
    aids: ClassVar = {"month_labels": "Month labels and numbers", "yaku_progress": "Hand totals"}

    def board(self, live: bool, marks: Marks) -> Board:
        return Layout(self.view, self.settings, self.players, marks, live).board()

    def dealing(self) -> list[Frame]:
        view = self.opening
        bare = replace(view, hands=((),) * len(BETS), dealer_hand=())
        return [
            self._frame(bare, _DEAD_CARD, 1.2),
            self._frame(
                view, "Four cards are dealt face up. Each one starts a hand that you can bet on.", 1.2, "deal"
            ),
        ]

    def dealt(self) -> Sequence[str]:
        return [self.opening.dead]

    def moves(self, since: int) -> list[Frame]:
        return [frame for step in self.steps[since:] for frame in self._frames_of(step)]

    def recap(self) -> str:
        view = self.view
        if view.outcome:
            return f"The dealer has {_sum(view.dealer_hand, view.rules, dealers=True)}."
        if view.phase != "bet":
            return ""
        theirs = takewhile(lambda step: step.seat != self.seat, reversed(self.steps))
        return " ".join(
            f"{self.players.names[seat]} bet on {_backed(view.stakes[seat])}."
            for seat in reversed(dict.fromkeys(step.seat for step in theirs))
        )

    def instruction(self) -> str:
        view, staked = self.view, sum(self.view.stakes[self.seat])
        if view.deciding is not None:
            held = (
                f"has {_sum(view.hands[view.deciding], view.rules)}"
                if self.settings.yaku_progress
                else "is up to you"
            )
            choice = "Will you stand on these two cards, or draw a third to get nearer to 9?"
            return f"Hand {view.deciding + 1} {held}. {choice}"
        if staked:
            return f"You have bet {staked} chips, and the limit is {view.rules.cap}. Bet again, or tap Done."
        return "Bet on a hand that you think will beat the dealer." if self.steps else _FIRST_BET

    def words(self, move: str) -> str:
        return {DONE: "stop betting", DRAW: "draw", STAND: "stand"}.get(
            move
        ) or f"bet on hand {BETS.index(move) + 1}"

    def side(self) -> list[Block]:
        names = [f"{total} {kabu.total_name(total)}" for total in range(9, -1, -1)]
        rows = {"Must stand": names[:3], "May draw": names[3:6], "Must draw": names[6:]}
        return [
            Text("The total of a hand's first two cards decides whether it gets a third.", "small"),
            Rows(
                [[rule, " · ".join(each)] for rule, each in rows.items()], label="Two-card totals, best first"
            ),
            Text(
                f"The dealer draws a third card with a total of {self.view.rules.dealer_draws_to} or less.",
                "small",
            ),
            Heading("The dealer's advantage", level=3),
            Text(explain.edge(self.view.rules), "small"),
        ]

    def result(self) -> Sheet:
        view, outcome = self.view, self.view.outcome
        assert outcome is not None
        rows: list[list[str | Block]] = [
            ["Dealer", _pictured(view.dealer_hand, view.rules, dealers=True), ""]
        ]
        for hand, stake in enumerate(view.stakes[self.seat]):
            if stake:
                gain = signed(stake * (outcome.payouts[hand] or 0))
                rows.append([f"Hand {hand + 1}", _pictured(view.hands[hand], view.rules), gain])
        gain_in_all = outcome.scores[self.seat]
        verb = "win" if gain_in_all > 0 else "lose" if gain_in_all else "break"
        amount = counted(abs(gain_in_all), "chip") if gain_in_all else "even"
        title = f"{self.players.does(self.seat, verb)} {amount}"
        blocks: list[Block] = [
            Rows(rows, label="The hands, and what you won or lost", style="figures showdown")
        ]
        if found := special(view.dealer_hand, view.rules, dealers=True):
            blocks.append(Text(found.about, "small"))
        return Sheet(title, blocks)

    def total(self, points: int) -> str:
        return "+" * (points > 0) + super().total(points)

    def rulebook(self) -> list[Block]:
        notes = explain.notes(self.view.rules)
        return [block for title, text in notes for block in (Heading(title, level=3), Text(text))]

    def _frame(
        self, view: OichoKabuView, said: str, hold: float, sound: Sound = "", banner: Sheet | None = None
    ) -> Frame:
        board = Layout(view, self.settings, self.players, {}, False).board()
        return Frame(board, said, PILE, banner, hold, sound)

    def _frames_of(self, step: Step) -> Iterator[Frame]:
        """One move can set off the whole ending, so each event is laid on the view before it in turn."""
        view, after = self.seen(step.before), self.seen(step.after)
        for event in step.events:
            match event:
                case Bet(seat, hand, chips):
                    view = replace(view, stakes=after.stakes)
                    said = f"{self.players.does(seat, 'bet')} {chips} chips on hand {hand + 1}."
                    if seat != self.seat:
                        yield self._frame(view, said, 0.7, "chips")
                case DealtFaceDown():
                    hands = tuple(
                        held[:2] if own or len(held) == 1 else (held[0], None)
                        for held, own in zip(after.hands, after.stakes[self.seat], strict=True)
                    )
                    dealers = view.dealer_hand or (None,)
                    view = replace(view, phase="third", to_move=None, hands=hands, dealer_hand=dealers)
                    said = "Each hand with a bet gets a second card. Only those who bet on it may look."
                    yield self._frame(view, said, 1.8, "deal")
                case TookThird(_, hand, card):
                    said = self._decision(step, view, hand, draws=True)
                    view = replace(
                        view, deciding=hand, hands=changed(view.hands, hand, (*view.hands[hand], card))
                    )
                    yield self._frame(view, said, 1.6, "slap")
                case Stood(_, hand):
                    view = replace(view, deciding=hand)
                    yield self._frame(view, self._decision(step, view, hand, draws=False), 1.2)
                case Showdown():
                    yield from self._showdown(after)

    def _decision(self, step: Step, view: OichoKabuView, hand: int, *, draws: bool) -> str:
        verb, held = "draw" if draws else "stand", view.hands[hand]
        if self.seen(step.before).deciding == hand:
            return f"{self.players.does(step.seat, verb)} on hand {hand + 1}."
        if None in held:
            return f"Hand {hand + 1} must {verb}."
        return f"Hand {hand + 1} has {_sum(held, view.rules)}. It must {verb}."

    def _showdown(self, view: OichoKabuView) -> Iterator[Frame]:
        dealers, unpaid = view.dealer_hand, replace(view, outcome=None)
        yield self._frame(
            replace(unpaid, dealer_hand=dealers[:1]), "Now every card is turned over.", 1.3, "turn"
        )
        if len(dealers) > 2:
            said = f"The dealer has {_sum(dealers[:2], view.rules, dealers=True)}, and draws."
            yield self._frame(replace(unpaid, dealer_hand=dealers[:2]), said, 1.6)
        yield self._frame(unpaid, f"The dealer has {_sum(dealers, view.rules, dealers=True)}.", 1.6, "slap")
        for hand in (dealers, *view.hands):
            if found := special(hand, view.rules, dealers=hand is dealers):
                banner = Sheet(
                    f"{found.name}!", [Cards([*filter(None, hand)], style="centre"), Text(found.about)]
                )
                yield self._frame(unpaid, "", 2.6, banner=banner)
                if hand is dealers and not view.rules.player_shippin:  # Then no hand can beat it.
                    break
        assert view.outcome is not None
        verdicts = [
            f"Hand {hand + 1} {'wins' if payout > 0 else 'loses' if payout else 'ties'}."
            for hand, payout in enumerate(view.outcome.payouts)
            if payout is not None
        ]
        yield self._frame(view, " ".join(verdicts), 2, "chips")


def _sum(hand: Hand, rules: kabu.OichoKabuRules, *, dealers: bool = False) -> str:
    """A hand's arithmetic, or its name if it is special."""
    held, found = numbers(hand), special(hand, rules, dealers=dealers)
    if found:
        return f"{'-'.join(map(str, held))}, {found.name.lower()}"
    return kabu.worked_out(held)


def _pictured(hand: Hand, rules: kabu.OichoKabuRules, *, dealers: bool = False) -> Block:
    return Group(
        [Cards([*filter(None, hand)], "xs"), Text(_sum(hand, rules, dealers=dealers), "small")], "row"
    )


def _backed(stakes: tuple[int, ...]) -> str:
    hands = [str(hand) for hand, stake in enumerate(stakes, 1) if stake]
    return f"hand{'s' * (len(hands) > 1)} {listed(hands)}"


PRESENTER = OichoKabuPresenter
