"""What the opponent's play says about their hand. One who left the moon lying probably holds no pampas."""

from math import exp

import numpy as np

from hanafuda.coach.fast import fishing
from hanafuda.coach.fast import koikoi_policy as policy
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import Array, Struct
from hanafuda.coach.fast.jit import count, kernel, lowest
from hanafuda.coach.fast.koikoi_past import Past
from hanafuda.games.koikoi import KoiKoiView

# People don't play like the network, so no move rules a hand out.
SLACK = 0.35  # A move this many points worse is e times less likely.
WHIM = 0.05  # The share of moves taken to be made for no reason.


def deals(
    view: KoiKoiView, past: Past, player: policy.Player, number: int, rng: np.random.Generator
) -> Array:
    """Deals as from `fishing.shuffles`, with each hand as frequent as it is likely."""
    theirs, held = past.positions["mover"] != view.seat, view.hand_sizes[1 - view.seat]
    if not theirs.any() or not held:
        return _even_shuffles(view, number, rng)
    hands, times = np.unique(
        (1 << _even_shuffles(view, number, rng)[:, :held]).sum(axis=1), return_counts=True
    )
    odds = times.astype(float)
    _weigh(*player, past.positions[theirs], past.moves[theirs], hands, odds)
    # Evenly spaced picks follow the odds more closely than independent ones.
    marks = (np.arange(number) + rng.random()) / number * odds.sum()
    picked = hands[rng.permutation(np.searchsorted(odds.cumsum()[:-1], marks))]
    # Each picked hand is swapped into a fresh shuffle, which leaves most of the pile as even as it was.
    dealt = _even_shuffles(view, number, rng)
    wanted, hand, pile = picked[:, None] >> dealt & 1 == 1, dealt[:, :held], dealt[:, held:]
    leaving, joining = ~wanted[:, :held], wanted[:, held:]
    hand[leaving], pile[joining] = pile[joining], hand[leaving]
    return dealt


def _even_shuffles(view: KoiKoiView, number: int, rng: np.random.Generator) -> Array:
    """Fair shuffles of the unseen cards, in runs that put each card in each place once, to cancel luck."""
    size = len(view.unseen)
    runs = -(-number // max(1, size))
    cards, turns = fishing.shuffles(view, runs, rng), np.arange(size)
    places = rng.permuted(np.tile(turns, (runs, 1)), axis=1)
    twice = np.tile(cards, 2)
    squares = twice[np.arange(runs)[:, None, None], places[:, None] + turns[:, None]]
    return squares.reshape(runs * size, size)[:number] if size else cards


@kernel
def _weigh(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    net: Array,
    notes: Struct,
    past: Array,
    moves: Array,
    hands: Array,
    odds: Array,
) -> None:
    for step in range(len(past)):
        at = past[step]
        for seat in range(2):
            at.banked[seat] = law.total(rules, at.pile[seat], at.field, at.calls[seat])
        since = at.hand[at.mover]
        for index in range(len(hands)):
            at.hand[at.mover] = since | hands[index]
            choices = others = fishing.legal(at)
            most, appeal = notes.values[policy.appraise(rules, layout, aim, net, notes, at, choices)], 0.0
            while others:
                appeal += exp((notes.values[lowest(others)] - most) / SLACK)
                others &= others - 1
            made = exp((notes.values[moves[step]] - most) / SLACK)
            odds[index] *= (1 - WHIM) * made / appeal + WHIM / count(choices)
