"""Tells why one Shichinarabe move beats another."""

from collections.abc import Sequence
from dataclasses import replace

from hanafuda import western
from hanafuda.coach import ideas
from hanafuda.coach.advice import Names
from hanafuda.coach.comparing import Account
from hanafuda.coach.facts import Fact, Facts, every, first
from hanafuda.coach.phrases import number, percent
from hanafuda.coach.shichinarabe import facts as kinds
from hanafuda.coach.shichinarabe.reasons import Comparison
from hanafuda.games.fishing import Cards
from hanafuda.games.shichinarabe import PASS, ShichinarabeView
from hanafuda.words import listed, ordinal, sentence

Said = tuple[str, Cards]  # Words, and the cards that they point at.


def command(move: str) -> str:
    return "pass" if move == PASS else f"lay the {western.name(move)}"


def doing(moves: Sequence[str]) -> str:
    laid = [f"the {western.name(move)}" for move in moves if move != PASS]
    parts = [f"laying {listed(laid, 'or')}"] if laid else []
    return ", or ".join([*parts, "passing"] if PASS in moves else parts)


def risk(facts: Facts) -> str:
    if first(facts, kinds.KnocksOut):
        return "This pass knocks you out."
    if releases := first(facts, kinds.Releases):
        return f"This {_releasing(releases)}."
    passes = first(facts, kinds.Passes)
    return f"A pass sheds no card, and {_passes_after(passes)}." if passes else ""


def in_a_lost_game(view: ShichinarabeView, account: Account) -> Account:
    lost = f"No move leaves much chance of {ordinal(len(view.finished) + 1)} place."
    return replace(account, situation=f"{lost} {account.situation}".strip())


class Telling:
    def __init__(
        self, view: ShichinarabeView, names: Names, compared: Comparison, move: str, worse: str | None
    ) -> None:
        self.view, self.names, self.compared, self.move, self.other = view, names, compared, move, worse
        self.better, self.worse, self.main = compared.better, compared.worse, compared.main()

    def account(self) -> Account:
        (situation, situation_cards), question = self._situation()
        merit, merit_cards = self._merit()
        evidence = None if self.other is None or self._fault() else self.compared.clearest_difference()
        fault, fault_cards = self._fault() or self._last_resort(evidence)
        idea = ideas.PASSING if PASS in (self.move, self.other) else ideas.HOLDING_BACK
        plain = len(self.view.legal) == 1 or isinstance(self.main, kinds.GoesOut | kinds.KnocksOut)
        laid = tuple(card for card in (self.move, self.other) if card and card != PASS)
        return Account(
            situation,
            question,
            merit,
            merit,
            fault,
            "" if self.other == PASS else "sheds a card" if self.move == PASS else "fits too",
            idea=None if plain else idea,
            situation_cards=situation_cards,
            merit_cards=(*(card for card in laid if card == self.move), *merit_cards),
            fault_cards=(*(card for card in laid if card == self.other), *fault_cards),
            evidence=(evidence,) if evidence else (),
        )

    def _situation(self) -> tuple[Said, str]:
        pressed = first(self.better, kinds.NoPassLeft)
        match self.main:
            case kinds.GoesOut():
                return ("You have one card left.", ()), "Does it fit?"
            case kinds.KnocksOut():
                return ("You have no safe pass left.", ()), "Does a card of yours fit?"
            case kinds.OpensOwn(cards=(*_, far), waits=waits):
                waiting = (
                    f"Your {western.name(far)} must wait for {number(len(waits), 'card')} from other hands."
                )
                return (waiting, (far,)), "How can you get its run moving?"
            case kinds.Releases() if pressed:
                who = self.names[pressed.seat] if self.names else "another player"
                return (sentence(f"{who} has no safe pass left."), ()), "What if nothing of theirs fits?"
            case kinds.Releases(cards=cards):
                waiting = f"A card of yours holds up {number(len(cards), 'card')} in other hands."
                return (waiting, ()), "Which one, and can you afford to keep it?"
            case kinds.Tunnel():
                return (
                    "One suit is a card away from going through the tunnel.",
                    (),
                ), "Who would gain by that?"
            case kinds.Passes(left=left):
                return (
                    f"You have {number(left + 1, 'safe pass')} left.",
                    (),
                ), "Is this the turn to spend one?"
            case kinds.GivesNothing():
                return ("One of your cards will fit whenever you like.", ()), "Do you need it yet?"
        if len(self.view.legal) == 1:
            return ("", ()), "Look along the runs: does a card of yours fit?"
        several = sum(move != PASS for move in self.view.legal) > 1
        choice = (
            "More than one of your cards fits." if several else "One of your cards fits, or you can pass."
        )
        return (choice, ()), "What does each of your moves open, and for whom?"

    def _merit(self) -> Said:
        kept = (
            f", and keeps the {western.name(self.other)} back"
            if self.other and isinstance(self.main, kinds.Releases)
            else ""
        )
        if stuck := first(self.better, kinds.NothingFits):
            passes = first(self.better, kinds.Passes)
            waiting = f"your {western.name(stuck.card)} still waits for the {western.names(stuck.waits)}"
            cost = _passes_after(passes) if passes else "knocks you out"
            return f"is your only move, because nothing fits: {waiting}. It {cost}", (stuck.card,)
        match self.better[0]:
            case kinds.GoesOut(place=place):
                return f"empties your hand, and takes {ordinal(place)} place", ()
            case kinds.OpensOwn(cards=cards):
                return f"opens the way to your {western.names(cards)}{kept}", cards
            case kinds.GivesNothing(next=None):
                return f"ends its run, so it opens nothing for the others{kept}", ()
            case kinds.GivesNothing(next=str(card)):
                return f"opens only your own {western.name(card)}, so it gives nothing away{kept}", (card,)
            case kinds.Tunnel() as tunnel:
                return self._tunnel(tunnel)
            case kinds.Releases(cards=cards) if kept:
                return f"opens the way to only {number(len(cards), 'card')} in other hands{kept}", ()
            case kinds.Releases():
                spare = self.view.passes_left(self.view.seat)
                gain = f"saves your {number(spare, 'safe pass')}" if spare else "keeps you in the game"
                return f"sheds a card, and {gain}", ()
            case kinds.Passes() as passes:
                blocks = every(self.better, kinds.HoldsBack)
                block = max(blocks, key=lambda each: (each.card == self.other, len(each.cards)), default=None)
                if block is None:
                    return (
                        f"keeps your cards for turns when nothing else fits, and {_passes_after(passes)}",
                        (),
                    )
                blocked = f"{number(len(block.cards), 'card')} in other hands"
                holding = f"holds back your {western.name(block.card)}, which blocks {blocked}"
                return f"{holding}, and {_passes_after(passes)}", (block.card,)
        return "knocks you out", ()

    def _fault(self) -> Said | None:
        """Why the worse move is worse, where a fact of its own says so."""
        own: Fact | None = self.worse[0] if self.worse else None
        match own:
            case None:
                return "", ()
            case kinds.KnocksOut():
                return "it knocks you out", ()
            case kinds.Passes():
                return f"it sheds no card, and {_passes_after(own)}", ()
            case kinds.Tunnel():
                words, cards = self._tunnel(own)
                return f"it {words}", cards
            case kinds.Releases() if self.main is not None:
                return f"it {_releasing(own)}", ()
            case kinds.GivesNothing() if self.main is not None and not self.view.rules.tunnel:
                return "it will still fit later, so save it for a turn when nothing else does", ()
            case kinds.OpensOwn() if isinstance(self.main, kinds.OpensOwn) and len(own.waits) < len(
                self.main.waits
            ):
                far, waits = own.cards[-1], number(len(own.waits), "card")
                return f"that run is less urgent: your {western.name(far)} waits for only {waits}", (far,)
        return None

    def _last_resort(self, found: kinds.PlaysOut | None) -> Said:
        if found is None:
            searched = self.compared.after_worse is not None
            return (
                "it comes out behind in the coach's trial games"
                if searched
                else "the rules of thumb rate it lower"
            ), ()
        event = (
            f"you then lose with the {western.name(found.card)} still in your hand"
            if found.card
            else "you then run out of passes"
        )
        often = f"in {percent(found.chance)} of the coach's trial games, against {percent(found.after_best)}"
        return f"{event} more often: {often}", (found.card,) if found.card else ()

    def _tunnel(self, fact: kinds.Tunnel) -> Said:
        new, old = (
            f"{'your' if card in self.view.hand else 'the'} {western.name(card)}"
            for card in (fact.opened, fact.shut)
        )
        return f"sends its suit through the tunnel, so {new} fits next and {old} no longer does", (
            fact.opened,
            fact.shut,
        )


def _releasing(fact: kinds.Releases) -> str:
    return f"opens the way to {number(len(fact.cards), 'card')} in other hands and none of yours"


def _passes_after(fact: kinds.Passes) -> str:
    return f"leaves you {number(fact.left, 'safe pass')}" if fact.left else "uses your last safe pass"
