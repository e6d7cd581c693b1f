"""The one way that every click takes, whichever table it is made on and however it reaches the server."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl

from hanafuda.activities import addresses, settings
from hanafuda.activities.activity import Activity, Click, Learner, Overtaken, without_ply
from hanafuda.errors import HanafudaError
from hanafuda.store import original_id

ELSEWHERE = "You changed this in another tab, so this tab has caught up with it."
_HIGHEST_PLY = 2**40
_MOST_TRIES = 8  # At a shared table, each of which is lost only to another player's change.


class Tab:
    """One browser tab at one address. The store is the truth, and a tab follows it.

    `ply` rises with each accepted move. A click counts if it was made since the present screen began.
    """

    def __init__(self, meet: Callable[[], Learner], address: str) -> None:
        self.meet = meet
        self.heard = 0  # The serial of the last click.
        learner = meet()
        self.activity, self.problem = _open(address, learner)
        self._revision = learner.revision(self.activity.slot)
        self.ply = self.first_ply = self.activity.shared_ply or _stored_ply(self.activity, learner)

    def take(self, clicks: Iterable[Click]) -> None:
        """Apply clicks in the order in which they were made."""
        fresh = [click for click in clicks if click.serial > self.heard]
        if not fresh:
            self._follow_people(self.meet())
            if (news := self._follow_store(self.meet())) not in ("", ELSEWHERE):
                self.problem = news
            return
        self.problem = ""
        for click in fresh:
            self.heard, learner = click.serial, self.meet()
            try:
                self._take_in_turn(click, learner)
            except HanafudaError as error:
                self.problem = str(error)

    def _take_in_turn(self, click: Click, learner: Learner) -> None:
        for _ in range(_MOST_TRIES - 1):
            with suppress(Overtaken):
                return self._take(click, learner)
        return self._take(click, learner)

    def _take(self, click: Click, learner: Learner) -> None:
        if click.action == settings.CHANGE:  # A setting means the same on every screen.
            settings.change(learner.progress, click.values)
            return
        self._follow_people(learner)
        if news := self._follow_store(learner):
            raise HanafudaError(news)
        if not (self.first_ply <= click.ply <= self.ply or self.activity.outlasts_screen(click)):
            return
        before, after = self.activity, self.activity.handle(click, learner)
        if after is before:
            return
        changed = after.slot == before.slot and after.saved != before.saved
        record = partial(after.record, before, learner)
        if changed and after.saved:
            body = {**after.saved.to_json(), "ply": self.ply + 1}
            saved = learner.progress.save_slot(
                after.slot, body, revision=self._revision, now=learner.now, then=record
            )
            if saved.stale or not saved.slot:
                self._follow_store(self.meet())
                raise HanafudaError(ELSEWHERE)
            self._revision = saved.slot.revision
        else:
            if after.slot != before.slot:
                self._revision = learner.revision(after.slot)
            record()
        self.activity = after
        if after.screen != before.screen or after.slot != before.slot:
            self.ply = self.first_ply = max(self.ply + 1, after.shared_ply)
        elif changed or click.move is not None:
            self.ply += 1

    def _follow_people(self, learner: Learner) -> None:
        before, self.activity = self.activity, self.activity.follow(learner)
        if self.activity is not before and self.activity.screen != before.screen:
            self.ply = self.first_ply = max(self.ply + 1, self.activity.shared_ply)
            self.problem = ""
            self.activity.record(before, learner)

    def _follow_store(self, learner: Learner) -> str:
        """Take up what has been saved elsewhere. If that changes what this tab shows, say why."""
        before = self.activity
        if not before.slot or learner.revision(before.slot) == self._revision:
            return ""
        after, _ = _open(before.address, learner)
        self._revision = learner.revision(after.slot)
        if (after.screen, after.saved) == (before.screen, before.saved):
            return ""
        self.activity = after
        self.ply = self.first_ply = max(self.ply + 1, _stored_ply(after, learner))
        return before.KEPT_BESIDE if _was_kept_beside(before, learner) else ELSEWHERE


def _open(address: str, learner: Learner) -> tuple[Activity, str]:
    """The activity at an address. One that can't be followed opens the plain page, with the reason."""
    page, _, query = address.partition("?")
    try:
        return addresses.open_page(page, dict(parse_qsl(query, keep_blank_values=True)), learner), ""
    except HanafudaError as error:
        return addresses.open_page(page, {}, learner), str(error)


def _was_kept_beside(activity: Activity, learner: Learner) -> bool:
    """Whether it was begun while the database was away, and the store then found its slot taken."""
    body = activity.saved and json.loads(json.dumps(activity.saved.to_json()))
    kept = (slot for name, slot in learner.slots.items() if original_id(name) == activity.slot != name)
    return any(without_ply(slot.body) == body for slot in kept)


def _stored_ply(activity: Activity, learner: Learner) -> int:
    body = learner.slots[activity.slot].body if activity.slot in learner.slots else None
    ply = body.get("ply") if isinstance(body, dict) else None
    return ply if type(ply) is int and 0 <= ply < _HIGHEST_PLY else 0
