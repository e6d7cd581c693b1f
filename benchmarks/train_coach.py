"""Trains the Koi-Koi coach's network by self-play, with temporal-difference learning.

`python -m benchmarks.train_coach FILE` writes the weights to a new file and never over an old one. To ship
them, move that file to hanafuda/coach/fast/koikoi_weights.npz.
"""

from pathlib import Path
from random import Random
from typing import Any

import click
import numba
import numpy as np

from hanafuda.coach.fast import koikoi_aims, koikoi_weights, vectors
from hanafuda.coach.fast import koikoi_features as features
from hanafuda.coach.fast import koikoi_policy as policy
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import CALL, CALLS, OVER, PLAY, POSITION, TAKE_PLAYED, Array, Struct, month
from hanafuda.coach.fast.jit import count, inner, instruction, lowest
from hanafuda.coach.fast.stakes import Rounds, Stakes
from hanafuda.coach.fast.vectors import plus, row
from hanafuda.games.koikoi import ran_out
from hanafuda.games.koikoi_rules import KoiKoiRules

ROUNDS = 90_000_000
# A batch is played under one set of rules: first for points, and then in a few situations of a match.
FOR_POINTS, FOR_THE_MATCH, SITUATIONS = 2_000, 3_000, 10
FIRST_RATE, LAST_RATE = 8e-5, 5e-7
CONTEXT_DAMPING, CARD_DAMPING = 0.7, 0.1  # Amounts learn more slowly than gates.
TRACE = 0.15  # How much of a target comes from later results, and not from the next estimate.
MOST_ERROR, STEEP = 50.0, 40.0
TURN_ENDS = 0.25  # The share of positions after the draw that are learned from, besides those after a call.
EXPLORE_CARDS, EXPLORE_CALLS = 0.04, 0.12
FORGET = 0.003  # How often a move wipes out what the seats have passed over, which a lesson doesn't tell.
MIX = {
    "beginner": 50,
    "bonus": 14,
    "classic": 6,
    "one-call": 6,
    "clubhouse": 3,
    "like-a-dragon": 3,
    "house": 18,
}
ROUNDS_LEFT = (28, 24, 16, 9, 7, 6, 2, 2, 2, 2, 1, 1)  # How often there are 0, 1, 2... after this one.
# A position that a seat passed through. If it then explored, `instead` is what its best move was worth.
NODE = np.dtype([("rows", "i8", (features.MOST_ROWS,)), ("used", "i8"), ("value", "f8"), ("instead", "f8")])


@instruction
def _slope(context: Any, hidden: Any, damping: Any) -> Any:
    """How the network's value changes with each entry of a row, with the amounts' part times `damping`."""

    def build(target: Any, builder: Any, _: Any, args: Any) -> Any:
        gates, amounts = vectors.halves(builder, args[0])
        damped = builder.fmul(gates, _filled(target, builder, gates, args[1]))
        parts = (vectors.where_positive(builder, gates, each) for each in (amounts, damped))
        return builder.shuffle_vector(*parts, vectors.lanes(0, vectors.WIDTH))

    return hidden(hidden, numba.float32), build


@instruction
def _add_scaled(context: Any, table: Any, index: Any, vector: Any, scale: Any) -> Any:
    """table[index] += scale * vector."""

    def build(target: Any, builder: Any, signature: Any, args: Any) -> Any:
        at = vectors.address(target, builder, signature, args)
        step = builder.fmul(args[2], _filled(target, builder, args[2], args[3]))
        builder.store(builder.fadd(builder.load(at, align=4), step), at, align=4)

    return numba.void(table, numba.int64, vector, numba.float32), build


@instruction
def _squared(context: Any, vector: Any) -> Any:
    """The sum of the entries' squares."""

    def build(target: Any, builder: Any, _: Any, args: Any) -> Any:
        return vectors.add_lanes(builder, builder.fmul(args[0], args[0]))

    return numba.float32(vector), build


def _filled(target: Any, builder: Any, vector: Any, number: Any) -> Any:
    for lane in range(vector.type.count):
        vector = builder.insert_element(vector, number, target.get_constant(numba.int32, lane))
    return vector


@inner
def _learn(net: Array, rates: Array, visits: Array, contexts: int, path: Array, result: float) -> None:
    for step in range(len(path) - 1, -1, -1):
        node = path[step]
        rows, result = node.rows, result if np.isnan(node.instead) else node.instead
        error, hidden = min(MOST_ERROR, max(-MOST_ERROR, result - node.value)), row(net, rows[0])
        for index in range(1, node.used):
            hidden = plus(hidden, row(net, rows[index]))
        # Steps are shorter where the value is steep, which is also where results are noisiest.
        error /= 1 + _squared(_slope(hidden, 1.0)) * vectors.STEP**2 / STEEP
        for first, last, damping in ((0, contexts, CONTEXT_DAMPING), (contexts, node.used, CARD_DAMPING)):
            slope = _slope(hidden, damping)
            for index in range(first, last):
                at = rows[index] & 0xFFFF
                visits[at] += 1
                _add_scaled(net, at, slope, error * rates[at])
        result = TRACE * result + (1 - TRACE) * node.value


@inner
def _note(
    rules: Struct, layout: Struct, aim: Struct, net: Array, notes: Struct, at: Struct, move: int, node: Struct
) -> None:
    """Keep the position that the mover's card leads to or, if `move` is negative, the one that it leaves."""
    seat = at.mover
    hand, field, pile = at.hand[seat], at.field, at.pile[seat]
    if move >= 0:
        card, taken = (move, field & month(move)) if at.phase == PLAY else (at.pending, 1 << move)
        hand &= ~(1 << card)
        field, pile = (field ^ taken, pile | taken | 1 << card) if taken else (field | 1 << card, pile)
    node.value = policy.prospect(
        rules, layout, aim, net, notes, at, hand, field, pile, at.calls[seat], move >= 0
    )
    node.used, node.instead = notes.used, np.nan
    for index in range(notes.used):
        node.rows[index] = notes.rows[index]


@inner
def _deal(at: Struct, deck: Array) -> None:
    for index in range(47):
        other = np.random.randint(index, 48)
        deck[index], deck[other] = deck[other], deck[index]
    for index in range(8):
        at.hand[0] |= 1 << deck[index]
        at.hand[1] |= 1 << deck[8 + index]
        at.field |= 1 << deck[16 + index]
    at.drawn = 24
    # A lesson's position may hold captures without their partners, so some rounds start with a few.
    if np.random.random() < 0.06:
        for index in range(np.random.randint(1, 9)):
            at.pile[np.random.randint(2)] |= 1 << deck[47 - index]


@numba.njit(_nrt=False)  # type: ignore[call-overload, untyped-decorator]
def _self_play(
    rules: Struct,
    layout: Struct,
    aims: Array,
    net: Array,
    notes: Struct,
    rates: Array,
    visits: Array,
    tables: Array,
    deck: Array,
    paths: Array,
) -> None:
    for number in range(len(tables)):
        at, aim = tables[number], aims[number % len(aims)]
        _deal(at, deck)
        lengths = (0, 0)
        while at.phase != OVER:
            seat, moves = at.mover, policy.distinct_moves(layout, at)
            length, move = lengths[seat], lowest(moves)
            if count(moves) > 1:
                move = policy.appraise(rules, layout, aim, net, notes, at, moves)
            if np.random.random() < (EXPLORE_CALLS if at.phase == CALL else EXPLORE_CARDS):
                for _ in range(np.random.randint(count(moves))):
                    moves &= moves - 1
                loss = notes.values[move] - notes.values[lowest(moves)]
                if lowest(moves) != move and (loss < 4 or np.random.random() < 0.2):
                    if length and np.isnan(paths[seat, length - 1].instead):
                        paths[seat, length - 1].instead = notes.values[move]
                    move = lowest(moves)
            if at.phase == TAKE_PLAYED or (at.phase == PLAY and count(at.field & month(move)) != 2):
                _note(rules, layout, aim, net, notes, at, move, paths[seat, length])
                length += 1
            law.play(rules, at, move, deck)
            if np.random.random() < FORGET:
                at.passed[0] = at.passed[1] = 0
            if at.mover != seat and (move == CALLS or np.random.random() < TURN_ENDS):
                at.mover = seat
                _note(rules, layout, aim, net, notes, at, -1, paths[seat, length])
                at.mover, length = 1 - seat, length + 1
            lengths = (lengths[0], length) if seat else (length, lengths[1])
        for seat in range(2):
            path, result = paths[seat, : lengths[seat]], koikoi_aims.result(aim, at, seat)
            _learn(net, rates, visits, features.contexts(layout), path, result)


@numba.njit()
def _seed(seed: int) -> None:
    np.random.seed(seed)


def _some_rules(rng: Random) -> KoiKoiRules:
    [base] = rng.choices(list(MIX), list(MIX.values()))
    if base != "house":
        return KoiKoiRules.resolve(KoiKoiRules.for_match(base, rng.choice((6, 12))))
    options = KoiKoiRules.house_rules()
    changes = {
        key: rng.choice(list(options[key][2] or (True, False))) for key in rng.sample(list(options), 5)
    }
    return KoiKoiRules.resolve({"base": rng.choice(("beginner", "beginner", "classic", "bonus")), **changes})


def _some_aims(rules: KoiKoiRules, scores: Array, rng: Random) -> Array:
    """Situations in matches whose rounds go like these, which seat 0 dealt."""
    after_a_draw, aims = ran_out(rules, 0).next_dealer, []
    sample = Rounds(scores, np.where(scores.any(axis=1), scores.argmax(axis=1), after_a_draw))
    for left in rng.choices(range(len(ROUNDS_LEFT)), ROUNDS_LEFT, k=SITUATIONS):
        played = rng.choice([length - left - 1 for length in (2, 3, 3, 6, 6, 12) if length > left])
        lead = sum(rng.choice((1, -1)) * int(rng.choice(scores).max()) for _ in range(played))
        aims.append(koikoi_aims.aim(Stakes(sample, 0, 0, (0, lead), left), after_a_draw))
    return np.concatenate(aims)


def untrained(seed: int) -> Array:
    rng = np.random.default_rng(seed)
    net, half = np.zeros((features.ROWS, vectors.WIDTH)), vectors.WIDTH // 2
    net[features.STAGE_ROWS, half:] = np.resize((0.4, -0.4), half)
    net[features.STAGE_ROWS, :half] = rng.normal(0, 0.03, half)
    net[: features.MONTH_ROWS, :half] = rng.normal(0, 0.03, (features.MONTH_ROWS, half))
    return koikoi_weights.aligned((net / vectors.STEP).astype(np.float32))


def train(net: Array, rounds: int, seed: int, first_rate: float = FIRST_RATE) -> None:
    rng, visits, batches = Random(seed), np.ones(len(net)), -(-rounds // (FOR_POINTS + FOR_THE_MATCH))
    deck, paths, notes = np.arange(48), np.zeros((2, 16), NODE), policy.notes()
    _seed(seed)
    for batch in range(batches):
        rules, round_ = _some_rules(rng), rng.randint(1, 12)
        encoded, layout = law.encode(rules, round_), features.layout(rules, round_)
        rate = first_rate + (LAST_RATE - first_rate) * (batch / batches) ** 0.6
        # A row that is seldom used takes longer steps.
        rates = rate * np.minimum(6, 0.5 * (visits.max() / visits) ** 0.35)
        tables = np.zeros(FOR_POINTS, POSITION)
        _self_play(encoded, layout, koikoi_aims.aim(None), net, notes, rates, visits, tables, deck, paths)
        aims, tables = _some_aims(rules, tables["score"][:, :2], rng), np.zeros(FOR_THE_MATCH, POSITION)
        _self_play(encoded, layout, aims, net, notes, rates, visits, tables, deck, paths)


@click.command()
@click.option("--rounds", default=ROUNDS, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True, type=click.IntRange(0, 2**32 - 1))
@click.argument("file", type=click.Path(path_type=Path))
def main(rounds: int, seed: int, file: Path) -> None:
    """Train the network and write its weights to FILE, which must not exist yet."""
    if file.exists() or not file.parent.is_dir():
        raise click.UsageError(f"{file} must be a new file in a folder that exists.")
    net = untrained(seed)
    train(net, rounds, seed)
    koikoi_weights.save(net, file, seed, rounds)


if __name__ == "__main__":
    main()
