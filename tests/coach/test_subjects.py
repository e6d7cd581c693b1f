"""What a hint opens with, what it compares, and which dangers and sums it spells out."""

import re
from random import Random

import pytest

from hanafuda import coach
from hanafuda.coach import verdicts
from hanafuda.coach.facts import every, first
from hanafuda.coach.fast.koikoi_search import search
from hanafuda.coach.fishing import CardExplainer
from hanafuda.coach.fishing import facts as kinds
from hanafuda.coach.fishing.phrases import Phrases
from hanafuda.coach.fishing.wording import GRAVE
from hanafuda.games import records
from tests.coach.positions import states
from tests.coach.test_advice import QUIET
from tests.coach.test_explanations import advice_at, dealt, recorded, unsearched
from tests.games.tables import NINE_PLAINS, fishing, house, play

IDLE = "dec-plain-1 nov-lightning"


@pytest.fixture(scope="module")
def advised():
    views = [state.view(state.to_move) for state in Random(3).sample(list(states(3)), 150)]
    return [(view, coach.advise(view)) for view in views if view.phase != "call"]


def told_at(*place):
    return advice_at(recorded(*place)).explanation


@pytest.mark.parametrize(
    ("place", "yaku"),
    [
        ((115, 4, 7), "Blue Ribbons"),  # Not a first ribbon.
        ((108, 3, 2), "Poem Ribbons"),
        ((2, 2, 3), "Poem Ribbons"),  # Not a first animal.
        ((71, 4, 6), "Three Brights"),  # What the capture denies, not what the other move risks.
        ((105, 6, 10), "called koi-koi with Ten Plains"),  # Why a safe discard is wanted.
        ((53, 7, 10), "four of the five ribbons"),  # Nearer than the plains.
        ((14, 7, 9), "Moon Viewing"),  # One card away at a call, where Three Brights is two.
    ],
)
def test_a_hint_opens_with_what_the_move_is_about_or_else_the_gravest(place, yaku):
    told = told_at(*place)
    assert yaku in told.situation.split(". ")[0]


def test_a_hint_opens_with_the_yaku_that_the_other_discard_would_complete():
    assert "Blue Ribbons" in unsearched(recorded(40, 4, 7), "mar-plain-1", "sep-plain-2").situation


def test_a_hint_does_not_open_with_a_far_yaku_that_only_the_other_move_concerns():
    hand = "nov-lightning nov-rain-man sep-plain-1 jul-plain-2"
    record = fishing([hand, QUIET], "may-ribbon", captured=["", "nov-swallow nov-ribbon"])
    safe = unsearched(record, "nov-lightning", "sep-plain-1")
    assert safe.situation == "One of your months has no unseen card left." and "Viewing" in safe.fault
    cheap = unsearched(record, "jul-plain-2", "sep-plain-1")
    assert cheap.situation == "Nothing in your hand matches the field." and "Viewing" in cheap.fault


def test_a_grave_capture_that_is_left_to_a_rival_is_always_told(advised):
    checked = 0
    for view, advice in advised:
        facts = advice.best.facts
        worst = max((each.points for each in every(facts, kinds.Opening)), default=0)
        if worst >= GRAVE and not (view.rules.can_stop and first(facts, kinds.Scores)):
            assert f"for {worst} points" in advice.explanation.caution
            checked += 1
    assert checked > 20


def test_a_lesser_threat_is_not_told_without_a_richer_one_that_is_a_card_away():
    told = told_at(105, 2, 8)
    assert "Five Ribbons" in told.situation and "one card from Poem Ribbons (5 points)" in told.caution


def test_a_card_that_a_rival_could_have_scored_with_is_said_to_be_denied():
    theirs = "feb-warbler jul-boar aug-geese nov-swallow"
    mine = "jun-ribbon jun-plain-1 sep-plain-1 sep-plain-2"
    record = fishing([f"oct-ribbon {IDLE} may-plain-2", QUIET], "oct-deer", captured=[mine, theirs])
    told = unsearched(record, "oct-ribbon", "dec-plain-1")
    assert "keeps the deer away from your opponent" in told.reason


def test_a_card_that_no_unseen_card_matches_is_not_said_to_be_denied():
    advice = advice_at(recorded(115, 4, 7))
    assert first(advice.best.facts, kinds.CanWait) and "away from" not in advice.explanation.text


def test_no_card_is_compared_by_percentages_or_praised_for_staying_in_the_hand(advised):
    for view, advice in advised:
        assert "%" not in advice.explanation.text
        for move in view.legal:
            assert not re.search(r"keeps your [\w ]+ in your hand", verdicts.why_not(advice, move))


@pytest.mark.parametrize(
    ("place", "contrast"),
    [
        ((20, 1, 3), "the rain man doesn't count toward Three Brights"),
        ((108, 3, 2), "leaves the capture for later, but two unseen plum cards could take the plum plain"),
        ((50, 8, 4), "is worse, because then the last unseen paulownia card could take the phoenix."),
        ((36, 2, 4), "your maple ribbon would stay in your hand, and only captured cards count"),
        ((18, 1, 0), "your phoenix can't be taken from your hand"),
    ],
)
def test_the_comparison_is_a_fact_about_the_cards(place, contrast):
    assert contrast in told_at(*place).contrast


def test_the_comparison_says_when_the_other_move_does_nothing_for_the_yaku():
    assert (
        "it does nothing for Poem Ribbons" in unsearched(recorded(22, 3, 0), "feb-ribbon", "jul-boar").fault
    )


def test_the_comparison_admits_it_when_no_fact_tells_the_moves_apart():
    state = records.replay(recorded(103, 5, 6))
    view = state.view(state.to_move)
    told = CardExplainer(view, search(view, 0)).account("nov-lightning", "oct-plain-1")
    assert told.lure == "does as much for Five Ribbons" and "comes out behind" in told.fault


def test_a_capture_is_praised_for_what_it_wins_before_the_discard_that_it_spares():
    told = unsearched(recorded(86, 8, 8), "jun-ribbon", "sep-plain-1")
    assert told.reason.endswith("from Blue Ribbons, and it spares you a risky discard")


def test_a_discard_is_as_good_because_the_capture_can_wait():
    assert "because the capture can wait: no pine card is unseen" in told_at(6, 8, 12).equals


@pytest.mark.parametrize(
    ("theirs", "ending"),
    [("", "at least two cards from any yaku"), ("jun-ribbon sep-ribbon", "though your opponent could score")],
)
def test_putting_off_a_yaku_says_what_is_gained_and_whether_there_is_time(theirs, ending):
    mine = "aug-moon dec-phoenix"
    record = fishing(
        [f"jan-plain-2 mar-ribbon {IDLE}", QUIET], "jan-crane mar-plain-2", captured=[mine, theirs]
    )
    told = unsearched(record, "mar-ribbon", "jan-plain-2")
    assert told.lure == "completes Three Brights at once"
    assert "build a bigger total" in told.caution and ending in told.caution


@pytest.mark.parametrize(
    ("rules", "calls", "seat", "amount", "base", "said"),
    [
        ("beginner", [0, 0], 0, 5, 5, "5 points"),
        ("bonus", [1, 0], 0, 3, 2, "3 points (2 from yaku, plus 1 for your koi-koi call)"),
        ("bonus", [0, 2], 1, 4, 2, "4 points (2 from yaku, plus 2 for their koi-koi calls)"),
        ("beginner", [1, 0], 1, 10, 5, "10 points (5 from yaku, doubled because you called koi-koi)"),
        ("beginner", [0, 0], 0, 16, 8, "16 points (8 from yaku, doubled for 7 or more points)"),
        (
            house(calls_multiply=True),
            [2, 0],
            0,
            9,
            3,
            "9 points (3 from yaku, times 3 for your koi-koi calls)",
        ),
    ],
)
def test_a_total_that_is_more_than_its_yaku_shows_its_arithmetic(rules, calls, seat, amount, base, said):
    view = play(fishing([IDLE, "jan-plain-1 feb-plain-1"], calls=calls, rules=rules)).view(0)
    assert Phrases(view, (), 0).total(seat, amount, base) == said


@pytest.mark.parametrize("place", [(30, 4, 12), (63, 4, 13), (12, 7, 17), (20, 2, 10), (92, 3, 9)])
def test_the_bonus_for_a_call_is_named_wherever_it_adds_a_point(place):
    assert "plus 1 for your koi-koi call" in told_at(*place).text


def test_one_sum_is_worked_out_once_for_two_discards():
    moves = """mar-curtain mar-ribbon nov-lightning jan-crane feb-ribbon nov-swallow dec-plain-1 dec-plain-2
        nov-ribbon koi-koi mar-plain-1 oct-plain-2 jul-boar may-bridge aug-geese koi-koi"""
    told = advice_at(dealt(285, moves)).explanation.text
    assert (told.count("stop for 32 points"), told.count("from yaku")) == (2, 1)


def test_a_yaku_that_is_named_after_its_cards_is_said_to_be_a_name():
    told = unsearched(
        fishing([f"apr-cuckoo {IDLE} may-plain-2", QUIET], "apr-plain-2"), "apr-cuckoo", "dec-plain-1"
    )
    assert told.situation == "Any five animals make the yaku called Five Animals (1 point)."


def test_every_sum_that_is_shown_comes_to_its_total(advised):
    sums = [
        found
        for _, advice in advised
        for option in advice.options
        for found in re.findall(r"(\d+) points \((\d+) from yaku, ([^)]*)\)", option.why)
    ]
    assert len(sums) > 10
    for amount, base, steps in sums:
        total = int(base)
        for verb, by, *_ in map(str.split, steps.split(", ")):
            total = total + int(by) if verb == "plus" else total * (2 if verb == "doubled" else int(by))
        assert total == int(amount)


def test_a_capture_of_two_plains_is_not_called_one_card():
    eight = NINE_PLAINS.rsplit(" ", 1)[0]
    hands = ["oct-ribbon nov-lightning", "dec-plain-2 nov-swallow"]
    record = fishing(hands, "oct-deer dec-plain-1", "nov-ribbon", captured=["jun-ribbon sep-ribbon", eight])
    why = coach.advise(play(record).play("oct-ribbon")[0].view(0)).option("koi-koi").why
    assert "only one capture from Ten Plains" in why
