"""The steps that are played on a game's own table."""

from dataclasses import replace

from hanafuda.activities.lesson import LessonAttempt
from hanafuda.activities.settings import Settings
from hanafuda.learning.positions.base import Line
from hanafuda.learning.table_steps import OnTable, Play
from hanafuda.learning.wording import OPPONENT
from hanafuda.scenes.games import present
from hanafuda.scenes.games.opponents import LADDER
from hanafuda.scenes.lessons.terms import footnote, task
from hanafuda.scenes.scene import Button, Scene

THREE_LINES = 145  # Characters, on a phone.
# The table seats the player whom the lessons name. The lesson still decides that player's moves.
_FOXS_LEVEL = next(level for level, rung in LADDER.items() if rung.leader.name == OPPONENT)


def scene(step: OnTable, attempt: LessonAttempt, before: LessonAttempt | None, aids: Settings) -> Scene:
    aids = replace(
        aids,
        highlights=aids.highlights and "matches" in step.aids,
        yaku_progress=aids.yaku_progress and "yaku" in step.aids,
    )
    line, live = _line(step, attempt), attempt.verdict.status == "open"
    shown = present(line.record, line.seat, aids, _FOXS_LEVEL)
    hint = attempt.hint
    drawn = shown.scene(since=_since(step, attempt, before), live=live, marks={hint: "hint"} if hint else {})
    half_made = bool(attempt.trying.moves) and not step.table.can_judge(line)
    texts = [
        step.say,
        *((step.done, step.otherwise, *step.mistakes.values()) if isinstance(step, Play) else ()),
    ]
    side = Button("Yaku", opens="side", icon="yaku", style="quiet aside narrow")
    if drawn.prompt:  # Neither answer may look like the expected one.
        evenly = [button.but(primary=False) for button in drawn.prompt.buttons]
        drawn = replace(drawn, prompt=drawn.prompt.but(buttons=evenly))
    terms = dict.fromkeys(term for each in attempt.lesson.steps[: attempt.index + 1] for term in each.terms)
    usual_rules = line.deal.rules == step.game.rules.default_id()
    return replace(
        drawn,
        state="your-turn",  # A round that has ended is not yet the end of the lesson.
        detail="" if usual_rules else drawn.detail,
        say=shown.instruction() if half_made else [task(step)],
        side=drawn.side or tuple(map(footnote, terms)),
        side_title=drawn.side_title if drawn.side else "Words so far",
        styles=() if "labels" in step.aids else ("learn-unlabelled.css",),
        roomy=max(map(len, texts)) > THREE_LINES,
        buttons=[side, *drawn.buttons] if drawn.side and shown.yaku() else drawn.buttons,
    )


def _line(step: OnTable, attempt: LessonAttempt) -> Line:
    return step.play(attempt.trying.moves)[0] if isinstance(step, Play) else step.opening


def _since(step: OnTable, attempt: LessonAttempt, before: LessonAttempt | None) -> int | None:
    """The first move that the learner has not yet seen made."""
    if before is None or before.index != attempt.index:
        return step.shown
    return len(_line(step, before).history) if len(attempt.trying.moves) > len(before.trying.moves) else None
