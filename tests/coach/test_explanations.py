"""What the coach says: the main reason, the comparison, the nudge, and positions that it once got wrong."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from hanafuda import cards, coach
from hanafuda.coach import estimates, ideas, verdicts
from hanafuda.coach.facts import every, first
from hanafuda.coach.fast.koikoi_search import search
from hanafuda.coach.fishing import CardExplainer
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.fishing.phrases import Phrases
from hanafuda.coach.fishing.position import Position
from hanafuda.coach.fishing.reasons import Comparison
from hanafuda.coach.fishing.wording.merit import Merit
from hanafuda.coach.review import review
from hanafuda.games import koikoi, records
from hanafuda.games.match import Match
from hanafuda.games.protocol import Standing
from tests.coach import oracle
from tests.coach.positions import states
from tests.coach.test_advice import QUIET, advice_for
from tests.games.outside import outside_lines
from tests.games.tables import fishing, play


@pytest.fixture(scope="module")
def advised():
    views = [state.view(state.to_move) for state in Random(2).sample(list(states(2)), 200)]
    return [(view, coach.advise(view, names=("Ann", "Fox", "Kit", "Owl"))) for view in views]


def yaku_named(view, text):
    return {each.pattern.english for each in view.yaku_in_play(view.seat) if each.pattern.english in text}


def test_the_main_reason_is_the_weightiest_and_the_playouts_favour_the_advised_move_in_it(advised):
    checked = 0
    for view, advice in advised:
        if isinstance(view, koikoi.KoiKoiView) and view.phase != "call" and advice.versus:
            compared = CardExplainer(view, search(view, 0)).comparison(advice.best.move, advice.versus)
            if main := compared.main:
                fed = getattr(main, "takers", None) and main.points and compared.more_danger > 0
                assert compared.difference(main.seat, main.yaku) > 0 or fed
                assert main in (advice.option(advice.versus) if main in compared.worse else advice.best).facts
                name = next(
                    each for each in view.yaku_in_play(main.seat) if each.id == main.yaku
                ).pattern.english
                assert name in advice.explanation.text
                checked += 1
    assert checked > 40


def test_the_nudge_opens_the_explanation_and_never_names_the_move(advised):
    for view, advice in advised:
        assert advice.nudge.startswith(advice.explanation.situation) and advice.nudge.endswith("?")
        assert yaku_named(view, advice.nudge) <= yaku_named(view, advice.explanation.text)
        assert not re.search(r"Take |Discard |Stop\.|Call ", advice.nudge)
        assert set(advice.nudge_cards).isdisjoint(view.legal)


def test_every_equal_move_is_named_and_the_worse_one_is_compared(advised):
    for view, advice in advised:
        told = advice.explanation
        assert bool(told.contrast) == bool(advice.versus) == (1 + len(advice.equals) < len(view.legal))
        assert bool(told.equals) == bool(advice.equals)
        for move in advice.equals if view.phase != "call" else ():
            capture = first(advice.option(move).facts, kinds.Captures)
            name = cards.card(capture.taken[0] if capture else move).name.lower()
            assert name in told.equals.lower() or move[:-1] == advice.best.move[:-1]


def test_a_discard_that_lets_a_rival_score_always_says_for_how_much(advised):
    feeding = [
        (advice, each) for _, advice in advised for each in advice.options if first(each.facts, kinds.Feeds)
    ]
    assert len(feeding) > 30
    for advice, option in feeding:
        worst = max(each.points for each in every(option.facts, kinds.Feeds))
        assert f"for {worst} point" in option.why
        assert option is not advice.best or f"for {worst} point" in advice.explanation.text


def test_the_words_are_whole_sentences_that_name_the_others_and_never_the_reader(advised):
    for view, advice in advised:
        for text in (advice.explanation.text, *(verdicts.why_not(advice, move) for move in view.legal)):
            assert re.fullmatch(r"[A-Z].*\.", text) and not re.search(r"  |\.\.|\. [a-z]|None|[{}]", text), (
                text
            )
            assert ("Ann", "Fox", "Kit", "Owl")[view.seat] not in text and "opponent" not in text


def test_the_tip_about_the_contested_card_is_given_only_where_that_card_is_likelier_to_be_lost(advised):
    tipped = [advice for _, advice in advised if advice.explanation.idea is ideas.CONTESTED]
    assert len(tipped) > 3
    for advice in tipped:
        ours, theirs = (
            first(each.facts, kinds.Contested) for each in (advice.best, advice.option(advice.versus))
        )
        fewer = theirs is None or len(theirs.takers) < len(ours.takers)
        assert fewer or first(advice.option(advice.versus).facts, kinds.LeftForLater)
        assert "can wait" not in advice.explanation.contrast


def unsearched(record, better, worse):
    """The account of one move against another, whichever the search prefers."""
    state = play(record) if isinstance(record, dict) else records.replay(record)
    view = state.view(state.to_move)
    return CardExplainer(view, dict.fromkeys(view.legal, estimates.Estimate(0))).account(better, worse)


def test_a_capture_toward_a_small_set_names_the_cards_that_are_left():
    record = fishing(["jun-plain-1 jul-boar dec-plain-1 nov-lightning", QUIET], "jun-butterflies")
    told = unsearched(record, "jun-plain-1", "dec-plain-1")
    assert "needing only the boar and the deer, and you hold the boar" in told.reason


def test_a_cup_that_is_counted_among_the_plains_is_said_to_be():
    plains = " ".join(f"{month}-plain-{n}" for month in ("mar", "may", "jun") for n in (1, 2))
    theirs = "mar-curtain mar-ribbon aug-moon aug-geese"
    record = fishing(
        ["sep-cup dec-plain-1 nov-lightning oct-plain-1", QUIET], "sep-plain-1", captured=[plains, theirs]
    )
    told = unsearched(
        {**record, "rules": {"base": "beginner", "cup_is_plain": True}}, "sep-cup", "dec-plain-1"
    )
    assert "Ten Plains, because the sake cup counts as a plain too" in told.reason


def test_a_capture_that_completes_two_yaku_names_both():
    mine = "jun-ribbon jun-plain-1 oct-ribbon oct-plain-1 aug-moon aug-plain-1"
    told = unsearched(
        fishing(["sep-cup nov-lightning", "jan-plain-1 feb-plain-1"], "sep-ribbon", captured=[mine, ""]),
        "sep-cup",
        "nov-lightning",
    )
    assert all(each in told.reason for each in ("Moon Viewing", "Blue Ribbons", "stop for 20 points"))


def test_a_danger_names_every_yaku_that_it_would_make_and_all_the_cards_that_it_would_take():
    theirs = "aug-moon aug-plain-1 mar-curtain mar-plain-1"
    field = "sep-plain-2 sep-cup sep-ribbon"
    record = fishing(["nov-lightning dec-plain-1", "jan-plain-1 feb-plain-1"], field, captured=["", theirs])
    caution = unsearched(record, "nov-lightning", "dec-plain-1").caution
    assert "take all three chrysanthemum cards with the unseen chrysanthemum plain" in caution
    assert "complete Blossom Viewing and Moon Viewing, and stop for 20 points" in caution


@pytest.mark.parametrize(
    ("scores", "points", "said"),
    [
        ((30, 4), 3, "you are ahead 30 to 4 in the match, so safety matters more than points"),
        ((4, 30), 3, "you are behind 4 to 30 in the match, so you need a big score"),
        ((4, 6), 3, "it wins the match less often from a score of 4 to 6"),
        ((4, 30), 1, ""),
    ],
)
def test_a_worse_move_that_averages_more_points_is_explained_by_the_match(scores, points, said):
    record = fishing(
        ["nov-lightning dec-plain-1", "jan-plain-1 feb-plain-1"], match={"rounds": 6, "scores": scores}
    )
    found = {
        "nov-lightning": estimates.Estimate(1, match_chance=0.5),
        "dec-plain-1": estimates.Estimate(points, match_chance=0.4),
    }
    fault = CardExplainer(play(record).view(0), found).account("nov-lightning", "dec-plain-1").fault
    assert fault.partition("That move averages more points, but ")[2] == said


def test_a_yaku_that_a_capture_brings_within_one_card_is_told_beside_a_farther_reason():
    hands = ["feb-ribbon dec-plain-1 nov-lightning oct-plain-1", QUIET]
    view = play(fishing(hands, "feb-warbler", captured=["jan-ribbon jan-plain-2", ""])).view(0)
    facts = Position(view).facts("feb-ribbon", ("feb-ribbon", "feb-warbler"))
    # The other move does as much for the ribbons, which leaves the animals as the only reason.
    others = tuple(each for each in every(facts, kinds.Nears) if each.yaku != "tane")
    compared = Comparison(
        view, tuple(each for each in facts if isinstance(each, kinds.Captures | kinds.Nears)), others
    )
    told = Merit(Phrases(view, (), 0), compared, "feb-ribbon", "dec-plain-1").told(after_situation=True)
    assert told.text == "gives you a first animal, and it leaves you one card from Poem Ribbons"


def test_a_cup_that_would_change_its_kind_to_make_a_yaku_is_counted_toward_it():
    animals = "sep-cup jun-butterflies oct-deer nov-swallow may-bridge"
    plains = "jan-plain-1 jan-plain-2 mar-plain-1 mar-plain-2 dec-plain-1 dec-plain-2 dec-plain-3"
    record = fishing(
        ["apr-plain-1 aug-geese", "feb-ribbon jul-ribbon"], captured=["", f"{animals} {plains}"], calls=[0, 1]
    )
    rules = {"base": "beginner", "cup_is_plain": True, "cup_counts_once": True, "points": {"kasu": 3}}
    state = play({**record, "rules": rules})
    facts = coach.advise(state.view(0)).option("apr-plain-1").facts
    gift = next(each for each in every(facts, kinds.Gives) if each.yaku == "kasu" and each.points)
    assert not oracle.faults(state, "apr-plain-1", [each.to_json() for each in facts])
    said = Phrases(state.view(0), (), 0).standing(gift)
    assert "eight of the ten plains" in said and "counting the sake cup" in said


def test_discarding_a_bright_is_said_to_risk_it():
    record = fishing(["sep-cup mar-curtain dec-plain-1 nov-lightning", QUIET], "sep-plain-1")
    assert (
        "three unseen cherry cards could take your curtain"
        in unsearched(record, "sep-cup", "mar-curtain").fault
    )


def test_the_aid_asks_only_before_a_move_that_throws_away_a_lot():
    theirs = "jun-ribbon jun-plain-1 sep-ribbon sep-plain-1"
    hands = [
        "oct-plain-1 nov-lightning apr-plain-2 may-plain-2",
        "oct-plain-2 feb-plain-1 apr-plain-1 jul-plain-1",
    ]
    record = fishing(hands, "oct-ribbon nov-rain-man", captured=["", theirs], calls=[1, 0])
    advice = advice_for(record)
    warning = verdicts.warning(advice, "nov-lightning")
    assert "Blue Ribbons and stop for 10 points" in warning and "costs about" in warning
    assert "your maple plain" not in warning and verdicts.warning(advice, advice.best.move) is None
    assert verdicts.warning(advice_for(record, level="normal"), "nov-lightning") is None


def test_a_card_that_only_you_can_take_is_said_to_wait():
    hands = ["aug-plain-1 oct-plain-1 may-plain-2 dec-plain-1", QUIET]
    captured = ["jun-ribbon jun-plain-1 aug-geese aug-plain-2", ""]
    view = play(fishing(hands, "aug-moon oct-ribbon", captured=captured)).view(0)
    told = CardExplainer(view, dict.fromkeys(view.legal, estimates.Estimate(0))).account(
        "oct-plain-1", "aug-plain-1"
    )
    assert "only you can make that capture" in told.fault and told.idea is ideas.CAN_WAIT


def test_a_safe_discard_is_advised_over_a_cheaper_one_that_could_lose_the_round():
    plains = " ".join(f"{month}-plain-{n}" for month in ("jan", "feb", "mar", "apr", "may") for n in (1, 2))
    hands = ["oct-deer oct-ribbon aug-plain-1", "jun-plain-1 jul-plain-1 dec-plain-1"]
    state = records.replay(
        records.parse(fishing(hands, captured=["oct-plain-1 oct-plain-2", plains], calls=[0, 1]))
    )
    told = coach.advise(state.view(0), names=("you", "Fox")).explanation
    assert told.situation.startswith("Fox has called koi-koi") and told.idea is ideas.SAFE_DISCARDS
    assert "you hold the only other maple card" in told.reason
    assert "pampas plain looks cheaper" in told.contrast and "stop for 3 points" in told.contrast


def test_a_yaku_whose_last_card_is_in_your_hand_is_no_threat():
    record = fishing(
        ["oct-ribbon may-plain-1 nov-lightning dec-plain-1", QUIET],
        "may-bridge",
        captured=["oct-plain-1 oct-plain-2", "jun-ribbon jun-plain-1 sep-ribbon sep-plain-1"],
    )
    advice = advice_for(record)
    assert "Blue Ribbons" not in advice.nudge or "you hold the rest" in advice.nudge
    assert not any(fact.yaku == "aotan" for fact in every(advice.best.facts, kinds.Progress))


def dealt(seed, *rounds):
    match = Match.new(koikoi.GAME, seed)
    for number, moves in enumerate(rounds):
        match = match.next_round() if number else match
        match = replace(match, record=match.record.with_moves(moves.split()))
    return match.record


def advice_at(record, seed=0):
    state = records.replay(record)
    return coach.advise(state.view(state.to_move), seed=seed)


def recorded(game, round_, moves):
    lines = map(json.loads, outside_lines("recorded-games/rounds.jsonl"))
    record = records.parse(
        next(each for each in lines if each["source"] == f"game {game}, round {round_}")["record"]
    )
    return record.with_moves(record.moves[:moves])


def test_a_rise_in_a_yaku_already_held_is_a_danger():
    moves = """mar-curtain mar-ribbon nov-lightning jan-crane feb-ribbon nov-swallow dec-plain-1 dec-plain-2
        nov-ribbon koi-koi mar-plain-1 oct-plain-2 jul-boar may-bridge aug-geese koi-koi"""
    advice = advice_at(dealt(285, moves))
    assert kinds.Feeds("aug-plain-2", 32) in advice.option("aug-plain-1").facts
    assert "stop for 32 points" in advice.option("aug-plain-1").why and "32" in advice.explanation.text


def test_a_card_that_the_opponent_could_never_take_blocks_nothing():
    advice = advice_at(recorded(91, 4, 6))
    option = advice.option("sep-plain-2")
    assert not every(option.facts, kinds.Blocks) + every(option.facts, kinds.Denies)
    assert "Blue Ribbons" not in option.why


def test_a_worse_move_is_told_by_its_fault_and_not_by_its_merit():
    advice = advice_at(recorded(51, 7, 0))
    for option in advice.options[1 + len(advice.equals) :]:
        assert re.search(", but | is worse, because ", option.why) and "from Three Brights" not in option.why


def test_a_discard_that_you_can_take_back_says_so():
    assert "next turn with your maple plain" in unsearched(recorded(57, 4, 4), "oct-deer", "apr-cuckoo").merit


@pytest.mark.parametrize("seed", range(6))
def test_equal_moves_never_skip_a_better_one(seed):
    advice = advice_at(recorded(97, 8, 0), seed)
    assert list(advice.equals) == [each.move for each in advice.options[1 : 1 + len(advice.equals)]]


def test_a_stop_that_loses_the_match_is_advised_against_and_reviewed_in_the_same_measure():
    record = dealt(
        80,
        "jan-crane aug-moon dec-plain-3 sep-plain-1 stop",
        "oct-ribbon aug-moon jul-plain-1 nov-lightning sep-plain-2 stop",
        "oct-ribbon aug-moon aug-geese dec-plain-2 mar-plain-2 mar-ribbon feb-ribbon oct-plain-1 "
        "jul-ribbon sep-cup",
    )
    advice = advice_at(record)
    assert advice.best.move == "koi-koi" and "behind 5 to 20" in advice.explanation.situation
    assert "loses the match, 10 to 20" in advice.explanation.contrast
    stop = review(record.with_moves((*record.moves, "stop")), 0).for_match.moments[-1]
    assert stop.mistake and stop.choice < -0.04 and "winning the match" in stop.cost


def test_advice_before_the_last_round_depends_on_the_match_score():
    moves = """jan-crane feb-warbler dec-phoenix koi-koi feb-plain-1 jun-butterflies may-plain-2 feb-plain-2
        apr-plain-1 jan-plain-2 oct-plain-2 apr-plain-2 sep-ribbon nov-swallow sep-cup"""
    state = records.replay(dealt(187, moves))
    views = (
        replace(state, round=11, match=Standing(rounds=12, scores=each)).view(0)
        for each in ((40, 0), (0, 40))
    )
    assert [estimates.ranked(search(view, 0))[0] for view in views] == ["stop", "koi-koi"]
