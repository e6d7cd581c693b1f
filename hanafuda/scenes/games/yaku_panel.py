"""How near each seat is to each yaku: as tags beside its captures, and in full."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

from hanafuda import cards
from hanafuda.games.fishing import FishingView
from hanafuda.games.told_round import WEATHER
from hanafuda.keyed import Keyed
from hanafuda.scenes.scene import Block, Cards, Face, Group, Rows, Text
from hanafuda.words import points
from hanafuda.yaku import Yaku

MOST_PICTURED = 6
MOST_TAGS = 3


def tags(view: FishingView, seat: int, *, progress: bool) -> Sequence[tuple[str, str]]:
    """The yaku that the seat has made and, with `progress`, the nearest others."""
    rules = view.rules
    key = id(rules), view.captured, view.round, view.times_called(seat), rules.spoiled(view.field)
    return _tags(Keyed(key, view), seat, progress)


@lru_cache(maxsize=2048)  # Each frame asks, for every player who watches, and so does the next move.
def _tags(asked: Keyed[FishingView], seat: int, progress: bool) -> Sequence[tuple[str, str]]:
    view = asked.value
    made = view.yaku(seat)
    shown = [
        (f"{each.name}: {points(made[each.id])}", "made")
        for each in view.yaku_in_play(seat)
        if each.id in made
    ]
    if progress:
        shown += [
            (f"{each.name} {_fraction(each.need, missing)}", "") for each, missing in nearest(view, seat)
        ]
    return tuple(shown[: max(MOST_TAGS, len(made))])


def threats(view: FishingView, seat: int) -> list[Yaku]:
    """The yaku that one more card would give the seat."""
    spoiled = view.rules.spoiled(view.field)
    return [each for each, missing in nearest(view, seat) if missing == 1 and each.id not in spoiled]


def nearest(view: FishingView, seat: int) -> Iterator[tuple[Yaku, int]]:
    """The yaku that the seat has begun and could still score, nearest first, each with the cards lacking."""
    lacks = list(zip(view.yaku_in_play(seat), _lacking(view, seat), strict=True))
    made = [each for each, missing in lacks if missing == 0]
    begun = [(each, missing) for each, missing in lacks if missing and missing < each.need]
    seen = set()
    for each, missing in sorted(begun, key=lambda pair: (pair[1], -pair[0].points)):
        # Two bright yaku grow from the same cards, so only the nearer is worth the room.
        chain = each.group if each.pattern.kind == "bright" else each.id
        outdone = any(y.group == each.group and y.value(view.captured[seat]) >= each.points for y in made)
        if chain not in seen and not outdone:
            seen.add(chain)
            yield each, missing


def panel(view: FishingView, names: Mapping[int, str]) -> list[Block]:
    """A column for each of the seats in `names`."""

    def distance(row: tuple[Yaku, Sequence[int | None]]) -> tuple[float, int]:
        each, lacks = row
        return min((missing / each.need for missing in lacks if missing is not None), default=2), each.need

    by_yaku = zip(*(_lacking(view, seat) for seat in names), strict=True)
    gone, spoiled = view.gone_for(view.seat), view.rules.spoiled(view.field)
    rows: list[list[str | Block]] = [
        [_described(each, gone), *(_standing(each.need, missing, each.id in spoiled) for missing in lacks)]
        for each, lacks in sorted(zip(view.yaku_in_play(view.seat), by_yaku, strict=True), key=distance)
    ]
    legend = (
        "2/3 means two of the three cards that the yaku needs. ✕ means that it can no longer be made. "
        "Another player has captured the faded cards."
    )
    notes = [Text(each, "strong small") for each in weather(view)]
    table = Rows(rows, ["", *names.values()], "Progress toward each yaku", "figures")
    return [*notes, table, Text(legend, "muted small")]


def weather(view: FishingView, holder: int | None = None) -> Iterator[str]:
    """Why each yaku that the field spoils can't score; or only those that `holder` has made."""
    for month, name in WEATHER.items() if view.rules.spoiled(view.field) else ():
        if spoilers := [card for card in view.field if cards.month_of(card) == month]:
            for each in view.yaku_in_play(view.seat):
                held = holder is None or not each.missing(view.captured[holder])
                if held and each.id in view.rules.spoiled(spoilers):
                    cause = f"a {cards.deck().months[month].name} card is on the field"
                    yield f"{each.name} doesn't score while {cause}. This rule is called {name.lower()}."


def tally_rows(held: dict[str, int], view: FishingView, seat: int) -> list[list[str | Block]]:
    """Each yaku held, with its cards and its points."""
    return [
        [
            Group([Text(each.pattern.full_name), Cards(each.held(view.captured[seat]), "xs")]),
            str(held[each.id]),
        ]
        for each in view.yaku_in_play(seat)
        if each.id in held
    ]


def _lacking(view: FishingView, seat: int) -> tuple[int | None, ...]:
    """How many cards the seat lacks for each yaku in play; None for one that it can no longer make."""
    return _lacks(view.yaku_in_play(seat), frozenset(view.captured[seat]), view.gone_for(seat))


# The frames, the board, the panel and the next move's frames ask about the same piles.
@lru_cache(maxsize=1024)
def _lacks(in_play: tuple[Yaku, ...], pile: frozenset[str], gone: frozenset[str]) -> tuple[int | None, ...]:
    return tuple(each.missing(pile) if each.possible(gone) else None for each in in_play)


def _fraction(need: int, missing: int) -> str:
    return f"{need - missing}/{need}"


@cache
def _standing(need: int, missing: int | None, spoiled: bool) -> Block:
    if missing is None:
        return Text("✕", "muted")
    if spoiled and not missing:
        return Text("Blocked", "muted small")
    return Text(_fraction(need, missing) if missing else "✓", "strong" if missing <= 1 else "")


def _described(each: Yaku, gone: frozenset[str]) -> Block:
    return _pictured(each, gone & each.pool if len(each.pool) <= MOST_PICTURED else frozenset())


@lru_cache(maxsize=1024)
def _pictured(each: Yaku, gone: frozenset[str]) -> Block:
    title = Text(f"{each.name} · {points(each.points)}", "strong small")
    if len(each.pool) > MOST_PICTURED:
        return Group([title, Text(each.pattern.about, "muted small")])
    faces = [Face(card, mark="dim") if card in gone else card for card in cards.in_order(each.pool)]
    return Group([title, Cards(faces, "xs")])
