"""Mistakes from reviewed games, kept as positions to play again."""

import hashlib
import json
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import model_validator

from hanafuda import content
from hanafuda.errors import HanafudaError, InvalidValueError
from hanafuda.games import find_game, records
from hanafuda.games.protocol import Game, Record, State
from hanafuda.reading import plain_errors
from hanafuda.store import Progress

TOPIC = "mistake"
PUZZLE = "puzzle-"  # Starts the name of a missed puzzle.


class Position(content.Model):
    version: Literal[1] = 1
    record: dict[str, Any]  # Up to the move that went wrong, without it.
    seat: int
    accepted: tuple[str, ...]  # The best move first.
    reason: str

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        try:
            state = self.state
        except HanafudaError as error:
            raise InvalidValueError(str(error)) from None
        if state.to_move != self.seat:
            raise InvalidValueError(f"It is not the turn of seat {self.seat} in this position.")
        if not self.accepted or not set(self.accepted) <= set(state.legal_moves()):
            raise InvalidValueError("A position needs one or more accepted moves, all of them legal.")
        return self

    @cached_property
    def state(self) -> State:
        return records.replay(records.parse(self.record))

    @property
    def game(self) -> Game:
        return find_game(self.record["game"])


def read_position(data: Any) -> Position:
    with plain_errors():
        return Position.model_validate(data)


def fact_id(game: str, name: str) -> str:
    """It names the game, so that counting what is due needn't load the position."""
    return f"{TOPIC}:{game}:{name}"


def save_mistake(
    progress: Progress,
    record: Record,
    seat: int,
    accepted: Iterable[str],
    reason: str,
    *,
    now: datetime,
    name: str = "",
) -> bool:
    """Bring a position back in reviews. `record` ends before the move; `accepted` starts with the best.

    False if this position was already kept.
    """
    data = {"record": record.to_json(), "seat": seat, "accepted": list(accepted), "reason": reason}
    position = read_position(data)
    name = name or hashlib.sha256(json.dumps(position.record, sort_keys=True).encode()).hexdigest()[:16]
    fact = fact_id(position.game.id, name)
    return progress.save_mistake(fact, position.model_dump(mode="json"), now=now)
