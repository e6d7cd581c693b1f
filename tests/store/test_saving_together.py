"""A slot, and the history that the same click adds."""

import pytest
import sqlalchemy as sa

from hanafuda.store import Progress
from tests.store.helpers import NOW, eventually, locked, move, review, save_round, seen


def click(progress, revision=0):
    def history():
        progress.complete_step("months", "pine", first_try=True, now=NOW)
        if progress.lesson("months").steps == {"pine": True}:
            progress.finish_lesson("months", stars=3, now=NOW)
        review(progress)
        save_round(progress)
        assert progress.round("round-1")

    return progress.save_slot("koikoi", {"ply": 1}, revision=revision, now=NOW, then=history)


def after_one_click():
    progress = Progress.unsaved()
    progress.complete_step("months", "pine", first_try=True, now=NOW)
    progress.finish_lesson("months", stars=3, now=NOW)
    review(progress)
    save_round(progress)
    move(progress, {"ply": 1})
    return seen(progress)


def test_the_history_sees_its_own_writes_and_each_counts_once(progress):
    assert not click(progress).stale
    assert seen(progress) == after_one_click()


def test_a_stale_slot_adds_nothing_to_the_history(progress):
    move(progress, {"ply": 7})
    before = seen(progress)
    assert click(progress).stale
    assert seen(progress) == before


def test_a_history_that_fails_leaves_nothing_behind(progress):
    def history():
        review(progress)
        raise RuntimeError

    before = seen(progress)
    with pytest.raises(RuntimeError):
        progress.save_slot("koikoi", {}, revision=0, now=NOW, then=history)
    assert seen(progress) == before


def test_it_is_all_one_transaction(store, replica, token):
    writers = []

    @sa.event.listens_for(store._database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, *rest):
        if not statement.startswith("SELECT"):
            writers.append(connection.get_transaction())

    click(store.learner(token))
    assert len(writers) > 3
    assert len(set(writers)) == 1
    assert seen(replica.learner(token)) == after_one_click()


def test_it_all_waits_for_a_locked_database(store, replica, url, token):
    with locked(url):
        click(store.learner(token))
        assert seen(store.learner(token)) == after_one_click()
    eventually(lambda: seen(replica.learner(token)) == after_one_click())
