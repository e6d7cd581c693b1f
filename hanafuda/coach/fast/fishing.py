"""Flower cards as the bits of an integer, four to a month, and capturing with them."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from hanafuda import cards
from hanafuda.coach.fast.inlining import inlined
from hanafuda.coach.fast.jit import count, inner
from hanafuda.games.fishing import KOI_KOI, STOP, FishingView
from hanafuda.yaku import Yaku

Struct = Any  # One element of a numpy array with named fields, which kernels read as attributes.
Array = Any
DECK = (1 << 48) - 1
FIRSTS = DECK // 15  # The first card of every month.
STOPS, CALLS = 48, 49  # Any other move is a card's bit number.
PLAY, TAKE_PLAYED, TAKE_DRAWN, CALL, OVER = range(5)
PHASES = {"play": PLAY, "take-played": TAKE_PLAYED, "take-drawn": TAKE_DRAWN, "call": CALL, "over": OVER}
MOST_SEATS = 4
MOST_YAKU = 16

YAKU = np.dtype(
    [(name, "i8") for name in ("pool", "must", "need", "points", "further", "group", "spoiler", "barred")]
)
POSITION = np.dtype(
    # `passed` is Koi-Koi's, and `koikoi_rules.passed_after` says what it holds.
    [(name, "i8", (MOST_SEATS,)) for name in ("hand", "pile", "calls", "banked", "score", "passed")]
    + [(name, "i8") for name in ("field", "pending", "phase", "mover", "dealer", "drawn")]
)


@cache
def numbers() -> dict[str, int]:
    """Each card's bit, and each move's number."""
    return {card: number for number, card in enumerate(cards.all_cards())} | {STOP: STOPS, KOI_KOI: CALLS}


def bits(held: Iterable[str]) -> int:
    known = numbers()
    return sum(1 << known[card] for card in held)


def position(view: FishingView) -> Array:
    """What the seat can see, as an array of one position. The other hands are empty."""
    made = np.zeros(1, POSITION)
    made["hand"][0, view.seat] = bits(view.hand)
    made["pile"][0, : len(view.captured)] = [bits(pile) for pile in view.captured]
    made["field"], made["dealer"] = bits(view.field), view.dealer
    made["pending"] = numbers()[view.pending] if view.pending else 0
    made["phase"], made["mover"] = PHASES[view.phase], view.to_move or 0
    return made


def yaku_table(in_play: Iterable[Yaku], spoilers: dict[str, str] | None = None) -> Array:
    """Yaku for `total`, a group at a time. `spoilers` names the month that voids one from the field."""
    groups: dict[str, int] = {}
    rows = []
    for yaku in in_play:
        month = (spoilers or {}).get(yaku.id)
        group, spoiler = groups.setdefault(yaku.group, len(groups)), cards.of_month(month) if month else ()
        pool, must, further = bits(yaku.pool), bits(yaku.must), bits(yaku.further)
        rows.append((pool, must, yaku.need, yaku.points, further, group, bits(spoiler), bits(yaku.barred)))
    rows.sort(key=lambda row: row[5])
    return np.array(rows + [(0, 0, 1, 0, 0, 0, 0, 0)] * (MOST_YAKU - len(rows)), YAKU)


def shuffles(view: FishingView, number: int, rng: np.random.Generator) -> Array:
    """Deals that fit the view, one to a row: the other hands in seat order, and then the pile."""
    unseen = np.array([numbers()[card] for card in view.unseen], np.int64)
    return rng.permuted(np.tile(unseen, (number, 1)), axis=1)


def fresh_deals(number: int, seats: int, hand_size: int, field_size: int) -> tuple[Array, Array]:
    """Always the same deals and sizes for `deal_out`, less any deal with a whole month on the field."""
    decks = np.random.default_rng(0).permuted(np.tile(np.arange(48), (number, 1)), axis=1)
    fields = (1 << decks[:, seats * hand_size :][:, :field_size]).sum(axis=1)
    fields &= fields >> 2
    return decks[fields & fields >> 1 & FIRSTS == 0], np.array([*[hand_size] * seats, field_size])


def hidden_sizes(view: FishingView) -> Array:
    """How many cards that the view doesn't show are in each hand, and then on the field."""
    return np.array([*(0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)), 0])


@inlined
def deal_out(at: Struct, deal: Array, sizes: Array) -> None:
    """Give each seat, and then the field, as many more cards as `sizes` says from the top of a deal."""
    for seat in range(len(sizes) - 1):
        for _ in range(sizes[seat]):
            at.hand[seat] |= 1 << deal[at.drawn]
            at.drawn += 1
    for _ in range(sizes[-1]):
        at.field |= 1 << deal[at.drawn]
        at.drawn += 1


@inner
def month(card: int) -> int:
    return 15 << (card & ~3)


@inner
def months(held: int) -> int:
    """Every card of each month that is present."""
    held |= held >> 2
    return ((held | held >> 1) & FIRSTS) * 15


@inner
def is_made(yaku: Struct, pile: int, field: int) -> bool:
    if count(pile & yaku.pool) < yaku.need:
        return False
    return bool(pile & (yaku.must | yaku.barred) == yaku.must and not field & yaku.spoiler)


@inner
def points_of(yaku: Struct, pile: int) -> int:
    return int(yaku.points + max(0, count(pile & yaku.further) - yaku.need))


@inlined
def total(table: Array, pile: int, field: int, best_only: bool) -> int:
    """A pile's yaku points: the sum of each group's best."""
    closed, best, group = 0, 0, -1
    for index in range(MOST_YAKU):
        yaku = table[index]
        if is_made(yaku, pile, field):
            if yaku.group != group and not best_only:
                closed, best, group = closed + best, 0, yaku.group
            best = max(best, points_of(yaku, pile))
    return closed + best


@inner
def legal(at: Struct) -> int:
    """The mover's moves, as bits."""
    if at.phase == PLAY:
        return int(at.hand[at.mover])
    return 1 << STOPS | 1 << CALLS if at.phase == CALL else int(at.field & month(at.pending))


@inlined
def play_card(at: Struct, card: int, deal: Array) -> bool:
    """Play or take a card, and draw if that is due. True when the turn's cards have both met the field."""
    if at.phase == PLAY:
        at.hand[at.mover] ^= 1 << card
        return _meet(at, card, TAKE_PLAYED) and draw(at, deal)
    drawn = at.phase == TAKE_DRAWN
    at.pile[at.mover] |= 1 << at.pending | 1 << card
    at.field ^= 1 << card
    at.phase = PLAY
    return drawn or draw(at, deal)


@inner
def draw(at: Struct, deal: Array) -> bool:
    at.drawn += 1
    return _meet(at, deal[at.drawn - 1], TAKE_DRAWN)


@inner
def _meet(at: Struct, card: int, choice: int) -> bool:
    found = at.field & month(card)
    if count(found) == 2:
        at.pending, at.phase = card, choice
        return False
    if found:
        at.pile[at.mover] |= found | 1 << card
    at.field ^= found or 1 << card
    return True
