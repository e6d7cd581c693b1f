"""Koi-Koi: two players fish for yaku, and whoever makes one may stop or call for more."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, Self

from hanafuda import cards
from hanafuda.errors import InvalidValueError
from hanafuda.games import fishing
from hanafuda.games.fishing import KOI_KOI, STOP, Cards, MadeYaku, changed, month_counts
from hanafuda.games.koikoi_rules import OPPONENT, KoiKoiRules, Tally
from hanafuda.games.protocol import Event, Outcome
from hanafuda.games.rulesets import RulesSpec
from hanafuda.games.told_round import ToldRound

HAND = FIELD = 8
FOUR_PAIRS = [2, 2, 2, 2]
Reason = Literal[
    "stop", "last-card", "one-call", "own-call", "teshi", "kuttsuki", "both-lucky", "oya-ken", "draw"
]


@dataclass(frozen=True)
class Called(Event):
    """The seat called koi-koi."""


@dataclass(frozen=True)
class KoiKoiOutcome(Outcome):
    reason: Reason
    tally: Tally | None = None  # Only when the round was won with yaku.
    shown: Cards = ()  # A lucky hand, which its holder lays face up.

    @property
    def winner(self) -> int | None:
        return self.winners[0] if self.winners else None


def award(winner: int, points: int, reason: Reason, **details: Any) -> KoiKoiOutcome:
    return KoiKoiOutcome(changed((0, 0), winner, points), (winner,), winner, reason, **details)


def ran_out(rules: KoiKoiRules, dealer: int) -> KoiKoiOutcome:
    """The end of a round in which nobody stopped."""
    if rules.oya_ken:
        return award(dealer, rules.oya_ken, "oya-ken")
    return KoiKoiOutcome((0, 0), (), 1 - dealer if rules.draw_passes_deal else dealer, "draw")


def lucky_hand(hand: Iterable[str]) -> Literal["teshi", "kuttsuki"] | None:
    counts = month_counts(hand)
    return "teshi" if 4 in counts else "kuttsuki" if counts == FOUR_PAIRS else None


def is_misdeal(rules: KoiKoiRules, field: Iterable[str]) -> bool:
    counts = month_counts(field)
    return 4 in counts or (rules.four_pairs_misdeal and counts == FOUR_PAIRS)


@dataclass(frozen=True, kw_only=True)
class _Public(fishing.Public):
    rules: KoiKoiRules
    calls: tuple[int, ...] = (0, 0)
    banked: tuple[dict[str, int], ...] = ({}, {})  # Each seat's yaku at its last call, to rise above.
    outcome: KoiKoiOutcome | None = None

    def times_called(self, seat: int) -> int:
        return self.calls[seat]

    def tally(self, seat: int, opponent: str = OPPONENT) -> Tally:
        """What the seat would win by stopping now. Its reasons call the other seat `opponent`."""
        own, theirs = self.calls[seat], self.calls[1 - seat]
        return self.rules.tally(self.yaku(seat), calls=own, opponent_calls=theirs, opponent=opponent)


@dataclass(frozen=True, kw_only=True)
class KoiKoiView(_Public, fishing.FishingView):
    def gain(self, seat: int, before: int, after: dict[str, int]) -> int | None:
        """What stopping would then win."""
        if sum(after.values()) <= sum(self.banked[seat].values()):  # A spoiled yaku has only come back.
            return None
        return self.rules.tally(after, calls=self.calls[seat], opponent_calls=self.calls[1 - seat]).points


@dataclass(frozen=True, kw_only=True)
class KoiKoiState(_Public, fishing.FishingState):
    def view(self, seat: int) -> KoiKoiView:
        return KoiKoiView(**self._seen_by(seat), calls=self.calls, banked=self.banked)

    def report(self) -> dict[str, Any]:
        return {
            "winner": self.outcome.winner if self.outcome else None,
            "points": max(self.outcome.scores) if self.outcome else 0,
            "captured": [list(pile) for pile in self.captured],
        }

    def _apply(self, move: str) -> tuple[Self, tuple[Event, ...]]:
        if move == STOP:
            return self._stop("stop"), ()
        if move == KOI_KOI:
            seat = self.mover
            state = self._but(calls=changed(self.calls, seat, self.calls[seat] + 1))
            # Banked after the call, so that a viewing yaku which the call itself raises is no new yaku.
            state = state._but(banked=changed(self.banked, seat, state.yaku(seat)))
            return state._next_turn(), (Called(seat),)
        return super()._apply(move)

    def _end_turn(self, events: list[Event]) -> Self:
        seat = self.mover
        held, banked = self.yaku(seat), self.banked[seat]
        if sum(held.values()) <= sum(banked.values()):
            return self._next_turn()
        events.append(MadeYaku(seat, held, tuple(id_ for id_ in held if held[id_] > banked.get(id_, 0))))
        if self.rules.one_call and any(self.calls):
            return self._stop("one-call")
        if self.rules.one_call_each and self.calls[seat]:
            return self._stop("own-call")
        return self._but(phase="call") if self.hands[seat] else self._stop("last-card")

    def _next_turn(self) -> Self:
        if any(self.hands):
            return self._but(to_move=1 - self.mover, phase="play")
        return self._ended(ran_out(self.rules, self.dealer))

    def _stop(self, reason: Reason) -> Self:
        tally = self.tally(self.mover)
        return self._ended(award(self.mover, tally.points, reason, tally=tally))

    def _after_lucky_hands(self) -> Self:
        lucky = {seat: kind for seat, hand in enumerate(self.hands) if (kind := lucky_hand(hand))}
        if len(lucky) == 2:
            return self._ended(KoiKoiOutcome((0, 0), (), self.dealer, "both-lucky"))
        for seat, kind in lucky.items():
            return self._ended(award(seat, self.rules.lucky_points, kind, shown=self.hands[seat]))
        return self


class KoiKoiRecord(fishing.FishingRecord):
    def opening(self) -> KoiKoiState:
        rules = KoiKoiRules.resolve(self.rules)
        if len(self.hands) != 2:
            raise InvalidValueError(f"Koi-Koi has two hands, not {len(self.hands)}.")
        state = KoiKoiState(rules=rules, **self._layout(HAND, FIELD))
        if self.start:
            return _resumed(state._but(calls=self.start.calls or (0, 0)))
        if is_misdeal(rules, self.field):
            raise InvalidValueError("This is a misdeal: the field is four pairs.")
        return state._after_lucky_hands() if rules.lucky_hands else state


def _resumed(state: KoiKoiState) -> KoiKoiState:
    """A yaku that is held counts as called on, unless this very turn has made or raised it."""
    seat, banked = state.mover, tuple(map(state.yaku, (0, 1)))
    if state.phase == "call" and not (banked[seat] and state.hands[seat]):
        raise InvalidValueError("Only a player who has a yaku and cards in hand can choose to stop or call.")
    if state.phase == "call" or (state.phase == "take-drawn" and not state.calls[seat]):
        banked = changed(banked, seat, {})
    return state._but(banked=banked)


def deal(rules: RulesSpec, seats: int, dealer: int, rng: Random) -> KoiKoiRecord:
    resolved = KoiKoiRules.resolve(rules)
    layout = fishing.shuffle_and_deal(seats, HAND, FIELD, rng, lambda field: is_misdeal(resolved, field))
    return KoiKoiRecord(game=GAME.id, rules=rules, dealer=dealer, **layout)


def settle(rules: KoiKoiRules, told: ToldRound, number: int, dealer: int) -> tuple[KoiKoiView, str]:
    field = tuple(cards.of_month(month)[-1] for month in told.weather)
    state = KoiKoiState(rules=rules, field=field, calls=told.calls, round=number, dealer=dealer, **told.table)
    tally, outcome = state.tally(told.seat), None
    if told.ending == "ran-out":
        outcome = ran_out(rules, dealer)
    elif told.ending == "stop" and tally.yaku:
        outcome = award(told.seat, tally.points, "stop", tally=tally)
    elif told.ending == "both-lucky" and rules.lucky_hands:
        outcome = KoiKoiOutcome((0, 0), (), dealer, "both-lucky")
    elif told.ending == "lucky" and rules.lucky_hands:
        outcome = award(told.seat, rules.lucky_points, "teshi")  # Four pairs win the same.
    lack = "the cards make no yaku" if told.ending == "stop" else "there are no lucky hands"
    return state._but(outcome=outcome).view(told.seat), lack


GAME: fishing.FishingGame = fishing.FishingGame(
    id="koikoi",
    slug="koi-koi",
    name="Koi-Koi",
    blurb="Make a yaku, then stop or play on",
    rules=KoiKoiRules,
    record=KoiKoiRecord,
    deal=deal,
    settle=settle,
    seats=(2,),
    lengths=(3, 1, 6, 12),
    draws_for_deal=True,
)
