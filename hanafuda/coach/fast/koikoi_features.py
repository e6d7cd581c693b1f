"""Describes what one Koi-Koi seat can see as a few dozen rows of the network's weight table.

Any change to what a row means, here or in the marks of `koikoi_aims`, needs a new `VERSION` and new weights
from `python -m benchmarks.train_coach`.
"""

from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

import numpy as np

from hanafuda import cards
from hanafuda.coach.fast import koikoi_rules as law
from hanafuda.coach.fast.fishing import Array, Struct, bits
from hanafuda.coach.fast.inlining import inlined
from hanafuda.coach.fast.jit import count, inner
from hanafuda.coach.fast.koikoi_aims import GAINS, MOST_POINTS, SITUATIONS
from hanafuda.games.koikoi_rules import KoiKoiRules

VERSION = 3
SETS = ("sanko", "hanami-zake", "tsukimi-zake", "inoshikacho", "akatan", "aotan", "tsukifuda")
COUNTS = ("tane", "tan", "kasu")
MOST_ROWS = 56
MONTHS = 12
# Rises in a yaku total, in pairs. For each seat, a row says what stopping after either of a pair would gain.
RISES = ((1, 5), (2, 7), (3, 10))
_PASSES = 3  # The other seat has left a month lying never, once, or more tellingly.

# Where a card of a set can be. The mover can take a locked card whenever it likes, and a ready one now.
WHEREABOUTS = (
    *("unseen", "unseen, month on the field", "unseen, month in hand", "unseen, month in both"),
    *("mine", "theirs", "locked", "in hand"),
    *("ready, one unseen", "ready, more unseen", "on the field, one unseen", "on the field, more unseen"),
)
# A code for each. No two choices of four have the same sum, so the sum says how a whole set lies.
_CODES = (0, 1, 5, 21, 55, 153, 368, 856, 1424, 2603, 4967, 8194)
_SUMS = [sum(four) for four in combinations_with_replacement(_CODES, 4)]

# The table's layout: the months' rows, and then the rest once for each style of rules.
MONTH_ROWS, _SET_ROWS, _COUNT_ROWS, _STAGES, _STANDINGS, _SWITCHES = 9778, len(_SUMS), 3 * 144, 72, 160, 16
_AT_COUNTS = len(SETS) * _SET_ROWS
_AT_STAGES = _AT_COUNTS + len(COUNTS) * _COUNT_ROWS
_AT_MINE = _AT_STAGES + _STAGES
_AT_THEIRS = _AT_MINE + _STANDINGS
_AT_SWITCHES = _AT_THEIRS + _STANDINGS // 2
_AT_RISES = _AT_SWITCHES + _SWITCHES
_AT_SITUATIONS = _AT_RISES + 2 * len(RISES) * GAINS**2
_STYLE_ROWS = _AT_SITUATIONS + SITUATIONS
ROWS = MONTH_ROWS + 2 * _STYLE_ROWS
STAGE_ROWS = [MONTH_ROWS + style * _STYLE_ROWS + _AT_STAGES + at for style in (0, 1) for at in range(_STAGES)]

_COUNTS, _CONTEXTS = len(COUNTS), 4 + 2 * len(RISES)
# A month's code has a digit in base 5 for each card's place, which is 0 if it is unseen.
_HAND, _FIELD, _MINE, _THEIRS = range(1, 5)
_FIVES = np.array([sum(5**place for place in range(4) if nibble >> place & 1) for nibble in range(16)])
_PAIRS = np.array([min(both & 31, 11) * 12 + min(both >> 5, 11) for both in range(1 << 10)], np.uint8)
# One way that a month's cards can lie: its rows, and three tallies that add up over the months. The first two
# have 16 bits for each set of `SETS` in play, and the third has four 5-bit numbers for each of `COUNTS`.
MONTH = np.dtype(
    [("rows", "u2", (_PASSES,))] + [(name, "i8") for name in ("sets", "more_sets", "counts")], align=True
)
LAYOUT = np.dtype(
    [
        ("months", MONTH, (MONTHS, 5**4)),
        ("set_row", "u2", (max(_SUMS) + 1,)),
        ("set_firsts", "i8", (len(SETS),)),
        ("sets", "i8"),
        ("style", "i8"),
        ("switches", "i8", (_SWITCHES,)),
        ("switched", "i8"),
        ("weather", "i8"),  # Whether the field can change a yaku total.
        ("twins", "i8"),  # The plains that are just like the card before them.
    ],
    align=True,
)


def layout(rules: KoiKoiRules, month: int) -> Struct:
    return _layout(rules, month if rules.tsukifuda else 1)[0]


@lru_cache(maxsize=32)
def _layout(rules: KoiKoiRules, month: int) -> Array:
    pools = {yaku.id: bits(yaku.pool) for yaku in rules.yaku_in_play(month)}
    sets = [id_ for id_ in SETS if id_ in pools]
    made = _tallied(tuple(pools[id_] for id_ in sets), tuple(pools.get(id_, 0) for id_ in COUNTS)).copy()
    # Calls that earn a bonus make so different a game that it has rows of its own.
    made["style"] = style = MONTH_ROWS + rules.call_bonus * _STYLE_ROWS
    made["set_firsts"][0, : len(sets)] = [style + SETS.index(id_) * _SET_ROWS for id_ in sets]
    made["weather"] = rules.rain_and_fog
    usual = not rules.call_bonus
    switches = (
        rules.double_big_score != usual,
        rules.double_after_call != usual,
        rules.stacking != ("best" if usual else "all"),
        rules.one_call,
        rules.best_yaku_only,
        rules.rain_and_fog,
        not rules.viewing_yaku,
        not rules.cup_is_plain,
        rules.oya_ken == 0,
        rules.oya_ken > 3,
        rules.points.get("sanko", 0) > 5,
        rules.tsukifuda,
        rules.one_call_each,
        rules.calls_multiply,
        rules.captured_rain,
        rules.cup_counts_once,
    )
    on = [style + _AT_SWITCHES + index for index, switch in enumerate(switches) if switch]
    made["switches"][0, : len(on)], made["switched"], made["sets"] = on, len(on), len(sets)
    return made


@lru_cache(maxsize=32)
def _tallied(sets: tuple[int, ...], counts: tuple[int, ...]) -> Array:
    """The tables, with each month's part in the tallies of these pools of cards."""
    made, digits = _tables().copy(), np.arange(5**4)[:, None] // 5 ** np.arange(4) % 5
    unseen, hand, field, mine, theirs = ((digits == place) @ (1 << np.arange(4)) for place in range(5))
    locked = (hand | field) * (hand > 0) * (unseen == 0)
    ready = (hand | field) * (hand > 0) * (field > 0) & ~locked
    lying, many = field & ~(locked | ready), np.bitwise_count(unseen) > 1
    places = (
        *(unseen * ((field > 0) + 2 * (hand > 0) == sight) for sight in range(4)),
        *(mine, theirs, locked, hand & ~(locked | ready)),
        *(ready * ~many, ready * many, lying * ~many, lying * many),
    )
    months, shifts = made["months"][0], 4 * np.arange(MONTHS)[:, None]
    for index, pool in enumerate(sets):
        for code, place in zip(_CODES, places, strict=True):
            held = np.bitwise_count(pool >> shifts & place).astype(np.int64)
            months["more_sets" if index > 2 else "sets"] += held * code << 16 * (index - 3 * (index > 2))
    for index, pool in enumerate(counts):
        for digit, place in enumerate((locked | ready, mine, theirs, field & ~locked)):
            months["counts"] += (
                np.bitwise_count(pool >> shifts & place).astype(np.int64) << 20 * index + 5 * digit
            )
    return made


@cache
def _tables() -> Array:
    made = np.zeros(1, LAYOUT)
    rows: dict[object, int] = {}
    for number, month in enumerate(cards.MONTHS):
        kinds = [cards.card(card).kind for card in cards.of_month(month)]
        made["twins"] |= sum(1 << 4 * number + at for at in (1, 2, 3) if kinds[at - 1] == kinds[at])
        for passed in range(_PASSES):  # That tells something only while a card of the month is unseen.
            made["months"]["rows"][0, number, :, passed] = [
                rows.setdefault(
                    (month, passed * (0 in places), *sorted(zip(kinds, reversed(places), strict=True))),
                    len(rows),
                )
                for places in product(range(5), repeat=4)
            ]
    made["set_row"][0, _SUMS] = range(_SET_ROWS)
    assert (len(rows), len(set(_SUMS)), len(WHEREABOUTS)) == (MONTH_ROWS, _SET_ROWS, len(_CODES))
    return made


@inlined
def describe_standing(
    rules: Struct,
    layout: Struct,
    aim: Struct,
    at: Struct,
    held: int,
    calls: int,
    total: int,
    drawing: bool,
    rows: Array,
) -> int:
    """Write the context rows for the mover, with `held` cards in hand. Returns how many there are."""
    seat, other, style = at.mover, 1 - at.mover, layout.style
    later, risen = count(at.hand[other]) > held, drawing and total > at.banked[seat]
    rows[0] = style + _AT_STAGES + min(held, 8) * 8 + later * 4 + (seat == at.dealer) * 2 + drawing
    rows[1] = style + _AT_MINE + min(total, 15) * 10 + min(calls, 4) * 2 + risen
    rows[2] = style + _AT_THEIRS + min(at.banked[other], 15) * 5 + min(at.calls[other], 4)
    rows[3] = style + _AT_SITUATIONS + aim.situation[seat]
    for index in range(len(RISES)):
        first, pair = style + _AT_RISES + 2 * index * GAINS**2, RISES[index]
        mine = _rises(rules, aim, seat, total, pair, calls, at.calls[other])
        theirs = _rises(rules, aim, other, at.banked[other], pair, at.calls[other], calls)
        rows[4 + 2 * index], rows[5 + 2 * index] = first + mine, first + GAINS**2 + theirs
    for index in range(layout.switched):
        rows[_CONTEXTS + index] = layout.switches[index]
    return contexts(layout)


@inner
def contexts(layout: Struct) -> int:
    return int(_CONTEXTS + layout.switched)


@inlined
def _rises(
    rules: Struct, aim: Struct, seat: int, total: int, pair: tuple[int, int], calls: int, their_calls: int
) -> int:
    """What the seat would gain by stopping after a small rise and after a large one, as one number."""
    small = min(law.payout(rules, total + pair[0], calls, their_calls), MOST_POINTS)
    large = min(law.payout(rules, total + pair[1], calls, their_calls), MOST_POINTS)
    return int(aim.level[seat, small] * GAINS + aim.level[seat, large])


@inlined
def describe_month(layout: Struct, month: int, hand: int, field: int, mine: int, theirs: int) -> Struct:
    shift = 4 * month
    code = _HAND * _FIVES[hand >> shift & 15] + _FIELD * _FIVES[field >> shift & 15]
    code += _MINE * _FIVES[mine >> shift & 15] + _THEIRS * _FIVES[theirs >> shift & 15]
    return layout.months[month, code & 1023]


@inlined
def passes(at: Struct, month: int) -> int:
    """Which of a month's rows the mover reads."""
    return int(count(at.passed[1 - at.mover] >> 4 * month & 3))


@inlined
def describe_tallies(layout: Struct, sets: int, more_sets: int, counts: int, rows: Array, used: int) -> int:
    """Write the rows for the months' tallies after the first `used`. Returns how many there are in all."""
    used &= 63  # Masks tell the compiler that an index is not negative, which spares a test.
    for index in range(_COUNTS):
        for pair in range(3):
            first = layout.style + _AT_COUNTS + index * _COUNT_ROWS + pair * 144
            rows[used + 3 * index + pair] = first + _PAIRS[counts >> 20 * index + 5 * pair & 1023]
    used += 3 * _COUNTS
    for index in range(layout.sets):
        code = (more_sets >> 16 * (index - 3) if index > 2 else sets >> 16 * index) & 0xFFFF
        rows[used + index] = layout.set_firsts[index] + layout.set_row[code]
    return int(used + layout.sets)
