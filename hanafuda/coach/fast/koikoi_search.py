"""Plays Koi-Koi moves out over deals that fit the view. In a playout each seat sees only its own hand."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from hanafuda.coach.estimates import Estimate
from hanafuda.coach.fast import (
    endings,
    fishing,
    koikoi_aims,
    koikoi_belief,
    koikoi_features,
    koikoi_past,
    koikoi_weights,
    measures,
    stakes,
)
from hanafuda.coach.fast import koikoi_policy as policy
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import CALL, OVER, PLAY, STOPS, Array, Struct
from hanafuda.coach.fast.jit import count, inner, kernel, lowest
from hanafuda.games import koikoi
from hanafuda.games.koikoi import KoiKoiView
from hanafuda.games.koikoi_rules import KoiKoiRules

DEALS_A_SEARCH = 1000  # A search spends at most two playouts for each.
DEALS_A_GLANCE = 400  # For a position in which the seat has no move.
SAMPLE = 8000  # Rounds played to learn how they end under a rule set.
# Whatever a playout gains beyond the network's estimates at the seat's next turns is taken to be luck.
TRUST = np.array([0.1, 0.15, 0.2, 0.25])  # The weight of each estimate. The real result has the rest.
LEFT_OVER = 8  # The pile's cards that a round never reaches.


def search(view: KoiKoiView, seed: int, only: Collection[str] = ()) -> dict[str, Estimate]:
    """Each legal move's prospects; when it is the other seat's turn, the position's, under the key ""."""
    playouts, number = Playouts(view), DEALS_A_SEARCH if view.legal else DEALS_A_GLANCE
    deals = koikoi_belief.deals(
        view, playouts.past, playouts.player, number, np.random.default_rng(abs(seed))
    )
    ids = endings.yaku_ids(view.yaku_in_play(view.seat))
    return measures.estimates(view, deals, playouts, playouts.stakes, ids, only)


class Playouts:
    """Plays a view out, with both seats playing for the match if there is one."""

    def __init__(self, view: KoiKoiView) -> None:
        self.stakes, self._after_a_draw = stakes_of(view), koikoi.ran_out(view.rules, view.dealer).next_dealer
        self.player = _player(view.rules, view.round, koikoi_aims.aim(self.stakes, self._after_a_draw))
        self.past, composed = koikoi_past.retrace(view), _composed(view)
        trust = TRUST if _familiar(view.rules) and not composed else TRUST[:0]
        self._start = self.past.now.repeat(2), view.seat, fishing.hidden_sizes(view), trust, composed

    def __call__(self, moves: Array, deals: Array) -> Array:
        """The endings, by move and deal."""
        out = np.zeros((len(moves), len(deals)), endings.ENDING)
        out["dealer"] = self._after_a_draw
        _play_out(*self.player, *self._start, moves, deals, out)
        return out


def stakes_of(view: KoiKoiView) -> stakes.Stakes | None:
    return stakes.of(view, sample(view.rules)) if view.match else None


@lru_cache(maxsize=64)
def sample(rules: KoiKoiRules) -> stakes.Rounds:
    """Rounds that the network plays for points. A lucky hand, which is rare, is played like any other."""
    decks, _ = fishing.fresh_deals(SAMPLE, 2, koikoi.HAND, koikoi.FIELD)
    ended = whole_rounds(rules, _player(rules, 1, koikoi_aims.aim(None)), 0, decks)
    return stakes.Rounds(ended["score"][:, :2].copy(), ended["dealer"].copy())


def whole_rounds(rules: KoiKoiRules, player: policy.Player, dealer: int, decks: Array) -> Array:
    """How the network's round ends with each deck, which holds the two hands, the field and then the pile."""
    ended, room = np.zeros((1, len(decks)), endings.ENDING), np.zeros(2, fishing.POSITION)
    ended["dealer"], room["dealer"], room["mover"] = koikoi.ran_out(rules, dealer).next_dealer, dealer, dealer
    sizes = np.array([koikoi.HAND, koikoi.HAND, koikoi.FIELD])
    _play_out(*player, room, 0, sizes, TRUST[:0], False, np.array([measures.NO_MOVE]), decks, ended)
    return ended[0]


def _player(rules: KoiKoiRules, month: int, aim: Array) -> policy.Player:
    layout = koikoi_features.layout(rules, month)
    return policy.Player(law.encode(rules, month), layout, aim[0], koikoi_weights.load(), policy.notes())


def _composed(view: KoiKoiView) -> bool:
    """Whether no deal leads here: a lesson may give short hands and leave the other cards in the pile."""
    return view.pile_size > sum(view.hand_sizes) + LEFT_OVER + (view.phase == "take-played")


@lru_cache(maxsize=64)
def _familiar(rules: KoiKoiRules) -> bool:
    """Whether the yaku are worth what they were when the network was trained."""
    keys: tuple[str, ...] = ("points", "points_after_call", "further_cards_score", "big_score", "call_bonus")
    known = KoiKoiRules.named().values()
    keys += ("calls_multiply", "captured_rain")
    return rules.oya_ken <= 6 and any(
        all(getattr(rules, k) == getattr(each, k) for k in keys) for each in known
    )


@kernel
def _play_out(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    net: Array,
    notes: Struct,
    room: Array,
    seat: int,
    sizes: Array,
    trust: Array,
    composed: bool,
    moves: Array,
    deals: Array,
    out: Array,
) -> None:
    at = room[1]
    for number in range(len(deals)):
        deal = deals[number]
        for index in range(len(moves)):
            room[1], ending = room[0], out[index, number]
            fishing.deal_out(at, deal, sizes)
            if moves[index] >= 0:
                law.play(rules, at, moves[index], deal)
            endings.begin(ending, at)
            estimated, trusted, turns = 0.0, 0.0, 0
            while at.phase != OVER:
                mover, choices = at.mover, policy.distinct_moves(layout, at)
                judged = turns < len(trust) and mover == seat and at.phase == PLAY
                if count(choices) == 1 and not judged:
                    move = lowest(choices)
                elif at.phase == CALL and composed:  # The network has met only dealt rounds.
                    move = _cautious_call(rules, aim, at)
                else:
                    move = policy.appraise(rules, layout, aim, net, notes, at, choices)
                if judged:
                    estimated, trusted = estimated + trust[turns] * notes.values[move], trusted + trust[turns]
                    turns += 1
                law.play(rules, at, move, deal)
                if endings.note_turn(ending, at, mover) and mover != seat:
                    ending.danger = _has_risen(rules, at, mover)
            ending.gain = koikoi_aims.result(aim, at, seat)
            ending.luck = trusted * ending.gain - estimated
            _note_ending(rules, at, ending)


@inner
def _cautious_call(rules: Struct, aim: Struct, at: Struct) -> int:
    """Stop, unless that would lose the match."""
    loses = law.points_now(rules, at) < aim.enough[at.mover] - 1 < koikoi_aims.NEVER - 1
    return fishing.CALLS if loses else STOPS


@inner
def _note_ending(rules: Struct, at: Struct, ending: Struct) -> None:
    endings.finish(ending, at)
    winner = at.mover
    if _has_risen(rules, at, winner):
        ending.winners, ending.dealer = 1 << winner, winner
        called, best_only = min(at.calls[winner], 1), rules.best_yaku_only != 0
        pile, table = at.pile[winner], rules.yaku[called]
        if fishing.total(table, pile, at.field, best_only) < law.total(rules, pile, at.field, called):
            table = rules.cup_as_plain[called]
        endings.note_yaku(ending.yaku[winner], table, pile, at.field, best_only)


@inner
def _has_risen(rules: Struct, at: Struct, seat: int) -> bool:
    return bool(law.total(rules, at.pile[seat], at.field, at.calls[seat]) > at.banked[seat])
