"""The words for single facts of Koi-Koi and Hana-Awase. Nothing here decides what is worth saying."""

from collections.abc import Sequence

from hanafuda import cards
from hanafuda.cards import phrase
from hanafuda.coach.advice import Names
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.phrases import number
from hanafuda.games.fishing import Cards, FishingView, matches
from hanafuda.words import listed, points, sentence, with_article
from hanafuda.yaku import Yaku

CLEAR = (
    0.05  # The least difference between two moves in how often a yaku is scored that is worth naming it for.
)
SMALL_SET = 3  # The cards of a yaku this small are named one by one.
CLEAR_LEAD = 8  # More points than a round usually brings.


def the(*some: str) -> str:
    """Cards that can be pointed at: "the pine plain", where `phrase` says "a pine plain"."""
    words = phrase(some)
    article, _, rest = words.partition(" ")
    return f"the {rest}" if article in ("a", "an") else words


def bare(card: str) -> str:
    return phrase([card]).partition(" ")[2]


def your(card: str) -> str:
    return f"your {bare(card)}"


def it(*some: str) -> str:
    return "it" if len(some) == 1 and not some[0].endswith(("geese", "butterflies")) else "them"


def plant(card: str) -> str:
    return cards.card(card).month.plant


def unseen(takers: Cards) -> str:
    """Such as "two unseen iris cards"."""
    noun = f"unseen {plant(takers[0])} card"
    return f"the last {noun}" if len(takers) == 1 else number(len(takers), noun)


def rest_of_month(card: str, kept: Cards) -> str:
    """Why nobody else can match a card, given the others of its month in the mover's hand."""
    if not kept:
        return f"no {plant(card)} card is unseen"
    return f"you hold the only other {plant(card)} card{'' if len(kept) == 1 else 's'}"


class Phrases:
    def __init__(self, view: FishingView, names: Names, unseen: int) -> None:
        self.view, self._names, self._unseen = view, names, unseen
        self._yaku = {yaku.id: yaku for yaku in view.yaku_in_play(view.seat)}

    def who(self, seat: int | None = None) -> str:
        """A seat's name. With none, whichever other seat."""
        if seat == self.view.seat:
            return "you"
        if len(self.view.captured) == 2:
            return self._names[1 - self.view.seat] if self._names else "your opponent"
        return self._names[seat] if self._names and seat is not None else "another player"

    def yaku(self, id_: str) -> str:
        return self._yaku[id_].pattern.english

    def further(self, id_: str) -> str:
        """The kind of card that adds to a yaku once it is made."""
        return self._yaku[id_].pattern.further or "card"

    def total(self, seat: int, amount: int, base: int, calling: bool = False) -> str:
        """What a seat could stop for, with the arithmetic if that is more than its yaku add up to."""
        view = self.view
        rules, whose = view.rules, "your" if seat == view.seat else "their"
        own, theirs = (
            view.times_called(each) + (calling and each == view.seat) for each in (seat, int(not seat))
        )
        if amount == base or not (steps := rules.adjustments(base, own, theirs)):
            return points(amount)
        for_size, without_theirs = rules.adjustments(base, 0, 0), rules.adjustments(base, own, 0)
        parts = [f"{base} from yaku"]
        for step in steps:
            sign, by, reason = step
            if step not in without_theirs:
                why = f"because {self.who(1 - seat)} called koi-koi"
            else:
                why = f"for {reason}" if step in for_size else f"for {whose} koi-koi call{'s' * (own > 1)}"
            parts.append(f"{f'plus {by}' if sign == '+' else 'doubled' if by == 2 else f'times {by}'} {why}")
        return f"{points(amount)} ({', '.join(parts)})"

    def one_card_from(self, fact: kinds.Progress) -> str:
        """A clause on a rival's threat."""
        yaku = next(each for each in self.view.yaku_in_play(fact.seat) if each.id == fact.yaku)
        return f"{self.who(fact.seat)} is one card from {self.yaku(fact.yaku)} ({points(yaku.points)})"

    def standing(self, fact: kinds.Progress, also: bool = False) -> str:
        """A sentence on how far the seat has come toward the yaku. With `also`, it follows one on a rival."""
        yaku = next(each for each in self.view.yaku_in_play(fact.seat) if each.id == fact.yaku)
        if not yaku.pool.union(yaku.further).issuperset(fact.held):  # The cup would change its kind.
            yaku = next(
                each for each in self.view.yaku_in_play(fact.seat, fact.cards) if each.id == fact.yaku
            )
        mine, name = fact.seat == self.view.seat, self.yaku(fact.yaku)
        has, needs = ("have", "need") if mine else ("has", "needs")
        who, worth = self.who(fact.seat), f"{name} ({points(yaku.points)})"
        called = not mine and self.view.times_called(fact.seat)
        lead = f"{who} has called koi-koi, and has" if called else f"{who} {has}"
        if also:
            lead, needs, called = "they also have", "need", False
        missing = yaku.missing(fact.held)
        if not missing and yaku.further:
            made = "they have also made" if also else f"{lead} made"
            lead = f"{who} has called koi-koi with" if called else made
            return sentence(f"{lead} {name}, and each further {self.further(yaku.id)} adds to it.")
        if not missing:
            return sentence(f"{lead} the cards of {name}, but the weather on the field spoils it.")
        if not fact.held:
            recipe = _recipe(yaku)
            called_so = "the yaku called " if recipe == f"any {name.lower()}" else ""
            return sentence(f"{recipe} make {called_so}{worth}.")
        if yaku.need == len(yaku.pool) <= SMALL_SET or len(fact.held) + missing > yaku.need:
            wanted = yaku.pool if yaku.need == len(yaku.pool) else yaku.must
            lacking = phrase(cards.in_order(wanted.difference(fact.held)))
            joint = ". They need" if called else f", and {needs}"
            if not mine and wanted <= {*fact.held, *self.view.hand}:
                return sentence(f"{lead} {phrase(fact.held)}, and you hold the rest of {worth}.")
            return sentence(f"{lead} {phrase(fact.held)}{joint} {lacking} for {worth}.")
        count = f"{number(len(fact.held))} of the {number(yaku.need, yaku.pattern.kind or 'card')}"
        if guests := _guests(yaku, fact.held):
            worth += f", counting {the(*guests)}"
        on_show = (*self.view.field, *self.view.hand, *self.view.captured[fact.seat], self.view.pending)
        if barred := [card for card in yaku.pattern.without if card in on_show]:
            worth += f", where {the(*barred)} doesn't count"
        return sentence(f"{lead} {count} needed for {worth}.")

    def step(self, facts: Sequence[kinds.Progress], ending: str = "", named: bool = True) -> str:
        """Such as "leave you one card from Blue Ribbons" or, unnamed, "leave you needing only one more"."""
        fact, yaku = facts[0], self._yaku[facts[0].yaku]
        whom = "you" if fact.seat == self.view.seat else "them"
        names = listed((self.yaku(each.yaku) for each in facts), "or")
        if not fact.missing:
            return self.makes(fact, ending)
        guests, kind = _guests(yaku, fact.cards), yaku.pattern.kind or "card"
        why = f", because {the(*guests)} counts as {with_article(kind)} too" if guests else ""
        if fact.missing > 2 and yaku.pattern.kind and not yaku.must:
            have, toward = yaku.need - fact.missing, f" toward {names}" if named else ""
            if have == 1:
                return f"give{ending} {whom} a first {yaku.pattern.kind}{toward}{why}"
            return f"bring{ending} {whom} up to {number(have, yaku.pattern.kind)}{toward}{why}"
        if named or len(facts) > 1:
            return f"leave{ending} {whom} {number(fact.missing, 'card')} from {names}{why}"
        return f"leave{ending} {whom} needing only {_lacking(yaku, fact)}{why}"

    def makes(self, fact: kinds.Progress, ending: str = "") -> str:
        """Such as "complete Blue Ribbons" or "add to Blue Ribbons", with an ending for the verb."""
        new = self._yaku[fact.yaku].missing(fact.held)
        verb = f"complete{ending}" if new else f"add{ending} to" if fact.cards else f"restore{ending}"
        return f"{verb} {self.yaku(fact.yaku)}"

    def merit(self, facts: Sequence[kinds.Progress], named: bool = True) -> str:
        """What a capture does, to follow "That". Several facts are the same thing done for several yaku."""
        fact = facts[0]
        who = self.who(fact.seat)
        names = listed((self.yaku(each.yaku) for each in facts), "or")
        match fact:
            case kinds.Scores() if self.view.rules.can_stop:
                total = self.total(fact.seat, fact.points, fact.base)
                return f"{self._scores(fact)}, so you can stop for {total}"
            case kinds.Scores():
                return f"{self._scores(fact)}, which adds {points(fact.points)}"
            case kinds.Nears() if fact.in_hand and len(facts) == 1 and self._yaku[fact.yaku].need <= 4:
                return f"{self.step(facts, 's', named)}, and you hold {phrase(fact.in_hand)}"
            case kinds.Denies() if fact.ends:
                return f"puts {listed(self.yaku(each.yaku) for each in facts)} out of {who}'s reach for good"
            case kinds.Denies():
                need = f", who could use {it(*fact.cards)} for {names}" if named else ""
                return f"keeps {the(*fact.cards)} away from {who}{need}"
            case kinds.ShutsOut():
                cleared = f"leaves no {plant(fact.takers[0])} card on the field"
                wanted = f"{phrase(fact.takers)} and wants {it(*fact.takers)} for {names}"
                return f"{cleared}, in case {who} holds {wanted}"
        return self.step(facts, "s", named)

    def _scores(self, fact: kinds.Scores | kinds.Opening, ending: str = "s") -> str:
        made, others = self.makes(fact, ending), [self.yaku(each) for each in fact.also]
        if others and not made.startswith("complete"):
            return f"{made} and make{ending} {listed(others)}"
        return listed([made, *others])

    def opening(self, fact: kinds.Opening, target: str, calling: bool = False) -> str:
        """A clause on what a rival could do with a card on the field, now or after the mover's `calling`."""
        who = self.who(fact.seat)
        if isinstance(fact, kinds.Leaves) and len(matches(fact.target, self.view.field)) == 3:
            target = f"all three {plant(fact.target)} cards"
        if not fact.points:
            outcome = f", which would {self.step([fact])}"
        elif self.view.rules.can_stop:
            total = self.total(fact.seat, fact.points, fact.base, calling)
            outcome = f", {self._scores(fact, '')}{',' if fact.also else ''} and stop for {total}"
        else:
            more = " more" if fact.base > fact.points else ""
            outcome = f" and {self._scores(fact, '')}, for {points(fact.points)}{more}"
        if len(fact.takers) == 1:
            return f"{who} could take {target} with the unseen {bare(fact.takers[0])}{outcome}"
        odds = f"{len(fact.takers)} of the {self._unseen} cards you can't see"
        return f"{odds} would let {who} take {target}{outcome}"

    def for_the_match(self, fact: kinds.WrongForTheMatch) -> str:
        """A clause on why a move that brings more points is worse."""
        lead, score = fact.own - fact.theirs, f"{fact.own} to {fact.theirs}"
        if abs(lead) < CLEAR_LEAD:
            return f"it wins the match less often from a score of {score}"
        if lead > 0:
            return f"you are ahead {score} in the match, so safety matters more than points"
        return f"you are behind {score} in the match, so you need a big score"

    def plays_out(self, fact: kinds.PlaysOut | None) -> str:
        """The last resort. It gives no percentages, since a learner could not use them in another round."""
        if fact is None or fact.yaku is None or abs(fact.chance - fact.after_best) < CLEAR:
            return "it comes out behind when the coach plays both moves out"
        scores = "score" if fact.seat == self.view.seat else "scores"
        often = "less" if fact.seat == self.view.seat else "more"
        event = f"{self.who(fact.seat)} then {scores} {self.yaku(fact.yaku)}"
        return f"{event} {often} often in the coach's trial games"


def _lacking(yaku: Yaku, fact: kinds.Progress) -> str:
    """Such as "the boar and the deer", or "two more ribbons"."""
    rest = yaku.pool.difference(fact.held, fact.cards)
    if len(rest) == fact.missing <= SMALL_SET:
        return phrase(cards.in_order(rest))
    any_will_do = yaku.pattern.kind and rest.isdisjoint(yaku.must)
    return number(fact.missing, f"more {yaku.pattern.kind if any_will_do else 'card'}")


def _guests(yaku: Yaku, some: Cards) -> list[str]:
    """Cards that count though they are of another kind. Unless told, a reader would count them out."""
    return [card for card in some if yaku.pattern.kind not in (None, cards.card(card).kind)]


def _recipe(yaku: Yaku) -> str:
    if yaku.pattern.family == "month":
        return f"the four {plant(min(yaku.pool))} cards"
    if not yaku.pattern.kind:
        few = yaku.need <= SMALL_SET
        return phrase(cards.in_order(yaku.pool)) if few else f"{number(yaku.need)} particular cards"
    without = f", not counting {phrase(yaku.pattern.without)}," if yaku.pattern.without else ""
    among = f", with {phrase(yaku.must)} among them," if yaku.must else ""
    return f"any {number(yaku.need, yaku.pattern.kind)}{without}{among}"
