"""A lesson's screen: the step on show, the verdict on a try, and the buttons around them."""

from dataclasses import replace

from hanafuda.activities.activity import Learner
from hanafuda.activities.lesson import LessonAttempt
from hanafuda.learning import course_tests
from hanafuda.learning.library import library
from hanafuda.learning.puzzles.lesson_step import PuzzleStep
from hanafuda.learning.steps import Exercise, Step
from hanafuda.learning.table_steps import OnTable
from hanafuda.scenes.lessons import card_steps, ending, puzzle_steps, table_steps, test_result
from hanafuda.scenes.lessons.terms import STYLES, verdict
from hanafuda.scenes.scene import Button, Scene


def scene(attempt: LessonAttempt, learner: Learner, before: LessonAttempt | None) -> Scene:
    lesson, at, step = attempt.lesson, attempt.index, attempt.step
    if step is None and (course := course_tests.tested_course(library(), lesson)):
        drawn = test_result.scene(lesson, course, library(), learner.progress)
    elif step is None:
        drawn = ending.scene(lesson, library(), learner.progress)
    elif isinstance(step, PuzzleStep):
        drawn = _coached(puzzle_steps.scene(step, attempt, before, learner.settings), step, attempt)
    elif isinstance(step, OnTable):
        drawn = _coached(table_steps.scene(step, attempt, before, learner.settings), step, attempt)
    else:
        drawn = _coached(card_steps.scene(step, attempt), step, attempt)
    return replace(
        drawn,
        title=lesson.title,
        pips=["done" if n < at else "now" if n == at else "todo" for n in range(len(lesson.steps))],
        leave=Button("Back to the map", href="learn"),
        styles=(*STYLES, *drawn.styles),
    )


def _coached(drawn: Scene, step: Step, attempt: LessonAttempt) -> Scene:
    status = attempt.verdict.status
    buttons = [Button("Back", action="back", icon="back", style="quiet aside", disabled=not attempt.index)]
    main = Button("Continue", action="next", primary=True, disabled=not attempt.can_go_on)
    if isinstance(step, Exercise):
        no_use = status == "right" or attempt.hint is not None
        buttons.append(Button("Show me", action="show-me", icon="hint", style="quiet aside", disabled=no_use))
        if status != "open" and not drawn.tone:  # With a tone, the step has given its own verdict.
            drawn = replace(drawn, say=[verdict(attempt)], tone=status)
        if status == "wrong" and not step.retries_in_place:
            main = Button("Try again", action="retry", icon="retry", primary=True)
    gives_way = main.disabled and any(button.move for button in drawn.buttons)
    return replace(drawn, buttons=[*buttons, *drawn.buttons, *([] if gives_way else [main])])
