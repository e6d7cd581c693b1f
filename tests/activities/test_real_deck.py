"""The way from the app's pictures to the cards in the box."""

import json
from datetime import timedelta

import pytest

from benchmarks import course as as_read
from hanafuda.activities import settings
from hanafuda.activities.activity import Click
from hanafuda.config import SITE
from hanafuda.decks import STANDARD
from hanafuda.learning.drawings import drawings
from hanafuda.learning.library import library
from hanafuda.scenes.scene import Button, Cards, Face, Heading
from hanafuda.ui import wire
from tests.lessons.helpers import take_lesson
from tests.quiz.helpers import answer, right_answer, wrong_answer
from tests.visitor import Visitor, parts, words


def test_saying_that_one_has_a_real_deck_switches_to_it_and_only_looking_does_not():
    assert settings.read(Visitor("real-deck").progress).deck == ""
    visitor = Visitor("real-deck?switch=1")
    assert settings.read(visitor.progress).deck == STANDARD.setting
    visitor.do(settings.CHANGE, {"deck": ""})
    assert settings.read(visitor.reloaded().progress).deck == ""


def test_play_tonight_takes_about_ten_minutes_and_ends_on_score():
    assert 7 <= sum(map(as_read.minutes, library().lessons["play-tonight"].steps)) <= 12
    visitor = take_lesson(Visitor("learn?lesson=play-tonight"))
    assert [each.href for each in parts(visitor.scene, Button) if each.primary] == ["score"]
    sheet = visitor.at("real-deck").activity.download(Click(action="yaku-sheet"), visitor.learner())
    assert sheet.content.startswith(b"%PDF")


@pytest.mark.parametrize("own", ["", STANDARD.setting])
def test_a_lesson_shows_the_two_decks_side_by_side_whichever_is_chosen(own):
    faces = [*parts(Visitor("learn?lesson=in-the-box").scene, Face)]
    sent = json.loads(wire.dumps(Cards([face for face in faces if face.id == "jan-plain-1"]), own))["cards"]
    assert len({each["src"] for each in sent}) == len(sent) == 2


def test_every_drawing_has_its_file_and_its_description():
    assert {file.stem for file in (SITE / "assets" / "history").iterdir()} == drawings().keys()


@pytest.mark.parametrize(("reply", "mixed"), [(right_answer, True), (wrong_answer, False)])
def test_a_card_that_was_named_rightly_is_next_asked_in_the_standard_pattern(reply, mixed):
    visitor = Visitor("quiz?quiz=months")
    asked = visitor.activity.attempt.questions
    assert not any(question.deck for question in asked)
    for _ in asked:
        answer(visitor, reply).do("next")
    again = visitor.wait(timedelta(days=2).total_seconds()).at("quiz?quiz=review").activity.attempt.questions
    assert again and {question.deck for question in again} == {STANDARD.setting if mixed else None}


@pytest.mark.parametrize(
    ("typed", "found"),
    [("tsuru", "Crane"), ("松に鶴", "Crane"), ("sankou", "Three Brights"), ("月札", "Cards of the Month")],
)
def test_the_search_box_finds_a_card_or_a_yaku_by_any_name(typed, found):
    headings = parts(Visitor("cards?view=print").do("look", {"search": typed}).scene, Heading)
    assert found in [each.text for each in headings]


def test_a_search_that_finds_nothing_says_so():
    assert "No card or yaku is called '<b>qqq'" in words(
        Visitor("cards").do("look", {"search": "<b>qqq"}).scene
    )
