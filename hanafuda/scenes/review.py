"""What a review shows: the round summed up, then each move with the chart of how the prospects moved."""

from dataclasses import replace
from typing import Literal

from hanafuda import cards
from hanafuda.activities.activity import Learner, address
from hanafuda.activities.review import SUMMARY, Reviewing
from hanafuda.coach import Advice, compiling, verdicts
from hanafuda.coach.review import Moment, Review, acceptable
from hanafuda.games import records
from hanafuda.games.fishing import Drew
from hanafuda.games.protocol import Record
from hanafuda.learning.analysis import board_for
from hanafuda.scenes import hints
from hanafuda.scenes.analysis.sharing import analyse_buttons
from hanafuda.scenes.friends import company
from hanafuda.scenes.friends.inviting import STYLES as FRIENDS_STYLES
from hanafuda.scenes.games import present
from hanafuda.scenes.games.presenter import AnyPresenter, Marks
from hanafuda.scenes.match import download
from hanafuda.scenes.prospects import Measure
from hanafuda.scenes.scene import Block, Button, Buttons, Chart, Group, Input, Scene, Sheet, Text, Timer
from hanafuda.words import counted, listed, sentence

LEAVE = Button("Back to the game", action="leave")
_PRAISE = {
    "best": "That was the best move.",
    "equal": "That was as good as the best move.",
    "worse": "Another move was a little better.",
}


def scene(reviewing: Reviewing, learner: Learner, before: Reviewing | None) -> Scene:
    if reviewing.judged is None:
        return not_ready()
    record, review, index = reviewing.round, reviewing.judged.for_match or reviewing.judged, reviewing.index
    moments, measure = review.moments, Measure.of(review)
    moment = moments[index] if 0 <= index < len(moments) else None

    def after(moves: int) -> AnyPresenter:
        cut = record.with_moves(record.moves[:moves])
        return present(cut, review.seat, learner.settings, reviewing.level, reviewing.people)

    shown = after(max(0, index))
    if index == SUMMARY:
        said = f"Your {measure.name}, move by move:"
        summary = _summary(reviewing, review, measure, after(len(moments)))
        base = replace(shown.scene(live=False), prompt=summary, say=[Text(said)])
    elif moment is None:
        base = replace(shown.scene(live=False), say=[Text(_outcome(record, shown))])
    elif moment.advice is None:
        base = replace(shown.scene(live=False), say=[Text(_their_move(after(index + 1), moment, measure))])
    elif reviewing.retrying:
        base = _retry(shown, hints.advice_for(shown), reviewing.tried)
    else:
        base = _own_move(shown, hints.advice_for(shown), moment, _luck_after(record, moment, measure))

    tools = _tools(reviewing, review, moment)
    stepped = before and before.index == index - 1 >= 0
    return replace(
        base,
        styles=["table/review.css", *(FRIENDS_STYLES if reviewing.shared_table else ())],
        remarks=company.overheard(reviewing.back),
        title=f"Review: move {index + 1} of {len(moments)}" if moment else "Review",
        detail=_standing(record, shown) or base.detail,
        leave=LEAVE.but(label="Back to the match") if reviewing.back else LEAVE,
        frames=shown.frames(index - 1) if stepped else (),
        say=[*base.say, _chart(review, index, measure)],
        roomy=index == SUMMARY,
        explains=index != SUMMARY,
        buttons=[*base.buttons, *tools[:1], *tools[-1:]] if base.buttons else tools,
    )


def not_ready() -> Scene:
    """Shown while the search compiles, which happens once after the app is installed."""
    if compiling.status() == "failed":
        said = (
            "The coach could not start on this server, so it can't review a round. You can still play, and "
            "your finished rounds are kept. Please tell whoever runs this app: restarting it may help."
        )
        return Scene(state="over", title="Review", blocks=[Text(said, "lead")], buttons=[LEAVE])
    said = "The coach is getting ready for the first time. Your review will open by itself within a minute."
    blocks: list[Block] = [Text(said, "lead"), Group([Timer(2, 2, "wait")], "unseen")]
    return Scene(state="waiting", title="Review", leave=LEAVE, blocks=blocks)


def totals(record: Record, *, after: bool) -> list[int]:
    """The match's score before a round, or after it."""
    before, outcome = record.match.scores if record.match else (), records.replay(record).outcome
    return [total + (outcome.scores[seat] if after and outcome else 0) for seat, total in enumerate(before)]


def whose_play(shown: AnyPresenter) -> str:
    return f"{shown.players.within(1 - shown.seat)}’s play" if shown.seats == 2 else "the others’ play"


def mistake(shown: AnyPresenter, advice: Advice, move: str, title: str = "") -> list[Block]:
    """Its cause and its cost, and then the better move."""
    option = advice.option(move)
    cause = [Text(title, "strong"), Text(option.why), Text(verdicts.cost(advice, move))]
    better = [Text(f"It was better to {shown.words(advice.best.move)}.", "strong"), Text(option.instead)]
    return [hints.paragraph(cause, move), hints.paragraph(better, advice.best.move)]


def _tools(reviewing: Reviewing, review: Review, moment: Moment | None) -> list[Button]:
    index, last = reviewing.index, len(review.moments)
    later = next((each.index for each in review.mistakes if each.index > index), None)
    choice = bool(moment and moment.advice and len(moment.advice.options) > 1)
    compared = choice and not reviewing.retrying
    position = reviewing.round.with_moves(reviewing.round.moves[: max(0, index)])
    return [
        Button("Back", action=f"go:{index - 1}", icon="back", style="quiet", disabled=index == SUMMARY),
        Button("Show me", action=f"go:{index}", icon="retry", style="quiet")
        if reviewing.retrying
        else Button("Try again", action="retry", icon="retry", style="quiet", disabled=not choice),
        Button("All moves", opens="side", icon="yaku", style="quiet narrow", disabled=not compared),
        *_analyse(position, reviewing),
        Button("Mistake", action=f"go:{later}", icon="hint", style="quiet", disabled=later is None),
        Button("Next", action=f"go:{index + 1}", icon="next", style="quiet", disabled=index == last),
    ]


def _analyse(position: Record, reviewing: Reviewing) -> list[Button]:
    """Where there is no position to open it stays in its place, so that no tool moves under a finger."""
    if board_for(reviewing.game) is None:
        return []
    found = analyse_buttons(position, reviewing.seat, "quiet")
    return found or [Button("Analyse", icon="zoom", style="quiet", disabled=True)]


def _standing(record: Record, shown: AnyPresenter) -> str:
    if record.match is None or record.match.rounds == 1:
        return ""
    score = totals(record, after=shown.view.outcome is not None)
    seats = (shown.seat, *shown.players.others(shown.seat))
    named = ", ".join(f"{shown.players.names[seat]} {shown.total(score[seat])}" for seat in seats)
    return f"{record.round}/{record.match.rounds} · {named}"


def _outcome(record: Record, end: AnyPresenter) -> str:
    if end.view.outcome is None:
        return "The record stops before the end of the round."
    said = f"{end.result().title.rstrip('!')}."
    if record.match is None or record.match.rounds == 1:
        return said
    score = totals(record, after=True)
    others = [
        f"{end.total(score[seat])} for {end.players.within(seat)}" for seat in end.players.others(end.seat)
    ]
    stands = "ends" if record.round == record.match.rounds else "stands"
    return f"{said} The match {stands} at {listed([f'{end.total(score[end.seat])} for you', *others])}."


def _summary(reviewing: Reviewing, review: Review, measure: Measure, end: AnyPresenter) -> Sheet:
    mistakes = review.mistakes
    verdict = (
        f"You made {counted(len(mistakes), 'mistake')} to learn from."
        if mistakes
        else "You made no mistake that the coach can be sure of."
    )
    parts = {"Your choices": review.choices, f"Luck, and {whose_play(end)}": review.luck}
    blocks: list[Block] = [
        *(_in_the_file(reviewing) if reviewing.from_file else []),
        hints.paragraph([Text(_outcome(reviewing.round, end)), Text(verdict, "strong")]),
        measure.sums(("After the deal", review.start), parts, ("At the end", review.result)),
    ]
    links = [download(reviewing.round)]
    if mistakes and not reviewing.mistakes_kept:
        links.append(Button("Practise the mistakes in my quiz", action="keep-mistakes"))
    if reviewing.ends_a_match:
        links.insert(
            0, Button("Review the match", href=address(reviewing.game.slug, match=reviewing.round_id))
        )
    blocks.append(Buttons([each.but(style="quiet link") for each in links]))
    blocks.append(Text("Your moves are judged only on what you could see.", "muted small"))
    buttons = [Button("Step through", action="go:0", primary=not mistakes)]
    if mistakes:
        buttons.insert(0, Button("First mistake", action=f"go:{mistakes[0].index}", primary=True))
    return Sheet("Luck or choices?", blocks, buttons)


def _in_the_file(reviewing: Reviewing) -> list[Block]:
    """The choice of a record and a seat, since a file doesn't say who is reading it."""
    seats = [(str(seat), f"Player {seat + 1}") for seat in range(reviewing.round.seats)]
    inputs: list[Block] = [Input("seat", "Review as", str(reviewing.seat), choices=seats, action="choose")]
    if len(reviewing.rounds) > 1:
        rounds = [(str(number), f"Record {number}") for number in reviewing.rounds]
        inputs.insert(
            0, Input("round", "From the file", str(reviewing.number), choices=rounds, action="choose")
        )
    return [*inputs, Text(reviewing.skipped, "muted small")] if reviewing.skipped else inputs


def _their_move(after: AnyPresenter, moment: Moment, measure: Measure) -> str:
    told = " ".join(frame.say for frame in after.frames(moment.index) if frame.say)
    luck = measure.luck(moment.before, moment.after)
    told = told or f"{after.players.does(moment.seat, 'move')}."
    return f"Coming next: {told} That {luck}." if luck else f"Coming next: {told}"


def _own_move(shown: AnyPresenter, advice: Advice, moment: Moment, luck: str) -> Scene:
    option, played = advice.option(moment.move), f"You chose to {shown.words(moment.move)}."
    marks: Marks = {**dict.fromkeys(option.cards, "noted"), moment.move: "right"}
    if option.is_mistake:
        marks = hints.answer_marks(advice, moment.move)
        said = mistake(shown, advice, moment.move, "A mistake.")
        said += [hints.tip(option.idea)] if option.idea else []
    else:
        praise = "It was your only move." if len(advice.options) == 1 else _PRAISE[option.grade]
        parts = [Text(played), Text(praise, "strong"), Text(option.why), Text(option.instead)]
        said = [hints.paragraph(parts, moment.move)]
    compared = hints.comparison(shown, advice, moment.move)
    return replace(
        shown.scene(live=False, marks=marks),
        say=[*said, Text(luck)] if luck else said,
        tone="wrong" if option.is_mistake else "right",
        side=compared.blocks,
        side_title=compared.title,
    )


def _luck_after(record: Record, moment: Moment, measure: Measure) -> str:
    luck = measure.luck(moment.before + moment.choice, moment.after)
    drawn = [each.card for each in records.steps(record)[moment.index].events if isinstance(each, Drew)]
    if not luck:
        return ""
    return f"Then you drew {cards.phrase(drawn)}, which {luck}." if drawn else f"What came next {luck}."


def _retry(shown: AnyPresenter, advice: Advice, tried: str | None) -> Scene:
    """After a wrong try the cards stay live, and nothing gives the best move away."""
    if tried is None or tried not in shown.view.legal:
        said = "It is your move again. Any that is nearly as good as the best will do."
        return replace(shown.scene(advice=advice), say=[Text(said)])
    option = advice.option(tried)
    if tried in acceptable(advice):
        fine = (
            option.why if option.grade != "worse" else f"That is nearly as good as the best. {option.instead}"
        )
        told = hints.paragraph([Text("Yes.", "strong"), Text(fine)], tried)
        return replace(shown.scene(live=False, marks={tried: "right"}), say=[told], tone="right")
    told = hints.paragraph([Text("There is better, so try another move.", "strong"), Text(option.why)], tried)
    return replace(shown.scene(marks={tried: "wrong"}, advice=advice), say=[told], tone="wrong")


def _chart(review: Review, index: int, measure: Measure) -> Chart:
    """A move of the learner's is two steps: what the choice cost, and then what luck did."""
    values, current = [review.start], 0
    kinds: list[Literal["luck", "choice", "mistake"]] = ["luck"]
    for moment in review.moments:
        if moment.seat == review.seat:
            values.append(moment.before + moment.choice)
            kinds.append("mistake" if moment.mistake else "choice")
        if moment.index == index:
            current = len(values) - 1
        values.append(moment.after)
        kinds.append("luck")
    if index == len(review.moments):
        current = len(values) - 1
    label = (
        f"{sentence(measure.name)}: from {measure.figure(review.start)} to {measure.figure(review.result)}"
    )
    return Chart([round(value, 3) for value in values], kinds, current, label, measure.axis(values))
