"""Every fact of every move, held to an oracle that shares no code with the coach."""

from dataclasses import replace
from random import Random

import pytest

from hanafuda import coach
from hanafuda.coach.facts import Fact
from hanafuda.games.protocol import Standing
from tests.coach import oracle
from tests.coach.positions import states
from tests.coach.sevens import varied_states
from tests.games.tables import fishing, house, play


def kinds_in(*packages, base=Fact):
    found = set()
    for shape in base.__subclasses__():
        if hasattr(shape, "kind") and shape.__module__.split(".")[2] in packages:
            found.add(shape.kind)
        found |= kinds_in(*packages, base=shape)
    return found


def proved_kinds(asked):
    met = set()
    for state, level in asked:
        for option in coach.advise(state.view(state.to_move), level).options:
            facts = [fact.to_json() for fact in option.facts]
            assert not oracle.faults(state, option.move, facts), (option.move, state)
            met.update(fact["kind"] for fact in facts)
    return met


def test_no_fact_of_a_flower_game_is_false_or_missing_under_any_rules():
    rng, found = Random(6), list(states(6))
    calls = [replace(s, match=Standing(rounds=12, scores=(4, 9))) for s in found if s.phase == "call"]
    asked = [(state, "normal") for state in found[::7] + calls[::4]]
    asked += [(state, "coach") for state in rng.sample(found, 100) + calls[:10]]
    plays = [s for s in found if s.phase == "play" and hasattr(s, "calls")][:30]
    asked += [(replace(s, round=6, match=Standing(rounds=6, scores=(0, 25))), "coach") for s in plays]
    assert proved_kinds(asked) == kinds_in("fishing", "calling")


def test_no_fact_of_shichinarabe_is_false_or_missing():
    found = list(varied_states(32, seed=8))
    asked = [(state, "normal") for state in found[::2]]
    asked += [(state, "coach") for state in Random(0).sample(found, 150)]
    assert proved_kinds(asked) == kinds_in("shichinarabe")


def facts_of(record, move):
    state = play(record)
    return state, [fact.to_json() for fact in coach.advise(state.view(0), "normal").option(move).facts]


def blue_threat(field="", their_hand="jan-plain-1 feb-plain-1", **keys):
    theirs = "jun-ribbon jun-plain-1 sep-ribbon sep-plain-1"
    hand = "oct-plain-1 may-plain-1" if len(their_hand.split()) == 2 else "oct-plain-1"
    return fishing([hand, their_hand], field, captured=["", theirs], **keys)


def test_the_oracle_catches_a_false_fact_and_a_missing_one():
    state, facts = facts_of(blue_threat(), "oct-plain-1")
    feeds = {"kind": "feeds", "card": "oct-ribbon", "points": 5}
    assert feeds in facts and not oracle.faults(state, "oct-plain-1", facts)
    for wrong in (feeds | {"points": 10}, feeds | {"card": "oct-deer"}, {"kind": "safe"}):
        assert oracle.faults(state, "oct-plain-1", [*facts, wrong]) == [f"false: {wrong}"]
    facts.remove(feeds)
    assert oracle.faults(state, "oct-plain-1", facts) == [f"missing: {feeds}"]


@pytest.mark.parametrize(
    ("keys", "points"),
    [({"calls": [1, 0]}, 10), ({"calls": [1, 0], "rules": house(points={"aotan": 7})}, 28)],
)
def test_a_discard_feeds_the_points_that_the_opponent_could_stop_for_doublings_included(keys, points):
    assert {"kind": "feeds", "card": "oct-ribbon", "points": points} in facts_of(
        blue_threat(**keys), "oct-plain-1"
    )[1]


@pytest.mark.parametrize(("their_hand", "feared"), [("jan-plain-1", True), ("", False)])
def test_an_opponent_with_no_turn_left_can_be_neither_fed_nor_blocked(their_hand, feared):
    discard = facts_of(blue_threat("", their_hand), "oct-plain-1")[1]
    capture = facts_of(blue_threat("oct-ribbon", their_hand), "oct-plain-1")[1]
    assert any(fact["kind"] == "feeds" for fact in discard) == feared != ({"kind": "safe"} in discard)
    assert ({"kind": "blocks", "yaku": "aotan", "card": "oct-ribbon"} in capture) == feared


def test_in_hana_awase_an_empty_hand_is_a_threat_while_the_pile_lasts():
    state = play(blue_threat("", "") | {"game": "hana-awase", "rules": "standard"})
    assert "complete Blue Ribbons" in coach.advise(state.view(0), "normal").best.why
    last = replace(state, pile=("oct-ribbon",))
    assert "nobody plays after you" in coach.advise(last.view(0), "normal").best.why


def test_a_small_yaku_scores_while_fog_spoils_the_better_one_that_would_outrank_it():
    mine = "aug-moon sep-cup apr-ribbon jun-ribbon jul-ribbon nov-ribbon"
    rules = house(best_yaku_only=True, rain_and_fog=True)
    hands = ["feb-ribbon may-plain-1", "jan-plain-1 mar-plain-1"]
    record = fishing(hands, "feb-plain-2 dec-plain-2", captured=[mine, ""], rules=rules)
    state = replace(play(record), banked=({}, {}))  # The fog came before the sake cup did.
    facts = [fact.to_json() for fact in coach.advise(state.view(0), "normal").option("feb-ribbon").facts]
    assert state.play("feb-ribbon")[0].play("stop")[0].outcome.scores[0] == 1
    assert [fact["points"] for fact in facts if fact["kind"] == "scores"] == [1]
    assert not oracle.faults(state, "feb-ribbon", facts)
