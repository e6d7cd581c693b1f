"""Everything that pages read and save for one learner."""

import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any, Self

from hanafuda.store import changes, exchange
from hanafuda.store.accounts import Account
from hanafuda.store.drafts import Draft
from hanafuda.store.rows import (
    Best,
    Confusion,
    Count,
    E,
    Fact,
    Key,
    LessonProgress,
    Mistake,
    PuzzleTry,
    R,
    Review,
    ReviewedRound,
    Round,
    Row,
    RuleSet,
    Saved,
    Setting,
    Slot,
    Totals,
    checked,
)
from hanafuda.store.values import storable

# A file's rows take several times its size, so a process holds only one.
_one_import_at_a_time = threading.Lock()


class Progress:
    """One learner's data. Bodies are any JSON value, and times must have a zone.

    A write that has returned is durable if `saving` is true afterwards. A database fault makes
    nothing raise but `export`, `import_` and `delete_all`.
    """

    def __init__(self, account: Account) -> None:
        self._account = account

    @classmethod
    def unsaved(cls) -> Self:
        """Progress for a visitor without a token, which lasts as long as this object."""
        return cls(Account())

    @property
    def saving(self) -> bool:
        return self.trouble is None

    @property
    def trouble(self) -> str | None:
        """Why progress isn't being saved, in words for the learner."""
        return self._account.trouble

    # Settings and house rules

    def settings(self) -> dict[str, Any]:
        return {row.id: row.value for row in self._table(Setting).values()}

    def setting(self, key: str, default: Any = None) -> Any:
        row = self._table(Setting).get((key,))
        return row.value if row else default

    def set_setting(self, key: str, value: Any) -> None:
        row = checked(Setting, id=key, value_json=value)
        self._overwrite(Setting, row.key, lambda draft: draft.put(row), row)

    def rule_sets(self, game: str | None = None) -> list[RuleSet]:
        rows = (row for row in self._table(RuleSet).values() if game in (None, row.game))
        return sorted(rows, key=lambda row: (row.game, row.name.casefold()))

    def save_rule_set(self, game: str, name: str, options: Any) -> None:
        """Keep a named rule set, in place of any of that name for that game."""
        row = checked(RuleSet, game=game, name=name, options_json=options)
        unseen = self._unseen(RuleSet, row.key)
        self._account.write(
            lambda draft: changes.add_rule_set(draft, row) if unseen(draft) else draft.put(row),
            row,
        )

    def delete_rule_set(self, game: str, name: str) -> None:
        if storable(game + name):
            self._overwrite(RuleSet, (game, name), lambda draft: draft.drop(RuleSet, game, name))

    # Lessons

    def lessons(self) -> dict[str, LessonProgress]:
        return {row.id: row for row in self._table(LessonProgress).values()}

    def lesson(self, lesson: str) -> LessonProgress | None:
        return self._table(LessonProgress).get((lesson,))

    def complete_step(self, lesson: str, step: str, *, first_try: bool, now: datetime) -> None:
        """Mark a step done. One that is already done keeps how it first went."""
        row = _lesson(lesson, now, steps_json={step: first_try})
        self._account.write(lambda draft: changes.merge(draft, row), row)

    def finish_lesson(self, lesson: str, *, stars: int, now: datetime) -> None:
        """Mark a lesson finished, with 0 to 3 stars. Its best stars are kept."""
        row = _lesson(lesson, now, stars=stars, finished=True)
        self._account.write(lambda draft: changes.merge(draft, row), row)

    def restart_lesson(self, lesson: str, *, now: datetime) -> None:
        """Clear a lesson's steps for another go. Its stars and its finish stay."""
        row = _lesson(lesson, now)

        def restart(draft: Draft) -> None:
            old = draft.get(LessonProgress, lesson) or row
            draft.put(replace(row, stars=old.stars, finished=old.finished))

        self._overwrite(LessonProgress, row.key, restart, row)

    # Facts, reviews and saved mistakes

    def facts(self) -> dict[str, Fact]:
        return {row.id: row for row in self._table(Fact).values()}

    def fact(self, fact: str) -> Fact | None:
        return self._table(Fact).get((fact,))

    def due(self, now: datetime, limit: int | None = None) -> list[Fact]:
        """The facts that are due, the longest overdue first."""
        due = [row for row in self._table(Fact).values() if row.due <= now]
        return sorted(due, key=lambda row: (row.due, row.id))[:limit]

    def record_review(
        self,
        fact: str,
        *,
        card: Any,
        due: datetime,
        stability: float | None,
        rating: int,
        answer: str,
        now: datetime,
        confused: tuple[str, str] | None = None,
    ) -> None:
        """Log an answer and keep the fact's new schedule. `confused` is (right, chosen)."""
        expected, chosen = confused or (None, None)
        row = checked(Fact, id=fact, card_json=card, due=due, stability=stability, reviewed=now)
        review = checked(
            Review,
            id=secrets.token_hex(8),
            at=now,
            fact=fact,
            rating=int(rating),
            answer=answer,
            expected=expected,
            chosen=chosen,
        )
        unseen = self._unseen(Fact, row.key)

        def record(draft: Draft) -> None:
            if changes.add_reviews(draft, [review]) and not unseen(draft):
                draft.put(row)

        self._account.write(record, row, review)

    def reviews(self, limit: int = 20) -> list[Review]:
        """The latest answers, newest first."""
        return self._account.entries(Review, limit)

    def review_count(self) -> int:
        row = self._table(Count).get((changes.REVIEWS,))
        return row.total if row else 0

    def confusions(self) -> dict[tuple[str, str], int]:
        """How often each (right, chosen) pair was mixed up, the most frequent first."""
        rows = sorted(self._table(Confusion).values(), key=lambda row: (-row.times, row.key))
        return {(row.expected, row.chosen): row.times for row in rows}

    def save_mistake(self, mistake: str, position: Any, *, now: datetime) -> bool:
        """Keep a position for the quiz, as a fact of the same id. False if it was already kept."""
        row = checked(Mistake, id=mistake, at=now, position_json=position)
        return bool(self._account.write(lambda draft: changes.add_mistakes(draft, [row]), row))

    def mistakes(self, limit: int = 20) -> list[Mistake]:
        return self._account.entries(Mistake, limit)

    def mistake(self, mistake: str) -> Mistake | None:
        return self._entry(Mistake, mistake)

    # Puzzles

    def puzzle_tries(self) -> Mapping[Key, PuzzleTry]:
        return self._table(PuzzleTry)

    def record_puzzle_try(
        self, puzzle: str, *, solved: bool, number: int, skill: float, deviation: float, now: datetime
    ) -> bool:
        """Keep the first try at a puzzle. False, and no change, if it has been tried before."""
        row = checked(
            PuzzleTry, id=puzzle, at=now, solved=solved, number=number, skill=skill, deviation=deviation
        )
        return self._account.write(lambda draft: changes.merge(draft, row), row)

    # Personal bests

    def bests(self) -> dict[str, float]:
        return {row.id: row.value for row in self._table(Best).values()}

    def record_best(self, name: str, value: float, *, now: datetime) -> bool:
        """Keep `value` if it is the highest yet, and say whether it is."""
        row = checked(Best, id=name, value=value, at=now)
        return self._account.write(lambda draft: changes.merge(draft, row), row)

    # Things in progress

    def slots(self) -> dict[str, Slot]:
        return {row.id: row for row in self._table(Slot).values()}

    def slot(self, name: str) -> Slot | None:
        return self._table(Slot).get((name,))

    def save_slot(
        self, name: str, body: Any, *, revision: int, now: datetime, then: Callable[[], object] | None = None
    ) -> Saved:
        """Save over the `revision` that was read (0 for an empty slot), unless it is stale.

        Whatever `then` writes for this learner is saved along with the slot, or not at all.
        """
        row = checked(Slot, id=name, body_json=body, at=now, revision=changes.new_revision())
        writes = self._account.rehearse(then) if then else ()
        return self._account.swap(changes.SwapSlot(name, row, (revision,)), row, writes)

    def clear_slot(self, name: str, *, revision: int) -> Saved:
        return self._account.write(changes.SwapSlot(name, None, (revision,)))

    # Finished rounds

    def save_round(
        self,
        round_id: str,
        *,
        game: str,
        record: Any,
        summary: Any,
        won: bool,
        points: int,
        now: datetime,
    ) -> bool:
        """Keep a finished round. False, and no change, if one with this id is already kept."""
        row = checked(
            Round,
            id=round_id,
            at=now,
            game=game,
            record_json=record,
            summary_json=summary,
            won=won,
            points=points,
        )
        return bool(self._account.write(lambda draft: changes.add_rounds(draft, [row]), row))

    def rounds(self, game: str | None = None, limit: int = 20) -> list[Round]:
        """The latest rounds, newest first."""
        if game is None:
            return self._account.entries(Round, limit)
        return self._account.entries(Round, limit, game=game) if storable(game) else []

    def round(self, round_id: str) -> Round | None:
        return self._entry(Round, round_id)

    def save_reviewed_round(
        self, round_id: str, *, game: str, lost: float, mistakes: Any, at: datetime
    ) -> None:
        """Keep what a review found, unless that round has been reviewed before."""
        row = checked(ReviewedRound, id=round_id, at=at, game=game, lost=lost, mistakes_json=mistakes)
        self._account.write(lambda draft: draft.append(ReviewedRound, [row]), row)

    def reviewed_rounds(self, limit: int = 20) -> list[ReviewedRound]:
        """The latest, newest first."""
        return self._account.entries(ReviewedRound, limit)

    def totals(self) -> dict[str, Totals]:
        return {row.game: row for row in self._table(Totals).values()}

    # The learner's data as a whole

    def export(self, now: datetime) -> bytes:
        return exchange.write_export(self._account.everything(), now)

    def import_(self, data: bytes, validate: exchange.Validator | None = None) -> exchange.ImportReport:
        """Merge an export into what is here. A bad one raises `HanafudaError` and adds nothing."""
        with _one_import_at_a_time:
            rows = exchange.read_export(data, validate)
            return self._account.write_now(lambda draft: exchange.merge(draft, rows))

    def delete_all(self) -> None:
        self._account.erase()

    def _table(self, kind: type[R]) -> Mapping[Key, R]:
        snapshot = self._account.read()
        if snapshot.blank:
            self._account.guesses[kind] = snapshot
        else:
            self._account.guesses.pop(kind, None)
        return snapshot.table(kind)

    def _entry(self, kind: type[E], entry: str) -> E | None:
        found = self._account.entries(kind, 1, id=entry) if storable(entry) else []
        return found[0] if found else None

    def _unseen(self, kind: type[Row], key: Key) -> Callable[[Draft], bool]:
        """A test for a stored row that a failed read hid from the caller, and that must survive."""
        shown, current = self._account.guesses.get(kind), self._account.snapshot
        if shown is None:
            return lambda draft: False
        seen = (current if current.blank else shown).table(kind).get(key)
        return lambda draft: draft.get(kind, *key) not in (None, seen)

    def _overwrite(self, kind: type[Row], key: Key, change: Callable[[Draft], None], *rows: Row) -> None:
        unseen = self._unseen(kind, key)
        self._account.write(lambda draft: None if unseen(draft) else change(draft), *rows)


def _lesson(lesson: str, now: datetime, **done: Any) -> LessonProgress:
    untouched = {"steps_json": {}, "stars": 0, "finished": False}
    return checked(LessonProgress, id=lesson, touched=now, **untouched | done)
