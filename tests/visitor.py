"""A learner at one tab, with no browser: clicks take the dispatcher's way, and each scene is drawn.

visitor = Visitor("koi-koi?seed=3").move("apr-cuckoo").do("open:menu")
assert "New game" in words(visitor.scene.sheets["menu"])
assert visitor.reloaded().activity.current == visitor.activity.current
"""

from datetime import UTC, datetime, timedelta
from random import Random

from msgspec.structs import asdict

from hanafuda.activities.activity import Click, Learner
from hanafuda.activities.dispatcher import Tab
from hanafuda.scenes.draw import draw
from hanafuda.scenes.scene import Button, Cards, Face, Part, Scene
from hanafuda.store import Progress

NOW = datetime(2026, 4, 1, 9, tzinfo=UTC)
_WORDS = {"text", "label", "note", "title", "detail", "say", "summary", "caption"}


class Visitor:
    """Each click gives this visitor back, so that clicks can be chained."""

    def __init__(self, address, progress=None, *, now=NOW, secret="a learner"):
        self.progress, self.now, self.secret = progress or Progress.unsaved(), now, secret
        self._rng, self._drawn = Random(f"{secret} {now}"), None
        self.tab = Tab(self.learner, address)
        self._draw()

    def learner(self):
        return Learner(self.progress, self.now, self._rng, self.secret)

    @property
    def activity(self):
        return self.tab.activity

    @property
    def problem(self):
        """What the table complains of."""
        return self.tab.problem

    @property
    def moves(self):
        """Those that the scene offers."""
        return [each.move for each in parts(self.scene, (Face, Button)) if each.move is not None]

    def move(self, *moves):
        for move in moves:
            self.click(move=move)
        return self

    def do(self, action, values=None, **fields):
        """An action, with the inputs that were changed before it."""
        return self.click(action=action, values=values or {}, **fields)

    def click(self, **fields):
        """By default it is made on the scene on show, and takes a millisecond."""
        self.wait(0.001)
        self.tab.take([Click(**{"ply": self.tab.ply, "serial": self.tab.heard + 1, **fields})])
        self._draw()
        return self

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        return self

    def at(self, address):
        """The same learner in another tab, a second later."""
        return Visitor(address, self.progress, now=self.wait(1).now, secret=self.secret)

    def reloaded(self):
        return self.at(self.activity.address)

    def _draw(self):
        self.scene, self._drawn = draw(self.activity, self.learner(), self._drawn), self.activity


def _fields(part):
    return asdict(part) if isinstance(part, Part) else vars(part)


def parts(whole, kind):
    """Every part of this kind in a scene, or in any piece of one."""
    if isinstance(whole, kind):
        yield whole
    if isinstance(whole, Part | Cards | Scene):
        whole = _fields(whole)
    if isinstance(whole, dict | list | tuple):
        for each in whole.values() if isinstance(whole, dict) else whole:
            yield from parts(each, kind)


def words(whole):
    """All that can be read in a scene, or in any piece of one, with a line for each text."""
    if isinstance(whole, str):
        return whole
    if isinstance(whole, Part | Cards | Scene):
        whole = [each for name, each in _fields(whole).items() if name in _WORDS or not isinstance(each, str)]
    if isinstance(whole, dict | list | tuple):
        return "\n".join(filter(None, map(words, whole.values() if isinstance(whole, dict) else whole)))
    return ""


def finish_round(visitor, choose=lambda moves: moves[0]):
    while visitor.scene.state != "over":
        visitor.move(choose(visitor.moves))
    return visitor
