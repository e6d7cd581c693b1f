import json
from collections import Counter
from dataclasses import replace
from itertools import islice
from statistics import fmean

import pytest
from click.testing import CliRunner

from benchmarks.mining import judging
from benchmarks.mining.__main__ import mine, reworded
from benchmarks.mining.examples import staged
from benchmarks.puzzles import greedy_solves
from hanafuda import coach
from hanafuda.cli import main
from hanafuda.coach.ideas import IDEAS
from hanafuda.games import records
from hanafuda.learning.library import whole_library
from hanafuda.learning.puzzles.bank import FILE, bank, find_puzzle, in_use, pack, played_out
from hanafuda.learning.puzzles.choosing import offered


@pytest.fixture(scope="module")
def printed():
    result = CliRunner().invoke(main, ["puzzles"])
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def view_of(record):
    state = records.replay(record)
    return state.view(state.to_move)


def test_every_record_replays_to_a_choice_with_right_and_wrong_moves(printed):
    assert len({each["id"] for each in printed}) == len(printed) >= 1200
    for each in printed:
        record, seats = records.parse(each["record"]), set()
        for step in ({"moves": [], "solutions": each["solutions"]}, *each["then"]):
            record = record.with_moves((*record.moves, *step["moves"]))
            view = view_of(record)
            assert set() < set(step["solutions"]) < set(view.legal), each["id"]
            seats.add(view.seat)
        assert len(seats) == 1 and "start" not in each["record"]


def test_the_bank_covers_the_games_and_the_themes(printed):
    kinds = Counter((r["game"], r["rules"], "match" in r) for r in (each["record"] for each in printed))
    assert kinds["koikoi", "beginner", False] >= 500 and kinds["koikoi", "beginner", True] >= 100
    assert kinds["shichinarabe", "standard", False] >= 200 and kinds["hana-awase", "standard", False] >= 50
    assert len({rules for game, rules, _ in kinds if game == "koikoi"}) >= 4
    themes = Counter(each["themes"][0] for each in printed)
    assert themes.keys() == IDEAS.keys() and min(themes.values()) >= 15
    assert {idea.lesson for idea in IDEAS.values()} <= whole_library().lessons.keys()
    assert {len(each["then"]) for each in printed} == {0, 1, 2}
    assert FILE.stat().st_size < 1_000_000


def test_a_greedy_player_solves_under_two_in_five_of_each_part():
    sizes = Counter(each.part for each in bank().values())
    solved = Counter(each.part for each in bank().values() if greedy_solves(each))
    assert all(solved[part] < 0.4 * size for part, size in sizes.items())


def test_every_wrong_move_has_a_reason_and_an_example_that_changes_nothing_the_seat_has_seen():
    for puzzle in list(bank().values())[::4]:
        for index, decision in enumerate(puzzle.decisions):
            record = puzzle.record(index)
            view = view_of(record)
            assert {*decision.examples, *decision.solutions} == set(view.legal)
            for move, example in decision.examples.items():
                steps = played_out(record, example)
                assert (steps[0].before.view(view.seat), steps[0].move) == (view, move), puzzle.id
                assert [*records.steps(staged(record, example))[len(record.moves) :]] == steps, puzzle.id
                assert decision.advice.option(move).why


def test_the_coach_of_today_finds_most_of_a_sample():
    """A change to the search may move a few. If this fails, mine the bank again."""
    sample = [each for each in bank().values() if not each.record().match][::30]
    found = [
        coach.choose(view_of(each.record()), "coach", seed=1234) in each.decisions[0].solutions
        for each in sample
    ]
    assert fmean(found) >= 0.85


def test_mining_that_is_resumed_finds_what_one_run_would_have():
    first, second = islice(mine("hana-awase", 5), 2)
    resumed = next(mine("hana-awase", 5, [first]))
    assert (resumed, resumed.stored) == (second, second.stored) and first.id != second.id


def test_rewording_keeps_a_puzzle_that_the_coach_disagrees_with_but_retires_it():
    puzzle = next(each for each in in_use() if each.decisions[0].solutions == ("stop",) and each.cost > 8)
    mistaken = replace(puzzle.decisions[0], solutions=("koi-koi",))
    mended = reworded(replace(puzzle, stored=pack(puzzle.record(), [mistaken])))
    assert (mended.id, mended.retired, mended.decisions[0].solutions) == (puzzle.id, True, ("stop",))
    assert not reworded(puzzle).retired


def test_a_retired_puzzle_opens_by_its_id_and_is_neither_offered_nor_listed(printed):
    retired = {each.id for each in bank().values() if each.retired}
    assert retired and all(find_puzzle(id_).decisions for id_ in retired)
    assert retired.isdisjoint([*(each.id for each in offered()), *(each["id"] for each in printed)])


def test_one_search_that_disagrees_leaves_a_position_out():
    calls = [each for each in bank().values() if each.part == "beginner" and each.cost > 8]
    go_on, stop = (
        next(each.decisions[0].advice for each in calls if each.decisions[0].solutions == (move,))
        for move in ("koi-koi", "stop")
    )
    assert judging.judge([go_on] * 2, [go_on] * 14).solutions == ("koi-koi",)
    assert judging.judge([go_on] * 2, [go_on] * 13 + [stop]) is None
