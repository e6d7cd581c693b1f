"""The Puzzles page: the task, the verdict, the reason, and the menu."""

from dataclasses import replace

from hanafuda.activities.activity import Learner, address
from hanafuda.activities.coaching import MOVE
from hanafuda.activities.puzzle import DAILY, EXPLAIN, NEXT, PAGE, RETRY, Solving
from hanafuda.coach import verdicts
from hanafuda.coach.ideas import IDEAS
from hanafuda.games import offered_games
from hanafuda.learning.puzzles import choosing, misses, rating
from hanafuda.learning.puzzles.bank import WRONG, Puzzle
from hanafuda.learning.puzzles.choosing import Practice
from hanafuda.scenes import hints, match
from hanafuda.scenes.analysis.sharing import analyse_buttons
from hanafuda.scenes.puzzles import table
from hanafuda.scenes.scene import Block, Button, Buttons, Details, Heading, Scene, Sheet, Text
from hanafuda.words import signed

MENU, RULES = "menu", "rules"
_MENU = Button("Menu", opens=MENU, icon="menu", style="quiet")
_NEXT = Button("Next puzzle", action=NEXT, primary=True)
_RETRY = Button("Try again", action=RETRY, icon="retry", style="quiet")


def scene(solving: Solving, learner: Learner, before: Solving | None) -> Scene:
    puzzle, attempt = solving.puzzle, solving.attempt
    animate = (
        before is not None and before.puzzle is puzzle and len(before.attempt.moves) < len(attempt.moves)
    )
    if attempt.explained:
        drawn = _explained(solving, learner)
    else:
        drawn = table.scene(puzzle, attempt.moves, learner.settings, animate=animate)
        drawn = _asking(drawn, solving, learner) if solving.asking else _judged(drawn, solving, learner)
    sheet = _sheet(solving, learner)
    usual = puzzle.rules == puzzle.game.rules.default_id()
    return replace(
        drawn,
        state="your-turn" if solving.asking else "over",
        title=_title(solving, learner),
        detail=_rating(solving, learner) if usual else f"{drawn.detail} · {_rating(solving, learner)}",
        buttons=[*drawn.buttons, *_analyse(solving), _MENU],
        sheets={solving.sheet: sheet} if sheet else {},
    )


def _analyse(solving: Solving) -> list[Button]:
    if solving.asking:  # It would be a way to look the answer up.
        return []
    record = solving.puzzle.record(_decision_on_show(solving)[0])
    return analyse_buttons(record, solving.puzzle.seat, "quiet")


def _title(solving: Solving, learner: Learner) -> str:
    if solving.puzzle is choosing.daily(learner.now):
        return "Today's puzzle"
    theme = solving.practice.theme
    return IDEAS[theme].name if theme == solving.puzzle.themes[0] else f"{solving.puzzle.game.name} puzzle"


def _rating(solving: Solving, learner: Learner) -> str:
    now, before = rating.current(learner.progress).value, solving.attempt.rating_before
    if before is None:
        return f"Your rating: {now}"
    return f"Your rating: {now} ({'+' if now >= before else ''}{signed(now - before)})"


def _asking(drawn: Scene, solving: Solving, learner: Learner) -> Scene:
    puzzle, moves = solving.puzzle, solving.attempt.moves
    shown = table.at_decision(puzzle, len(moves), learner.settings)
    task = "Right! Now find the next move." if moves else "Find the best move."
    usual = puzzle.rules == puzzle.game.rules.default_id()
    notes = [
        "" if moves else _repeat(solving, learner),
        "" if moves or usual else f"The rules are {shown.view.rules.name}.",
        shown.in_brief(),
    ]
    tools = [
        Button("Show me", action=EXPLAIN, icon="hint", style="quiet", confirm=_giving_up(solving, learner)),
        Button("Rules", opens=RULES, icon="rules", style="quiet"),
    ]
    if drawn.side and not drawn.buttons:
        tools.insert(1, Button(drawn.side_title, opens="side", icon="yaku", style="quiet narrow"))
    say = [hints.paragraph([Text(task, "strong"), *map(Text, notes)])]
    return replace(drawn, say=say, tone="right" if moves else "", buttons=[*drawn.buttons, *tools])


def _counts(solving: Solving, learner: Learner) -> bool:
    return (solving.puzzle.id,) not in learner.progress.puzzle_tries()


def _giving_up(solving: Solving, learner: Learner) -> str:
    return (
        "Seeing the answer counts as a miss. Tap Show me again to see it."
        if _counts(solving, learner)
        else ""
    )


def _repeat(solving: Solving, learner: Learner) -> str:
    if _counts(solving, learner):
        return ""
    if misses.is_due(learner.progress.fact(misses.fact_of(solving.puzzle)), learner.now):
        return "You missed this one before. It won't change your rating."
    return "Only your first try changes your rating."


def _judged(drawn: Scene, solving: Solving, learner: Learner) -> Scene:
    puzzle, moves = solving.puzzle, solving.attempt.moves
    advice, move = puzzle.decisions[len(moves) - 1].advice, moves[-1]
    reason = advice.option(move).why
    if puzzle.status(moves) == "right":
        verdict = "Solved!" if solving.attempt.result == "solved" else "That's it!"
        idea = advice.explanation.idea or puzzle.theme
        say = [hints.paragraph([Text(verdict, "strong"), Text(reason)], move), hints.tip(idea)]
        why = Button("Explain", action=EXPLAIN, icon="hint", style="quiet")
        return replace(
            drawn,
            say=say,
            tone="right",
            snug=table.is_snug(reason, idea.rule, idea.name),
            buttons=[_NEXT, why],
        )
    told = [reason, verdicts.cost(advice, move)]
    supposing = table.supposing(puzzle, moves, learner.settings)
    say = [
        hints.paragraph([Text(WRONG, "strong"), *map(Text, told)], move),
        *([Text(supposing, "muted")] if supposing else []),
    ]
    return replace(
        drawn,
        say=say,
        tone="wrong",
        snug=table.is_snug(*told, supposing),
        buttons=[Button("Show the best move", action=EXPLAIN, primary=True), _RETRY],
    )


def _explained(solving: Solving, learner: Learner) -> Scene:
    index, played = _decision_on_show(solving)
    advice = solving.puzzle.decisions[index].advice
    marks = dict(hints.marks(advice, MOVE))
    if played:
        marks[played] = "right" if played in solving.puzzle.decisions[index].solutions else "wrong"
    drawn = table.at_decision(solving.puzzle, index, learner.settings).scene(live=False, marks=marks)
    buttons = [_NEXT, Button("All moves", opens=hints.SHEET, icon="hint", style="quiet")]
    if solving.puzzle.status(solving.attempt.moves) != "right":
        buttons.append(_RETRY)
    return replace(drawn, say=hints.explained(advice), tone="hint", explains=True, buttons=buttons)


def _decision_on_show(solving: Solving) -> tuple[int, str | None]:
    """Its place in the puzzle, and the learner's move there if they have made one."""
    moves = solving.attempt.moves
    return (len(moves), None) if solving.puzzle.status(moves) == "open" else (len(moves) - 1, moves[-1])


def _sheet(solving: Solving, learner: Learner) -> Sheet | None:
    if solving.sheet == MENU:
        return _menu(solving, learner)
    if not solving.sheet:
        return None
    index, played = _decision_on_show(solving)
    shown = table.at_decision(solving.puzzle, index, learner.settings)
    if solving.sheet == RULES:
        return Sheet(f"{solving.puzzle.game.name}: {shown.view.rules.title}", shown.rulebook())
    if solving.sheet == hints.SHEET and solving.attempt.explained:
        return hints.comparison(shown, solving.puzzle.decisions[index].advice, played)
    return None


def _menu(solving: Solving, learner: Learner) -> Sheet:
    def practise(label: str, practice: Practice) -> Button:
        return Button(label, href=address(PAGE, **vars(practice)), current=practice == solving.practice)

    tried = learner.progress.puzzle_tries().get((choosing.daily(learner.now).id,))
    note = "the same for everyone" if tried is None else "solved" if tried.solved else "tried"
    daily = Button("Today's puzzle", href=address(PAGE, puzzle=DAILY), note=note, primary=tried is None)
    games = [game for game in offered_games() if choosing.offered(Practice(game=game.id))]
    blocks: list[Block] = [
        Buttons([daily, practise("Mixed puzzles", Practice()).but(note="near your rating")]),
        Details(
            "Practise a theme",
            [Buttons([practise(each.name, Practice(each.id)) for each in choosing.themes()], "grid")],
        ),
        Details(
            "Practise a game",
            [Buttons([practise(each.name, Practice(game=each.id)) for each in games], "grid")],
        ),
        Heading("This puzzle", level=3),
        *match.log(table.at_decision(solving.puzzle, _decision_on_show(solving)[0], learner.settings)),
        Text(_about(solving.puzzle, solving.attempt.result is not None)),
        Text("To share it, send this page’s address.", "muted small"),
    ]
    return Sheet("Puzzles", blocks)


def _about(puzzle: Puzzle, tried: bool) -> str:
    """The theme would be a hint, so it waits for the try."""
    about = f"Its id is {puzzle.id}. Its difficulty, from how simulated players fare, is {puzzle.rating}."
    return f"{about} Its theme is {puzzle.theme.name}." if tried else about
