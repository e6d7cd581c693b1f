"""Reading shared tables from the store, and writing them to it."""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from hanafuda.activities.activity import Learner, Overtaken
from hanafuda.activities.friends.table import SharedTable
from hanafuda.errors import HanafudaError
from hanafuda.store import TableRow, Tables

_JSON = TypeAdapter(SharedTable)
_REMEMBERED = 512
# By their text, the oldest first. Everyone at a table reads it several times between two moves.
_latest: OrderedDict[str, SharedTable] = OrderedDict()


def tables(learner: Learner) -> Tables:
    if learner.tables is None:
        raise HanafudaError(
            "This browser keeps no cookies or storage, so it can't hold a seat. Allow them, and reload."
        )
    return learner.tables


def load(table_id: str, learner: Learner) -> SharedTable | None:
    body = tables(learner).get(table_id, learner.now)
    return _parse(body) if body else None


def mine(learner: Learner) -> list[SharedTable]:
    bodies = learner.tables.mine(learner.now) if learner.tables else []
    return [_parse(body) for body in bodies]


def create(table: SharedTable, learner: Learner) -> None:
    tables(learner).create(_row(table), learner.now)


def change(before: SharedTable, after: SharedTable, learner: Learner) -> SharedTable:
    """Store a change, or raise Overtaken if someone else's has come first."""
    if after is before:
        return before
    after = replace(after, revision=before.revision + 1)
    if not tables(learner).swap(_row(after), before.members, learner.now):
        raise Overtaken("The table is very busy. Please try that again.")
    return after


def leave_all(learner: Learner) -> None:
    """For a learner who deletes everything. A match that is under way is resigned."""
    while seated := mine(learner):
        for table in seated:
            with suppress(Overtaken):
                change(table, table.leave(tables(learner).learner, learner.rng), learner)


def _row(table: SharedTable) -> TableRow:
    body = _JSON.dump_json(table).decode()
    _remember(body, table)
    return TableRow(table.id, table.revision, body, table.is_open, table.members)


def _parse(body: str) -> SharedTable:
    return _latest.get(body) or _remember(body, _JSON.validate_json(body))


def _remember(body: str, table: SharedTable) -> SharedTable:
    _latest[body] = table
    if len(_latest) > _REMEMBERED:
        _latest.popitem(last=False)
    return table
