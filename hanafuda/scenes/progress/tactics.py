"""How the learner's play is coming on: the puzzle rating, the points lost in games, and the weak themes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from hanafuda.activities.activity import address
from hanafuda.activities.puzzle import PAGE
from hanafuda.coach import ideas
from hanafuda.games import offered_games
from hanafuda.games.fishing import FishingGame
from hanafuda.learning.puzzles import choosing, rating
from hanafuda.learning.puzzles.weaknesses import Weakness, weaknesses
from hanafuda.scenes.scene import Block, Button, Buttons, Chart, Group, Heading, Text
from hanafuda.store import Progress
from hanafuda.words import counted, listed, sentence

MOST_NAMED, MOST_PLOTTED, RECENT_ROUNDS = 3, 60, 10
HABITS = {
    ideas.WHICH_CARD: "You pass over the card that your own yaku needs.",
    ideas.COUNTING: "You play cards without counting which of their month are still unseen.",
    ideas.SAFE_DISCARDS: "You discard cards that can be taken, when you hold a safe one.",
    ideas.CAN_WAIT: "You hurry to make captures that would still be there next turn.",
    ideas.CONTESTED: "You leave on the field the card that is likeliest to be taken.",
    ideas.DENYING: "You let the other side have the cards that they need.",
    ideas.RACING: "You miss chances to score before your opponent does.",
    ideas.STOPPING: "You call koi-koi too often, when stopping would win more.",
    ideas.CALLING: "You stop too soon, when calling koi-koi would win more.",
    ideas.LAST_ROUND: "You stop or call in the last round without checking the match's score.",
    ideas.HOLDING_BACK: "You lay cards that help the other players more than they help you.",
    ideas.PASSING: "You pass at the wrong times in Shichinarabe.",
}


def blocks(progress: Progress) -> Iterator[Block]:
    if not choosing.offered():
        return
    yield Heading("What to practise")
    yield from _weaknesses(weaknesses(progress))
    yield Group([Group([*_rating(progress)]), Group([*_points_lost(progress)])], style="columns plots")


def _weaknesses(found: list[Weakness] | None) -> Iterator[Block]:
    if found:
        yield Group([_weakness(each) for each in found[:MOST_NAMED]], style="weaknesses")
        return
    yield Text(
        "It is too early to say. Try about ten puzzles, or review three of your rounds, and the mistakes "
        "that cost you the most will be named here."
        if found is None
        else "No one kind of mistake stands out yet in your latest puzzles and reviews."
    )
    yield Buttons([Button("Solve a puzzle", href=PAGE)])


def _weakness(weak: Weakness) -> Block:
    counts = []
    if weak.missed:
        counts.append(f"you missed {weak.missed} of your last {counted(weak.tried, 'puzzle')} on this")
    if weak.in_games:
        counts.append(f"your reviewed rounds show it {counted(weak.in_games, 'time')}")
    practise = Button(f"Practise: {weak.theme.name}", href=address(PAGE, theme=weak.theme.id), primary=True)
    said = [Text(HABITS[weak.theme], "strong"), Text(f"{sentence(listed(counts))}.", "muted small")]
    return Group([*said, Buttons([practise])], style="panel")


def _rating(progress: Progress) -> Iterator[Block]:
    values, now = rating.history(progress), rating.current(progress)
    yield Heading("Puzzle rating", str(now.value) if values[1:] else "", level=3)
    if not values[1:]:
        yield Text("Your first puzzle starts this line.", "muted small")
        return
    solved = sum(each.solved for each in progress.puzzle_tries().values())
    yield _line(values, f"Your rating went from {values[0]} to {now.value}.", min(values), "{:.0f}")
    said = f"You solved {solved} of {counted(len(values) - 1, 'puzzle')} at the first try."
    yield Text(f"{said} The rating will move a lot at first." if now.provisional else said, "muted small")


def _points_lost(progress: Progress) -> Iterator[Block]:
    """For the game that was reviewed most, since a point of one game is not a point of another."""
    games = {game.id: game for game in offered_games() if isinstance(game, FishingGame)}
    rounds = [each for each in progress.reviewed_rounds(MOST_PLOTTED) if each.game in games][::-1]
    game = max(games, key=Counter(each.game for each in rounds).__getitem__, default=None)
    lost = [each.lost for each in rounds if each.game == game]
    yield Heading("Points lost a round", games[game].name if game and lost else "", level=3)
    if len(lost) < 2:
        start = f"Your choices cost {lost[0]:.1f} points in the one round that you reviewed. " if lost else ""
        yield Text(f"{start}Reviewing two of your rounds starts this line.", "muted small")
        return
    latest = lost[-RECENT_ROUNDS:]
    said = (
        f"In your last {len(latest)} reviewed rounds, your choices cost {fmean(latest):.1f} points a round."
    )
    yield _line(lost, said, 0, "{:.1f}")
    yield Text(f"{said} Lower is better.", "muted small")


def _line(values: Sequence[float], label: str, lowest: float, figure: str) -> Chart:
    last, shown = len(values) - 1, min(len(values), MOST_PLOTTED)
    thinned = [values[place * last // (shown - 1)] for place in range(shown)]
    axis = [(value, figure.format(value)) for value in dict.fromkeys((lowest, max(values)))]
    return Chart(thinned, ["choice"] * shown, shown - 1, label, axis)
