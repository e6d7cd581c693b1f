"""The coach beside a table: a nudge, the move explained, all moves side by side, and its word on any one."""

from collections.abc import Sequence
from dataclasses import replace

from hanafuda import cards, coach, western
from hanafuda.activities.activity import address
from hanafuda.activities.coaching import ANYWAY, HINT, MOVE, NUDGE, RECONSIDER, WHY_NOT, Coaching
from hanafuda.coach import Advice, Option, verdicts
from hanafuda.coach.advice import Grade, Names, Unit
from hanafuda.coach.ideas import Idea
from hanafuda.scenes.games.presenter import AnyPresenter, Marks
from hanafuda.scenes.scene import Block, Button, Buttons, Cards, Group, Rows, Scene, Sheet, Text
from hanafuda.words import sentence

SHEET = "comparison"
_WHY_NOT = Button("Why not this one?", action=WHY_NOT, style="ask")
_ROUGH = "This is only a rule of thumb, because the coach's full search isn't ready."
_MEASURES = {
    "points": "Points are what you can expect to score this round, less what the other side can.",
    "chance": "The figure is your chance of the best place that is still open.",
    "chips": "Chips are what you can expect to gain or lose.",
}
_GRADES: dict[Grade, str] = {
    "best": "best",
    "equal": "as good",
    "worse": "a little worse",
    "mistake": "a mistake",
    "blunder": "a big mistake",
}


def names(shown: AnyPresenter) -> Names:
    return [shown.players.within(seat) for seat in range(shown.seats)]


def advice_for(shown: AnyPresenter) -> Advice:
    """The search's advice to the seat on show, with the other players under their names at this table."""
    return coach.advise(shown.view, names=names(shown))


def coached(shown: AnyPresenter, coaching: Coaching, *, volunteers: bool = True) -> Scene:
    """A live position, with the answer to whatever the learner has asked. Add `button` to its tools.

    Unless it `volunteers`, the coach gives no figures before it is asked.
    """
    if not shown.view.legal:
        return shown.scene()
    speaking = bool(coaching.step or coaching.asked or coaching.doubted)
    advice = (
        coaching.advice(shown.view, names(shown)) if speaking or (volunteers and shown.wants_advice) else None
    )
    if advice is None or not speaking:
        return replace(shown.scene(advice=advice), on_lift=_WHY_NOT)
    if coaching.doubted:
        return _doubt(shown, advice, coaching.doubted)
    if move := coaching.asked:
        drawn = shown.scene(marks=answer_marks(advice, move), advice=advice)
        return replace(drawn, say=answer(advice, move), tone="hint", explains=True, on_lift=_WHY_NOT)
    drawn = shown.scene(marks=marks(advice, coaching.step), advice=advice)
    said = words(advice, coaching.step)
    drawn = replace(drawn, say=said, tone="hint", explains=coaching.step == MOVE, on_lift=_WHY_NOT)
    return replace(drawn, sheets={SHEET: comparison(shown, advice)}) if coaching.step == MOVE else drawn


def button(coaching: Coaching, *, enabled: bool) -> Button:
    """The button that asks for the hint's next step."""
    if coaching.step == MOVE and not coaching.asked:
        return Button("Hint: all", opens=SHEET, icon="hint", style="quiet", disabled=not enabled)
    label = "Hint: move" if coaching.step else "Hint"
    return Button(label, action=HINT, icon="hint", style="quiet", disabled=not enabled)


def words(advice: Advice, step: int) -> str | list[Block]:
    if step == NUDGE:
        return advice.nudge if advice.searched else f"{advice.nudge} {_ROUGH}"
    return explained(advice)


def marks(advice: Advice, step: int) -> Marks:
    """The best move and its equals get the arrow, and the other cards in the words are outlined."""
    if step == NUDGE:
        return dict.fromkeys(advice.nudge_cards, "noted")
    return _pointing(advice.explanation.cards, dict.fromkeys((advice.best.move, *advice.equals), "hint"))


def explained(advice: Advice) -> list[Block]:
    """The best move and then the tempting one, each beside its picture, and the idea that they turn on."""
    told = advice.explanation
    move = [Text(told.situation), Text(told.move, "strong"), Text(told.reason), Text(told.equals)]
    blocks = [paragraph(move, advice.best.move)]
    if told.contrast or told.caution:
        blocks.append(paragraph([Text(told.contrast), Text(told.caution)], advice.versus))
    return [*blocks, *_afterwords(advice, told.idea)]


def answer(advice: Advice, move: str) -> list[Block]:
    """Why not this move?"""
    said = paragraph([Text(verdicts.why_not(advice, move))], move)
    return [said, *_afterwords(advice, advice.option(move).idea)]


def answer_marks(advice: Advice, move: str) -> Marks:
    option = advice.option(move)
    if option.grade in ("best", "equal"):
        return _pointing(option.cards, {move: "hint"})
    verdict: Marks = {advice.best.move: "hint", move: "wrong" if option.is_mistake else "noted"}
    return _pointing((*option.cards, *advice.best.cards), verdict)


def paragraph(parts: Sequence[Text], move: str | None = None) -> Block:
    """Sentences that run on, around the picture of a move if it is a card."""
    spaced = [each.but(text=f"{each.text} ") for each in parts if each.text]
    return Group([*picture(move), *spaced], "paragraph")


def tip(idea: Idea) -> Block:
    return Group([Text(f"Tip: {idea.rule} "), Buttons([lesson_link(idea)])], "paragraph tip")


def lesson_link(idea: Idea) -> Button:
    return Button(f"Lesson: {idea.name}", href=address("learn", lesson=idea.lesson), style="quiet link")


def picture(move: str | None) -> list[Block]:
    return [Cards([move], "xs")] if move in cards.deck().cards or move in western.DECK else []


def comparison(shown: AnyPresenter, advice: Advice, played: str | None = None) -> Sheet:
    for_match = advice.best.match_chance is not None
    rows: list[list[str | Block]] = [
        [
            _option(shown, advice, option, option.move == played),
            *([] if option.match_chance is None else [figure(option.match_chance, "chance")]),
            figure(option.value, advice.unit),
        ]
        for option in advice.options
    ]
    notes = [_MEASURES[advice.unit]]
    if for_match:
        notes.insert(0, "The order follows your chance of winning the match.")
    if not advice.searched:
        notes.append(_ROUGH)
    head = ["Move", *(["Match"] if for_match else []), advice.unit.capitalize()]
    return Sheet(
        "All moves",
        [Rows(rows, head, "All moves, best first", "figures"), Text(" ".join(notes), "muted small")],
    )


def figure(value: float, unit: Unit) -> str:
    return f"{value:.0%}" if unit == "chance" else f"{round(value, 1) + 0.0:+.1f}".replace("-", "−")


def _doubt(shown: AnyPresenter, advice: Advice, move: str) -> Scene:
    """The table stays live, so the learner can simply choose another move."""
    drawn = shown.scene(marks=_pointing(advice.option(move).risk_cards, {move: "wrong"}), advice=advice)
    question = Text(f"Do you really want to {shown.words(move)}?", "strong")
    buttons = [
        Button("Think again", action=RECONSIDER, primary=True),
        Button("Do it anyway", action=ANYWAY),
    ]
    said = [paragraph([question, Text(verdicts.warning(advice, move) or "")], move)]
    return replace(drawn, say=said, tone="wrong", explains=True, buttons=buttons)


def _pointing(spoken_of: Sequence[str], moves: Marks) -> Marks:
    outlined: Marks = dict.fromkeys(spoken_of, "noted")
    return {**outlined, **moves}


def _afterwords(advice: Advice, idea: Idea | None) -> list[Block]:
    rough: list[Block] = [] if advice.searched else [Text(_ROUGH, "strong")]
    return [*rough, *([tip(idea)] if idea else [])]


def _option(shown: AnyPresenter, advice: Advice, option: Option, played: bool) -> Block:
    notes = [*(["your move"] if played else []), *([_GRADES[option.grade]] if advice.searched else [])]
    title = sentence(shown.words(option.move)) + (f" ({', '.join(notes)})" if notes else "")
    told = Group([Text(title, "strong"), Text(option.why, "small")])
    return Group([*picture(option.move), told], "row")
