"""Missed puzzles. Each is a saved mistake, so it has one schedule, here and in the Review quiz."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from hanafuda.learning.puzzles.bank import Moves, Puzzle, bank
from hanafuda.learning.quiz import mistakes, schedule
from hanafuda.store import Fact, Progress

# The scheduler has a miss due at once. Before this long, solving it would show only that it was just seen.
REST = timedelta(minutes=30)


def fact_of(puzzle: Puzzle) -> str:
    return mistakes.fact_id(puzzle.game.id, mistakes.PUZZLE + puzzle.id)


def is_due(fact: Fact | None, now: datetime) -> bool:
    return fact is not None and fact.due <= now and (fact.reviewed or fact.due) + REST <= now


def due(progress: Progress, now: datetime) -> Iterator[Puzzle]:
    """The longest overdue first."""
    ids = (fact.id.partition(f":{mistakes.PUZZLE}")[2] for fact in progress.due(now) if is_due(fact, now))
    puzzles = bank()
    return (puzzles[id_] for id_ in ids if id_ in puzzles and not puzzles[id_].retired)


def record(progress: Progress, puzzle: Puzzle, moves: Moves, now: datetime) -> None:
    """Schedule a puzzle after a try with these moves: a new miss, or an old one whose time has come."""
    status, fact = puzzle.status(moves), progress.fact(fact_of(puzzle))
    if fact is None and status != "right":
        index = len(moves) - (status == "wrong")
        missed = puzzle.decisions[index]
        reason, name = missed.advice.explanation.text, mistakes.PUZZLE + puzzle.id
        mistakes.save_mistake(
            progress, puzzle.record(index), puzzle.seat, missed.solutions, reason, now=now, name=name
        )
    elif is_due(fact, now):
        schedule.record_answer(progress, fact_of(puzzle), moves, now, right=status == "right")
