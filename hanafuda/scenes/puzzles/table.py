"""A puzzle's cards after the learner's moves, wherever the puzzle is set: on its own page or in a lesson."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from hanafuda import cards, coach, western
from hanafuda.activities.settings import Settings
from hanafuda.coach.fishing.phrases import the
from hanafuda.games import records
from hanafuda.games.fishing import Captured, FishingView
from hanafuda.games.protocol import Record
from hanafuda.learning.puzzles.bank import Decision, Moves, Puzzle, played_out
from hanafuda.scenes.games import present
from hanafuda.scenes.games.presenter import AnyPresenter, Marks
from hanafuda.scenes.scene import Scene

_SEVEN_LINES = 370


def at_decision(puzzle: Puzzle, index: int, settings: Settings) -> AnyPresenter:
    return present(puzzle.record(index), puzzle.seat, settings)


def scene(
    puzzle: Puzzle, moves: Moves, settings: Settings, *, animate: bool, marks: Marks | None = None
) -> Scene:
    """The next decision, or the last move played out. With `animate`, that move has only just been made."""
    status, index = puzzle.status(moves), max(0, len(moves) - 1)
    asked_at = puzzle.record(index)
    since = len(asked_at.moves) if animate and moves else None
    if status == "open":
        return _uncovered(at_decision(puzzle, len(moves), settings).scene(since=since, marks=marks))
    decision, move = puzzle.decisions[index], moves[-1]
    if status == "right":
        shown = present(_completed(asked_at, decision, move), puzzle.seat, settings)
    else:
        shown = present(asked_at, puzzle.seat, settings, then=_punished(puzzle, index, move))
    threat: Marks = {decision.examples[move].card: "noted"} if status == "wrong" else {}
    pointed: Marks = {**threat, _most_visible(shown.steps[len(asked_at.moves) :]): status}
    return replace(shown.scene(since=since, live=False, marks=pointed, side=False), explains=True)


def is_snug(*said: str) -> bool:
    """Whether a verdict fits in seven lines of a phone."""
    return sum(map(len, said)) < _SEVEN_LINES


def supposing(puzzle: Puzzle, moves: Moves, settings: Settings) -> str:
    """After a wrong move: that the table shows what could follow, whatever the hidden cards really were."""
    index = len(moves) - 1
    card = puzzle.decisions[index].examples[moves[-1]].card
    if not card:
        return ""
    steps = _punished(puzzle, index, moves[-1])
    holder = next(step.seat for step in reversed(steps) if step.seat != puzzle.seat)
    who = at_decision(puzzle, index, settings).players.within(holder)
    if capture := _capture_with(card, steps):
        deed = f"takes {the(*capture.taken)} with {cards.phrase([card])}"
    else:
        deed = f"holds the {western.name(card)}"
    return f"The table shows what happens if {who} {deed}."


def _uncovered(drawn: Scene) -> Scene:
    """A prompt would hide cards that the learner has yet to see, so its moves go among the tools."""
    if drawn.prompt is None:
        return drawn
    return replace(
        drawn, prompt=None, buttons=[each.but(note="") for each in drawn.prompt.buttons], roomy=True
    )


def _most_visible(steps: Sequence[records.Step]) -> str:
    """The first step's card, or a grander one that it won: a plain is lost to sight among the captures."""
    move = steps[0].move
    capture = _capture_with(move, steps)
    return cards.in_order((move, *capture.taken))[0] if capture and cards.card(move).kind == "plain" else move


def _capture_with(card: str, steps: Sequence[records.Step]) -> Captured | None:
    events = (event for step in steps for event in step.events)
    return next((each for each in events if isinstance(each, Captured) and each.card == card), None)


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
