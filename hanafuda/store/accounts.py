"""Where one learner's rows live: in memory alone, or in a database that may be away."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from hanafuda.errors import HanafudaError
from hanafuda.store import queries
from hanafuda.store.backlog import Backlog
from hanafuda.store.changes import SwapSlot, add_slots
from hanafuda.store.database import BULK_SECONDS, Database, Unavailable
from hanafuda.store.drafts import Change, Draft, Snapshot, newest, weight
from hanafuda.store.rows import E, Row, Saved

T = TypeVar("T")
Write = tuple[Change, tuple[Row, ...]]  # The arguments of `Account.write`.

_CHANGE_OVERHEAD = 1_000
_already_read: ContextVar[set["Account"]] = ContextVar("already read")


@contextmanager
def reading_once() -> Iterator[None]:
    """For the length of one click, ask the database only once what another replica has written.

    Every write still checks for itself, and all of this process's writes show at once.
    """
    before = _already_read.set(set())
    try:
        yield
    finally:
        _already_read.reset(before)


class Account:
    """A visitor's rows, which last as long as this object."""

    keep = 5_000

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.snapshot = Snapshot()
        # For each kind of row whose last read failed, the snapshot that was shown in its place.
        self.guesses: dict[type[Row], Snapshot] = {}
        self._rehearsed: list[Write] | None = None

    @property
    def trouble(self) -> str | None:
        return "Your progress isn't being saved, because this browser keeps no cookies or storage."

    def read(self) -> Snapshot:
        return self.snapshot

    def entries(self, kind: type[E], limit: int, **equal: str) -> list[E]:
        """A log's newest entries with the given values."""
        known = self.snapshot.table(kind).values()
        return newest((e for e in known if all(getattr(e, k) == v for k, v in equal.items())), limit)

    def write(self, change: Callable[[Draft], T], *rows: Row) -> T:
        """Make a change. `rows` are those that it holds on to, in case it has to wait."""
        with self.lock:
            draft = Draft(self.snapshot, self.keep)
            result = change(draft)
            self.snapshot = draft.snapshot()
            if self._rehearsed is not None:
                self._rehearsed.append((change, rows))
            return result

    def rehearse(self, work: Callable[[], object]) -> list[Write]:
        """The writes that `work` would make. It sees its own, and nobody else does."""
        with self.lock:
            before, self._rehearsed = self.read(), []
            try:
                work()
                return self._rehearsed
            finally:
                self.snapshot, self._rehearsed = before, None

    def swap(self, change: SwapSlot, row: Row, then: Sequence[Write]) -> Saved:
        """Change a slot and, unless that is stale, make the other writes."""
        with self.lock:
            saved = self.write(change, row)
            for later, rows in () if saved.stale else then:
                self.write(later, *rows)
            return saved

    def write_now(self, change: Callable[[Draft], T]) -> T:
        """Make a large change at once, or raise and make none of it."""
        return self.write(change)

    def everything(self) -> Snapshot:
        """Every row, with the logs in full."""
        return self.snapshot

    def erase(self) -> None:
        with self.lock:
            self.snapshot = Snapshot()


@dataclass(frozen=True, eq=False)
class _Waiting:
    change: Change
    size: int


def _replay(batch: list[_Waiting], draft: Draft) -> None:
    for item in batch:
        # Only a change that has outgrown a limit fails here, and it must not block the rest.
        with suppress(HanafudaError):
            result = item.change(draft)
            # The learner played on, unaware of what the database held, so both games are kept.
            if isinstance(result, Saved) and result.stale and isinstance(item.change, SwapSlot):
                add_slots(draft, filter(None, [item.change.slot]))


class StoredAccount(Account):
    """A learner's rows in the database, shared by all their tabs in this process.

    While any write is waiting, memory is ahead of the database: reads come from memory, and
    further writes wait behind it, so that they land in order.
    """

    keep = 200

    def __init__(self, learner: str, database: Database, backlog: Backlog) -> None:
        super().__init__()
        self.snapshot = Snapshot(blank=True)
        self.weight = 0
        self._learner = learner
        self._database = database
        self._backlog = backlog
        self._waiting: list[_Waiting] = []
        self._overflowed = False

    @property
    def trouble(self) -> str | None:
        database = self._database
        if database.writable and not self._waiting:
            return None
        start = f"Your progress isn't being saved, because the database {database.cause}."
        if database.refused:
            return f"{start} Please tell whoever runs this app."
        if self._overflowed:
            return f"{start} This has gone on so long that your latest work will not be kept."
        if self.snapshot.blank:
            start += (
                " What you saved earlier will come back, and a game that you begin now is kept beside it."
            )
        return f"{start} Play on: saving will resume by itself."

    def read(self) -> Snapshot:
        already_read = _already_read.get(set())
        with self.lock:
            if self not in already_read and self._database.readable and not self._ahead:
                with suppress(Unavailable):
                    self._remember(
                        self._database.read(lambda c: queries.refresh(c, self._learner, self.snapshot))
                    )
                    already_read.add(self)
            return self.snapshot

    def entries(self, kind: type[E], limit: int, **equal: str) -> list[E]:
        with self.lock:
            remembered = super().entries(kind, limit, **equal)
            ahead = remembered if self._ahead else []
        if self._database.readable:
            with suppress(Unavailable):
                stored = self._database.read(lambda c: queries.select(c, self._learner, kind, limit, **equal))
                return newest({e.id: e for e in ahead + stored}.values(), limit)
        return remembered

    def write(self, change: Callable[[Draft], T], *rows: Row) -> T:
        with self.lock:
            if self._rehearsed is not None:
                return super().write(change, *rows)
            if self._database.writable and not self._waiting:
                with suppress(Unavailable):
                    return self._commit(change)
            self.read()
            result = super().write(change)
            if not (isinstance(result, Saved) and result.stale):
                self._hold(change, _CHANGE_OVERHEAD + weight(rows))
            return result

    def swap(self, change: SwapSlot, row: Row, then: Sequence[Write]) -> Saved:
        """In one transaction, so that a crash keeps all of a click or none of it."""

        def together(draft: Draft) -> Saved:
            saved = change(draft)
            for later, _ in () if saved.stale else then:
                later(draft)
            return saved

        with self.lock:
            if self._database.writable and not self._waiting:
                with suppress(Unavailable):
                    return self._commit(together)
            return super().swap(change, row, then)

    def write_now(self, change: Callable[[Draft], T]) -> T:
        with self.lock:
            self._require(self.trouble is None)
            result = self._commit(change, seconds=BULK_SECONDS)
            self.weight = self.snapshot.weight()
            return result

    def everything(self) -> Snapshot:
        with self.lock:
            self._require(self._database.readable)
            stored = self._database.read(lambda c: queries.everything(c, self._learner), BULK_SECONDS)
            # A full disk is just when a learner wants a copy, so the waiting writes go in too.
            draft = Draft(stored, keep=sys.maxsize)
            _replay(self._waiting, draft)
            return draft.snapshot()

    def erase(self) -> None:
        with self.lock:
            self._require(self.trouble is None)
            self._database.write(lambda c: queries.erase(c, self._learner), BULK_SECONDS)
            self._remember(Snapshot(stamp=0))

    def flush(self) -> None:
        """Save the waiting writes, on top of whatever the database holds now."""
        while self._waiting:
            with self.lock:
                batch = list(self._waiting)
            # The lock is not held here, so that a slow attempt never delays a click.
            snapshot = self._save(batch)
            with self.lock:
                done = set(batch)
                self._waiting = [item for item in self._waiting if item not in done]
                self._backlog.reserve(self, sum(item.size for item in self._waiting))
                if not self._waiting:
                    self._overflowed = False
                    self._remember(snapshot)

    @property
    def _ahead(self) -> bool:
        """Whether memory holds writes that the database doesn't."""
        return bool(self._waiting) or self._rehearsed is not None

    def _save(self, batch: list[_Waiting]) -> Snapshot:
        change = partial(_replay, batch)
        return self._database.write(
            lambda c: queries.apply(c, self._learner, Snapshot(), change), BULK_SECONDS
        )[1]

    def _commit(self, change: Callable[[Draft], T], **limit: float) -> T:
        result, snapshot = self._database.write(
            lambda c: queries.apply(c, self._learner, self.snapshot, change), **limit
        )
        self._overflowed = False
        self._remember(snapshot)
        return result

    def _hold(self, change: Change, size: int) -> None:
        waiting = list(self._waiting)
        if isinstance(change, SwapSlot):
            # A game's latest save stands for all its earlier ones.
            for item in self._waiting:
                if isinstance(item.change, SwapSlot) and item.change.name == change.name:
                    change = change.after(item.change)
                    waiting.remove(item)
            size += 40 * len(change.revisions)
        waiting.append(_Waiting(change, size))
        if self._backlog.reserve(self, sum(item.size for item in waiting)):
            self._waiting = waiting
        else:
            self._overflowed = True

    def _remember(self, snapshot: Snapshot) -> None:
        # Weighing reads every row, so it is done after a load and not after each move.
        before, self.snapshot = self.snapshot.stamp, snapshot
        if before is None or snapshot.stamp not in (before, before + 1):
            self.weight = snapshot.weight()

    def _require(self, able: bool) -> None:
        if not able:
            raise self._database.unavailable()
