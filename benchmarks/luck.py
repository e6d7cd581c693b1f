"""How much of a Koi-Koi round's result was the luck of the cards, judged with both hands in view.

Had both seats played as the network does, an average deal would bring a known result. Each move that departs
from the network's changes it by the gap between their playouts. Whatever else the round brought is luck. That
averages zero whoever plays and however well, so taking it off leaves a mean alone and narrows its interval.
"""

from functools import cache
from itertools import chain
from random import Random
from typing import Any

import numpy as np

from hanafuda.coach.estimates import result
from hanafuda.coach.fast import fishing, koikoi_past, koikoi_policy, stakes
from hanafuda.coach.fast.fishing import Array, Struct
from hanafuda.coach.fast.jit import kernel
from hanafuda.coach.fast.koikoi_search import Playouts, whole_rounds
from hanafuda.coach.heuristics import are_twins
from hanafuda.games import koikoi, records
from hanafuda.games.koikoi import KoiKoiState
from hanafuda.games.protocol import Record

PLAYOUTS, AVERAGED_DEALS, POOL = 120, 300, 8000


def of_a_round(record: Record, seat: int) -> float:
    """In a match it is a chance of winning that, and otherwise points. A lucky hand's is left in."""
    opening: Any = record.opening()
    if opening.outcome:
        return 0.0
    # All is worked out for seat 0 and seeded by the deal, so that errors cancel when seats are changed.
    playouts, deal = Playouts(opening.view(0)), [fishing.bits(hand) for hand in opening.hands]
    steps: Any = records.steps(record)
    expected = _average_deal(opening, playouts, np.random.default_rng(deal))
    for step in steps:
        expected += _gain(step.before, step.move, np.random.default_rng([*deal, len(step.before.history)]))
    outcome = steps[-1].after.outcome
    luck = (playouts.stakes.after(outcome) if playouts.stakes else result(outcome, 0)) - expected
    return -luck if seat else luck


def _average_deal(opening: KoiKoiState, playouts: Playouts, rng: np.random.Generator) -> float:
    decks = rng.choice(_pool(), AVERAGED_DEALS, replace=False)
    return _mean(whole_rounds(opening.rules, playouts.player, opening.dealer, decks), playouts)


def networks_move(state: KoiKoiState, playouts: Playouts) -> str:
    """The move that a playout makes here."""
    at = koikoi_past.retrace(state.view(0)).now[0]
    at["hand"][1] = fishing.bits(state.hands[1])
    return list(fishing.numbers())[_networks_move(*playouts.player, at)]


def _gain(state: KoiKoiState, move: str, rng: np.random.Generator) -> float:
    """What the move does for seat 0, beside the network's move."""
    playouts, numbers = Playouts(state.view(0)), fishing.numbers()
    usual = networks_move(state, playouts)
    if usual == move or are_twins(usual, move):
        return 0.0
    held = len(state.hands[1])
    deals = np.tile([numbers[card] for card in (*state.hands[1], *state.pile)], (PLAYOUTS, 1))
    deals[:, held:] = rng.permuted(deals[:, held:], axis=1)
    made, instead = playouts(np.array([numbers[move], numbers[usual]]), deals)
    return _mean(made, playouts) - _mean(instead, playouts)


def _mean(ended: Array, playouts: Playouts) -> float:
    scores, match = ended["score"][:, :2], playouts.stakes
    return float((match.chance(scores, ended["dealer"]) if match else stakes.results(scores, 0)).mean())


@cache
def _pool() -> Array:
    """Deals without a lucky hand, under the `beginner` rules."""
    rng, numbers = Random(0), fishing.numbers()
    dealt = (koikoi.deal("beginner", 2, 0, rng) for _ in range(POOL))
    fair = (each for each in dealt if not any(map(koikoi.lucky_hand, each.hands)))
    return np.array([[numbers[card] for card in chain(*each.hands, each.field, each.pile)] for each in fair])


@kernel
def _networks_move(rules: Struct, layout: Struct, aim: Struct, net: Array, notes: Struct, at: Struct) -> int:
    return koikoi_policy.appraise(
        rules, layout, aim, net, notes, at, koikoi_policy.distinct_moves(layout, at)
    )
