"""Mine the bank: `python -m benchmarks.mining [--seed N] [--part NAME]... [--resume] [--reword]`."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from random import Random
from time import process_time

import click

from benchmarks.mining import examples, judging, players
from benchmarks.mining.judging import Finding
from benchmarks.mining.parts import PARTS, Part
from hanafuda import coach
from hanafuda.activities.settings import Settings
from hanafuda.coach import Advice
from hanafuda.games import records
from hanafuda.games.fishing import STOP
from hanafuda.games.protocol import Record, View
from hanafuda.learning.puzzles import bank
from hanafuda.learning.puzzles.bank import Decision, Puzzle
from hanafuda.scenes import hints
from hanafuda.scenes.games import present

MOST_MOVES = 3
SAVE_EVERY = 20


@dataclass(frozen=True)
class Choice:
    """A position in which the coach had a choice, with what its one search found there."""

    record: Record
    view: View
    found: Finding | None


@click.command()
@click.option("--seed", default=0, show_default=True)
@click.option("--part", "parts", multiple=True, type=click.Choice(list(PARTS)), help="By default, all.")
@click.option("--resume", is_flag=True, help="Keep the puzzles, and mine only those that are still missing.")
@click.option(
    "--reword", is_flag=True, help="Keep the puzzles, and give them the coach's present words and answers."
)
def main(seed: int, parts: tuple[str, ...], resume: bool, reword: bool) -> None:
    """Replace parts of the bank, saving as it goes. The same seed and coach give the same puzzles."""
    names = parts or tuple(PARTS)
    old = list(bank.bank().values()) if bank.FILE.exists() else []
    others = [each for each in old if each.part not in names]
    found = {name: [each for each in old if each.part == name and (resume or reword)] for name in names}
    seconds = dict.fromkeys(names, 0.0)

    def save() -> None:
        bank.write(chain(others, *found.values()))
        click.echo(", ".join(f"{name} {len(found[name])} ({seconds[name]:.0f} s)" for name in names))

    if reword:
        found = {name: list(map(reworded, found[name])) for name in names}
    miners = {} if reword else {name: mine(name, seed, tuple(found[name])) for name in names}
    for number in count(1):
        # The parts grow in step, so a bank that is cut short has some of each.
        shares = {name: sum(not each.retired for each in found[name]) / PARTS[name].size for name in miners}
        if min(shares.values(), default=1) >= 1:
            break
        name, start = min(shares, key=shares.__getitem__), process_time()
        found[name].append(next(miners[name]))
        seconds[name] += process_time() - start
        if not number % SAVE_EVERY:
            save()
    save()


def mine(name: str, seed: int, kept: Sequence[Puzzle] = ()) -> Iterator[Puzzle]:
    """The part's puzzles after those that are `kept`, at most one from each round."""
    part, taken = PARTS[name], Counter[str]()

    def quotas(view: View, theme: str, solutions: Sequence[str]) -> dict[str, float]:
        """Each count that the puzzle would add to, with its limit."""
        limits: dict[str, float] = {theme: part.most_of_a_theme}
        if players.is_obvious(part.game.id, view, solutions):
            most = part.obvious * part.size
            limits |= {"obvious": most, f"obvious {theme}": most * part.obvious_of_a_theme}
        return limits

    def wanted(view: View, found: Finding) -> bool:
        return all(taken[kind] < limit for kind, limit in quotas(view, found.theme, found.solutions).items())

    def take(puzzle: Puzzle) -> None:
        view, (first, *later) = records.replay(puzzle.record()).view(puzzle.seat), puzzle.decisions
        taken.update([*quotas(view, puzzle.theme.id, first.solutions), *(["longer"] if later else [])])

    for each in kept:
        if not each.retired:
            take(each)
    for number in count(max((each.source for each in kept), default=0) + 1):
        rng = Random(f"{seed} {name} {number}")
        choices = _play_round(part, rng)
        # The rarest theme is tried first, and a move that isn't obvious before one that is.
        screened = sorted(
            (sum(taken[kind] for kind in quotas(each.view, found.theme, found.solutions)), index)
            for index, each in enumerate(choices)
            if (found := each.found) and wanted(each.view, found)
        )
        for _, index in screened:
            choice = choices[index]
            found = judging.confirm(choice.view, rng)
            if not (found and wanted(choice.view, found)):
                continue
            line = [replace(choice, found=found)]
            if taken["longer"] < part.longer * part.size:
                line = _continued(line, choices[index + 1 :], rng)
            if puzzle := _puzzle(name, number, line, rng):
                take(puzzle)
                yield puzzle
                break


def _play_round(part: Part, rng: Random) -> list[Choice]:
    """The coach's choices in one round against one kind of opponent."""
    record = part.deal(rng)
    seat, opponent = rng.randrange(record.seats), rng.choice(players.opponents(part.game.id))
    state, choices = record.opening(), []
    while state.to_move is not None and seat not in getattr(state, "finished", ()):
        view = state.view(state.to_move)
        if len(view.legal) == 1:
            move = view.legal[0]
        elif view.seat != seat:
            move = opponent(view, rng)
        else:
            seed = rng.getrandbits(32)
            advice, found = judging.search(view, seed), None
            if (
                (STOP in view.legal or not part.calls_only)
                and advice.settled is None
                and judging.clear_gaps([advice])
            ):
                found = judging.judge([advice if advice.versus else coach.advise(view, seed=seed)])
            choices.append(Choice(record, view, found))
            move = advice.best.move
        state, record = state.play(move)[0], record.with_moves((*record.moves, move))
    return choices


def _continued(line: list[Choice], later: Sequence[Choice], rng: Random) -> list[Choice]:
    """With the seat's next choices, for as long as each is as clear and follows the only solution."""
    for choice in later[: MOST_MOVES - 1]:
        last = line[-1]
        assert last.found
        between = records.steps(choice.record)[len(last.record.moves) :]
        own = [step.move for step in between if step.seat == choice.view.seat]
        found = choice.found and tuple(own) == last.found.solutions and judging.confirm(choice.view, rng)
        if not found:
            break
        line = [*line, replace(choice, found=found)]
    return line


def _puzzle(name: str, source: int, line: Sequence[Choice], rng: Random) -> Puzzle | None:
    game, record = PARTS[name].game, line[0].record
    findings = [(each.view, each.found) for each in line if each.found]
    stored = _explained(
        [(each.record, each.found.solutions, each.found.theme) for each in line if each.found]
    )
    if stored is None:
        return None
    first = findings[0][1]
    return Puzzle(
        id=hashlib.sha256(json.dumps(record.to_json(), sort_keys=True).encode()).hexdigest()[:7],
        part=name,
        source=source,
        game=game,
        rules=str(record.rules),
        rating=players.first_rating(game.id, findings, rng),
        themes=tuple(dict.fromkeys(found.theme for _, found in findings)),
        cost=round(first.gaps[first.versus], 1),
        stored=stored,
    )


def reworded(puzzle: Puzzle) -> Puzzle:
    """The puzzle with the coach's present words and answers. A changed answer ends it, and retires it."""
    line = []
    for index, old in enumerate(puzzle.decisions):
        record, idea = puzzle.record(index), old.advice.explanation.idea
        shown = present(record, puzzle.seat, Settings())
        advice = judging.again(shown.view, old.solutions, idea.id if idea else "", hints.names(shown))
        line.append((record, advice))
        if judging.accepted(advice) != set(old.solutions):
            puzzle = replace(puzzle, retired=True)
            break
    ideas = (advice.explanation.idea for _, advice in line)
    themes = tuple(dict.fromkeys(idea.id for idea in ideas if idea))
    return replace(puzzle, themes=themes or puzzle.themes, stored=_packed(line))


def _explained(line: Sequence[tuple[Record, Sequence[str], str]]) -> bytes | None:
    """What a puzzle stores, from each decision's record, solutions and theme."""
    advised, seat = [], records.replay(line[0][0]).to_move or 0
    for record, solutions, theme in line:
        shown = present(record, seat, Settings())
        advice = judging.explanation(shown.view, solutions, theme, hints.names(shown))
        if advice is None:
            return None
        advised.append((record, advice))
    return _packed(advised)


def _packed(line: Sequence[tuple[Record, Advice]]) -> bytes:
    decisions, start = [], line[0][0]
    made = len(start.moves)
    for record, advice in line:
        right, legal = (advice.best.move, *advice.equals), records.replay(record).legal_moves()
        wrong = {move: examples.example(record, advice, move) for move in legal if move not in right}
        decisions.append(Decision(right, advice, wrong, record.moves[made:]))
        made = len(record.moves)
    return bank.pack(start, decisions)


if __name__ == "__main__":
    main()
