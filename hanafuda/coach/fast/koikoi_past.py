"""The choices made so far in a Koi-Koi round, found by undoing its history."""

from typing import NamedTuple

import numpy as np

from hanafuda.coach.fast import fishing
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import CALL, CALLS, PLAY, Array, bits
from hanafuda.coach.fast.jit import kernel
from hanafuda.games.fishing import Captured, Played, Stayed
from hanafuda.games.koikoi import Called, KoiKoiView


class Past(NamedTuple):
    """A round as one seat has seen it. The other's hand holds only the cards that it has played since."""

    positions: Array  # In which a seat played a card or called, the earliest first.
    moves: Array  # What it did in each.
    now: Array  # An array of one position.


def retrace(view: KoiKoiView) -> Past:
    undone = law.position(view)
    at, copies, moves = undone[0], [undone.tobytes()], []
    for event in reversed(view.history):
        match event:
            case Captured(seat, card, taken):
                at["pile"][seat] ^= bits((card, *taken))
                at["field"] |= bits(taken)
            case Stayed(_, card):
                at["field"] ^= bits([card])
            case Played(seat, card):
                at["hand"][seat] |= bits([card])
                at["phase"], move = PLAY, fishing.numbers()[card]
            case Called(seat):
                at["calls"][seat] -= 1
                at["phase"], move = CALL, CALLS
        if isinstance(event, Played | Called):
            at["mover"] = event.seat
            copies.append(undone.tobytes())
            moves.append(move)
    positions = np.frombuffer(bytearray(b"".join(reversed(copies))), fishing.POSITION)
    past = Past(positions[:-1], np.array(moves[::-1], np.int64), positions[-1:])
    _note_passes(positions, past.moves)
    return past


@kernel
def _note_passes(positions: Array, moves: Array) -> None:
    for step in range(len(moves)):
        before, after = positions[step], positions[step + 1]
        seat = before.mover
        after.passed[0], after.passed[1] = before.passed[0], before.passed[1]
        if before.phase == PLAY:
            after.passed[seat] = law.passed_after(before.passed[seat], before.field, moves[step])
