"""Quick fingers on a slow line: what is stored is what was tapped, and nothing else."""

import time
from contextlib import contextmanager
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from hanafuda.activities.settings import AIDS
from hanafuda.learning.library import library
from hanafuda.learning.steps import Exercise, Pick
from tests.browser.helpers import PHONE, control, stored, tap, visit
from tests.browser.outages import NOISE
from tests.browser.playing import legal, open_table, play, ply, ready, table
from tests.browser.test_quiz import paper, places
from tests.relay import Relay
from tests.visitor import Visitor, finish_round

DELAY = 0.4  # Seconds, each way.


class Fingers:
    """Taps land on a place on the screen, whatever is there by then, at the pace of a hurried person."""

    def __init__(self, page, server, relay):
        self.page, self.server, self.relay, self.rng = page, server, relay, Random(10)

    def open(self, address):
        """The page itself loads at full speed."""
        self.relay.delay = 0
        visit(self.page, address)
        self.rest()
        self.relay.delay = DELAY

    def tap(self, target, times=1, pause=None):
        target = self.page.locator(target).first if isinstance(target, str) else target
        box = None
        while not box:  # A late answer may redraw it while it is being measured.
            target.click(trial=True)
            box = target.bounding_box()
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(pause or self.rng.randrange(60, 200))

    def tap_twice(self, selector, apart, between):
        """By a clock that the test moves, so that the taps are `apart` ms however busy the machine is."""
        page, box = self.page, self.page.locator(selector).bounding_box()
        page.clock.pause_at(time.time() + 60)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(apart // 2)
        between()
        page.clock.run_for(apart // 2)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.resume()

    def press(self, name, **how):
        self.tap(control(self.page, name), **how)

    def rest(self):
        self.page.wait_for_selector('.table[data-state]:not([data-state="waiting"])')

    @contextmanager
    def saved(self, address):
        """What the same learner finds at an address, going by the database alone."""
        self.rest()
        with stored(self.page, self.server) as progress:
            yield Visitor(address, progress)


@pytest.fixture
def fingers(new_page, server):
    with Relay(server) as relay:
        page = new_page(relay, allow=NOISE, viewport=PHONE, has_touch=True)
        yield Fingers(page, server, relay)
        page.close()


def test_score_writes_down_the_total_that_was_told(fingers):
    fingers.open("score")
    for card in ("jan-crane", "mar-curtain", "jan-crane", "sep-cup", "aug-moon"):
        fingers.tap(f'.deck [data-card="{card}"]')
    fingers.press("round")
    fingers.tap('[name="calls:1"]')
    fingers.press("write", times=2)
    with fingers.saved("score") as found:
        assert (found.activity.pad.totals, found.activity.pad.draft.piles) == ((40, 0), ((), ()))
    expect(control(fingers.page, "seat:0")).to_contain_text("40")


def test_a_sheet_opens_with_the_cards_just_tapped_and_does_not_move_under_the_finger(fingers):
    fingers.open("score")
    fingers.relay.delay = 3 * DELAY
    for card in ("sep-cup", "aug-moon"):
        fingers.tap(f'.deck [data-card="{card}"]')
    fingers.press("round")
    switch = fingers.page.locator('[name="calls:1"]')
    first_seen = switch.bounding_box()
    assert "has no yaku" not in fingers.page.locator("dialog").inner_text()
    fingers.rest()
    assert switch.bounding_box() == first_seen


def test_a_line_shows_while_a_tap_waits_for_its_answer(fingers):
    fingers.open("score")
    line = fingers.page.locator(".table .wait")
    expect(line).to_have_css("opacity", "0")
    fingers.relay.delay = 4 * DELAY
    fingers.tap('.deck [data-card="sep-cup"]')
    expect(line).to_have_css("opacity", "1")
    fingers.rest()
    expect(line).to_have_css("opacity", "0")


def test_settings_stay_as_they_were_last_switched(fingers):
    fingers.open("progress")
    wanted = dict.fromkeys(AIDS, True)
    switches = [*AIDS][:4]
    for aid in (*switches, *fingers.rng.choices(switches, k=5)):
        fingers.tap(f'[name="{aid}"]', pause=150)
        wanted[aid] = not wanted[aid]
    fingers.page.locator('[name="speed"]').select_option("slow")
    fingers.page.locator('[name="speed"]').select_option("fast")
    with fingers.saved("progress") as found:
        assert found.progress.settings() == {aid: wanted[aid] for aid in switches} | {"speed": "fast"}
    assert [fingers.page.locator(f'[name="{aid}"]').is_checked() for aid in switches] == [
        wanted[aid] for aid in switches
    ]


def test_the_sheet_that_downloads_is_the_one_last_chosen(fingers):
    page = fingers.page
    fingers.open("cards?view=print")
    for size in ("A4", "Letter", "A4"):
        page.locator('[name="paper"]').select_option(size)
    with page.expect_download() as download:
        tap(page, "yaku-sheet")
    assert download.value.suggested_filename.endswith("-a4.pdf")
    fingers.rest()
    expect(page.locator('[name="paper"]')).to_have_value("A4")


def test_a_quiz_keeps_the_answers_that_were_given_and_a_second_tap_gives_none(fingers):
    fingers.open("quiz?quiz=months&seed=3")
    given = []
    for question in paper("months", 3)[:3]:
        (place,) = places(question, right=fingers.rng.random() < 0.5)
        given.append((question.keys[place],))
        fingers.tap(f'[data-move="{place}"]', times=2)
        fingers.press("next", times=2, pause=450)
        fingers.rest()
    with fingers.saved("quiz?quiz=months&seed=3") as found:
        assert (found.activity.attempt.answers, found.activity.attempt.at) == (tuple(given), 3)
        assert found.progress.review_count() == 3


def test_a_lesson_counts_every_pick_and_skips_no_step(fingers):
    lesson, at, step = next(
        (lesson, at, step)
        for lesson in library().lessons.values()
        for at, (before, step) in enumerate(pairwise(lesson.steps), 1)
        if isinstance(step, Pick) and step.need > 1 and not step.in_order and step.counts
        if not isinstance(before, Exercise)
    )
    address, done = f"learn?lesson={lesson.id}", {each.id: True for each in lesson.steps[:at]}
    fingers.open("score")
    with fingers.saved(address) as found:
        for each in lesson.steps[: at - 1]:
            found.progress.complete_step(lesson.id, each.id, first_try=True, now=found.now)
    fingers.open(address)
    fingers.press("next", times=2)
    fingers.rest()
    wrong = next(card for card in step.offered if card not in step.answers)
    for card in (wrong, *[*step.answers][: step.need]):
        fingers.tap(f'[data-move="{card}"]')
    with fingers.saved(address) as found:
        assert found.progress.lesson(lesson.id).steps == done | {step.id: False}


def test_a_match_holds_the_moves_that_were_tapped(fingers):
    page, tapped = fingers.page, []
    fingers.open("koi-koi?seed=3")
    for _ in range(4):
        first, *others = fingers.rng.sample(legal(page), 2)
        tapped.append(first)
        fingers.tap(f'[data-move="{first}"]', times=2)
        for other in others:  # Too late: the first has been sent.
            page.evaluate("card => card?.click()", page.query_selector(f'[data-move="{other}"]:not(.lifted)'))
        fingers.rest()
    with fingers.saved("koi-koi") as found:
        current = found.activity.current
        assert [current.record.moves[index] for index in current.own_moves] == tapped


def test_a_review_goes_one_move_for_each_screen_and_stores_no_move(fingers):
    fingers.open("koi-koi")
    with fingers.saved("koi-koi?seed=3") as player:
        played = finish_round(player).activity.current
    fingers.open(f"koi-koi?review={played.round_id}")
    for index in range(3):
        fingers.press(f"go:{index}", times=2)
        fingers.rest()
        expect(control(fingers.page, f"go:{index + 1}")).to_be_enabled()
        expect(control(fingers.page, f"go:{index - 1}")).to_be_enabled()
    with fingers.saved("koi-koi") as found:
        assert found.activity.current == played


def test_a_second_tap_does_not_reach_the_screen_that_a_quick_answer_has_put_under_it(fingers):
    page = fingers.page
    page.clock.install()
    open_table(page, "quiz?quiz=months&seed=3")
    play(page, "0")
    page.evaluate(
        "addEventListener('click', (event) => (window.hit = event.composedPath()[0].className), true)"
    )
    fingers.tap_twice('[data-action="next"]', 450, expect(page.locator("[data-move]").first).to_be_visible)
    assert (page.evaluate("window.hit"), ready(page), ply(page)) == ("shield", "your-turn", 2)


def test_a_second_enter_meant_to_skip_the_moves_presses_nothing(page):
    page.clock.install()
    open_table(page, "koi-koi?seed=3")
    page.emulate_media(reduced_motion="no-preference")
    card = page.locator('[data-move="apr-cuckoo"]')
    card.press("Enter")
    page.clock.pause_at(time.time() + 60)
    card.press("Enter")
    page.clock.run_for(50)
    expect(table(page)).to_have_attribute("data-ply", "1")
    page.keyboard.press("Enter")
    page.clock.run_for(200)
    expect(page.locator("[data-move]:focus")).to_have_count(1)
    page.keyboard.press("Enter")
    assert (ready(page), ply(page), page.locator(".lifted").count()) == ("your-turn", 1, 0)


def test_a_double_tap_on_a_last_pass_only_asks(fingers):
    page = fingers.page
    page.clock.install()
    open_table(page, "shichinarabe?seed=3")
    for _ in range(3):
        play(page, "pass")
    before = ply(page)
    fingers.tap_twice('[data-move="pass"]', 150, expect(page.locator(".lifted")).to_be_visible)
    assert (ready(page), ply(page)) == ("your-turn", before)


def test_a_quiz_goes_on_when_its_connections_die_without_a_word(fingers):
    fingers.open("quiz?quiz=months&seed=3")
    fingers.relay.delay = 0
    fingers.relay.silence()
    fingers.tap('[data-move="0"]')
    expect(control(fingers.page, "next")).to_be_visible()
    with fingers.saved("quiz?quiz=months&seed=3") as found:
        assert len(found.activity.attempt.answers) == 1
