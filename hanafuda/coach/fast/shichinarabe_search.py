"""Values Shichinarabe moves by playing each out on the same likely deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from hanafuda.coach.fast import race
from hanafuda.coach.fast import shichinarabe_habits as habits
from hanafuda.coach.fast.fishing import Array, Struct
from hanafuda.coach.fast.jit import count, inner, kernel, lowest
from hanafuda.coach.fast.shichinarabe_deals import CARELESS, CERTAIN, draw_holders, evidence, shuffle, stir
from hanafuda.coach.fast.shichinarabe_rules import (
    BITS,
    DECK,
    MOST_SEATS,
    OVER,
    PASSES,
    POSITION,
    RUN,
    ahead,
    any_of,
    behind,
    open_cards,
    play,
    position,
    scramble,
    turned,
)
from hanafuda.coach.outlook import ShichinarabeOutlook
from hanafuda.games.shichinarabe import PASS, ShichinarabeView

PLAYOUTS = 12_288
GLANCE = 2_560  # The budget where there is nothing to choose. A race of one move spends half of it.
# A chain's deals resemble each other, so its mean counts as one sample when the noise is worked out.
CHAIN = 32
SETTLING_SWAPS, SWAPS_A_DEAL = 200, 6
PLACE = 0.005  # What each lower place costs beside the chance of the best: enough to guide a lost game.
MERIT, CHANCE = range(2)
_NO_MOVE = -1
_STRIDE = 1 << 16  # More than the random numbers that any one step uses.
# What happened in one chain's playouts before the best place was taken. `stuck` is by the card's bit.
SUMS = np.dtype(
    [(name, "i4", (MOST_SEATS,)) for name in ("forced", "knocked_out")] + [("stuck", "i4", (64,))]
)

_urge_to_lay, _urge_to_pass = inner(habits.urge_to_lay), inner(habits.urge_to_pass)


@dataclass(frozen=True)
class Finish(race.Finish):
    outlook: ShichinarabeOutlook
    best_outlook: ShichinarabeOutlook  # That of the move with the most MERIT, over the same deals.


def search(view: ShichinarabeView, moves: Sequence[str], seed: int) -> list[Finish]:
    """Each move's MERIT, its CHANCE of the best place still open, and how the game went."""
    codes = [PASSES if move == PASS else BITS[move] for move in moves]
    finishes, sums = _race(view, codes, seed, PLAYOUTS if len(moves) > 1 else GLANCE)
    best = max(range(len(moves)), key=lambda move: finishes[move].means[MERIT])
    return [
        Finish(
            **vars(each),
            outlook=_outlook(view, sums[move, : each.deals]),
            best_outlook=_outlook(view, sums[best, : min(each.deals, finishes[best].deals)]),
        )
        for move, each in enumerate(finishes)
    ]


def chance(view: ShichinarabeView, seed: int) -> float:
    """The seat's chance of the best place still open, whoever is to move."""
    return _race(view, [_NO_MOVE], seed, GLANCE)[0][0].means[CHANCE]


def _race(
    view: ShichinarabeView, moves: list[int], seed: int, budget: int
) -> tuple[list[race.Finish], Array]:
    start, spare, known = position(view), np.zeros(1, POSITION), evidence(view)
    codes, base = np.array(moves, np.int64), Random(seed).getrandbits(60)
    sums = np.zeros((len(moves), race.most_deals(budget // CHAIN)), SUMS)

    def playouts(running: Array, first: int, last: int) -> Array:
        results, luck = np.zeros((len(running), last - first, 2)), base + first * _STRIDE**2
        _play_chains(start, spare, view.seat, *known, codes, running, luck, results, sums, first)
        return results / CHAIN

    return race.race(len(moves), budget // CHAIN, playouts), sums


def _outlook(view: ShichinarabeView, chains: Array) -> ShichinarabeOutlook:
    playouts, seats = len(chains) * CHAIN, len(view.hand_sizes)
    means = {name: (chains[name].sum(axis=0) / playouts).tolist() for name in SUMS.names or ()}
    forced, knocked_out = (tuple(means[name][:seats]) for name in ("forced", "knocked_out"))
    return ShichinarabeOutlook(
        playouts,
        forced[view.seat],
        knocked_out[view.seat],
        {card: means["stuck"][BITS[card].bit_length() - 1] for card in view.hand},
        forced,
        knocked_out,
    )


@inner
def thoughtful_move(at: Struct, fits: int, inward: int) -> int:
    """The move that the habits like best, knowing only the mover's own hand."""
    seat = at.mover
    hand = at.hand[seat]
    others = DECK & ~at.table & ~hand
    stuck, beyond = hand & behind(others, inward), others & ~ahead(hand, inward)
    best, most = PASSES, -np.inf
    while fits:
        card = fits & -fits
        fits ^= card
        run = RUN << (lowest(card) & ~7)
        urge = _urge_to_lay(count(hand & run) - 1, count(stuck & run), count(beyond & run))
        if urge > most:
            best, most = card, urge
    if not at.spare[seat] or hand == best:
        return best
    shortest, lead = True, -_STRIDE
    for rival in range(at.seats):
        if rival != seat and at.hand[rival]:
            shortest &= count(hand) <= count(at.hand[rival])
            lead = max(lead, at.spare[seat] - at.spare[rival])
    return PASSES if _urge_to_pass(stuck != 0, shortest, lead) > most else best


@inner
def _play_and_note(at: Struct, move: int, seat: int, sums: Struct) -> None:
    mover, undecided, held = at.mover, not at.finished, at.hand[seat]
    play(at, move)
    if at.hand[mover] or not undecided:
        return
    if move == PASSES:
        sums.knocked_out[mover] += 1
    if (move == PASSES) == (mover == seat):  # The seat is knocked out, or a rival is home.
        while held:
            sums.stuck[lowest(held)] += 1
            held &= held - 1


@inner
def _play_out(at: Struct, seat: int, holders: int, seed: int, sums: Struct) -> int:
    """The place that `seat` takes."""
    while at.hand[seat] and at.mover != OVER:
        inward = turned(at.table, at.tunnel)
        fits = at.hand[at.mover] & open_cards(at.table, inward)
        seed += 1
        if not fits:
            move = PASSES
        elif at.mover == seat or (holders >> at.mover & 1 and scramble(seed) > CARELESS * CERTAIN):
            move = thoughtful_move(at, fits, inward)
        else:
            move = any_of(fits, scramble(seed))
        if not at.finished:
            sums.forced[at.mover] += not fits
        _play_and_note(at, move, seat, sums)
    return int(at.place[seat])


@kernel
def _play_chains(
    start: Array,
    spare: Array,
    seat: int,
    rivals: Array,
    turns: Array,
    slots: Array,
    moves: Array,
    running: Array,
    seed: int,
    results: Array,
    sums: Array,
    first: int,
) -> None:
    tunnel = start[0].tunnel
    for chain in range(results.shape[1]):
        shuffle(rivals, turns, slots, tunnel, seed + chain * _STRIDE**2)
        for deal in range(CHAIN):
            luck = seed + chain * _STRIDE**2 + (3 * deal + 1) * _STRIDE
            stir(rivals, turns, slots, tunnel, luck, SWAPS_A_DEAL if deal else SETTLING_SWAPS)
            holders = draw_holders(rivals, luck + _STRIDE)
            for index in range(len(running)):
                spare[0] = start[0]
                at, move, noted = spare[0], moves[running[index]], sums[running[index], first + chain]
                for other in range(at.seats):
                    at.hand[other] |= rivals[other].hand
                if move != _NO_MOVE:
                    _play_and_note(at, move, seat, noted)
                place = _play_out(at, seat, holders, luck + 2 * _STRIDE, noted)
                results[index, chain, MERIT] += (place == 0) - PLACE * place
                results[index, chain, CHANCE] += place == 0
