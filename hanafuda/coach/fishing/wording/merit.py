"""The best that can truly be said for the better move."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from hanafuda import cards
from hanafuda.coach.facts import Fact, every, first
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.fishing.phrases import bare, it, plant, rest_of_month, the, unseen, your
from hanafuda.coach.fishing.reasons import Fault
from hanafuda.coach.fishing.subject import SECOND_REASON
from hanafuda.coach.fishing.wording.pair import Pair, Said
from hanafuda.coach.heuristics import are_twins, looks
from hanafuda.coach.phrases import number
from hanafuda.games.fishing import matches
from hanafuda.words import counted, listed, with_article

OUT_OF_SIGHT = 3  # A yaku that lacks this many cards is told only if it is a reason.
GRAND = 10  # The looks of an animal, which is always worth a mention.


class Merit(Pair):
    def told(self, after_situation: bool) -> Said:
        """A yaku that the situation has just named isn't named again."""
        if self.takes is None:
            return self._discard_merit()
        won, clauses = (self.takes.card, *self.takes.taken), []
        for fact in self._told_merits:
            if isinstance(fact, kinds.Progress):
                named = not (after_situation and fact is self.subject)
                clauses.append(self.say.merit(self.compared.alike(fact), named))
            elif isinstance(fact, kinds.CardPoints):
                clauses.append(f"wins {counted(fact.points, 'card point')}")
        if len(clauses) == 1 and (nearer := self._nearer_than_told()):
            clauses.append(self.say.merit([nearer]))
        if not clauses:
            clauses = [f"wins you {_by_kind(won)}"]
        if len(clauses) == 1 and isinstance(self.subject, Fault) and not matches(self.other, won):
            clauses.append(self._spares(self.subject))
        told = {card for fact in self._told_merits for card in getattr(fact, "cards", won)}
        grand = [card for card in won if card not in told and looks()[card] >= GRAND]
        if len(clauses) == 1 and told and grand:
            clauses.append(f"wins you {_by_kind(grand)}")
        text = (". It also " if ", " in clauses[0] else ", and it ").join(clauses[:2])
        text += "".join(f". And it {clause}" for clause in clauses[2:])
        if after_situation and self.compared.is_far_plains(self.subject):
            text += ". Plains look poor, but half the deck is plains, so they add up quickly"
        if later := first(self.better, kinds.TakesOtherLater):
            other = f"the other {bare(later.card)}" if are_twins(later.card, won[-1]) else the(later.card)
            return Said(
                f"{text}. Only you can take {other} later, with {your(later.held)}", (*won, later.held)
            )
        return Said(text, won)

    @cached_property
    def _told_merits(self) -> list[Fact]:
        """The subject first, then the reasons. A card that a rival could have scored with is always told."""
        reasons = self._reasons()
        lead = self._lead()
        told = list(dict.fromkeys([*([lead] if lead else []), *reasons]))
        if len(told) > len(reasons):  # To make room, only what must be told stays.
            told = [each for each in told if each in (lead, self.main) or isinstance(each, kinds.Scores)]
        denials = [each for each in every(self.compared.advantages, kinds.Denies) if not each.missing]
        can_stop = first(self.better, kinds.Scores) and self.view.rules.can_stop
        if denials and not can_stop and not any(each in told for each in denials):
            told = [each for each in told if each in (lead, self.main) or not isinstance(each, kinds.Denies)]
            told.append(max(denials, key=self.compared.points))
        return told

    def _lead(self) -> kinds.Progress | None:
        """What the capture does about the subject."""
        subject = self.subject
        if isinstance(subject, kinds.Leaves):
            blocks = (each for each in self.better if isinstance(each, kinds.Denies | kinds.ShutsOut))
            return next(
                (each for each in blocks if (each.seat, each.yaku) == (subject.seat, subject.yaku)), None
            )
        return None if isinstance(subject, Fault) else subject

    def _reasons(self) -> list[Fact]:
        """One or two. A yaku that is made is always among them, whatever else weighs."""
        weighty = [each.fact for each in self.merits if each.weight >= SECOND_REASON * self.merits[0].weight]
        if scores := first(self.better, kinds.Scores):
            return list(dict.fromkeys([*weighty[:1], scores])) if self.main in weighty else [scores]
        if not weighty:
            return [self.compared.alone] if self.compared.alone else []
        sides = [getattr(fact, "seat", None) for fact in weighty]
        return [weighty[0], *(fact for fact, side in zip(weighty, sides, strict=True) if side != sides[0])][
            :2
        ]

    def _nearer_than_told(self) -> kinds.Nears | None:
        """A yaku that the capture brings within sight, which a reader would miss beside a farther one."""
        told = every(self._told_merits, kinds.Nears)
        worth = {each.id: each.points for each in self.view.yaku_in_play(self.view.seat)}
        nears = every(self.better, kinds.Nears)
        nearest = min(nears, key=lambda each: (each.missing, -worth[each.yaku]), default=None)
        if told and nearest and nearest.missing < min(told[0].missing, OUT_OF_SIGHT):
            return nearest
        return None

    def _discard_merit(self) -> Said:
        card, main = self.move, self.subject if isinstance(self.subject, kinds.Gives) else self.main
        back, exposes = first(self.better, kinds.TakesBack), first(self.better, kinds.Exposes)
        kept = back.cards if back else ()
        sets_up = first([*filter(None, [self.subject]), *(each.fact for each in self.merits)], kinds.SetsUp)
        gain = self.say.step([sets_up]) if sets_up else ""
        if first(self.better, kinds.LastTurn):
            return Said("gives nothing away, because nobody plays after you", (card,))
        if exposes is None:
            safe = f"is safe: {rest_of_month(card, kept)}, so nobody else can take {it(card)}"
            later = f". Capturing {it(card)} later with {your(kept[0])} would {gain}" if gain else ""
            return Said(safe + later, (card, *kept))
        takers = exposes.takers
        if kept:
            thief = unseen(takers) if len(takers) == 1 else f"one of {unseen(takers)}"
            retake = f"lets you capture {it(card)} next turn with {your(kept[0])}"
            retake += f", unless {thief} gets there first"
            return Said(
                f"{retake}. Doing so would {gain}"
                if sets_up and (main is sets_up or sets_up.missing <= 2)
                else retake,
                (card, kept[0]),
            )
        feeds = first(self.better, kinds.Feeds)
        if isinstance(main, kinds.Gives) and not feeds and not self.compared.helps(main):
            return Said(f"gives {self.say.who(main.seat)} nothing toward {self.say.yaku(main.yaku)}", (card,))
        if not feeds and all(cards.card(each).kind == "plain" for each in (card, *takers)):
            return Said(f"can give away only plains, because no better {plant(card)} card is unseen", (card,))
        if isinstance(main, kinds.Gives) and main.points and feeds and feeds.points < main.points:
            return Said(f"limits what {self.say.who(main.seat)} can score", (card,))
        if len(takers) == 1:
            return Said(f"leaves only one unseen {plant(card)} card that could take {it(card)}", (card,))
        if self.other and not matches(self.other, [card]):
            if isinstance(main, kinds.Risks | kinds.Spends):
                return Said(self._spares(main), (card,))
            return Said(f"lets you hold {your(self.other)} back", (card,))
        return Said("parts with the card that you can best spare", (card,))

    def _spares(self, fault: Fault) -> str:
        """What is gained by not playing the worse move's card."""
        if isinstance(fault, kinds.Gives):
            return "spares you a risky discard"
        use = (
            f"the unseen {bare(fault.cards[0])}"
            if isinstance(fault, kinds.Spends)
            else self.say.yaku(fault.yaku)
        )
        return f"saves {your(self.other)} for {use}"


def _by_kind(won: Sequence[str]) -> str:
    """Such as "a bright and two plains"."""
    sorts = Counter(cards.card(card).kind for card in cards.in_order(won))
    return listed(with_article(kind) if count == 1 else number(count, kind) for kind, count in sorts.items())
