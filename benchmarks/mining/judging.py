"""Whether a position has a best move that wins clearly, for a reason that the coach's facts give."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from hanafuda import coach
from hanafuda.coach import Advice, fishing, hana_awase, koikoi
from hanafuda.coach.advice import Explanation, Names
from hanafuda.coach.fast import koikoi_search
from hanafuda.coach.fast.hana_awase import search as hana_awase_search
from hanafuda.games.hana_awase import HanaAwaseView
from hanafuda.games.koikoi import KoiKoiView
from hanafuda.games.protocol import View

SEARCHES, EXPLAINED = 16, 2  # With fresh seeds, to confirm what one search found.
# Gaps are counted in margins: the least loss that is a mistake.
EQUAL = 0.4  # A move that is no further behind than this is a solution too.
CLEAR = 2.0  # Every other move is at least this far behind on average,
ALWAYS = 0.8  # and this far in every single search.


@dataclass(frozen=True)
class Finding:
    gaps: dict[str, float]  # How far each move is behind the best, in margins. The best comes first.
    theme: str
    versus: str

    @property
    def solutions(self) -> tuple[str, ...]:
        return tuple(move for move, gap in self.gaps.items() if gap <= EQUAL)


def gaps(advice: Advice) -> dict[str, float]:
    return {option.move: advice.margins_behind(option) for option in advice.options}


def accepted(advice: Advice) -> frozenset[str]:
    return frozenset((advice.best.move, *advice.equals))


def theme(advice: Advice) -> str | None:
    """The idea that explains the move. How often the playouts end well or badly is no explanation."""
    if advice.versus is None or advice.explanation.idea is None:
        return None
    by_playouts = any(fact.kind == "plays-out" for fact in advice.option(advice.versus).facts)
    return None if by_playouts else advice.explanation.idea.id


def search(view: View, seed: int) -> Advice:
    """Advice without its words, which in the flower-card games take as long as the search."""
    if isinstance(view, KoiKoiView):
        found, margin = koikoi_search.search(view, seed), koikoi.MARGIN
    elif isinstance(view, HanaAwaseView):
        found, margin = hana_awase_search(view, seed), hana_awase.MARGIN
    else:
        return coach.advise(view, seed=seed)
    return Advice(
        tuple(each.option for each in fishing.valued(found)), Explanation("", "", ""), "", margin=margin
    )


def mean_gaps(searches: Sequence[Advice]) -> dict[str, float]:
    """Each move's mean gap in these searches of one position, the best first."""
    each = [gaps(advice) for advice in searches]
    means = {move: fmean(found[move] for found in each) for move in each[0]}
    least = min(means.values())
    return {move: means[move] - least for move in sorted(means, key=means.__getitem__)}


def clear_gaps(searches: Sequence[Advice]) -> dict[str, float] | None:
    """The mean gaps, unless the searches leave a doubt."""
    each, pooled = [gaps(advice) for advice in searches], mean_gaps(searches)
    wrong = [move for move, gap in pooled.items() if gap > EQUAL]
    if 2 * len(wrong) < len(pooled):  # A guess would mostly be right.
        return None
    doubt = pooled[wrong[0]] < CLEAR or any(found[move] < ALWAYS for found in each for move in wrong)
    return None if doubt or any(accepted(advice).intersection(wrong) for advice in searches) else pooled


def judge(explained: Sequence[Advice], further: Sequence[Advice] = ()) -> Finding | None:
    """What the searches find together, if it is clear and the `explained` ones agree on why."""
    pooled, ideas, versus = (
        clear_gaps([*explained, *further]),
        set(map(theme, explained)),
        explained[0].versus,
    )
    idea = ideas.pop()
    return Finding(pooled, idea, versus) if pooled and idea and versus and not ideas else None


def confirm(view: View, rng: Random) -> Finding | None:
    """The finding of many fresh searches. They are given up as soon as they leave a doubt."""
    explained = [coach.advise(view, seed=rng.getrandbits(48)) for _ in range(EXPLAINED)]
    further: list[Advice] = []
    while (found := judge(explained, further)) and len(explained + further) < SEARCHES:
        further.append(search(view, rng.getrandbits(48)))
    return found


def explanation(view: View, solutions: Sequence[str], idea: str, names: Names) -> Advice | None:
    """One search's advice that agrees with a finding, for its words."""
    for seed in range(SEARCHES):
        advice = coach.advise(view, seed=seed, names=names)
        if accepted(advice) == set(solutions) and theme(advice) == idea:
            return advice
    return None


def again(view: View, solutions: Sequence[str], idea: str, names: Names) -> Advice:
    """Advice for a puzzle that is in the bank. Its answer and theme stay, unless the coach now disagrees."""
    first = coach.advise(view, seed=0, names=names)
    clear = all(gap >= CLEAR for move, gap in gaps(first).items() if move not in solutions)
    if clear and accepted(first) == set(solutions) and theme(first) == idea:
        return first
    searches = [first, *(coach.advise(view, seed=seed, names=names) for seed in range(1, SEARCHES))]
    right = {move for move, gap in mean_gaps(searches).items() if gap <= (1 if move in solutions else EQUAL)}

    def fit(advice: Advice) -> tuple[bool, int, bool, bool]:
        return bool(advice.versus), -len(accepted(advice) ^ right), theme(advice) == idea, bool(theme(advice))

    return max(searches, key=fit)
