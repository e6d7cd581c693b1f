import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from hanafuda.store import Progress
from tests.browser.helpers import (
    NARROWEST,
    PHONE,
    assert_accessible,
    assert_fits_screen,
    assert_no_sideways_scroll,
    press,
    settle,
    tap,
    unfold,
    visit,
)
from tests.browser.test_quiz import act, guess, open_quiz
from tests.quiz.helpers import add_mistake, seasoned


def upload(page, data):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": data}
    page.locator('input[type="file"]').set_input_files(file)


def export(page):
    with page.expect_download() as download:
        tap(page, "export")
    return download.value.path().read_bytes()


def rounds(page):
    """The links to the finished rounds."""
    return page.locator('a[href*="?review="]')


def with_history(page):
    now = datetime.now(UTC)
    visit(page, "progress")
    upload(page, seasoned(now).export(now))
    expect(rounds(page)).to_have_count(1)
    settle(page)


def test_the_news_of_an_import_is_in_sight_however_much_the_page_has_grown(new_page):
    phone, now = new_page(viewport=PHONE), datetime.now(UTC)
    visit(phone, "progress")
    phone.get_by_text("Delete everything").scroll_into_view_if_needed()
    upload(phone, seasoned(now).export(now))
    expect(rounds(phone)).to_have_count(1)
    expect(phone.get_by_text("Imported 48 quiz answers")).to_be_in_viewport()


def test_an_export_is_imported_on_another_device_without_losing_what_is_there(new_page):
    laptop, phone = new_page(), new_page(viewport=PHONE)
    open_quiz(laptop, "quiz?quiz=months&seed=1")
    guess(laptop)
    visit(laptop, "progress")
    open_quiz(phone, "quiz?quiz=yaku&seed=1")
    guess(phone)
    visit(phone, "progress")
    phone.get_by_text("Delete everything").scroll_into_view_if_needed()
    upload(phone, export(laptop))
    expect(phone.get_by_text("Imported 1 quiz answer")).to_be_in_viewport()
    assert len(json.loads(export(phone))["reviews"]) == 2
    open_quiz(phone, "quiz?quiz=months&seed=1")
    expect(phone.locator("[data-table]")).to_have_attribute("data-ply", "1")


def test_a_bad_import_names_its_fault_and_changes_nothing(page):
    now = datetime.now(UTC)
    data = json.loads(seasoned(now).export(now))
    data["rounds"][0]["record"]["moves"][0] = "**crame**"
    visit(page, "progress")
    upload(page, json.dumps(data).encode())
    expect(page.get_by_role("alert")).to_contain_text("There is no card called '**crame**'")
    assert json.loads(export(page))["facts"] == []


def test_progress_shows_games_and_switches_a_needless_aid_off_in_one_tap(new_page):
    page = new_page(viewport=NARROWEST)
    with_history(page)
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    expect(page.locator('a[href$="/koi-koi?review=first+round"]')).to_be_visible()
    tap(page, "switch-off:month_labels")
    expect(page.locator('[name="month_labels"]')).not_to_be_checked()
    page.locator('[name="speed"]').select_option("slow")
    page.wait_for_selector('.table:not([data-state="waiting"])')
    page.reload()
    expect(page.locator('[name="speed"]')).to_have_value("slow")
    expect(page.locator('[name="month_labels"]')).not_to_be_checked()
    expect(page.locator('[name="kind_labels"]')).to_be_checked()


def test_a_mistake_from_a_game_comes_back_in_the_review_to_be_played(new_page):
    page = new_page(viewport=PHONE)
    with_history(page)
    page.locator('a[href$="quiz=review"]').first.click()
    best, *_, wrong = add_mistake(Progress.unsaved()).legal_moves()
    page.click(f'[data-move="{wrong}"]')
    act(page, page.locator(f'[data-move="{wrong}"]').click)
    expect(page.locator(".say")).to_contain_text("The coach's reason.")
    expect(page.locator(f'.card.right[data-card="{best}"]')).to_be_visible()
    assert_fits_screen(page)


def test_deleting_needs_confirmation(page):
    with_history(page)
    unfold(page, "Delete everything")
    press(page, "Delete")
    expect(page.get_by_text("Nothing was deleted")).to_be_visible()
    expect(rounds(page)).to_have_count(1)
    page.get_by_text("Yes, delete all my progress").click()
    press(page, "Delete")
    expect(page.get_by_text("Your progress has been deleted.")).to_be_in_viewport()
    expect(rounds(page)).to_have_count(0)
    assert json.loads(export(page))["rounds"] == []


def test_two_learners_share_a_computer_with_a_resume_code(page):
    def switch(action):
        with page.expect_navigation(url=lambda url: "progress" not in url):
            action()
        settle(page)
        visit(page, "progress")

    with_history(page)
    unfold(page, "Your resume code")
    code = page.locator("code").inner_text()
    unfold(page, "Switch learner")
    switch(lambda: press(page, "Start as a new learner"))
    expect(rounds(page)).to_have_count(0)
    unfold(page, "Switch learner")
    page.get_by_label("Resume code", exact=True).fill(code[:-3])
    press(page, "Switch to this learner")
    expect(page.get_by_role("alert")).to_contain_text("code")
    page.get_by_label("Resume code", exact=True).fill(code.lower())
    switch(lambda: press(page, "Switch to this learner"))
    expect(rounds(page)).to_have_count(1)
