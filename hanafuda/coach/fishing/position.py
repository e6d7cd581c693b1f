"""Reads the facts of each move off a Koi-Koi or Hana-Awase position, by the rules' own scoring."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from hanafuda import cards
from hanafuda.cards import all_cards, month_of
from hanafuda.coach.facts import Fact, Facts
from hanafuda.coach.fishing import facts as kinds
from hanafuda.games.fishing import Cards, FishingView, matches, month_counts
from hanafuda.yaku import Yaku

CARDS_A_TURN = 4  # A turn usually captures no more: two with the hand card, and two with the draw.
Step = tuple[int, str, Cards, Cards, int]  # The fields of `facts.Progress`.


@dataclass(frozen=True)
class Rise:
    """What some further cards would do for a seat's total."""

    yaku: Yaku  # The one that gains most.
    points: int
    base: int  # What its yaku then add up to.
    also: tuple[str, ...]  # The other yaku that are new.


@dataclass(frozen=True)
class Aim:
    """A yaku that a seat lacks and can still make."""

    yaku: Yaku
    held: Cards
    missing: int
    free: frozenset[str]  # Its cards that the seat can still get.


class Position:
    def __init__(self, view: FishingView) -> None:
        self.view, self.seat, self.unseen = view, view.seat, view.unseen
        self.rivals = view.still_to_play  # The rest can take nothing more, so they are no threat.
        self._unseen_of: dict[str, Cards] = {}
        for card in self.unseen:
            self._unseen_of[month_of(card)] = (*self.takers(card), card)
        self._rises: dict[tuple[int, Cards, Cards], Rise | None] = {}
        self._aims: dict[tuple[int, str | None], list[Aim]] = {}
        self._worthwhile: dict[tuple[int, str], bool] = {}

    def takers(self, card: str) -> Cards:
        """The unseen cards of the card's month."""
        return self._unseen_of.get(month_of(card), ())

    def facts(self, move: str, won: Cards) -> Facts:
        """What is true of a move that wins these cards, the one that is played first. A discard wins none."""
        found = [*(self._capture(won) if won else self._discard(move)), *self._spent(move), *self._threats]
        if not self.rivals:
            found.append(kinds.LastTurn())
        if left := self.worst_left(won[1:], () if won else (move,)):
            found.append(left)
        return tuple(found)

    def worst_left(self, taken: Cards = (), discarded: Cards = ()) -> kinds.Leaves | None:
        """The most that a rival could score with a card that is on the field now, and stays there."""
        field = tuple(card for card in self.view.field if card not in taken)
        found = []
        for seat in self._rivals_near_a_score:
            for card in field:
                same = matches(card, field)
                prize = same if len(same) == 3 else (card,)
                if rises := self._rises_by_taker(seat, prize, (*field, *discarded)):
                    step, takers, rise = self._worst(seat, prize, rises)
                    grandest = cards.in_order(prize)[0]
                    found.append(
                        kinds.Leaves(*step, takers, rise.points, rise.base, grandest, also=rise.also)
                    )
        return max(found, key=lambda each: (each.points, len(each.takers)), default=None)

    def rise(self, seat: int, won: Cards, field: Cards) -> Rise | None:
        """What winning these cards from this field would bring the seat, if it raises its total."""
        if (key := (seat, won, field if self._weather_counts else ())) not in self._rises:
            self._rises[key] = self._rise(*key)
        return self._rises[key]

    def aims(self, seat: int, discard: str | None = None) -> list[Aim]:
        """The yaku that the seat can still make, with the discard on the field if there is one."""
        if (seat, discard) not in self._aims:
            self._aims[seat, discard] = list(self._find_aims(seat, discard))
        return self._aims[seat, discard]

    def one_card_from(self, seat: int) -> Aim | None:
        """The richest yaku that one more card would make for the seat."""
        near = (aim for aim in self.aims(seat) if aim.missing == 1 and self.is_worthwhile(seat, aim))
        return max(near, key=lambda aim: aim.yaku.points, default=None)

    def within_reach(self, seat: int, discard: str | None = None) -> frozenset[str]:
        """The cards that the seat could still capture."""
        view = self.view
        if seat == self.seat:
            return frozenset((*self.unseen, *view.field, *view.hand, *filter(None, [view.pending])))
        # The mover's hand is out of a rival's reach, and so is a field card that nothing unseen matches.
        return frozenset((*self.unseen, *filter(self.takers, (*view.field, *filter(None, [discard])))))

    def _capture(self, won: Cards) -> Iterator[Fact]:
        view, taken = self.view, won[1:]
        yield kinds.Captures(won[0], taken)
        if worth := view.rules.count(won):
            yield kinds.CardPoints(worth)
        if rise := self.rise(self.seat, won, view.field):
            yield kinds.Scores(*self._scoring_step(self.seat, rise, won), rise.points, rise.base, rise.also)
        for aim, step in self._steps(self.seat, won):
            if step[-1]:
                kept = [card for card in view.hand if card in aim.free and card not in won]
                yield kinds.Nears(*step, tuple(kept))
        left = [card for card in matches(won[0], view.field) if card not in taken]
        if not (takers := self.takers(won[0])):
            if left and (held := [card for card in matches(won[0], view.hand) if card != won[0]]):
                yield kinds.TakesOtherLater(left[0], held[0])
            if not view.pending and len(view.hand) > 1:
                yield kinds.CanWait()
        elif self.rivals:
            yield kinds.Contested(takers)
            yield from self._blocks(taken)
            yield from self._denials(taken)
            if not left:
                yield from self._shut_out(takers)
            elif not view.pending and len(view.hand) > 1:
                yield kinds.HasSpare(left[0])

    def _blocks(self, taken: Cards) -> Iterator[Fact]:
        blocked = (
            (yaku.id, card)
            for seat in self.rivals
            for yaku in self.view.yaku_in_play(seat)
            for card in taken
            if card in yaku.pool and yaku.possible(self._gone[seat])
        )
        return (kinds.Blocks(*each) for each in dict.fromkeys(blocked))

    def _denials(self, taken: Cards) -> Iterator[Fact]:
        for seat in self.rivals:
            rise = self.rise(seat, taken, self.view.field) if seat in self._rivals_near_a_score else None
            if rise and not rise.yaku.missing(self.view.captured[seat]):
                yield kinds.Denies(*self._scoring_step(seat, rise, taken), ends=False)
            for aim, step in self._steps(seat, taken):
                yield kinds.Denies(*step, ends=not aim.yaku.possible(self._gone[seat].union(taken)))

    def _shut_out(self, takers: Cards) -> Iterator[Fact]:
        for seat in self.rivals:
            for taker in takers:
                if cards.card(taker).kind != "plain":
                    for _, step in self._steps(seat, (taker,)):
                        yield kinds.ShutsOut(*step, (taker,), 0, 0)

    def _discard(self, card: str) -> Iterator[Fact]:
        takers = self.takers(card) if self.rivals else ()
        if takers:
            yield kinds.Exposes(card, takers)
            yield from self._gifts(card, takers)
            yield from (kinds.Risks(*step) for _, step in self._steps(self.seat, (card,)))
        else:
            yield kinds.Safe()
        if kept := tuple(each for each in matches(card, self.view.hand) if each != card):
            yield kinds.TakesBack(kept)
            yield from (kinds.SetsUp(*step) for _, step in self._steps(self.seat, (card, kept[0])))

    def _gifts(self, card: str, takers: Cards) -> Iterator[Fact]:
        field = (*self.view.field, card)
        feeds: dict[kinds.Feeds, None] = {}
        for seat in self.rivals:
            near = seat in self._rivals_near_a_score
            if rises := self._rises_by_taker(seat, (card,), field) if near else {}:
                step, worst, most = self._worst(seat, (card,), rises)
                yield kinds.Gives(*step, worst, most.points, most.base, also=most.also)
                feeds |= {kinds.Feeds(taker, rise.points): None for taker, rise in rises.items()}
            steps: dict[str, dict[str, Step]] = {}
            for taker in takers:
                for aim, step in self._steps(seat, (card, taker), card):
                    steps.setdefault(aim.yaku.id, {})[taker] = step
            for by_taker in steps.values():
                nearest = min(by_taker.values(), key=lambda step: step[-1])
                held, missing = nearest[2], nearest[4]
                if missing == 1 or (missing and held):
                    worst = tuple(taker for taker, step in by_taker.items() if step[-1] == nearest[-1])
                    yield kinds.Gives(*nearest, worst, 0, 0)
        yield from sorted(feeds, key=lambda each: -each.points)

    def _spent(self, move: str) -> Iterator[Fact]:
        hand = self.view.hand
        if not self.view.pending and len(hand) > 1 and len(matches(move, hand)) == 1:
            for prize in self.takers(move):
                if cards.card(prize).kind != "plain":
                    yield from (kinds.Spends(*step) for _, step in self._steps(self.seat, (prize,)))

    def _steps(self, seat: int, more: Cards, discard: str | None = None) -> Iterator[tuple[Aim, Step]]:
        """Each yaku that these cards would bring the seat nearer to. Of the bright yaku, only the nearest."""
        brights = []
        for aim in self.aims(seat, discard):
            if counted := tuple(card for card in more if card in aim.free):
                missing = aim.yaku.missing(aim.held + more)
                # A rival's yaku is no concern until it is half made, or two cards away.
                near = seat == self.seat or missing <= max(2, aim.yaku.need // 2 - 1)
                if missing < aim.missing and near and self.is_worthwhile(seat, aim):
                    found = aim, (seat, aim.yaku.id, aim.held, counted, missing)
                    if aim.yaku.pattern.kind == "bright":
                        brights.append(found)
                    else:
                        yield found
        if brights:
            yield min(brights, key=lambda found: (found[1][-1], -found[0].yaku.points))

    def _find_aims(self, seat: int, discard: str | None) -> Iterator[Aim]:
        view, pile = self.view, self._piles[seat]
        within_reach = self.within_reach(seat, discard)
        turns = view.most_turns(seat)
        most = CARDS_A_TURN * (turns + (seat == self.seat and view.pending is not None))
        for yaku, held, missing in self._standing[seat]:
            free = yaku.pool & within_reach
            if not yaku.lost and 0 < missing <= min(most, len(free)) and yaku.must <= free | pile:
                yield Aim(yaku, held, missing, free)

    def is_worthwhile(self, seat: int, aim: Aim) -> bool:
        """Whether making the yaku would raise the total, which a better one or a house rule can prevent."""
        if (key := (seat, aim.yaku.id)) not in self._worthwhile:
            wanted = sorted(aim.free, key=lambda card: (card not in aim.yaku.must, card))[: aim.missing]
            before = self._fair_weather[seat]
            after = self.view.yaku_with(seat, (*self._piles[seat], *wanted), ())
            gains = (self._yaku[seat][id_] for id_ in after if after[id_] > before.get(id_, 0))
            self._worthwhile[key] = sum(after.values()) > sum(before.values()) and any(
                each.group == aim.yaku.group for each in gains
            )
        return self._worthwhile[key]

    def _rises_by_taker(self, seat: int, prize: Cards, field: Cards) -> dict[str, Rise]:
        rises = {taker: self.rise(seat, (*prize, taker), field) for taker in self.takers(prize[0])}
        return {taker: rise for taker, rise in rises.items() if rise}

    def _worst(self, seat: int, prize: Cards, rises: dict[str, Rise]) -> tuple[Step, Cards, Rise]:
        taker = max(rises, key=lambda each: rises[each].points)
        worst = rises[taker]
        same = tuple(each for each in rises if rises[each] == worst)
        return self._scoring_step(seat, worst, (*prize, taker)), same, worst

    def _scoring_step(self, seat: int, rise: Rise, won: Cards) -> Step:
        yaku = rise.yaku
        counted = tuple(card for card in won if card in yaku.pool or card in yaku.further)
        return seat, yaku.id, yaku.held(self._piles[seat]), counted, 0

    def _rise(self, seat: int, won: Cards, field: Cards) -> Rise | None:
        view, pile = self.view, self.view.captured[seat]
        before = view.yaku_with(seat, pile, field) if field else self._fair_weather[seat]
        after = view.yaku_with(seat, (*pile, *won), (card for card in field if card not in won))
        if sum(after.values()) <= sum(before.values()):
            return None
        yaku = self._yaku[seat][max(after, key=lambda id_: after[id_] - before.get(id_, 0))]
        if yaku.missing((*pile, *won)):  # A cup that counts only once changes its kind to make this one.
            yaku = next(each for each in view.yaku_in_play(seat, won) if each.id == yaku.id)
        worth = view.gain(seat, sum(before.values()), after)
        also = tuple(id_ for id_ in after if id_ not in before and id_ != yaku.id)
        return None if worth is None else Rise(yaku, worth, sum(after.values()), also)

    @cached_property
    def _threats(self) -> list[kinds.Threatens]:
        aims = ((seat, self.one_card_from(seat)) for seat in self._rivals_near_a_score)
        return [kinds.Threatens(seat, aim.yaku.id, aim.held, (), 1) for seat, aim in aims if aim]

    @cached_property
    def _weather_counts(self) -> bool:
        return bool(self.view.rules.spoiled(all_cards()))

    @cached_property
    def _fair_weather(self) -> list[dict[str, int]]:
        return [self.view.yaku_with(seat, pile, ()) for seat, pile in enumerate(self.view.captured)]

    @cached_property
    def _piles(self) -> list[frozenset[str]]:
        return [frozenset(pile) for pile in self.view.captured]

    @cached_property
    def _gone(self) -> list[frozenset[str]]:
        return [self.view.gone_for(seat) for seat in range(len(self._piles))]

    @cached_property
    def _yaku(self) -> list[dict[str, Yaku]]:
        return [{each.id: each for each in self.view.yaku_in_play(seat)} for seat in range(len(self._piles))]

    @cached_property
    def _standing(self) -> list[list[tuple[Yaku, Cards, int]]]:
        return [
            [(yaku, yaku.held(pile), yaku.missing(pile)) for yaku in self._yaku[seat].values()]
            for seat, pile in enumerate(self._piles)
        ]

    @cached_property
    def _rivals_near_a_score(self) -> list[int]:
        """Those whom one month's cards could bring a yaku. Scoring every capture for the rest is wasted."""
        return [
            seat
            for seat in self.rivals
            if any(missing <= _most_of_a_month(yaku.pool) for yaku, _, missing in self._standing[seat])
        ]


@cache
def _most_of_a_month(pool: frozenset[str]) -> int:
    return month_counts(pool)[0]
