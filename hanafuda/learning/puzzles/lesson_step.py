"""A puzzle as a step of a lesson. It counts toward the lesson's stars, and not toward the rating."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from hanafuda.errors import IllegalMoveError, InvalidValueError
from hanafuda.learning import schema
from hanafuda.learning.place_in_file import PlaceInFile
from hanafuda.learning.puzzles.bank import WRONG, Puzzle, find_puzzle, find_theme, in_use
from hanafuda.learning.steps import Exercise, Moves, Step, Verdict


@dataclass(frozen=True, kw_only=True)
class PuzzleStep(Exercise):
    retries_in_place: ClassVar[bool] = False
    puzzle: Puzzle

    def judge(self, moves: Moves) -> Verdict:
        if not self.puzzle.allows(moves):
            raise IllegalMoveError("That move can't be made in this puzzle.")
        status = self.puzzle.status(moves)
        if status == "open":
            return Verdict(status)
        reason = self.puzzle.decisions[len(moves) - 1].advice.option(moves[-1]).why
        own, word = (self.done, "Right!") if status == "right" else (self.otherwise, WRONG)
        return Verdict(status, own or f"{word} {reason}")

    def next_move(self, moves: Moves) -> str | None:
        return self.puzzle.decisions[len(moves)].solutions[0]


def build(place: PlaceInFile, step: schema.Puzzle, earlier: Sequence[Step | None]) -> PuzzleStep | None:
    with place.noting("puzzle" if step.puzzle else "theme"):
        puzzle = find_puzzle(step.puzzle) if step.puzzle else _of_theme(place, step.theme or "", earlier)
        say, done, otherwise = (place.text(getattr(step, key), key) for key in ("say", "done", "otherwise"))
        return PuzzleStep(id=step.id, say=say, done=done, otherwise=otherwise, puzzle=puzzle)
    return None


def _of_theme(place: PlaceInFile, name: str, earlier: Sequence[Step | None]) -> Puzzle:
    """The easiest that the lesson hasn't used, from its own game and rules if the theme has any there."""
    theme, used = find_theme(name), {step.puzzle.id for step in earlier if isinstance(step, PuzzleStep)}
    left = [each for each in in_use() if each.theme is theme and each.id not in used]
    if not left:
        raise InvalidValueError(f"This lesson has used every puzzle on {theme.name}.")
    return min(left, key=lambda each: (each.game is not place.game, each.rules != place.rules_spec))
