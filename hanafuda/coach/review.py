"""A round looked back on: how one seat's prospects moved, by choice and by luck."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from hanafuda.coach import verdicts
from hanafuda.coach.advice import Advice, Expected, Names, Option
from hanafuda.coach.coaches import coach_for
from hanafuda.games import records
from hanafuda.games.protocol import Record, State

SEARCHES_AT_ONCE = 2  # They run without Python's lock, so a second core shortens the wait.


@dataclass(frozen=True)
class Moment:
    """One move, with the seat's expected result around it: before + choice + luck = after."""

    index: int  # In the record's moves.
    seat: int
    move: str
    before: float
    after: float
    choice: float = 0.0  # Against the coach's move.
    advice: Advice | None = None  # Only for the reviewed seat's own moves.

    @property
    def luck(self) -> float:
        """What the draws and the other seats did."""
        return self.after - self.before - self.choice

    @property
    def option(self) -> Option | None:
        return self.advice.option(self.move) if self.advice else None

    @property
    def mistake(self) -> bool:
        return self.option is not None and self.option.is_mistake

    @property
    def cost(self) -> str:
        return verdicts.cost(self.advice, self.move) if self.advice else ""


@dataclass(frozen=True)
class Review:
    """start + choices + luck = result, which is the real one if the round is over."""

    seat: int
    start: float  # What the deal was worth.
    moments: tuple[Moment, ...]
    result: float
    # In a match the advice goes by the chance of winning it, and this is the same round in that measure.
    for_match: "Review | None" = None
    of_match: bool = False  # This is that one.

    @property
    def choices(self) -> float:
        return sum(each.choice for each in self.moments)

    @property
    def luck(self) -> float:
        return sum(each.luck for each in self.moments)

    @property
    def mistakes(self) -> tuple[Moment, ...]:
        return tuple(each for each in self.moments if each.mistake)


def review(record: Record, seat: int, seed: int = 0, names: Names = ()) -> Review:
    """Judge each of the seat's moves on what it could see at the time."""
    steps = records.steps(record)
    states = [record.opening(), *(step.after for step in steps)]
    with ThreadPoolExecutor(SEARCHES_AT_ONCE) as pool:
        expected, advice = zip(*pool.map(lambda state: _judge(state, seat, seed, names), states), strict=True)
    chances = [each.match_chance for each in expected if each.match_chance is not None]
    for_match = None
    if len(chances) == len(expected):
        moments = _moments(steps, chances, advice, in_points=False)
        for_match = Review(seat, chances[0], moments, chances[-1], of_match=True)
    values = [each.value for each in expected]
    return Review(seat, values[0], _moments(steps, values, advice, in_points=True), values[-1], for_match)


def acceptable(advice: Advice) -> tuple[str, ...]:
    """The moves that are nearly as good as the best, best first. Any other is a mistake."""
    return tuple(each.move for each in advice.options if not each.is_mistake)


def _moments(
    steps: Sequence[records.Step], line: Sequence[float], advice: Sequence[Advice | None], in_points: bool
) -> tuple[Moment, ...]:
    moments = []
    for index, step in enumerate(steps):
        choice, advised = 0.0, advice[index]
        if advised and advised.settled is None:
            option = advised.option(step.move)
            choice = option.value - advised.best.value if in_points else -advised.gap(option)
        moments.append(Moment(index, step.seat, step.move, line[index], line[index + 1], choice, advised))
    return tuple(moments)


def _judge(state: State, seat: int, seed: int, names: Names) -> tuple[Expected, Advice | None]:
    view = state.view(seat)
    if not view.legal:
        return coach_for(view).expect(view, seed), None
    advice = coach_for(view).advise(view, "coach", seed, names)
    value = advice.best.value if advice.settled is None else advice.settled
    return Expected(value, advice.best.match_chance), advice
