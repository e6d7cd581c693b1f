"""People at shared tables, with no browser. Each holds all the bytes that a browser would have been sent."""

import os
from collections import Counter
from dataclasses import replace

from hanafuda.activities.friends import stored
from hanafuda.games import GAMES
from hanafuda.store.tokens import new_token
from hanafuda.ui import wire
from tests.visitor import NOW, Visitor

SLUGS = [game.slug for game in GAMES.values()]
_people = Counter()


class Person(Visitor):
    """A visitor with a token, who can hold a seat."""

    def __init__(self, store, address, name="Ann", token=None, *, now=NOW, site="https://cards.example.org/"):
        self.store, self.token, self.site, self.sent = store, token or new_token(), site, []
        super().__init__(address, store.learner(self.token), now=now, secret=name)
        test = os.environ["PYTEST_CURRENT_TEST"]  # So that its deals repeat, and no two tables have one id.
        _people[test] += 1
        self._rng.seed(f"{test} {_people[test]}")

    def learner(self):
        return replace(super().learner(), tables=self.store.tables(self.token), site=self.site)

    @property
    def table(self):
        """As the database has it. One that is remembered must be the same as one that is read afresh."""
        table_id = self.activity.address.partition("table=")[2]
        remembered = stored.load(table_id, self.learner())
        stored._latest.clear()
        assert stored.load(table_id, self.learner()) == remembered
        return remembered

    def look(self):
        """Catch up, as a push would make the tab do."""
        self.tab.take([])
        self._draw()
        return self

    def at(self, address, store=None):
        return Person(store or self.store, address, self.secret, self.token, now=self.wait(1).now)

    def _draw(self):
        super()._draw()
        packed = wire.pack(self.scene, self.tab, self.learner(), still=False, ticket="ticket", order=0)
        self.sent.append(packed.decode())


def invite(store, slug="koi-koi", **choices):
    values = {"player:0": "Ann", **{key.replace("_", ":"): value for key, value in choices.items()}}
    return Person(store, f"{slug}?with=friend").do("invite", values)


def guest_of(host, name="Ben", store=None):
    return Person(store or host.store, host.activity.address, name)


def seat_all(store, slug="koi-koi", **choices):
    """The host and then each guest, at a table where play has begun."""
    people, names = [invite(store, slug, **choices)], iter(["Ben", "Cho", "Dev", "Eli", "Fay"])
    while people[0].table.free_seats:
        name = next(names)
        people.append(guest_of(people[0], name).do("join", {"player": name}))
    return [each.look() for each in people]


def in_turn(people):
    """The one who is to move first, and then the others."""
    return sorted((each.look() for each in people), key=lambda each: each.scene.state != "your-turn")


def move_once(people):
    mover = in_turn(people)[0]
    mover.move(mover.moves[0])
    for each in people:
        each.look()
    return mover


def play_round(people):
    while people[0].look().scene.state != "over":
        move_once(people)
    return people
