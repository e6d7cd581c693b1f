"""Whole matches: the coach against that of the last release, and how true its chances turn out to be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from benchmarks import luck, released_coach
from benchmarks.figures import Forecast, calibration, interval, share
from benchmarks.fishing import DANGER_BANDS, rises_next
from hanafuda import coach
from hanafuda.coach.estimates import chance_before, ranked
from hanafuda.coach.fast.koikoi_search import search
from hanafuda.games import hana_awase, koikoi
from hanafuda.games.match import Match
from hanafuda.games.protocol import Record

ROUNDS = 6
FIRST_SEED = 1_000_000  # Lower seeds are free for tuning.
CHANCE_BANDS = (0.05, 0.2, 0.4, 0.6, 0.8, 0.95)


@dataclass
class Report:
    """One match, from the coach's side."""

    lead: int = 0
    luck: float = 0.0
    chances: list[float] = field(default_factory=list)
    dangers: list[Forecast] = field(default_factory=list)

    @property
    def won(self) -> float:
        return 1.0 if self.lead > 0 else 0.0 if self.lead else 0.5


def against_the_release(scale: float, checkout: Path | None = None) -> Iterator[str]:
    """Each match's deals are played from both seats, and the pair is one sample."""
    with released_coach.conversation(checkout) as ask:
        seeds = range(FIRST_SEED, FIRST_SEED + max(2, round(2000 * scale)))
        pairs = [[play(seed, seat, ask) for seat in (0, 1)] for seed in seeds]
    yield from summary(pairs)


def summary(pairs: list[list[Report]]) -> Iterator[str]:
    won = share([fmean(each.won for each in pair) for pair in pairs])
    yield f"Koi-Koi, six-round matches won against the released coach: {won} of {2 * len(pairs):,}"
    yield f"  less the luck of the cards: {share([fmean(e.won - e.luck for e in pair) for pair in pairs])}"
    yield f"  points a round: {interval([fmean(each.lead for each in pair) / ROUNDS for pair in pairs])}"
    yield "  match chance:"
    yield from calibration([[(p, e.won) for e in pair for p in e.chances] for pair in pairs], CHANCE_BANDS)
    yield "  danger:"
    yield from calibration([[d for each in pair for d in each.dangers] for pair in pairs], DANGER_BANDS)


def play(seed: int, seat: int, opponent: Callable[[Record], str]) -> Report:
    match, played = Match.new(koikoi.GAME, seed, "beginner", rounds=ROUNDS), Report()
    while True:
        match = replace(match, record=_play_round(match.record, seat, opponent, played))
        if match.last_round:
            return played
        match = match.next_round()


def _play_round(record: Any, seat: int, opponent: Callable[[Record], str], played: Report) -> Any:
    state, forecasts = record.opening(), []
    while state.to_move is not None:
        move, *others = state.legal_moves()
        if others and state.to_move == seat:
            found = search(state.view(seat), 0)
            move = ranked(found)[0]
            played.chances.append(found[move].match_chance or 0.0)
            forecasts.append((found[move].danger or 0.0, len(state.history)))
        elif others:
            move = opponent(record)
        state, _ = state.play(move)
        record = record.model_copy(update={"moves": (*record.moves, move)})
    played.luck += luck.of_a_round(record, seat)
    played.lead += state.outcome.scores[seat] - state.outcome.scores[1 - seat]
    played.dangers += [(danger, rises_next(state.history[at:], 1 - seat)) for danger, at in forecasts]
    return record


def calibration_among_many(scale: float) -> Iterator[str]:
    """Hana-Awase's match chance as each round begins, in three-seat matches between normal players."""
    samples, rng = [], Random(0)
    for seed in range(FIRST_SEED, FIRST_SEED + max(2, round(300 * scale))):
        match, chances = Match.new(hana_awase.GAME, seed, rounds=ROUNDS), []
        while True:
            state: Any = match.record.opening()
            chances += [(seat, chance_before(state.view(seat)) or 0.0) for seat in range(match.seats)]
            moves = []
            while state.to_move is not None:
                moves.append(coach.choose(state.view(state.to_move), "normal", rng.getrandbits(32)))
                state, _ = state.play(moves[-1])
            if match.last_round:
                break
            match = replace(match, record=match.record.model_copy(update={"moves": moves})).next_round()
        totals = match.totals(state.outcome)
        samples.append(
            [(p, (totals[seat] == max(totals)) / totals.count(max(totals))) for seat, p in chances]
        )
    yield f"Hana-Awase, match chance in {len(samples)} three-seat matches:"
    yield from calibration(samples, CHANCE_BANDS)
