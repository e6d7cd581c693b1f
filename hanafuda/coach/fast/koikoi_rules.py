"""Koi-Koi's rules over bits. Every number comes from the rule set, and a test holds this to the engine."""

from functools import lru_cache

import numpy as np

from hanafuda.coach.fast import fishing
from hanafuda.coach.fast.fishing import CALL, CALLS, MOST_YAKU, OVER, PLAY, STOPS, YAKU, Array, Struct
from hanafuda.coach.fast.inlining import inlined
from hanafuda.coach.fast.jit import count, inner
from hanafuda.games.koikoi import KoiKoiView
from hanafuda.games.koikoi_rules import CALLS_THAT_ADD, CUP, SPOILED_BY, KoiKoiRules
from hanafuda.yaku import patterns

_COPIED = (
    "best_yaku_only",
    "big_score",
    "call_bonus",
    "calls_multiply",
    "double_after_call",
    "double_big_score",
    "one_call",
    "one_call_each",
    "oya_ken",
)
# Each table of yaku has a row for before a call and one for after. Where the cup counts only once, `yaku` has
# it as an animal and `cup_as_plain` as a plain, which can score more only with `plains_needed` of `plains`.
RULES = np.dtype(
    [(name, YAKU, (2, MOST_YAKU)) for name in ("yaku", "cup_as_plain")]
    + [(name, "i8") for name in ("cup", "plains", "plains_needed", *_COPIED)]
)


@lru_cache(maxsize=64)
def encode(rules: KoiKoiRules, month: int) -> Struct:
    made = np.zeros(1, RULES)
    for called in (0, 1):
        for table, cup in zip(("yaku", "cup_as_plain"), rules.cup_roles, strict=False):
            in_play = rules.yaku_in_play(month, called, cup)
            made[table][0, called] = fishing.yaku_table(in_play, SPOILED_BY if rules.rain_and_fog else None)
    if len(rules.cup_roles) > 1:
        kasu = patterns(rules.game)["kasu"]
        made["cup"], made["plains"] = fishing.bits([CUP]), fishing.bits([CUP, *kasu.pool])
        made["plains_needed"] = kasu.need
    for name in _COPIED:
        made[name] = getattr(rules, name)
    return made[0]


def position(view: KoiKoiView) -> Array:
    made = fishing.position(view)
    made["calls"][0, :2] = view.calls
    made["banked"][0, :2] = [sum(held.values()) for held in view.banked]
    return made


@inlined
def total(rules: Struct, pile: int, field: int, calls: int) -> int:
    called, best_only = min(calls, 1), rules.best_yaku_only != 0
    points = fishing.total(rules.yaku[called], pile, field, best_only)
    if pile & rules.cup and count(pile & rules.plains) >= rules.plains_needed:
        return max(points, fishing.total(rules.cup_as_plain[called], pile, field, best_only))
    return points


@inner
def payout(rules: Struct, base: int, calls: int, their_calls: int) -> int:
    """What stopping on a yaku total wins."""
    points = base * (calls + 1) if rules.calls_multiply else base
    if rules.call_bonus:
        points = points + calls if calls <= CALLS_THAT_ADD else points * (calls - 2)
    if rules.double_big_score and base >= rules.big_score:
        points *= 2
    return points * 2 if rules.double_after_call and their_calls else points


@inner
def points_now(rules: Struct, at: Struct) -> int:
    seat = at.mover
    return payout(
        rules, total(rules, at.pile[seat], at.field, at.calls[seat]), at.calls[seat], at.calls[1 - seat]
    )


@inner
def must_stop(rules: Struct, at: Struct) -> bool:
    """Whether a rise would end the round without a choice."""
    if rules.one_call and at.calls[0] + at.calls[1]:
        return True
    return bool(at.hand[at.mover] == 0 or (rules.one_call_each != 0 and at.calls[at.mover] > 0))


@inner
def passed_after(passed: int, field: int, card: int) -> int:
    """The months that a seat has left lying, and so may not hold, once it has played this card.

    A month has its first bit set if the seat took something else, and its second too if that happened twice
    or the seat took nothing. Playing a card of the month clears both.
    """
    lying = fishing.months(field) & fishing.FIRSTS
    firmly = lying & passed if field & fishing.month(card) else lying
    return (passed | lying | firmly << 1) & ~fishing.month(card)


@inner
def play(rules: Struct, at: Struct, move: int, deal: Array) -> None:
    seat = at.mover
    if move == CALLS:
        at.calls[seat] += 1
        at.banked[seat] = total(rules, at.pile[seat], at.field, at.calls[seat])
    elif move != STOPS:
        if at.phase == PLAY:
            at.passed[seat] = passed_after(at.passed[seat], at.field, move)
        if not fishing.play_card(at, move, deal):
            return
        if total(rules, at.pile[seat], at.field, at.calls[seat]) > at.banked[seat]:
            if not must_stop(rules, at):
                at.phase = CALL
                return
            move = STOPS
    if move == STOPS:
        at.score[seat], at.phase = points_now(rules, at), OVER
    elif at.hand[0] | at.hand[1]:
        at.mover, at.phase = 1 - seat, PLAY
    else:
        at.score[at.dealer], at.phase = rules.oya_ken, OVER
