"""Which puzzle comes next."""

import heapq
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from random import Random

from hanafuda.coach.ideas import CALLING, IDEAS, LAST_ROUND, STOPPING, Idea
from hanafuda.games import hidden_games
from hanafuda.learning.puzzles import misses, rating
from hanafuda.learning.puzzles.bank import Puzzle, in_use
from hanafuda.store import Progress

NEAREST = 12  # The next puzzle is one of this many, so that two learners don't meet them in one order.
DAILY_RATINGS = range(900, 1500)
_ABOUT_CALLING = {STOPPING.id, CALLING.id, LAST_ROUND.id}
RuleSet = tuple[str, str]  # A game's id, and the id of one of its rule sets.


@dataclass(frozen=True)
class Practice:
    """What the learner has asked for. With neither, it is a mix of what they know how to play."""

    theme: str | None = None
    game: str | None = None

    def takes(self, puzzle: Puzzle) -> bool:
        return self.theme in (None, puzzle.themes[0]) and self.game in (None, puzzle.game.id)


def offered(practice: Practice = Practice()) -> Sequence[Puzzle]:
    """Those of the games that this installation doesn't hide, the easiest first."""
    return _offered(practice, hidden_games())


def themes() -> list[Idea]:
    return [idea for idea in IDEAS.values() if offered(Practice(idea.id))]


def daily(now: datetime) -> Puzzle:
    """The same for everyone, from midnight UTC. None comes twice before all have come."""
    order = _daily_order(hidden_games())
    return order[now.astimezone(UTC).toordinal() % len(order)]


def next_puzzle(
    progress: Progress,
    practice: Practice,
    known: Collection[RuleSet],
    now: datetime,
    rng: Random,
    after: Puzzle | None = None,
) -> Puzzle:
    """A miss that is due, or else an untried puzzle near the learner's rating, under rules that they know."""
    tried, pool = progress.puzzle_tries(), offered(practice)
    # Misses take turns with new puzzles, so that a long list of them doesn't hold the learner up.
    if not (after and progress.fact(misses.fact_of(after))):
        for each in misses.due(progress, now):
            if practice.takes(each) and each.game.slug not in hidden_games():
                return each
    untried = [each for each in pool if (each.id,) not in tried and each is not after]
    familiar = [each for each in untried if (each.game.id, each.rules) in known]
    candidates = familiar or untried or [each for each in pool if each is not after] or pool
    # The easiest puzzles nearly all ask whether to stop, and a run of those would soon be dull.
    if after and after.themes[0] in _ABOUT_CALLING:
        candidates = [each for each in candidates if each.themes[0] not in _ABOUT_CALLING] or candidates
    skill = rating.current(progress).skill
    return rng.choice(heapq.nsmallest(NEAREST, candidates, key=lambda each: abs(each.rating - skill)))


@lru_cache(maxsize=128)
def _offered(practice: Practice, hidden: frozenset[str]) -> tuple[Puzzle, ...]:
    return tuple(each for each in in_use() if each.game.slug not in hidden and practice.takes(each))


@lru_cache(maxsize=4)
def _daily_order(hidden: frozenset[str]) -> list[Puzzle]:
    fair = [each for each in _offered(Practice(), hidden) if each.rating in DAILY_RATINGS]
    return sorted([each for each in fair if each.part == "beginner"] or fair, key=lambda each: each.id)
