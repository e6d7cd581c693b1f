"""What Koi-Koi and Hana-Awase share: the turn that captures by month, and one way to ask about yaku."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator

from hanafuda import cards
from hanafuda.cards import CardId, month_of
from hanafuda.errors import InvalidValueError, quote
from hanafuda.games.protocol import (
    Count,
    Event,
    Game,
    Outcome,
    Part,
    Record,
    Several,
    Standing,
    State,
    check_deck,
)
from hanafuda.games.rulesets import Rules
from hanafuda.games.told_round import ToldRound
from hanafuda.words import listed
from hanafuda.yaku import Yaku

Cards = tuple[str, ...]
# "take-played" and "take-drawn" wait for a choice between two matches; "call" is Koi-Koi's stop or go on.
Phase = Literal["play", "take-played", "take-drawn", "call", "over"]
STOP, KOI_KOI = "stop", "koi-koi"
T = TypeVar("T")


@dataclass(frozen=True)
class Played(Event):
    card: str


@dataclass(frozen=True)
class Drew(Event):
    card: str


@dataclass(frozen=True)
class Stayed(Event):
    """The card matched nothing and joins the field."""

    card: str


@dataclass(frozen=True)
class Captured(Event):
    card: str
    taken: Cards


@dataclass(frozen=True)
class MadeYaku(Event):
    """The seat's total rose. `yaku` are all that it holds, and `risen` those that are new or better."""

    yaku: dict[str, int]
    risen: tuple[str, ...]


def matches(card: str, field: Iterable[str]) -> Cards:
    month = month_of(card)
    return tuple([each for each in field if each.startswith(month)])


def month_counts(held: Iterable[str]) -> list[int]:
    """How many cards there are of each month present, most first."""
    return sorted(Counter(map(month_of, held)).values(), reverse=True)


def changed(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


class FishingRules(Rules):
    """A game ignores those of `month`, `calls` and `field` that make no difference in it."""

    can_stop: ClassVar[bool] = False  # Whether making a yaku lets a player end the round.

    @abstractmethod
    def yaku_in_play(self, month: int | None = None, calls: int = 0) -> tuple[Yaku, ...]: ...

    @abstractmethod
    def score(
        self, pile: Collection[str], *, month: int | None = None, calls: int = 0, field: Iterable[str] = ()
    ) -> dict[str, int]:
        """The points of each yaku in a capture pile."""

    def yaku_for(self, pile: Collection[str], month: int | None = None, calls: int = 0) -> tuple[Yaku, ...]:
        """The yaku in play, with just the cards that count toward them in this pile."""
        return self.yaku_in_play(month, calls)

    def also_counts(self, each: Yaku) -> str:
        """A sentence about a card that these rules let count toward a yaku, if there is one."""
        return ""

    def count(self, pile: Iterable[str]) -> int:
        """What a pile's cards are worth in themselves, apart from any yaku."""
        return 0

    def spoiled(self, field: Iterable[str]) -> frozenset[str]:
        """The yaku that can't score while these cards lie on the field."""
        return frozenset()

    def adjustments(self, base: int, calls: int, opponent_calls: int) -> tuple[tuple[str, int, str], ...]:
        """What is done to yaku worth `base` to give the score. Each is "+" or "×", a number and a reason."""
        return ()

    def possible_calls(self, calls: tuple[int, int], before: tuple[int, int]) -> tuple[int, int]:
        """The calls of koi-koi that two players report, less any that a newer one rules out."""
        return calls


@dataclass(frozen=True, kw_only=True)
class Public:
    """What every seat can see. Scoring needs no more, so a state and a view share it."""

    rules: FishingRules
    field: Cards
    captured: tuple[Cards, ...]
    dealer: int
    to_move: int | None
    round: int = 1
    match: Standing | None = None
    phase: Phase = "play"
    pending: str | None = None  # The card that waits, face up, for a choice between two matches.
    outcome: Outcome | None = None
    history: tuple[Event, ...] = ()  # Every event since the opening position.

    def times_called(self, seat: int) -> int:
        return 0

    def yaku_in_play(self, seat: int, more: Cards = ()) -> tuple[Yaku, ...]:
        """As they stand for the seat's pile, with `more` cards if there are any."""
        return self.rules.yaku_for((*self.captured[seat], *more), self.round, self.times_called(seat))

    def yaku(self, seat: int) -> dict[str, int]:
        return self.yaku_with(seat, self.captured[seat])

    def yaku_with(self, seat: int, pile: Cards, field: Iterable[str] | None = None) -> dict[str, int]:
        """The seat's yaku if it had this pile. Rain and fog are judged on `field`, by default this one."""
        weather = self.field if field is None else field
        return self.rules.score(pile, month=self.round, calls=self.times_called(seat), field=weather)


@dataclass(frozen=True, kw_only=True)
class FishingView(Public):
    seat: int
    legal: Cards
    hand: Cards
    hand_sizes: tuple[int, ...]
    pile_size: int

    @property
    def unseen(self) -> Cards:
        """The cards in other hands or in the pile, in the deck's order."""
        seen = {*self.hand, *self.field, self.pending}.union(*self.captured)
        return tuple(each for each in cards.all_cards() if each not in seen)

    @property
    def rivals(self) -> list[int]:
        """The other seats, in the order in which they play."""
        seats = len(self.captured)
        return [(self.seat + step) % seats for step in range(1, seats)]

    @property
    def still_to_play(self) -> list[int]:
        """The other seats that get another turn."""
        return [seat for seat in self.rivals if self.hand_sizes[seat]]

    def most_turns(self, seat: int) -> int:
        """The seat has no more turns left than this."""
        return self.hand_sizes[seat]

    def gain(self, seat: int, before: int, after: dict[str, int]) -> int | None:
        """The points for raising the seat's yaku total from `before`; None if the rise doesn't count."""
        return sum(after.values()) - before

    def gone_for(self, seat: int) -> frozenset[str]:
        """The cards that seats other than `seat` have captured."""
        return frozenset(each for other, pile in enumerate(self.captured) if other != seat for each in pile)


@dataclass(frozen=True, kw_only=True)
class FishingState(Public, State):
    hands: tuple[Cards, ...]
    pile: Cards

    def legal_moves(self) -> Cards:
        if self.pending:
            return cards.in_order(matches(self.pending, self.field))
        if self.phase == "call":
            return (STOP, KOI_KOI)
        return cards.in_order(self.hands[self.mover]) if self.phase == "play" else ()

    def play(self, move: str) -> tuple[Self, tuple[Event, ...]]:
        state, events = super().play(move)
        return state._but(history=(*self.history, *events)), events

    def _refusal(self, move: str) -> str:
        if self.phase == "call":
            return "A yaku was made, so the move must be 'stop' or 'koi-koi'."
        if self.pending:
            choices = listed(self.legal_moves(), "or")
            return f"{self.pending} has two matches on the field. First choose {choices}."
        if move in (STOP, KOI_KOI):
            return "There is no call to make now. Play a card from the hand."
        return f"{quote(move)} is not in the hand of seat {self.to_move}, whose turn it is."

    def _apply(self, move: str) -> tuple[Self, tuple[Event, ...]]:
        events: list[Event] = []
        if self.pending:
            state = self._capture(self.pending, (move,), events)
        else:
            hand = tuple(each for each in self.hands[self.mover] if each != move)
            events.append(Played(self.mover, move))
            state = self._but(hands=changed(self.hands, self.mover, hand))._meet(move, "take-played", events)
        if not state.pending:
            state = state._end_turn(events) if self.phase == "take-drawn" else state._draw(events)
        return state, tuple(events)

    def _draw(self, events: list[Event]) -> Self:
        events.append(Drew(self.mover, self.pile[0]))
        state = self._but(pile=self.pile[1:])._meet(self.pile[0], "take-drawn", events)
        return state if state.pending else state._end_turn(events)

    def _meet(self, card: str, choice: Phase, events: list[Event]) -> Self:
        found = matches(card, self.field)
        if len(found) == 2:
            return self._but(pending=card, phase=choice)
        if found:
            return self._capture(card, found, events)
        events.append(Stayed(self.mover, card))
        return self._but(field=(*self.field, card))

    def _capture(self, card: str, taken: Cards, events: list[Event]) -> Self:
        events.append(Captured(self.mover, card, taken))
        field = tuple(each for each in self.field if each not in taken)
        captured = changed(self.captured, self.mover, (*self.captured[self.mover], card, *taken))
        return self._but(field=field, captured=captured, pending=None, phase="play")

    @abstractmethod
    def _end_turn(self, events: list[Event]) -> Self:
        """What follows once both cards of a turn have met the field."""

    def _but(self, **changes: Any) -> Self:
        """Like `dataclasses.replace`, which would take most of a move's time."""
        state = object.__new__(type(self))
        vars(state).update(vars(self), **changes)
        return state

    def _ended(self, outcome: Outcome) -> Self:
        return self._but(outcome=outcome, to_move=None, phase="over")

    def _seen_by(self, seat: int) -> dict[str, Any]:
        return {
            **{key: getattr(self, key) for key in Public.__dataclass_fields__},
            "seat": seat,
            "legal": self.legal_moves() if seat == self.to_move else (),
            "hand": cards.in_order(self.hands[seat]),
            "hand_sizes": tuple(map(len, self.hands)),
            "pile_size": len(self.pile),
        }


def read_move(text: str) -> str:
    """A move as people type it: a call or a card, in any letter case."""
    return {"stop": STOP, "koikoi": KOI_KOI}.get(cards.simplify(text[:20])) or cards.find_card(text)


class Start(Part):
    """A position in mid-round."""

    captured: Several[Several[CardId]] | None = None
    calls: tuple[Count, ...] | None = None
    to_move: Count | None = None
    phase: Literal["take-played", "take-drawn", "call"] | None = None  # If the turn is under way.
    pending: CardId | None = None


class FishingRecord(Record):
    dealer: Count
    hands: Several[Several[CardId]]
    field: Several[CardId]
    pile: Several[CardId]
    start: Start | None = None
    moves: Several[Annotated[str, AfterValidator(read_move)]] = ()

    @property
    def seats(self) -> int:
        return len(self.hands)

    def _layout(self, hand_size: int, field_size: int) -> dict[str, Any]:
        """The fields of the opening state, once the cards are known to be in order."""
        seats, start = len(self.hands), self.start or Start()
        captured = ((),) * seats if start.captured is None else start.captured
        to_move = self.dealer if start.to_move is None else start.to_move
        self.check_seats(seats, dealer=self.dealer, to_move=to_move)
        if len(captured) != seats or (start.calls is not None and len(start.calls) != seats):
            raise InvalidValueError(f"'captured' and 'calls' need {seats} entries, one for each seat.")
        parts = (*self.hands, self.field, self.pile, *captured, [start.pending] if start.pending else [])
        check_deck([card for part in parts for card in part], cards.all_cards())
        chooses = start.phase in ("take-played", "take-drawn")
        if chooses != bool(start.pending) or (start.pending and len(matches(start.pending, self.field)) != 2):
            raise InvalidValueError(
                "A 'pending' card needs the phase 'take-played' or 'take-drawn', and two field matches."
            )
        sizes = [len(self.hands[(to_move + step) % seats]) for step in range(seats)]
        sizes[0] += bool(start.phase)  # As they were when this turn began.
        if self.start is None and (set(sizes) != {hand_size} or len(self.field) != field_size):
            raise InvalidValueError(
                f"The deal is {hand_size} cards to each hand and {field_size} to the field."
            )
        if not sizes[0] or sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
            raise InvalidValueError(f"From seat {to_move} on, hands of {sizes} cards can't take turns.")
        if len(self.pile) < sum(sizes) - (start.phase in ("take-drawn", "call")):
            raise InvalidValueError("The pile needs a card for each card in the hands.")
        if 4 in month_counts(self.field):
            raise InvalidValueError("This is a misdeal: the field has all four cards of a month.")
        kept = {key: getattr(self, key) for key in ("hands", "field", "pile", "dealer", "round", "match")}
        turn = {"to_move": to_move, "phase": start.phase or "play", "pending": start.pending}
        return {**kept, **turn, "captured": captured}


@dataclass(frozen=True, kw_only=True)
class FishingGame(Game):
    rules: type[FishingRules]
    # From the rules, what was told, the round's number and its dealer: the round as the engine sees it, and
    # what it lacks if it has no outcome yet.
    settle: Callable[[Any, ToldRound, int, int], tuple[FishingView, str]]


def shuffle_and_deal(
    seats: int, hand_size: int, field_size: int, rng: Random, misdeal: Callable[[Cards], bool]
) -> dict[str, Any]:
    """The hands, field and pile of a fresh record."""
    deck = list(cards.all_cards())
    rng.shuffle(deck)
    while misdeal(tuple(deck[:field_size])):
        rng.shuffle(deck)
    end = field_size + seats * hand_size
    hands = [cards.in_order(deck[first : first + hand_size]) for first in range(field_size, end, hand_size)]
    return {"hands": hands, "field": deck[:field_size], "pile": deck[end:]}
