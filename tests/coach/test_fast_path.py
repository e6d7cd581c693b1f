"""The compiled rules are a second copy, so they are held to the engine move by move."""

from random import Random

import numpy as np
import pytest

from hanafuda import cards
from hanafuda.games import hana_awase, koikoi
from tests.coach.positions import random_round, tables
from tests.games.tables import fishing as position
from tests.games.tables import play as after_moves


@pytest.mark.parametrize(("game", "rounds"), [(koikoi.GAME, 6), (hana_awase.GAME, 8)], ids=["koikoi", "hana"])
def test_the_fast_rules_agree_with_the_engine_under_every_rule_set_and_option(game, rounds):
    import numba

    from hanafuda.coach.fast import fishing, koikoi_past, koikoi_rules
    from hanafuda.coach.fast import hana_awase as awase_rules

    is_koikoi = game is koikoi.GAME
    fast_play, legal, number = (
        (koikoi_rules if is_koikoi else awase_rules).play,
        fishing.legal,
        fishing.numbers(),
    )

    @numba.njit
    def play(rules, at, move, deal):
        offered = legal(at)
        fast_play(rules, at, move, deal)
        return offered

    def encoded(state):
        at = (koikoi_past.retrace(state.view(0)).now if is_koikoi else fishing.position(state.view(0)))[0]
        at["hand"][: len(state.hands)] = [fishing.bits(hand) for hand in state.hands]
        return at

    rng, endings = Random(1), set()
    for table in [each for each in tables(rng) if each[0] is game] * rounds:
        at = None
        for state, move in random_round(*table, rng):
            if at is None:
                at, deal = encoded(state), np.array([number[card] for card in state.pile])
                rules = (
                    koikoi_rules.encode(state.rules, state.round)
                    if is_koikoi
                    else awase_rules.encode(state.rules, table[2])
                )
            assert play(rules, at, number[move], deal) == fishing.bits(state.legal_moves())
            after, _ = state.play(move)
            wanted = encoded(after)
            for key in ("hand", "pile", "field", "calls", "banked", "phase", "passed"):
                assert at[key].tolist() == wanted[key].tolist(), (table, key)
            if after.outcome:
                assert tuple(at["score"][: table[2]]) == after.outcome.scores, table
                endings.add(after.outcome.reason if is_koikoi else bool(after.outcome.fuke))
            else:
                assert at["mover"] == after.to_move
    reasons = {"stop", "last-card", "one-call", "own-call", "oya-ken", "draw"}
    assert endings == (reasons if is_koikoi else {True, False})


def test_the_fast_score_of_any_pile_is_the_engines():
    """Random rounds seldom reach the large piles in which the cup's two roles differ."""
    import numba

    from hanafuda.coach.fast import fishing, koikoi_rules

    total, payout = koikoi_rules.total, koikoi_rules.payout

    @numba.njit
    def points(rules, pile, field, calls, their_calls):
        return payout(rules, total(rules, pile, field, calls), calls, their_calls)

    rng, cup_mattered = Random(3), 0
    for game, spec, _ in tables(rng):
        if game is not koikoi.GAME:
            continue
        rules, month = game.rules.resolve(spec), rng.randint(1, 12)
        for _ in range(40):
            deck = rng.sample(cards.all_cards(), 48)
            pile, field, calls, theirs = (
                deck[: rng.randint(8, 32)],
                deck[-4:],
                rng.randrange(6),
                rng.randrange(2),
            )
            if held := rules.score(pile, month=month, calls=calls, field=field):
                fast = points(
                    koikoi_rules.encode(rules, month), *map(fishing.bits, (pile, field)), calls, theirs
                )
                assert fast == rules.tally(held, calls=calls, opponent_calls=theirs).points, (spec, pile)
                cup_mattered += rules.cup_counts_once and "sep-cup" in pile and "kasu" in held
    assert cup_mattered > 100


def test_undoing_the_history_finds_the_table_at_each_decision():
    from hanafuda.coach.fast import fishing, koikoi_past

    rng = Random(2)
    for _ in range(30):
        made = list(random_round(koikoi.GAME, "bonus", 2, rng))
        now = made[-1][0]
        choices = [(state, move) for state, move in made[:-1] if state.phase in ("play", "call")]
        past = koikoi_past.retrace(now.view(now.to_move))
        for at, number, (state, move) in zip(past.positions, past.moves, choices, strict=True):
            assert number == fishing.numbers()[move]
            assert at["field"] == fishing.bits(state.field)
            assert list(at["pile"][:2]) == [fishing.bits(pile) for pile in state.captured]
            assert tuple(at["calls"][:2]) == state.calls
            other = 1 - now.to_move
            assert at["hand"][other] == fishing.bits(set(state.hands[other]) - set(now.hands[other]))


@pytest.mark.parametrize(
    ("moves", "marks"),
    [
        ("jan-plain-1", {"aug": 1, "sep": 1}),
        ("mar-plain-1", {"jan": 3, "aug": 3, "sep": 3}),
        ("jan-plain-1 oct-plain-1 aug-plain-1", {"sep": 3, "feb": 1, "apr": 1, "oct": 1}),
    ],
    ids=["taking another", "taking nothing", "twice, or taking it after all"],
)
def test_the_months_that_a_seat_left_lying_are_marked(moves, marks):
    from hanafuda.coach.fast import koikoi_past

    hands = ["jan-plain-1 aug-plain-1 mar-plain-1", "oct-plain-1 nov-lightning dec-plain-1"]
    record = position(hands, "jan-crane aug-moon sep-cup", "feb-plain-1 apr-plain-1 may-plain-1")
    passed = int(koikoi_past.retrace(after_moves(record, moves).view(1)).now["passed"][0, 0])
    months = (card[:3] for card in cards.all_cards()[::4])
    assert {month: mark for at, month in enumerate(months) if (mark := passed >> 4 * at & 15)} == marks


def test_a_race_keeps_to_its_budget_and_finds_a_small_edge_under_shared_luck():
    from hanafuda.coach.fast.race import most_deals, race

    rng = np.random.default_rng(0)
    truth = np.array([0.0, -5, 0.3, -1, -2, -3, -4, -6])
    results = truth[:, None] + 10 * rng.normal(size=most_deals(4000)) + rng.normal(size=(8, most_deals(4000)))
    spent = np.zeros(8)

    def playouts(moves, first, last):
        spent[moves] += last - first
        return results[moves, first:last, None]

    finishes = race(8, 4000, playouts)
    assert spent.sum() <= 4000 and spent[2] > 5 * spent[1]
    for finish, true in zip(finishes, truth, strict=True):
        assert abs(finish.means[0] - finishes[2].means[0] - (true - 0.3)) <= 4 * finish.noise


def test_a_race_in_a_hurry_ends_early_only_when_the_winner_is_clear():
    from hanafuda.coach.fast.race import most_deals, race

    luck = np.random.default_rng(0).normal(size=(2, most_deals(4000), 1))
    for edge, deals in ((1.0, 1000), (0.0, 2000)):
        results = luck + np.array([edge, 0])[:, None, None]
        finishes = race(2, 4000, lambda moves, first, last, r=results: r[moves, first:last], hurry=True)
        assert [finish.deals for finish in finishes] == [deals, deals]
