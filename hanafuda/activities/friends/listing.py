"""A learner's tables, for Home: the unfinished ones, and those that ended while they were away."""

from dataclasses import dataclass

from hanafuda.activities.activity import Learner, address
from hanafuda.activities.friends import playing, stored
from hanafuda.activities.friends.table import SharedTable
from hanafuda.games import offered_games
from hanafuda.store import Unavailable
from hanafuda.words import listed


@dataclass(frozen=True)
class Listed:
    title: str
    status: str
    address: str
    waits: bool  # For this learner to move, to answer, or to see a result.


def open_tables(learner: Learner) -> list[Listed]:
    """Those that wait for the learner come first."""
    try:
        tables = [table for table in stored.mine(learner) if _is_listed(table, learner)]
    except Unavailable:
        return []
    return sorted(
        (_listed(each, stored.tables(learner).learner) for each in tables), key=lambda each: not each.waits
    )


def _is_listed(table: SharedTable, learner: Learner) -> bool:
    unseen = not (table.one_device or playing.has_seen_ending(table, learner))
    return table.game in offered_games() and (table.is_open or unseen)


def _listed(table: SharedTable, me: str) -> Listed:
    names = [name for name, seat in zip(table.people, table.seats, strict=True) if seat.learner]
    others = [
        name for name, seat in zip(table.people, table.seats, strict=True) if seat.learner not in ("", me)
    ]
    waits = (table.waits_for(me) or not table.is_open) and not table.one_device
    title = f"{table.game.name} with {listed(others)}" if others else table.game.name
    if table.one_device:
        title, status = f"{table.game.name}: {listed(names)}", "On one device"
    elif table.match is None:
        status = "Waiting for a friend to sit down"
    elif table.request:
        status = "Your answer is needed" if waits else "Waiting for an answer"
    elif table.finished:
        status = "See how the match ended"
    elif table.to_move is None or (waits and table.seats[table.to_move].learner != me):
        status = "The round is over. Play the next"
    else:
        status = "Your turn" if waits else f"{table.people[table.to_move]}’s turn"
    return Listed(title, status, address(table.game.slug, table=table.id), waits)
