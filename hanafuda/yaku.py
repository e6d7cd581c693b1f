"""Yaku: the scoring sets. A rule set says which are in play and what each is worth."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property

from hanafuda import cards, content
from hanafuda.cards import CardId, KindId
from hanafuda.errors import InvalidValueError, quote
from hanafuda.name_table import name_table
from hanafuda.spelling import LONGEST_NAME, word_key
from hanafuda.yaku_names import YakuNames


class Pattern(content.Model):
    """A yaku's names and cards, as content/yaku.yaml gives them."""

    english: str
    romaji: str
    kanji: str
    kana: str
    about: str
    family: str
    cards: tuple[CardId, ...] = ()
    kind: KindId | None = None  # Every card of this kind counts, bar those in `without`.
    without: tuple[CardId, ...] = ()
    must: tuple[CardId, ...] = ()
    need: int | None = None  # By default, all of the cards.
    further: KindId | None = None  # The kind whose further cards can add a point each.

    @property
    def name(self) -> str:
        """What every screen calls it."""
        return self.english

    @property
    def full_name(self) -> str:
        """Where there is room for the Japanese too: "Blue Ribbons (Aotan)"."""
        return f"{self.english} ({self.romaji})"

    @property
    def pool(self) -> tuple[str, ...]:
        counted = cards.of_kind(self.kind) if self.kind else self.cards
        return tuple(each for each in counted if each not in self.without)


@cache
def patterns(game: str) -> dict[str, Pattern]:
    return content.read(content.CONTENT / "yaku.yaml").parse(dict[str, dict[str, Pattern]])[game]


def find_yaku(text: str, game: str | None = None) -> str:
    """A yaku's id from any of its names, in one game or in any. Its id or kanji wins over a nickname."""
    games = [game] if game else list(name_table().games)
    if any(text in patterns(each) for each in games):
        return text
    if shown := [id_ for each in games for id_, pattern in patterns(each).items() if pattern.kanji == text]:
        return shown[0]
    if found := next(filter(None, (names(each).find(text[: LONGEST_NAME + 1]) for each in games)), None):
        return found
    near = next(filter(None, (nearest(each, text) for each in games)), None)
    refusal = f"{name_table().games[game]} has no yaku" if game else "There is no yaku"
    raise InvalidValueError(f"{refusal} called {quote(text)}." + (f" Did you mean {near!r}?" if near else ""))


def nearest(game: str, text: str, cutoff: float = 0.6) -> str | None:
    """The id of the yaku that a mistyped name is most like."""
    known = {word_key(name): id_ for id_, each in _all_names(game).items() for name in each}
    close = get_close_matches(word_key(text[:LONGEST_NAME]), known, n=1, cutoff=cutoff)
    return known[close[0]] if close else None


@cache
def names(game: str) -> YakuNames:
    table, months = name_table(), cards.deck().months.values()
    synonyms = [
        *map(cards.month_words, months),
        *filter(None, map(cards.picture_words, cards.all_cards())),
        *map(cards.kind_words, cards.KINDS),
        *table.yaku_words,
    ]
    return YakuNames(_all_names(game), synonyms, table.fillers)


def _all_names(game: str) -> dict[str, tuple[str, ...]]:
    others = name_table().yaku
    return {
        id_: (id_, each.english, each.romaji, each.kanji, each.kana, *others.get(id_, ()))
        for id_, each in patterns(game).items()
    }


@dataclass(frozen=True)
class Yaku:
    """A yaku under one rule set: any `need` cards of `pool` that include all of `must`."""

    id: str
    pattern: Pattern = field(hash=False)
    pool: frozenset[str]
    need: int
    points: int
    further: frozenset[str]  # Each of these beyond the first `need` adds a point.
    group: str  # Only the best yaku of a group scores.
    barred: frozenset[str] = frozenset()  # A pile that holds one of these can't make it.
    lost: bool = False  # Whether the player in question has captured a barred card.

    @property
    def name(self) -> str:
        return self.pattern.name

    @cached_property
    def must(self) -> frozenset[str]:
        return frozenset(self.pattern.must)

    def missing(self, pile: Collection[str]) -> int:
        """How many more cards the pile needs. One with a barred card is as far off as an empty one."""
        if self.barred and not self.barred.isdisjoint(pile):
            return self.need
        held = self.pool.intersection(pile)
        return max(self.need - len(held), len(self.must - held))

    def value(self, pile: Collection[str]) -> int:
        """What the pile scores for this yaku alone."""
        if self.missing(pile):
            return 0
        return self.points + max(0, len(self.further.intersection(pile)) - self.need)

    def held(self, pile: Collection[str]) -> tuple[str, ...]:
        """The pile's cards that count toward it; once it is made, those that add a point too."""
        counted = self.pool if self.missing(pile) else self.pool | self.further
        return cards.in_order(counted.intersection(pile))

    def possible(self, gone: Collection[str]) -> bool:
        """Whether it can still be made when others have captured `gone`."""
        return not self.lost and not self.missing(self.pool.difference(gone))

    def wanted(self, pile: Collection[str], gone: Collection[str] = ()) -> tuple[str, ...]:
        """The cards still to be had that would bring the pile nearer."""
        missing = self.missing(pile)
        free = self.pool.difference(pile, gone)
        return cards.in_order(each for each in free if self.missing({*pile, each}) < missing)


def score(in_play: Iterable[Yaku], pile: Collection[str]) -> dict[str, int]:
    """The points of each yaku that counts. Of equals in a group, the first listed does."""
    held = frozenset(pile)
    best: dict[str, tuple[str, int]] = {}
    for yaku in in_play:
        # Most yaku fail the first test, which is much quicker than the whole.
        value = yaku.value(held) if len(yaku.pool & held) >= yaku.need else 0
        if value and value > best.get(yaku.group, ("", 0))[1]:
            best[yaku.group] = (yaku.id, value)
    return dict(best.values())
