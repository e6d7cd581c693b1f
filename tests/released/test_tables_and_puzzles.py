"""The shared tables and puzzles of 4732241 open whole, and play goes on."""

import gzip
import json
from pathlib import Path

import pytest

from hanafuda.learning.puzzles.bank import bank
from hanafuda.store import Store
from tests.friends.helpers import Person, play_round

RELEASE = Path(__file__).with_name("4732241")
STORED = json.loads((RELEASE / "stored.json").read_bytes())


@pytest.fixture
def store(tmp_path):
    path = tmp_path / "hanafuda.db"
    path.write_bytes(gzip.decompress((RELEASE / "hanafuda.db.gz").read_bytes()))
    with Store.open(f"sqlite:///{path}") as opened:
        yield opened


@pytest.mark.parametrize("stored", STORED["tables"], ids=lambda each: each["address"].partition("?")[0])
def test_a_shared_table_goes_on_where_it_was(store, stored):
    people = [Person(store, stored["address"], token=token) for token in stored["tokens"]]
    table = people[0].table
    assert (table.match.record.round, [*table.match.record.moves]) == (stored["round"], stored["moves"])
    assert table.request.wish == "take-back"
    assert {"hinted", "hello"} <= {each.about for each in table.remarks}
    assert play_round(people)[0].activity.current.outcome


def test_a_half_solved_puzzle_goes_on_where_it_was(store):
    stored = STORED["puzzle"]
    solver = Person(store, "puzzles", token=stored["token"])
    assert (solver.activity.puzzle.id, [*solver.activity.attempt.moves]) == (stored["id"], stored["moves"])
    assert solver.move(solver.activity.puzzle.decisions[1].solutions[0]).activity.attempt.result == "solved"


def test_every_puzzle_is_still_there():
    ids = gzip.decompress((RELEASE / "puzzle-ids.txt.gz").read_bytes()).decode().split()
    assert len(ids) == 1210 and set(ids) <= bank().keys()
