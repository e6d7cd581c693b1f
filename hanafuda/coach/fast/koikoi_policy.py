"""How Koi-Koi is played inside the search: a small network, trained by self-play, values each move.

It reads the mover's hand, what lies face up and which months the other seat has left lying, and of the other
hand only its size. Values are gains, as `koikoi_aims` measures them.
"""

from typing import Any, NamedTuple

import numpy as np

from hanafuda.coach.fast import koikoi_features as features
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import CALL, CALLS, PLAY, STOPS, TAKE_DRAWN, Array, Struct, legal, month
from hanafuda.coach.fast.inlining import inlined
from hanafuda.coach.fast.jit import count, inner, lowest
from hanafuda.coach.fast.koikoi_aims import gain
from hanafuda.coach.fast.koikoi_features import MONTHS, MOST_ROWS, describe_month, describe_tallies
from hanafuda.coach.fast.vectors import STEP, gated_sum, minus, plus, row

# Where the policy writes, so each search needs its own: the rows that it last read, and each move's value.
NOTES = np.dtype([("rows", "i8", (MOST_ROWS,)), ("used", "i8"), ("values", "f8", (CALLS + 1,))])


class Player(NamedTuple):
    """The first arguments of the policy's functions, and of the kernels that call them."""

    rules: Struct
    layout: Struct
    aim: Struct
    net: Array
    notes: Struct


def notes() -> Struct:
    return np.zeros(1, NOTES)[0]


@inlined
def _survey(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    net: Array,
    notes: Struct,
    at: Struct,
    hand: int,
    field: int,
    pile: int,
    held: int,
    calls: int,
    total: int,
    drawing: bool,
) -> Any:
    """The hidden layer less the rows for the tallies, and the three tallies."""
    rows = notes.rows
    contexts = features.describe_standing(rules, layout, aim, at, held, calls, total, drawing, rows)
    hidden = row(net, rows[0])
    for index in range(1, contexts):
        hidden = plus(hidden, row(net, rows[index]))
    sets, more_sets, counts, theirs = 0, 0, 0, at.pile[1 - at.mover]
    for number in range(MONTHS):
        lie = describe_month(layout, number, hand, field, pile, theirs)
        read = lie.rows[features.passes(at, number)]
        hidden, rows[contexts + number] = plus(hidden, row(net, read)), read
        sets, more_sets, counts = sets + lie.sets, more_sets + lie.more_sets, counts + lie.counts
    return hidden, sets, more_sets, counts


@inlined
def _conclude(
    layout: Struct,
    net: Array,
    notes: Struct,
    hidden: Any,
    sets: int,
    more_sets: int,
    counts: int,
) -> float:
    rows, first = notes.rows, features.contexts(layout) + MONTHS
    notes.used = describe_tallies(layout, sets, more_sets, counts, rows, first)
    for index in range(first & 63, notes.used):
        hidden = plus(hidden, row(net, rows[index]))
    return float(gated_sum(hidden) * STEP**2)


@inner
def prospect(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    net: Array,
    notes: Struct,
    at: Struct,
    hand: int,
    field: int,
    pile: int,
    calls: int,
    drawing: bool,
) -> float:
    """The mover's expected gain with these cards: before its draw, or else with the other seat to move."""
    seat, total = at.mover, law.total(rules, pile, field, calls)
    hidden, sets, more_sets, counts = _survey(
        rules, layout, aim, net, notes, at, hand, field, pile, count(hand), calls, total, drawing
    )
    value = _conclude(layout, net, notes, hidden, sets, more_sets, counts)
    if drawing and total > at.banked[seat]:
        return value + gain(aim, seat, law.payout(rules, total, calls, at.calls[1 - seat]))
    return value


@inlined
def appraise(
    rules: Struct, layout: Struct, aim: Struct, net: Array, notes: Struct, at: Struct, moves: int
) -> int:
    """Write the value of each of these moves in the notes, and return the best."""
    seat, field, drawing = at.mover, at.field, at.phase < TAKE_DRAWN
    hand, pile, calls, theirs = at.hand[seat], at.pile[seat], at.calls[seat], at.pile[1 - seat]
    if at.phase == CALL:
        points = law.points_now(rules, at)
        notes.values[STOPS] = gain(aim, seat, points)
        notes.values[CALLS] = prospect(
            rules, layout, aim, net, notes, at, hand, field, pile, calls + 1, drawing
        )
        return STOPS if points >= aim.enough[seat] or notes.values[STOPS] >= notes.values[CALLS] else CALLS
    # A card that leaves the yaku as they are changes one month, so the rest is added up only once.
    held, total = count(hand) - (at.phase == PLAY), law.total(rules, pile, field, calls)
    hidden, sets, more_sets, counts = _survey(
        rules, layout, aim, net, notes, at, hand, field, pile, held, calls, total, drawing
    )
    best, most = CALLS, -np.inf
    while moves:
        move, moves = lowest(moves), moves & moves - 1
        card, found = (move, field & month(move)) if at.phase == PLAY else (at.pending, 1 << move)
        left, value = hand & ~(1 << card), -np.inf
        while True:
            taken = found & -found if count(found) == 2 else found
            after, won = (field ^ taken, pile | taken | 1 << card) if taken else (field | 1 << card, pile)
            new_total = law.total(rules, won, after, calls) if taken or layout.weather else total
            risen = new_total > at.banked[seat]
            if new_total == total and not risen:
                was = describe_month(layout, card >> 2, hand, field, pile, theirs)
                now = describe_month(layout, card >> 2, left, after, won, theirs)
                passed = features.passes(at, card >> 2)
                changed = plus(minus(hidden, row(net, was.rows[passed])), row(net, now.rows[passed]))
                worth = _conclude(
                    layout,
                    net,
                    notes,
                    changed,
                    sets - was.sets + now.sets,
                    more_sets - was.more_sets + now.more_sets,
                    counts - was.counts + now.counts,
                )
            else:
                worth = _with_new_total(rules, layout, aim, net, notes, at, left, after, won, new_total)
            value, found = max(value, worth), found ^ taken
            if not found:
                break
        notes.values[move] = value
        if value > most:
            best, most = move, value
    return best


@inner
def _with_new_total(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    net: Array,
    notes: Struct,
    at: Struct,
    hand: int,
    field: int,
    pile: int,
    total: int,
) -> float:
    seat, drawing = at.mover, at.phase < TAKE_DRAWN
    calls = at.calls[seat]
    if drawing or total <= at.banked[seat]:
        return prospect(rules, layout, aim, net, notes, at, hand, field, pile, calls, drawing)
    points = law.payout(rules, total, calls, at.calls[1 - seat])
    if law.must_stop(rules, at) or points >= aim.enough[seat]:
        return gain(aim, seat, points)
    return max(
        gain(aim, seat, points),
        prospect(rules, layout, aim, net, notes, at, hand, field, pile, calls + 1, drawing),
    )


@inner
def distinct_moves(layout: Struct, at: Struct) -> int:
    """The mover's moves as bits, with one to stand for each month's plains."""
    moves = legal(at)
    return int(moves & ~(moves << 1 & layout.twins))
