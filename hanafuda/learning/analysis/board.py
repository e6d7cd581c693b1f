"""A position as one player sees it: the cards in each place, and the details that cards don't show.

Seats are counted from that player, so the position and its link hold nothing that they can't see.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Self

from hanafuda.errors import InvalidValueError, quote
from hanafuda.games.protocol import Game, Record
from hanafuda.games.rulesets import RulesSpec
from hanafuda.keyed import Keyed

VIEWER = 0
HAND = "hand"
EMPTY_HAND = "Your hand is empty. Tap “Your hand”, and then the cards that you hold."
Cards = tuple[str, ...]


@dataclass(frozen=True)
class Detail:
    label: str
    choices: Mapping[str, str]  # Labels by value, the default first. With none, it takes a whole number.
    note: str = ""

    @property
    def default(self) -> str:
        return next(iter(self.choices), "0")

    def read(self, text: str) -> str:
        text = text.strip().replace("−", "-") or self.default
        digits = text.removeprefix("-")
        if text in self.choices or (not self.choices and digits.isdecimal() and len(digits) <= 5):
            return text
        raise InvalidValueError(f"“{self.label}” can't be {quote(text, 20)}.")


@dataclass(frozen=True)
class Position:
    game: Game
    rules: RulesSpec
    placed: Mapping[str, str] = field(default_factory=dict)  # Each card's place, in the order of placing.
    details: Mapping[str, str] = field(default_factory=dict)

    def cards(self, place: str) -> Cards:
        return tuple(card for card, where in self.placed.items() if where == place)

    def put(self, cards: Iterable[str], place: str) -> Self:
        return replace(self, placed={**self.placed, **dict.fromkeys(cards, place)})

    def without(self, cards: Iterable[str]) -> Self:
        gone = set(cards)
        return replace(self, placed={card: where for card, where in self.placed.items() if card not in gone})


class Board(ABC):
    """How one game's positions are set up. Its errors and cautions are for the learner to read."""

    flower_cards: ClassVar[bool]

    @abstractmethod
    def deck(self) -> Cards:
        """The cards that can be placed."""

    @abstractmethod
    def find_card(self, text: str) -> str: ...

    @abstractmethod
    def places(self, position: Position) -> dict[str, str]:
        """Labels by key."""

    @abstractmethod
    def details(self, position: Position) -> dict[str, Detail]:
        """Those that apply. One may depend on the answers to those before it, but not on the cards."""

    @abstractmethod
    def seen(self, game: Game, rules: RulesSpec, view: Any) -> Position:
        """A seat's view of a round in progress."""

    @abstractmethod
    def deal(self, position: Position, rng: Random) -> Record:
        """The position, with the unseen cards shuffled into the hidden places; or why it is impossible."""

    def caution(self, position: Position) -> str:
        """What is amiss in a position that can be played all the same."""
        return ""

    def answers(self, position: Position) -> dict[str, str]:
        """Every detail that applies, with its default where none is given."""
        return {
            key: position.details.get(key, each.default)
            for key, each in self._asked(position, position.details).items()
        }

    def told(self, position: Position, values: Mapping[str, object]) -> Position:
        """With new details. Earlier ones and places that no longer apply are dropped."""
        before, kept = position.details, dict[str, str]()
        details, done = self._asked(position, {}), set[str]()
        while key := next((each for each in details if each not in done), ""):
            detail = details[key]
            done.add(key)
            if key in values:
                kept[key] = detail.read(str(values[key]))
            elif key in before and (before[key] in detail.choices or not detail.choices):
                kept[key] = before[key]
            if kept.get(key) == detail.default:
                del kept[key]
            if key in kept:  # An answer can change the questions that follow it.
                details = self._asked(position, kept)
        position = replace(position, details=kept)
        places = self.places(position)
        return position.without(card for card, place in position.placed.items() if place not in places)

    def _asked(self, position: Position, answers: Mapping[str, str]) -> Mapping[str, Detail]:
        return _details(self, Keyed(repr(position.rules), position), *answers.items())

    def names(self, position: Position) -> tuple[str, ...]:
        """By seat."""
        seats = self.seats(position)
        return ("You", "Opponent") if seats == 2 else ("You", *(f"Player {n}" for n in range(2, seats + 1)))

    def seats(self, position: Position) -> int:
        return int(position.details.get("players", position.game.seats[0]))

    def table_details(self, position: Position) -> dict[str, Detail]:
        """How many play, and whose turn it is."""
        sizes = position.game.seats
        players = {"players": Detail("Players", numbers(sizes), "They are numbered in the order of play.")}
        return {
            **(players if len(sizes) > 1 else {}),
            "turn": self.seat_detail(position, "Whose turn is it?"),
        }

    def seat_detail(self, position: Position, label: str) -> Detail:
        return Detail(label, {str(seat): name for seat, name in enumerate(self.names(position))})

    def each_seat(
        self, position: Position, key: str, label: str, choices: Mapping[str, str]
    ) -> dict[str, Detail]:
        return {
            f"{key}{seat}": Detail(f"{name}: {label}", choices)
            for seat, name in enumerate(self.names(position))
        }

    def hand_details(self, position: Position, most: int) -> dict[str, Detail]:
        """How many cards each other player holds."""
        sizes = self.each_seat(
            position, "holds", "cards in hand", {"usual": "Work it out", **numbers(range(most + 1))}
        )
        return {key: each for key, each in sizes.items() if key != f"holds{VIEWER}"}


@lru_cache(maxsize=1024)
def _details(board: Board, like: Keyed[Position], *answers: tuple[str, str]) -> Mapping[str, Detail]:
    return board.details(Position(like.value.game, like.value.rules, details=dict(answers)))


def numbers(values: Iterable[int]) -> dict[str, str]:
    return {str(each): str(each) for each in values}


def from_viewer(key: str, values: Iterable[object], viewer: int) -> dict[str, object]:
    """A value for each seat, under keys that count the seats from the viewer's."""
    listed = list(values)
    return {f"{key}{(seat - viewer) % len(listed)}": value for seat, value in enumerate(listed)}


def deal_unseen(
    unseen: Iterable[str], hand: Cards, sizes: Iterable[int], rng: Random
) -> tuple[list[Cards], Cards]:
    """All the hands by seat, and the cards that are left."""
    left = list(unseen)
    rng.shuffle(left)
    hands = [
        hand if seat == VIEWER else tuple(left.pop() for _ in range(size)) for seat, size in enumerate(sizes)
    ]
    return hands, tuple(left)
