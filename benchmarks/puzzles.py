"""What the bank holds, how quick puzzles are, and how true ratings are: `python -m benchmarks.puzzles`."""

import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import combinations, cycle, islice
from random import Random
from statistics import fmean, median
from time import perf_counter

import click

from benchmarks.mining.players import GREEDY
from hanafuda.activities.activity import Learner
from hanafuda.activities.match import Playing
from hanafuda.activities.puzzle import NEXT, Solving
from hanafuda.games import records
from hanafuda.learning.puzzles import misses, rating
from hanafuda.learning.puzzles.bank import FILE, Moves, Puzzle, in_use
from hanafuda.learning.puzzles.choosing import Practice, next_puzzle
from hanafuda.learning.quiz import schedule
from hanafuda.store import Progress, Store, tokens
from hanafuda.ui.clicks import Message, OpenTab

START = datetime(2026, 4, 1, tzinfo=UTC)
STRENGTHS = (700, 1000, 1300, 1600)
LEARNERS, SAMPLES, UNTRIED = 100, 150, 200


def greedy_solves(puzzle: Puzzle) -> bool:
    """Whether the greedy player finds the puzzle's first move."""
    view = records.replay(puzzle.record()).view(puzzle.seat)
    return GREEDY[puzzle.game.id](view, Random(0)) in puzzle.decisions[0].solutions


def contents() -> Iterator[str]:
    puzzles = in_use()
    parts = {each.part: [other for other in puzzles if other.part == each.part] for each in puzzles}
    for part, held in (parts | {"all": puzzles}).items():
        longer, greedy = sum(len(each.decisions) > 1 for each in held), fmean(map(greedy_solves, held))
        yield f"{part}: {len(held):,} puzzles, {longer} of several moves; greedy solves {greedy:.0%}"
    yield f"{len({each.theme.id for each in puzzles})} themes, in {FILE.stat().st_size / 1000:.0f} KB"


def rating_after(puzzles: int, strength: int, seed: int) -> int:
    """The rating of a simulated learner, whose odds are ten to one on a puzzle 400 below their strength."""
    progress, rng = Progress.unsaved(), Random(f"{strength} {seed}")
    puzzle, known = None, {("koikoi", "beginner")}
    for number in range(puzzles):
        now = START + timedelta(seconds=number)
        puzzle = next_puzzle(progress, Practice(), known, now, rng, after=puzzle)
        solved = rng.random() < 1 / (1 + 10 ** ((puzzle.rating - strength) / 400))
        rating.record_first_try(progress, puzzle, solved, now)
    return rating.current(progress).value


def order() -> Iterator[str]:
    groups = [[rating_after(30, strength, seed) for strength in STRENGTHS] for seed in range(LEARNERS)]
    for strength, ratings in zip(STRENGTHS, zip(*groups, strict=True), strict=True):
        error = fmean(abs(each - strength) for each in ratings)
        yield f"Strength {strength}: rated {fmean(ratings):.0f} after 30 puzzles, {error:.0f} off on average"
    pairs = [weaker < stronger for group in groups for weaker, stronger in combinations(group, 2)]
    whole = fmean(group == sorted(group) for group in groups)
    yield f"In the right order: {fmean(pairs):.1%} of {len(pairs)} pairs, {whole:.0%} of the groups of four"


def speed() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home, Store.open(f"sqlite:///{home}/hanafuda.db") as store:
        player, new, keen = (store.learner(tokens.new_token()) for _ in range(3))
        _give_history(keen, 10_000, seed=0)
        moves, answers, nexts = [], [], {10: list[float](), 10_000: list[float]()}
        game, veteran, rng = _tab(player, "koi-koi?seed=1"), _tab(keen, "puzzles"), Random(0)
        for number in range(SAMPLES):
            if number % 5 == 0:
                new.delete_all()
                _give_history(new, 10, number)  # Other puzzles each time, or they would all be in the caches.
                newcomer = _tab(new, "puzzles", number)
            moves.append(_move(game, rng))
            for tries, tab in ((10, newcomer), (10_000, veteran)):
                while isinstance(solving := tab.tab.activity, Solving) and solving.asking:
                    taken = _click(tab, move=_answer(solving.puzzle, solving.attempt.moves, rng))
                    answers += [taken] if tries == 10 else []
                nexts[tries].append(_click(tab, action=NEXT))
    move, answer, early, late = (1000 * median(each) for each in (moves, answers, *nexts.values()))
    yield f"An answer: {answer / move:.2f}x a move of Koi-Koi ({answer:.1f} ms against {move:.1f} ms)"
    yield f"Next after 10,000 tries: {late / early:.2f}x after 10 ({late:.1f} ms against {early:.1f} ms)"


def _give_history(progress: Progress, tries: int, seed: int) -> None:
    """First tries until few puzzles are left, half of them missed, and then the misses again and again."""
    rng, times = Random(seed), (START + timedelta(minutes=number) for number in range(tries))
    firsts = rng.sample(in_use(), min(tries, len(in_use()) - UNTRIED))
    for number, puzzle in enumerate(firsts):
        rating.record_first_try(progress, puzzle, bool(number % 2), now := next(times))
        if not number % 2:
            misses.record(progress, puzzle, (), now)
    for puzzle in islice(cycle(firsts[::2]), tries - len(firsts)):
        schedule.record_answer(progress, misses.fact_of(puzzle), (), next(times), right=rng.random() < 0.7)


def _tab(progress: Progress, address: str, seed: int = 0) -> OpenTab:
    rng, now = Random(seed), START + timedelta(days=8)
    tab = OpenTab(lambda: Learner(progress, now, rng), address)
    tab.answer(Message())
    return tab


def _answer(puzzle: Puzzle, moves: Moves, rng: Random) -> str:
    decision = puzzle.decisions[len(moves)]
    return rng.choice([decision.solutions[0], decision.advice.versus or ""])


def _move(tab: OpenTab, rng: Random) -> float:
    while isinstance(playing := tab.tab.activity, Playing) and not playing.view.legal:
        _click(tab, action="again" if playing.current.match.last_round else "next-round")
    assert isinstance(playing, Playing)
    return _click(tab, move=rng.choice(playing.view.legal))


def _click(tab: OpenTab, **what: str) -> float:
    """The seconds from a click to the bytes of its answer, with the save."""
    sent = {"serial": tab.tab.heard + 1, "ply": tab.tab.ply, **what}
    message, start = Message.model_validate({"ticket": tab.ticket, "clicks": [sent]}), perf_counter()
    tab.answer(message)
    return perf_counter() - start


ROWS = {"bank": contents, "speed": speed, "order": order}


@click.command()
@click.option("--row", "rows", multiple=True, type=click.Choice(list(ROWS)), help="By default, all of them.")
def main(rows: tuple[str, ...]) -> None:
    """Measure the puzzles."""
    for row in rows or ROWS:
        for line in ROWS[row]():
            click.echo(line)


if __name__ == "__main__":
    main()
