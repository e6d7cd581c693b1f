"""A puzzle's cards after the learner's moves, wherever the puzzle is set: on its own page or in a lesson."""

from dataclasses import replace
from functools import lru_cache

from hanafuda import cards, coach, western
from hanafuda.activities.settings import Settings
from hanafuda.games import records
from hanafuda.games.fishing import FishingView
from hanafuda.games.protocol import Record
from hanafuda.learning.puzzles.bank import Decision, Moves, Puzzle, played_out
from hanafuda.scenes.games import present
from hanafuda.scenes.games.presenter import AnyPresenter, Marks
from hanafuda.scenes.scene import Scene


def at_decision(puzzle: Puzzle, index: int, settings: Settings) -> AnyPresenter:
    return present(puzzle.record(index), puzzle.seat, settings)


def scene(
    puzzle: Puzzle, moves: Moves, settings: Settings, *, animate: bool, marks: Marks | None = None
) -> Scene:
    """The next decision, or the last move played out. With `animate`, that move has only just been made."""
    status = puzzle.status(moves)
    asked_at = puzzle.record(max(0, len(moves) - 1))
    since = len(asked_at.moves) if animate and moves else None
    if status == "open":
        return at_decision(puzzle, len(moves), settings).scene(since=since, marks=marks)
    decision, move = puzzle.decisions[len(moves) - 1], moves[-1]
    if status == "right":
        shown = present(_completed(asked_at, decision, move), puzzle.seat, settings)
        pointed: Marks = {move: "right"}
    else:
        example = decision.examples[move]
        shown = present(asked_at, puzzle.seat, settings, then=_punished(puzzle, len(moves) - 1, move))
        pointed = {example.card: "noted", move: "wrong"}
    return replace(shown.scene(since=since, live=False, marks=pointed), explains=True)


def supposing(puzzle: Puzzle, moves: Moves, settings: Settings) -> str:
    """After a wrong move: that the table shows what could follow, whatever the hidden cards really were."""
    index = len(moves) - 1
    example = puzzle.decisions[index].examples[moves[-1]]
    if not example.card:
        return ""
    steps = _punished(puzzle, index, moves[-1])
    holder = next(step.seat for step in reversed(steps) if step.seat != puzzle.seat)
    card = (
        f"the {western.name(example.card)}" if example.card in western.DECK else cards.phrase([example.card])
    )
    who = at_decision(puzzle, index, settings).players.within(holder)
    return f"The table shows what happens if {who} holds {card}."


@lru_cache(maxsize=64)
def _punished(puzzle: Puzzle, index: int, move: str) -> list[records.Step]:
    return played_out(puzzle.record(index), puzzle.decisions[index].examples[move])


def _completed(record: Record, decision: Decision, move: str) -> Record:
    """After the move, and any choice between two matches that it leads to."""
    seat = records.replay(record).to_move
    assert seat is not None
    while True:
        record = record.with_moves((*record.moves, move))
        view = records.replay(record).view(seat)
        if not (isinstance(view, FishingView) and view.pending and view.legal):
            return record
        spoken_of = (card for card in decision.advice.explanation.cards if card in view.legal)
        move = next(spoken_of, None) or coach.choose(view, "normal")
