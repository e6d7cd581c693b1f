from dataclasses import replace
from random import Random

import pytest

from hanafuda import cards, coach
from hanafuda.errors import HanafudaError
from hanafuda.games import koikoi, records
from hanafuda.games.protocol import Standing
from tests.coach.positions import random_round, reshuffled, states
from tests.games.tables import fishing, house, play

QUIET = "jan-plain-1 feb-plain-1 apr-plain-1 jul-plain-1"


def advice_for(record, moves="", level="coach"):
    state = play(record, moves)
    return coach.advise(state.view(state.to_move), level)


def safe_call(**keys):
    """Seat 0 has a second viewing yaku locked up, and the opponent has captured nothing."""
    hands = ["aug-plain-1 mar-plain-1 jun-plain-1 nov-lightning", QUIET]
    captured = ["sep-cup sep-plain-1 mar-ribbon mar-plain-2", ""]
    return fishing(hands, "aug-moon mar-curtain", "may-plain-1", captured=captured, **keys)


@pytest.mark.parametrize("level", coach.LEVELS)
def test_every_legal_move_is_valued_best_first_and_hidden_cards_change_nothing(level):
    rng = Random(3)
    for state in rng.sample(list(states(3)), 50):
        if rng.random() < 0.3:
            scores = tuple(rng.randrange(12) for _ in state.hands)
            state = replace(state, match=Standing(rounds=state.round, scores=scores))
        view = state.view(state.to_move)
        advice = coach.advise(view, level, seed=5)
        assert sorted(each.move for each in advice.options) == sorted(view.legal)
        gaps = [advice.gap(each) for each in advice.options]
        assert gaps == sorted(gaps) and advice.nudge and advice.searched == (level == "coach")
        assert advice == coach.advise(reshuffled(state, view.seat, rng).view(view.seat), level, seed=5)
        assert advice.best.move == coach.choose(view, level, seed=5)


def test_the_coach_blocks_the_yaku_that_easy_overlooks_for_a_bright():
    record = fishing(
        ["oct-plain-1 nov-lightning apr-plain-2 may-plain-2", QUIET],
        "oct-ribbon nov-rain-man",
        captured=["", "jun-ribbon jun-plain-1 sep-ribbon sep-plain-1"],
    )
    advice = advice_for(record)
    assert advice.best.move == "oct-plain-1" and "Blue Ribbons" in advice.nudge
    assert advice_for(record, level="normal").best.move == "oct-plain-1"
    assert advice_for(record, level="easy").best.move == "nov-lightning"


def test_a_call_shows_the_points_now_the_points_of_going_on_and_the_risk():
    advice = advice_for(safe_call(), "aug-plain-1")
    stop, call = advice.option("stop"), advice.option("koi-koi")
    assert (stop.value, stop.lose_chance) == (5, 0)
    assert advice.best is call and call.value > 18 and call.lose_chance < 0.01


def test_normal_calls_when_it_is_safe_and_easy_never_dares():
    assert advice_for(safe_call(), "aug-plain-1", "normal").best.move == "koi-koi"
    assert advice_for(safe_call(), "aug-plain-1", "easy").best.move == "stop"


def test_values_follow_the_house_rules():
    rules = house(points={"hanami-zake": 100}, double_big_score=False)
    assert advice_for(safe_call(rules=rules), "aug-plain-1").best.value == pytest.approx(105, abs=1)


@pytest.mark.parametrize("level", ["normal", "coach"])
def test_the_last_round_is_played_for_the_match(level):
    def advised(record, scores, round_=3):
        match = {"round": round_, "match": {"rounds": 3, "scores": scores}}
        return advice_for(record | match, "aug-plain-1", level).best

    won = advised(safe_call(), [0, 4])
    assert (won.move, won.match_chance) == ("stop", 1) and "and the match" in won.why
    assert advised(safe_call(), [0, 4], round_=2).move == "koi-koi"

    theirs = "jun-ribbon jun-plain-1 sep-ribbon sep-plain-2 jul-boar jul-plain-2 jun-butterflies jun-plain-2"
    hands = ["aug-plain-1 nov-lightning dec-plain-1 apr-plain-2", QUIET]
    risky = fishing(hands, "aug-moon oct-ribbon", "may-plain-1", captured=["sep-cup sep-plain-1", theirs])
    assert advised(risky, [0, 6], round_=2).move == "stop"
    assert advised(risky, [0, 6]).move == "koi-koi"


def test_a_last_turn_is_valued_as_the_engine_would_over_every_draw():
    rng, checked = Random(4), 0
    while checked < 6:
        for state, move in random_round(koikoi.GAME, "bonus", 2, rng):
            last = state.phase == "play" and sum(map(len, state.hands)) == 1
            # A choice between two matches comes before the draw, which `_best_end` would know.
            if last and state.play(move)[0].phase != "take-played":
                ends = [_best_end(replace(state, pile=(card,)), state.to_move) for card in state.pile]
                spread, value = max(ends) - min(ends), coach.advise(state.view(state.to_move)).best.value
                assert value == pytest.approx(sum(ends) / len(ends), abs=0.01 + 0.05 * spread)
                checked += spread > 0


def _best_end(state, seat):
    if state.outcome:
        return state.outcome.scores[seat] - state.outcome.scores[1 - seat]
    return max(_best_end(state.play(move)[0], seat) for move in state.legal_moves())


def test_an_opponent_who_left_the_cup_lying_is_taken_not_to_hold_its_month():
    import numpy as np

    from hanafuda.coach.fast import fishing as bits
    from hanafuda.coach.fast import koikoi_belief, koikoi_search

    hands = ["oct-plain-1 jun-plain-1 nov-lightning dec-plain-1", QUIET]
    record = fishing(hands, "sep-cup", "may-plain-1", captured=["", "aug-moon aug-plain-1"], to_move=1)
    view = play(record, "jan-plain-1").view(0)
    playouts = koikoi_search.Playouts(view)
    deals = koikoi_belief.deals(view, playouts.past, playouts.player, 2000, np.random.default_rng(0))
    assert all(sorted(deal) == [bits.numbers()[card] for card in view.unseen] for deal in deals[:50])
    held = {card: (deals[:, :3] == bits.numbers()[card]).mean() for card in ("sep-plain-1", "apr-plain-2")}
    assert 0 < held["sep-plain-1"] < held["apr-plain-2"] / 3


def test_before_the_opponent_has_moved_the_deals_put_each_card_in_each_place_equally_often():
    import numpy as np

    from hanafuda.coach.fast import koikoi_belief, koikoi_search

    view = koikoi.deal("beginner", 2, 0, Random(1)).opening().view(0)
    playouts, unseen = koikoi_search.Playouts(view), len(view.unseen)
    deals = koikoi_belief.deals(view, playouts.past, playouts.player, 5 * unseen, np.random.default_rng(0))
    assert len(np.unique(deals, axis=0)) == len(deals)
    assert all(np.unique(place, return_counts=True)[1].tolist() == [5] * unseen for place in deals.T)


def test_whatever_the_opponent_is_dealt_each_other_card_is_as_likely_to_be_drawn_next():
    import numpy as np

    from hanafuda.coach.fast import koikoi_belief, koikoi_search

    hands = ["oct-plain-1 jun-plain-1 nov-lightning dec-plain-1", QUIET]
    view = play(fishing(hands, "sep-cup", "may-plain-1", to_move=1), "jan-plain-1").view(0)
    playouts, pile = koikoi_search.Playouts(view), view.pile_size
    deals = koikoi_belief.deals(view, playouts.past, playouts.player, 20_000, np.random.default_rng(0))
    for card in deals[0]:
        in_pile = deals[(deals[:, :3] != card).all(axis=1)]
        assert (in_pile[:, 3] == card).mean() == pytest.approx(1 / pile, rel=0.1)


def test_two_plains_of_a_month_are_said_to_be_the_same():
    advice = advice_for(fishing(["aug-plain-1 aug-plain-2", "jan-plain-1 feb-plain-1"], "aug-moon"))
    assert advice.close and "would do just as well" in advice.explanation.text


def test_only_the_search_says_that_two_different_cards_are_too_close_to_call():
    record = fishing(["oct-plain-1 may-plain-1", "jan-plain-1 feb-plain-1"], "oct-ribbon may-ribbon")
    advice = advice_for(record, level="easy")
    assert advice.gap(advice.options[1]) == 0
    assert not advice.close and "as good" not in advice.explanation.text


def test_advice_needs_a_known_level_and_a_turn():
    state = play(safe_call())
    with pytest.raises(HanafudaError, match="no level called 'hard'"):
        coach.advise(state.view(0), "hard")
    with pytest.raises(HanafudaError, match="not this seat's turn"):
        coach.choose(state.view(1))


def test_a_sure_yaku_is_taken_in_a_composed_position_with_short_hands():
    hands = [["sep-plain-1", "may-plain-1"], ["jul-plain-1", "dec-plain-1"]]
    field, captured = ["sep-cup", "feb-plain-1"], [["aug-moon", "aug-plain-1"], []]
    listed = {*hands[0], *hands[1], *field, *captured[0]}
    pile = [card for card in cards.all_cards() if card not in listed]
    layout = {"hands": hands, "field": field, "pile": pile, "start": {"captured": captured}}
    record = records.parse({"game": "koikoi", "rules": "beginner", "dealer": 0, **layout})
    assert coach.advise(record.opening().view(0)).option("sep-plain-1").value >= 5
