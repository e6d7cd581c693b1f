"""What a learner has asked the coach about the position in front of them. The next move forgets it."""

from dataclasses import dataclass, field, replace
from typing import Self

from hanafuda import coach
from hanafuda.activities.activity import Click
from hanafuda.coach import compiling, verdicts
from hanafuda.coach.advice import Names
from hanafuda.games.protocol import View

HINT, WHY_NOT, RECONSIDER = "hint", "why-not", "reconsider"
VERBS = (HINT, WHY_NOT, RECONSIDER)
ANYWAY = "anyway"  # The action that makes a doubted move after all.
NUDGE, MOVE = 1, 2  # A hint's steps. The third is a sheet of all the moves.


@dataclass(frozen=True)
class Coaching:
    step: int = 0  # How far the hint has come.
    asked: str = ""  # The move of "why not this one?".
    doubted: str = ""  # A move that is held back until the learner confirms it.
    # Fixed by the first question, so that the answers agree even if the search becomes ready between them.
    level: coach.Level | None = None
    # The last advice and what was asked for it, so that a hint's next step needs no second search.
    _last: list[tuple[object, coach.Advice]] = field(default_factory=list, compare=False, repr=False)

    def advice(self, view: View, names: Names = ()) -> coach.Advice:
        level = self.level or _best_level()
        asked = view, level, [*names]
        known = next((advice for question, advice in self._last[:] if question == asked), None)
        advice = known or coach.advise(view, level, wait=False, names=names)
        self._last[:] = [(asked, advice)]
        return advice

    def after(self, click: Click, view: View) -> Self:
        """What follows a click with one of `VERBS`."""
        settled = replace(self, asked="", doubted="", level=self.level or _best_level())
        if click.verb == HINT:
            return replace(settled, step=min(self.step + 1, MOVE))
        if click.verb == WHY_NOT and click.detail in view.legal:
            return replace(settled, asked=click.detail)
        return settled

    def doubting(self, move: str, view: View) -> Self | None:
        """The question to put before a move that throws away a lot. Making it again confirms it."""
        if move == self.doubted or move not in view.legal or len(view.legal) == 1:
            return None
        doubt = replace(self, asked="", doubted=move, level=_best_level())
        return doubt if verdicts.warning(doubt.advice(view), move) else None


def _best_level() -> coach.Level:
    return "coach" if compiling.ready() else "normal"
