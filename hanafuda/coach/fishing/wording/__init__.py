"""Tells why one card of Koi-Koi or Hana-Awase beats another, from the reasons that weigh most."""

from collections.abc import Sequence
from dataclasses import replace

from hanafuda.coach import ideas
from hanafuda.coach.comparing import Account
from hanafuda.coach.facts import Facts, every, first
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.fishing.phrases import Phrases, plant, the, your
from hanafuda.coach.fishing.reasons import worst_opening
from hanafuda.coach.fishing.subject import overshadowing
from hanafuda.coach.fishing.wording.fault import Objection
from hanafuda.coach.fishing.wording.merit import Merit
from hanafuda.coach.fishing.wording.pair import Pair, Said
from hanafuda.coach.heuristics import looks
from hanafuda.games.fishing import matches
from hanafuda.words import sentence

GRAVE = 5  # A danger that no discard of the mover's causes is told from this many points.


class Telling(Pair):
    def account(self) -> Account:
        pair = (self.say, self.compared, self.move, self.other)
        merit, objection = Merit(*pair), Objection(*pair)
        reason, fault = merit.told(after_situation=True), objection.told()
        waits = fault == objection.waits()
        contested = self._is_more_contested(quoted=bool(first(fault.evidence, kinds.LeftForLater)))
        graver = None if self._can_stop else overshadowing(self.compared, self.subject)
        if self.main:
            (situation, question), idea = self._setting(waits, graver), self._idea(waits, contested)
        else:
            situation, question, idea = self._setting_by_counting(waits, contested)
            if self.subject and not waits:
                situation, question = self._setting(waits, graver)
        return Account(
            situation=situation.text,
            question=question,
            merit=merit.told(after_situation=False).text,
            reason=reason.text,
            fault=fault.text,
            lure=self._lure(unexplained=bool(first(fault.evidence, kinds.PlaysOut))),
            caution=" ".join(filter(None, (self._putting_off(), *self._cautions(graver)))),
            idea=idea if len(self.view.legal) > 1 else None,
            situation_cards=situation.cards,
            merit_cards=reason.cards,
            fault_cards=(*fault.cards, *self._tempting_cards()),
            evidence=fault.evidence,
        )

    def _setting(self, waits: bool, graver: kinds.Progress | None) -> tuple[Said, str]:
        """How the subject's yaku stands, and the question that it poses."""
        subject = self.subject
        if subject is None:
            situation = Said("Every card that you capture counts, and brights and animals count most.")
        elif isinstance(graver, kinds.Opening) and graver.seat == subject.seat and self._is_aside(subject):
            lesser = f" {self.say.standing(subject, also=True)}" if subject.held and graver.held else ""
            situation = Said(self.say.standing(graver) + lesser, (*graver.held, *subject.held))
        elif self._is_aside(subject) or isinstance(subject, kinds.Risks | kinds.Spends):
            return self._setting_apart_from(subject, waits)
        else:
            situation = Said(self.say.standing(subject), subject.held)
        return situation, self._question(waits)

    def _setting_apart_from(self, fault: kinds.Progress, waits: bool) -> tuple[Said, str]:
        """A yaku that only the other move concerns would be a puzzling start, unless it is in plain sight."""
        situation, question, _ = self._setting_by_counting(waits, contested=False)
        if first(self.better, kinds.Safe):
            return situation, question
        if fault.held or not isinstance(fault, kinds.Gives):
            situation = Said(self.say.standing(fault), fault.held)
        return situation, self._question(waits)

    @staticmethod
    def _is_aside(subject: kinds.Progress) -> bool:
        """Whether it is only a small thing that the other move would give away."""
        return isinstance(subject, kinds.Gives) and not subject.points

    def _question(self, waits: bool) -> str:
        who = self.say.who(self.subject.seat) if self.subject else ""
        match self.subject:
            case kinds.Scores():
                return "Can you score this turn?"
            case kinds.Leaves() if not self.takes:
                return "Which of your cards could nobody else take?"
            case kinds.Denies() | kinds.ShutsOut() | kinds.Leaves():
                return f"Can you get in {who}'s way?"
            case kinds.Gives() if self.takes:
                return f"Can you move without helping {who}?"
            case kinds.Gives():
                return f"Which of your cards would help {who}, if you discarded it?"
            case kinds.Risks() | kinds.Spends():
                return "Which card in your hand is worth keeping for that?"
            case kinds.SetsUp():
                return "Could one card in your hand capture another, a turn later?"
        return "Which capture can wait, and which can't?" if waits else "Which capture helps you most?"

    def _idea(self, waits: bool, contested: bool) -> ideas.Idea | None:
        """The idea behind the main reason."""
        safe = first(self.better, kinds.Safe) and not first(self.better, kinds.LastTurn)
        urgent = ideas.CAN_WAIT if waits else ideas.CONTESTED if contested else None
        match self.main:
            case kinds.Scores():
                hurry = self.view.rules.can_stop and not first(self.better, kinds.LastTurn)
                return ideas.RACING if hurry and (first(self.worse, kinds.Leaves) or not urgent) else urgent
            case kinds.Denies() | kinds.ShutsOut() | kinds.Gives():
                return ideas.SAFE_DISCARDS if safe else ideas.DENYING
            case kinds.Risks() | kinds.Spends() | kinds.SetsUp():
                return ideas.SAFE_DISCARDS if safe else ideas.COUNTING
        # In Hana-Awase a card has points of its own, whatever yaku it can make.
        for_yaku = isinstance(self.main, kinds.Nears) and self.view.rules.can_stop
        return urgent or (ideas.WHICH_CARD if for_yaku else None)

    def _setting_by_counting(self, waits: bool, contested: bool) -> tuple[Said, str, ideas.Idea | None]:
        """No yaku tells the moves apart by itself, so what is left is who can take what."""
        if first(self.better, kinds.LastTurn):
            return Said("Nobody plays after you."), "What is left for you to gain?", None
        if self.view.pending:
            return (
                Said("Two cards on the field match."),
                "Which does more for you, or for the other side?",
                None,
            )
        if waits:
            situation = Said("One capture that you can make will still be there next turn.")
            return situation, "Count the months: which one can wait?", ideas.CAN_WAIT
        if first(self.better, kinds.Safe):
            situation = Said("One of your months has no unseen card left.")
            return situation, "Which of your cards could nobody else take?", ideas.SAFE_DISCARDS
        if self.takes:
            choice = "You have more than one capture" if self.other_takes else "You can capture this turn"
            idea = ideas.CONTESTED if contested else None
            return Said(f"{choice}."), "Which card would you least like to leave behind?", idea
        if gift := worst_opening(tuple(every(self.better, kinds.Gives))):
            question = f"Which discard is least likely to let {self.say.who(gift.seat)} score?"
            return Said(self.say.standing(gift), gift.held), question, ideas.COUNTING
        stuck = not any(matches(card, self.view.field) for card in self.view.hand)
        situation = Said("Nothing in your hand matches the field." if stuck else "You don't have to capture.")
        return situation, "Count the months: which card gives away least?", ideas.COUNTING

    def _is_more_contested(self, quoted: bool) -> bool:
        """Whether waiting risks the better move's capture more: by count, or as `quoted` from playouts."""
        if not (self.contested and self.other_takes) or self.view.pending or matches(self.move, [self.other]):
            return False
        theirs = first(self.worse, kinds.Contested)
        return theirs is None or len(theirs.takers) < len(self.contested.takers) or quoted

    def _tempting_cards(self) -> tuple[str, ...]:
        return (self.other, *(self.other_takes.taken if self.other_takes else ())) if self.other else ()

    def _lure(self, unexplained: bool) -> str:
        """Why somebody might choose the worse move. One that nobody would is given no false charm."""
        if scores := first(self.worse, kinds.Scores):
            return (
                "scores too" if first(self.better, kinds.Scores) else f"{self.say.makes(scores, 's')} at once"
            )
        if self.looks_richer:
            return "looks richer"
        if self.other_takes:
            if unexplained and (yaku := self._served_as_well()):
                return f"does as much for {self.say.yaku(yaku)}"
            poorer = matches(self.move, [self.other]) and looks()[self.other] < looks()[self.move]
            return "" if poorer else "is tempting"
        if self.takes:
            # Where the discard has a fault of its own, "it" in that fault must not seem to mean the capture.
            own_fault = self.faults or first(self.worse, kinds.Feeds)
            return "leaves the capture for later" if self.other and not own_fault else ""
        return "looks cheaper" if self.other and looks()[self.other] < looks()[self.move] else ""

    def _served_as_well(self) -> str | None:
        """The subject's yaku, if the worse capture brings it just as near."""
        aim = self.subject
        same = (
            each
            for each in every(self.worse, kinds.Nears)
            if isinstance(aim, kinds.Nears) and (each.yaku, each.missing) == (aim.yaku, aim.missing)
        )
        return next((each.yaku for each in same), None)

    @property
    def _can_stop(self) -> bool:
        return bool(first(self.better, kinds.Scores) and self.view.rules.can_stop)

    @property
    def _passes_up_a_score(self) -> bool:
        scores = first(self.worse, kinds.Scores) and not first(self.better, kinds.Scores)
        return bool(scores and self.view.rules.can_stop)

    def _putting_off(self) -> str:
        """Why a yaku is left for a later turn."""
        if not self._passes_up_a_score or self.view.pending or matches(self.move, [self.other]):
            return ""
        told = "Putting off a yaku gives you time to build a bigger total before you stop"
        if first(self.better, kinds.LastTurn):
            return f"{told}."
        pressed = worst_opening(self.better) or first(self.better, kinds.Threatens)
        if pressed or any(self.view.yaku(seat) for seat in self.view.rivals):
            return f"{told}, though {self.say.who()} could score first."
        return f"{told}, and {self.say.who()} is at least two cards from any yaku within their reach."

    def _cautions(self, graver: kinds.Progress | None) -> list[str]:
        """The worst that the better move's discard allows, and any graver danger that outlasts the move."""
        told, gift = [], worst_opening(tuple(every(self.better, kinds.Gives)))
        if gift:
            lead = "Neither discard is safe" if first(self.worse, kinds.Feeds) else "One risk remains"
            # The same sum has just been worked out for the other discard.
            same = any(
                (each.points, each.base) == (gift.points, gift.base)
                for each in every(self.worse, kinds.Gives)
            )
            short = replace(gift, base=gift.points) if same and self.view.rules.can_stop else gift
            told.append(f"{lead}: {self.say.opening(short, your(self.move))}.")
        if self._can_stop:
            return told
        left = first(self.better, kinds.Leaves)
        if left and left.points > (gift.points if gift else 0) and self._matters(left, graver):
            either = self.other_takes and left.target in self.other_takes.taken and worst_opening(self.worse)
            lead = "Neither move is safe" if either else "One risk remains"
            lead = "There is a graver risk too" if gift else lead
            told.append(f"{lead}: {self.say.opening(left, the(left.target))}.")
        if isinstance(graver, kinds.Threatens):
            told.append(f"Watch out, too: {self.say.one_card_from(graver)}.")
        return told

    def _matters(self, left: kinds.Leaves, graver: kinds.Progress | None) -> bool:
        return left.points >= GRAVE or left in (graver, self.subject) or self._passes_up_a_score


def why_equal(facts: Facts, others: Sequence[Facts]) -> str:
    """A clause on why a discard can be as good as a capture, if that is because the capture can wait."""
    captures = [each for each in (facts, *others) if first(each, kinds.Captures)]
    if len(captures) != 1 or not first(captures[0], kinds.CanWait):
        return ""
    capture = every(captures[0], kinds.Captures)[0]
    return f"the capture can wait: no {plant(capture.card)} card is unseen, so only you can make it"


def risk(say: Phrases, move: str, facts: Facts) -> tuple[str, tuple[str, ...]]:
    """A sentence on the worst that a move allows, which names no other move."""
    worst = worst_opening(facts) or min(
        every(facts, kinds.Gives), key=lambda each: each.missing, default=None
    )
    if worst is None or worst.missing > 1:
        return "", ()
    target = worst.target if isinstance(worst, kinds.Leaves) else move
    return f"{sentence(say.opening(worst, the(target)))}.", (target, *worst.held)
