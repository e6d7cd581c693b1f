"""The coach at the table and in review, as a learner meets it. Many seeds are games it once got wrong."""

import json
import re

import pytest

from hanafuda import coach
from hanafuda.activities import settings
from hanafuda.coach import compiling, ideas
from hanafuda.games import GAMES, records
from hanafuda.learning.analysis.board import HAND
from hanafuda.learning.library import library
from hanafuda.scenes.scene import Button, Chart, Face, Rows, Text
from tests.visitor import Visitor, finish_round, parts, words

RISING_YAKU = "mar-curtain mar-ribbon jan-crane nov-swallow nov-ribbon koi-koi oct-plain-2 may-bridge"
BEHIND = (
    "aug-moon sep-plain-1 stop next-round oct-ribbon nov-lightning next-round "
    "aug-moon aug-geese mar-plain-2 mar-ribbon oct-plain-1 sep-cup"
)
BOTH_SCORED = "feb-warbler feb-plain-1 may-plain-2 apr-plain-1 oct-plain-2 sep-ribbon sep-cup"


@pytest.fixture(autouse=True)
def _the_search_is_waited_for(monkeypatch):
    monkeypatch.setattr(compiling, "status", lambda: "ready")


def after(seed, steps):
    visitor = Visitor(f"koi-koi?seed={seed}")
    for step in steps.split():
        assert step in (*visitor.moves, "next-round")
        visitor.do(step) if step == "next-round" else visitor.move(step)
    return visitor


def said(visitor):
    say = visitor.scene.say
    return say if isinstance(say, str) else " ".join(each.text.strip() for each in parts(say, Text))


def marked(visitor, mark):
    return {each.id for each in parts(visitor.scene.board, Face) if each.mark == mark}


def follow(visitor, label):
    return visitor.at(next(each.href for each in parts(visitor.scene, Button) if each.label == label))


def finish_match(visitor):
    while not finish_round(visitor, lambda moves: moves[-1]).activity.current.match.last_round:
        visitor.do("next-round")
    return visitor


def ask_first(visitor):
    return visitor.do(settings.CHANGE, {"ask_first": True})


def test_every_idea_links_to_a_lesson_that_exists():
    assert {each.lesson for each in ideas.IDEAS.values()} <= set(library().lessons)


@pytest.mark.parametrize("game", ["koi-koi", "hana-awase", "shichinarabe"])
def test_the_nudge_leads_to_an_explanation_that_points_at_the_moves_and_links_to_a_lesson(game):
    visitor, links = Visitor(f"{game}?seed=5"), set()
    while visitor.scene.state != "over":
        advice = visitor.activity.asked.advice(visitor.activity.view)
        nudge = said(visitor.do("hint"))
        assert nudge.endswith("?") and not marked(visitor, "hint")
        told = said(visitor.do("hint"))
        assert told.startswith(nudge.rpartition(". ")[0]) and advice.explanation.move in told
        assert not re.search("opponent|another player", told, re.IGNORECASE)
        suggested = {each.move for each in parts(visitor.scene, (Face, Button)) if each.mark == "hint"}
        assert suggested == {advice.best.move, *advice.equals}
        if advice.versus not in (None, "stop", "koi-koi", "pass"):
            assert advice.versus in marked(visitor, "noted")
        links |= {each.href for each in parts(visitor.scene.say, Button)}
        visitor.move(advice.best.move)
    assert links and all(each.startswith("learn?lesson=") for each in links)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_move_can_be_asked_about_and_asking_changes_nothing(game):
    visitor = Visitor(f"{game.slug}?seed=5")
    moves, answers = visitor.moves, set()
    for move in moves:
        answers.add(said(visitor.do(f"{visitor.scene.on_lift.action}:{move}")))
        assert visitor.moves == moves and visitor.scene.tone == "hint"
    assert len(answers) > 1 and sum("is the coach's choice" in each for each in answers) == 1
    assert visitor.do("why-not:no-such-card").scene.tone == ""
    assert (visitor.tab.ply, visitor.progress.slots()) == (0, {})


def test_a_discard_that_adds_to_a_yaku_already_held_is_named_with_its_points():
    visitor = after(285, RISING_YAKU).do("why-not:aug-plain-1")
    assert re.search(r"Tanuki could take .* stop for 32 points", said(visitor))


def test_a_big_mistake_is_played_at_once_unless_the_aid_is_on():
    assert Visitor("koi-koi?seed=3").move("aug-moon").activity.current.own_moves


def test_the_aid_shows_the_risk_and_waits_for_the_learner():
    visitor = ask_first(Visitor("koi-koi?seed=3"))
    ply = visitor.tab.ply
    visitor.move("aug-moon").click(move="aug-moon", ply=ply)  # A doubled tap doesn't answer the question.
    assert not visitor.activity.current.own_moves
    assert "Moon Viewing" in said(visitor) and "chance of winning the match" in said(visitor)
    assert marked(visitor, "wrong") == {"aug-moon"} and not marked(visitor, "hint")
    assert not visitor.do("reconsider").do("anyway").activity.current.own_moves
    assert visitor.move("aug-moon").do("anyway").activity.current.record.moves[0] == "aug-moon"


def test_the_aid_lets_a_good_move_through():
    visitor = ask_first(Visitor("koi-koi?seed=3"))
    best = visitor.activity.asked.advice(visitor.activity.view).best.move
    assert visitor.move(best).activity.current.own_moves


def test_the_call_gives_the_chance_of_each_ending_and_says_that_running_out_scores_nothing():
    prompt = after(187, BOTH_SCORED).scene.prompt
    endings = dict(next(each for each in parts(prompt, Rows) if "endings" in each.style).rows)
    assert [each.split()[:3] for each in endings][::2] == [["You", "score", "more"], ["The", "hands", "run"]]
    assert "score nothing" in [*endings][2] and "Tanuki has called koi-koi" in words(prompt)
    assert sum(int(re.search(r"\d+", each)[0]) for each in endings.values()) == pytest.approx(100, abs=3)


def test_a_stop_that_loses_the_match_says_so_and_is_reviewed_in_the_chance_of_the_match():
    visitor = after(80, BEHIND)
    assert "you have 5 and Tanuki has 20. Stopping loses the match, 10 to 20." in words(visitor.scene.prompt)
    assert "Call koi-koi." in said(visitor.do("hint").do("hint"))
    review = follow(visitor.move("stop"), "Review")
    choices = dict(next(parts(review.scene.prompt, Rows)).rows)["Your choices"]
    assert re.fullmatch(r"−\d+%", choices) and "10 for you and 20 for Tanuki" in words(review.scene.prompt)
    review.do(f"go:{len(review.activity.round.moves) - 1}")
    assert "You 5, Tanuki 20" in review.scene.detail
    for expected in ("A mistake", "loses the match", "to 0%", "better to call koi-koi"):
        assert expected in said(review)


def test_a_wrong_retry_leaves_the_hand_live_and_keeps_the_answer_back():
    review = follow(finish_round(Visitor("koi-koi?seed=3").move("aug-moon")), "Review").do("go:0")
    (best,) = marked(review, "hint")
    assert "Moon Viewing" in said(review) and "lowers your chance" in said(review)
    hand = review.do("retry").moves
    assert "try another" in said(review.move("aug-moon")) and "Play " not in said(review)
    assert review.moves == hand and not marked(review, "hint")
    assert said(review.move(best)).startswith("Yes.") and marked(review, "right") == {best}


def test_a_file_can_be_reviewed_from_either_seat():
    record = finish_round(Visitor("koi-koi?seed=3")).activity.current.record
    review = Visitor("koi-koi").do("upload", file=json.dumps(record.to_json()).encode())
    moments = review.do("choose", {"seat": "1"}).activity.judged.moments
    assert {each.seat for each in moments if each.advice} == {1}


@pytest.mark.parametrize("game", ["koi-koi", "hana-awase", "oicho-kabu"])
def test_a_finished_match_has_a_review_that_adds_up_and_outlasts_the_next_match(game):
    visitor = finish_match(Visitor(f"{game}?seed=3"))
    rounds = visitor.activity.current.record.round
    address = follow(visitor, "Match review").activity.address
    visitor.do("again")
    review = visitor.at(address)
    assert len(next(parts(review.scene, Chart)).stages) == rounds
    sums = next(each for each in parts(review.scene, Rows) if each.style == "sums")
    *figures, total = (float(figure.strip("%").replace("−", "-")) for _, figure in sums.rows)
    assert sum(figures) == pytest.approx(total)
    decisions = [each.action for each in parts(review.scene, Button) if each.label.startswith("See it")]
    assert len(decisions) == 3 and (game == "oicho-kabu" or "One thing to practise" in words(review.scene))
    assert review.do(decisions[0]).scene.tone in ("wrong", "right") and review.activity.address.startswith(
        address
    )
    assert review.do("leave").scene.title == "Review of the match"


@pytest.mark.parametrize("game", ["koi-koi", "hana-awase", "shichinarabe"])
def test_any_position_of_a_review_opens_in_analysis_as_the_viewer_saw_it(game):
    review = follow(finish_round(Visitor(f"{game}?seed=3")), "Review")
    record, seat = review.activity.round, review.activity.seat
    for index in (0, 3, 4, 5, 6):
        seen = records.replay(record.with_moves(record.moves[:index])).view(seat)
        opened = follow(review.do(f"go:{index}"), "Analyse")
        assert not opened.problem and set(opened.activity.start.cards(HAND)) == set(seen.hand)
    end = review.do(f"go:{len(record.moves)}").scene.buttons
    assert next(each for each in end if each.label == "Analyse").disabled


def test_the_address_of_a_review_leads_back_to_the_move_on_show():
    visitor = finish_match(Visitor("koi-koi?seed=3"))
    one, whole = follow(visitor, "Review").do("go:2"), follow(visitor, "Match review")
    assert len([each for each in parts(whole.scene, Button) if each.label == "Analyse"]) == 3
    assert not follow(whole, "Analyse").problem
    for review in (one, whole.do("round:2:1")):
        again = review.reloaded()
        assert (again.scene.title, again.scene.board) == (review.scene.title, review.scene.board)
    assert whole.reloaded().do("leave").scene.title == "Review of the match"
    for move in ("0", "999", "x"):
        assert one.at(f"koi-koi?review={one.activity.round_id}&move={move}").scene.title == "Review"


def test_a_match_is_reviewed_as_it_was_finally_played():
    visitor = finish_round(Visitor("koi-koi?seed=3")).do("take-back").do("take-back")
    played = finish_round(visitor, lambda moves: moves[-1]).activity.current.record
    review = follow(finish_match(visitor), "Match review")
    assert review.activity.rounds[1] == played


def test_a_round_that_ends_no_match_has_no_match_review():
    visitor = finish_round(Visitor("koi-koi?seed=3"))
    assert "doesn't end a match" in visitor.at(f"koi-koi?match={visitor.activity.current.round_id}").problem


def test_a_search_that_failed_to_start_promises_no_review(monkeypatch):
    monkeypatch.setattr(compiling, "status", lambda: "failed")
    visitor = Visitor("koi-koi?seed=3")
    assert "rule of thumb" in said(visitor.do("hint"))
    assert "can't review" in words(follow(finish_round(visitor), "Review").scene)


def test_a_position_is_searched_once_however_much_is_asked_about_it(monkeypatch):
    searched, advise = [], coach.advise
    monkeypatch.setattr(coach, "advise", lambda view, *a, **k: searched.append(view) or advise(view, *a, **k))
    visitor = Visitor("koi-koi?seed=3").do("hint").do("hint").do("open:menu")
    visitor.do(f"why-not:{visitor.moves[0]}")
    assert len(searched) == 1
    visitor.move(visitor.moves[0]).do("hint")
    assert searched[1:] == [visitor.activity.view]
