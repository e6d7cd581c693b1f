"""From a tap on the table to the server's answer on it, in Chromium."""

import json
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from playwright.sync_api import Page, ViewportSize

from benchmarks import bare
from benchmarks.load import compare
from benchmarks.load.apps import LAPTOP, PHONE, Apps
from hanafuda import cards
from hanafuda.learning.library import library
from hanafuda.learning.steps import Exercise

MOVES = 40
PAUSE_MS = 200  # Before each timed tap, in both apps: a processor that has rested answers more slowly.
NEXT = '[data-action="next"]'
READY = '[data-table]:is([data-state="your-turn"], [data-state="over"])'

# Timed inside the page, from the tap that sends until the table has drawn the answer.
_TAP = """async (root, [selector, pause]) => {
    const control = root.querySelector(selector);
    let start = performance.now();
    control.click();
    if (root.dataset.state !== "waiting") {  // That tap only lifted the card.
        await new Promise(done => setTimeout(done, pause));
        start = performance.now();
        control.click();
    }
    return new Promise((done, fail) => {
        setTimeout(() => fail(new Error("The server gave no answer.")), 9000);
        new MutationObserver((_, observer) => {
            observer.disconnect();
            root.getBoundingClientRect();  // Laying the answer out counts too.
            done((performance.now() - start) / 1000);
        }).observe(root, {attributeFilter: ["data-ply"]});
    });
}"""
_SKIP = "root => root.dataset.state === 'waiting' && root.click()"


class Player:
    """Plays the first move on offer, round after round."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.table = page, page.locator("[data-table]")
        page.goto(url)
        self.table.wait_for()

    def tap(self, selector: str = "[data-move]") -> float:
        while self._state() == "over":
            self.table.evaluate(_TAP, [":is(.prompt, .tools) .primary", PAUSE_MS])
        return float(self.table.evaluate(_TAP, [selector, PAUSE_MS]))

    def tap_and_skip(self) -> float:
        """Its animation would otherwise run on while something else is timed."""
        seconds = self.tap()
        self.table.evaluate(_SKIP)
        return seconds

    def _state(self) -> str | None:
        self.table.evaluate(_SKIP)
        self.page.wait_for_selector(READY)
        self.page.wait_for_timeout(PAUSE_MS)
        return self.table.get_attribute("data-state")


class Clicker:
    """Presses the bare app's button."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.clicks = page, 0
        page.goto(url)
        page.get_by_role("button", name="Click").wait_for()

    def tap(self) -> float:
        self.page.wait_for_timeout(PAUSE_MS)
        self.clicks += 1
        return float(self.page.evaluate(bare.CLICK, f"Clicks: {self.clicks}."))


def answer(apps: Apps, scale: float) -> Iterator[str]:
    cases = (
        ("Koi-Koi, phone", "koi-koi", PHONE, False),
        ("Koi-Koi, phone, animated", "koi-koi", PHONE, True),
        ("Koi-Koi, laptop", "koi-koi", LAPTOP, False),
        ("Shichinarabe, phone", "shichinarabe", PHONE, False),
    )
    for name, slug, size, animated in cases:
        with apps.page(size, animated=animated) as page:
            player = Player(page, f"{apps.ours}{slug}?seed=1")
            yield f"A move ({name}): {beside_the_button(apps, player.tap, size, scale)}"


def other_taps(apps: Apps, scale: float) -> Iterator[str]:
    for name, taps in (("A lesson step", _lessons), ("A quiz answer", _quizzes), ("A tap on Score", _score)):
        with apps.page() as page:
            yield f"{name}: {beside_the_button(apps, taps(page, apps.ours).__next__, PHONE, scale)}"


def puzzle_answers(apps: Apps, scale: float) -> Iterator[str]:
    """In turns with the moves of a game, and always the first move on offer."""
    for name, animated in (("animated", True), ("reduced motion", False)):
        with apps.page(animated=animated) as table, apps.page(animated=animated) as page:
            player, pairs = Player(table, f"{apps.ours}koi-koi?seed=1"), []
            solver = Player(page, f"{apps.ours}puzzles")
            for _ in range(bare.WARM_UP_CLICKS + round(MOVES * scale)):
                pairs.append((solver.tap_and_skip(), player.tap_and_skip()))
        answers, moves = zip(*pairs[bare.WARM_UP_CLICKS :], strict=True)
        yield f"A puzzle's answer, against a move ({name}): {compare.both(answers, moves)}"


def beside_the_button(apps: Apps, tap: Callable[[], float], size: ViewportSize, scale: float) -> str:
    """In turns, so that whatever else the machine does slows both alike."""
    with apps.page(size) as page:
        clicker = Clicker(page, apps.bare)
        pairs = [(tap(), clicker.tap()) for _ in range(bare.WARM_UP_CLICKS + round(MOVES * scale))]
    return compare.both(*zip(*pairs[bare.WARM_UP_CLICKS :], strict=True))


def _lessons(page: Page, url: str) -> Iterator[float]:
    """Every tap of the course from its start, each answer the right one."""
    for lesson in library().lessons.values():
        player = Player(page, f"{url}learn?lesson={lesson.id}")
        for step in lesson.steps:
            moves: tuple[str, ...] = ()
            while isinstance(step, Exercise) and step.judge(moves).status == "open":
                moves += (str(step.next_move(moves)),)
                yield player.tap(f"[data-move={json.dumps(moves[-1], ensure_ascii=False)}]")
            yield player.tap(NEXT)


def _quizzes(page: Page, url: str) -> Iterator[float]:
    """Always the first option, so most answers are wrong, and those have more to draw."""
    for seed in count():
        player = Player(page, f"{url}quiz?quiz=months&seed={seed}")
        for _ in range(library().quizzes["months"].size):
            yield player.tap()
            player.tap(NEXT)


def _score(page: Page, url: str) -> Iterator[float]:
    """A match in which each round's winner has three brights and seven other cards."""
    player, rng = Player(page, url + "score"), Random(1)
    brights = ("jan-crane", "aug-moon", "dec-phoenix")
    while True:
        for card in (*brights, *rng.sample([each for each in cards.all_cards() if each not in brights], 7)):
            yield player.tap(f'.deck [data-card="{card}"]')
        page.locator(".tools .primary").click()
        player.tap('[data-action="write"]')
