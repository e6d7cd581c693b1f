"""What every activity is given, and what it offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Protocol, TypeVar
from urllib.parse import urlencode

from pydantic import ValidationError

from hanafuda.activities import settings
from hanafuda.decks import own
from hanafuda.errors import HanafudaError
from hanafuda.store import Progress, Slot, Tables

T = TypeVar("T")
Query = Mapping[str, str]
Values = Mapping[str, str | bool]


@dataclass(frozen=True)
class Click:
    """One thing that the learner did: a move, or an action such as "hint" or "seat:1"."""

    ply: int = 0  # That of the scene which they were looking at.
    move: str | None = None
    action: str = ""
    picked: tuple[str, ...] = ()  # In the order of picking.
    values: Values = field(default_factory=dict)  # The inputs that they changed since their last click.
    file: bytes = b""
    serial: int = 0  # Rises with each of a tab's clicks, so that one which is sent twice counts once.

    @property
    def verb(self) -> str:
        return self.action.partition(":")[0]

    @property
    def detail(self) -> str:
        return self.action.partition(":")[2]


@dataclass(frozen=True)
class Learner:
    """One learner at one moment. Whatever is read from the store is read once, so it all agrees."""

    progress: Progress
    now: datetime
    rng: Random
    secret: str = ""  # The same on every visit, so that a deal which is only looked at needn't be stored.
    locale: str = ""
    has_cookie: bool = True
    tables: Tables | None = None  # None if nothing names this learner for longer than a visit.
    site: str = ""  # The page's full address, in the form that another device is likeliest to reach.

    @property
    def own_deck(self) -> str:
        """The setting that names the deck which this learner has imported, or may import."""
        return own.setting_for(self.secret, cookie=self.has_cookie)

    @cached_property
    def settings(self) -> "settings.Settings":
        return settings.read(self.progress, self.own_deck)

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return self.progress.slots()

    def revision(self, slot: str) -> int:
        return self.slots[slot].revision if slot in self.slots else 0

    def next_deal(self, slot: str) -> Random:
        """Randomness for what will next fill a slot. It repeats until something is saved there."""
        return Random(f"{self.secret}:{slot}:{self.revision(slot)}")

    def stored(self, slot: str, read: Callable[[Any], T]) -> T | None:
        """What a slot holds. One that can't be read counts as empty."""
        try:
            return read(without_ply(self.slots[slot].body)) if slot in self.slots else None
        except (HanafudaError, ValidationError):
            return None

    def slots_under(self, prefix: str) -> list[str]:
        """The slots whose names start with `prefix`, the most recently saved first."""
        names = (name for name in self.slots if name.startswith(prefix))
        return sorted(names, key=lambda name: self.slots[name].at, reverse=True)

    def set_aside(self, slot: str, copy: str) -> None:
        """Copy a slot that is about to be written over."""
        self.progress.save_slot(copy, self.slots[slot].body, revision=self.revision(copy), now=self.now)

    def discard(self, slots: Iterable[str]) -> None:
        for slot in slots:
            self.progress.clear_slot(slot, revision=self.revision(slot))


class Storable(Protocol):
    def to_json(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Download:
    name: str
    content: bytes


class Overtaken(HanafudaError):
    """Someone else changed a shared table between its reading and its writing. The click is tried again."""


class Activity(ABC):
    # Said when the database comes back with other work for this slot, and this has been kept beside it.
    KEPT_BESIDE: ClassVar[str] = "What you saved earlier is back."

    @property
    @abstractmethod
    def address(self) -> str:
        """Where a reload finds this again, such as "koi-koi?seed=3"."""

    @property
    @abstractmethod
    def screen(self) -> object:
        """A value that changes whenever a tap aimed at the scene before could do something unmeant."""

    @property
    def slot(self) -> str:
        """Where in the store `saved` is kept."""
        return ""

    @property
    def saved(self) -> Storable | None:
        """The part that outlives the tab. It is stored only when a click changes it."""
        return None

    @property
    def shared_table(self) -> str:
        """The id of the table, if any, at which other people can change this. `handle` stores its changes."""
        return ""

    @property
    def shared_ply(self) -> int:
        return 0

    def follow(self, learner: Learner) -> "Activity":
        """With what those people have done since."""
        return self

    def outlasts_screen(self, click: Click) -> bool:
        """Whether a click means the same after someone else's move."""
        return False

    @abstractmethod
    def handle(self, click: Click, learner: Learner) -> "Activity":
        """What follows a click: this very activity if it is out of place, or a HanafudaError to show."""

    def record(self, before: "Activity", learner: Learner) -> None:  # noqa: B027
        """Add to the learner's history. What this writes is kept only if the change from `before` is."""

    def download(self, click: Click, learner: Learner) -> Download:
        raise HanafudaError("There is nothing to download here.")


def address(page: str, **query: object) -> str:
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{page}{'&' if '?' in page else '?'}{given}" if given else page


def among(value: object, choices: Iterable[T], otherwise: T) -> T:
    """The choice that an input's value, or a part of an action, stands for."""
    return next((each for each in choices if str(each) == str(value)), otherwise)


def without_ply(body: Any) -> Any:
    """A slot's body less the ply that the dispatcher keeps in it."""
    return {key: value for key, value in body.items() if key != "ply"} if isinstance(body, dict) else body
