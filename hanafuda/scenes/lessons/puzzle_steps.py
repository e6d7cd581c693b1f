"""A puzzle from the bank, as a step of a lesson."""

from dataclasses import replace

from hanafuda.activities.lesson import LessonAttempt
from hanafuda.activities.settings import Settings
from hanafuda.learning.puzzles.lesson_step import PuzzleStep
from hanafuda.scenes.lessons.table_steps import THREE_LINES
from hanafuda.scenes.lessons.terms import task, verdict
from hanafuda.scenes.puzzles import table
from hanafuda.scenes.scene import Button, Scene, Text


def scene(step: PuzzleStep, attempt: LessonAttempt, before: LessonAttempt | None, aids: Settings) -> Scene:
    moves, hint = attempt.trying.moves, attempt.hint
    animate = before is not None and before.index == attempt.index and len(before.trying.moves) < len(moves)
    drawn = table.scene(step.puzzle, moves, aids, animate=animate, marks={hint: "hint"} if hint else {})
    side = Button(drawn.side_title, opens="side", icon="yaku", style="quiet aside narrow")
    if (status := step.puzzle.status(moves)) == "open":
        situation = table.at_decision(step.puzzle, len(moves), aids).in_brief()
        say = [Text("Right! Now find the next move.") if moves else task(step), Text(situation, "muted")]
        drawn = replace(drawn, say=say, roomy=drawn.roomy or len(step.say + situation) > THREE_LINES)
    else:
        supposing = table.supposing(step.puzzle, moves, aids) if status == "wrong" else ""
        say = [verdict(attempt), *([Text(supposing, "muted")] if supposing else [])]
        drawn = replace(drawn, say=say, tone=status, snug=table.is_snug(attempt.verdict.text, supposing))
    return replace(
        drawn,
        state="your-turn",
        detail="" if step.puzzle.rules == step.puzzle.game.rules.default_id() else drawn.detail,
        buttons=[side] if drawn.side and not drawn.buttons else drawn.buttons,
    )
