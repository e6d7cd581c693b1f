"""Koi-Koi's options, and what a capture pile is worth under them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from hanafuda import cards, yaku
from hanafuda.games.fishing import FishingRules
from hanafuda.games.rulesets import RulesSpec, Worth, house_rule, switched_on
from hanafuda.words import counted
from hanafuda.yaku import Yaku

OPPONENT = "The other player"
CUP = "sep-cup"
SPOILED_BY = {"hanami-zake": "nov", "tsukimi-zake": "dec"}  # Rain on the blossom, fog on the moon.
RAIN = frozenset({"nov-rain-man", "nov-lightning"})  # With `captured_rain`, these void the viewing yaku.
CALLS_THAT_ADD = 3  # With `call_bonus`, further calls multiply instead.
# Switches that can't both be on. If house rules ask for both, the first holds.
_ALTERNATIVES = (("one_call_each", "one_call"), ("calls_multiply", "call_bonus"))

YakuId = Annotated[str, AfterValidator(lambda text: yaku.find_yaku(text, "koikoi"))]
Points = Annotated[int, Field(ge=0, le=1000)]  # A yaku at 0 is out of play.
CupRole = Literal["animal", "plain", "both"]


@dataclass(frozen=True)
class Tally:
    """A winner's points, with the arithmetic that leads to them."""

    yaku: dict[str, int]
    steps: tuple[tuple[Literal["+", "×"], int, str], ...] = ()  # Each with its reason.

    @property
    def base(self) -> int:
        return sum(self.yaku.values())

    @property
    def points(self) -> int:
        total = self.base
        for sign, amount, _ in self.steps:
            total = total + amount if sign == "+" else total * amount
        return total

    @property
    def arithmetic(self) -> str:
        """Such as "7 × 2 × 2 = 28"."""
        text = str(self.base)
        for sign, amount, _ in self.steps:
            if sign == "×" and "+" in text and ")" not in text:
                text = f"({text})"
            text += f" {sign} {amount}"
        return f"{text} = {self.points}" if self.steps else text


class KoiKoiRules(FishingRules):
    game: ClassVar[str] = "koikoi"
    can_stop: ClassVar[bool] = True

    points: dict[YakuId, Points]
    points_after_call: dict[YakuId, Worth]
    further_cards_score: tuple[YakuId, ...]
    lucky_points: Worth
    big_score: Worth
    four_pairs_misdeal: bool
    call_bonus: bool
    draw_passes_deal: bool
    tsukifuda_needs_year: bool

    viewing_yaku: bool = house_rule("Viewing yaku", "The sake cup scores with the curtain or the moon.")
    tsukifuda: bool = house_rule("Cards of the Month", "All four cards of the round's month make a yaku.")
    lucky_hands: bool = house_rule(
        "Lucky hands", "A hand dealt four of a month, or four pairs, wins at once."
    )
    double_big_score: bool = house_rule("Big scores double", "A high yaku total is doubled.")
    double_after_call: bool = house_rule(
        "Their call doubles your win", "You score double if your opponent has called koi-koi."
    )
    calls_multiply: bool = house_rule(
        "Your own calls multiply your win",
        "One call of your own doubles your score, two triple it, and so on.",
    )
    one_call: bool = house_rule(
        "One call a round", "Once anyone has called koi-koi, the next player to score more wins at once."
    )
    one_call_each: bool = house_rule(
        "One call for each player",
        "Once you have called koi-koi, you win as soon as you score more. Your opponent may still call once. "
        "This takes the place of one call a round.",
    )
    cup_is_plain: bool = house_rule("The cup is also a plain", "If not, the sake cup is an animal only.")
    cup_counts_once: bool = house_rule(
        "The cup counts only once",
        "The sake cup counts as an animal or as a plain, whichever scores more, but never as both.",
    )
    oya_ken: int = house_rule(
        "When the hands run out",
        "Oya-ken is the dealer's reward when nobody stops.",
        {0: "Nobody scores", 1: "The dealer gets 1", 6: "The dealer gets 6"},
        ge=0,
        le=1000,
    )
    stacking: Literal["best", "counts", "all"] = house_rule(
        "Animal and ribbon yaku",
        "Whether a named set, such as Blue Ribbons, scores as well as any five ribbons or animals.",
        {
            "best": "Only the best of each",
            "counts": "Named sets add to Five Ribbons and Five Animals",
            "all": "All add up",
        },
    )
    best_yaku_only: bool = house_rule(
        "Only the best yaku", "You score your highest yaku alone, and must beat it to stop again."
    )
    rain_and_fog: bool = house_rule(
        "Rain and fog",
        "A November card on the field spoils Blossom Viewing, and a December card spoils Moon Viewing.",
    )
    captured_rain: bool = house_rule(
        "Captured rain spoils viewing",
        "If you capture the rain man or the lightning, you can't score Blossom Viewing or Moon Viewing.",
    )

    @classmethod
    def completed(cls, changes: dict[str, Any]) -> dict[str, Any]:
        for first, second in _ALTERNATIVES:
            if switched_on(changes, first):
                changes = {**changes, second: False}
            elif switched_on(changes, second):
                changes = {first: False, **changes}
        return changes

    @classmethod
    def for_match(cls, spec: RulesSpec, rounds: int) -> RulesSpec:
        """Unless house rules ask for it, tsukifuda may need a whole year, so that each month gets a round."""
        rules, options = cls.resolve(spec), {"base": spec} if isinstance(spec, str) else spec
        too_short = rules.tsukifuda_needs_year and rounds < len(cards.MONTHS)
        if rules.tsukifuda and too_short and "tsukifuda" not in options:
            return {**options, "name": rules.name, "tsukifuda": False}
        return spec

    @property
    def cup_roles(self) -> tuple[CupRole, ...]:
        """The ways to count the sake cup. A pile scores by the best of them, and of equals the first."""
        if not self.cup_is_plain:
            return ("animal",)
        return ("animal", "plain") if self.cup_counts_once else ("both",)

    @property
    def counts_calls(self) -> bool:
        """Whether a score can depend on how often the winner called, and not only on whether they did."""
        return (self.call_bonus or self.calls_multiply) and not (self.one_call or self.one_call_each)

    def yaku_in_play(
        self, month: int | None = None, calls: int = 0, cup: CupRole | None = None
    ) -> tuple[Yaku, ...]:
        """The yaku of a player who has called `calls` times. Tsukifuda needs the round's month, 1 to 12.

        Without `cup`, each yaku lists the sake cup if it may ever count there.
        """
        key = (
            month if self.tsukifuda else None,
            calls > 0,
            cup or ("both" if self.cup_is_plain else "animal"),
        )
        if key not in self._tables:
            self._tables[key] = tuple(self._build(*key))
        return self._tables[key]

    def yaku_for(self, pile: Collection[str], month: int | None = None, calls: int = 0) -> tuple[Yaku, ...]:
        """The yaku in play as they stand for one pile: a cup that is in use as one kind is not the other."""
        in_play = self.yaku_in_play(month, calls)
        if len(self.cup_roles) > 1 and CUP in pile:
            tables = [self.yaku_in_play(month, calls, cup) for cup in self.cup_roles]
            if len({tuple(yaku.score(each, pile).items()) for each in tables}) > 1:
                in_play = max(tables, key=lambda each: sum(self._scored(each, pile).values()))
        if self.captured_rain and not RAIN.isdisjoint(pile):
            return tuple(replace(each, lost=True) if each.barred else each for each in in_play)
        return in_play

    def score(
        self, pile: Collection[str], *, month: int | None = None, calls: int = 0, field: Iterable[str] = ()
    ) -> dict[str, int]:
        """The points of each yaku in a capture pile, before any doubling."""
        tables: list[Sequence[Yaku]] = [self.yaku_in_play(month, calls, cup) for cup in self.cup_roles]
        if spoiled := self.spoiled(field):
            tables = [[each for each in table if each.id not in spoiled] for table in tables]
        return max([self._scored(table, pile) for table in tables], key=lambda found: sum(found.values()))

    def _scored(self, in_play: Iterable[Yaku], pile: Collection[str]) -> dict[str, int]:
        found = yaku.score(in_play, pile)
        if self.best_yaku_only and found:
            best = max(found, key=found.__getitem__)
            return {best: found[best]}
        return found

    def spoiled(self, field: Iterable[str]) -> frozenset[str]:
        """The yaku that rain or fog on this field voids."""
        if not self.rain_and_fog:
            return frozenset()
        weather = set(map(cards.month_of, field))
        return frozenset(id_ for id_, month in SPOILED_BY.items() if month in weather)

    def also_counts(self, each: Yaku) -> str:
        once = ", unless it is used as an animal" if self.cup_counts_once else ""
        return (
            f"The sake cup counts as one{once}." if each.pattern.kind == "plain" and self.cup_is_plain else ""
        )

    def possible_calls(self, calls: tuple[int, int], before: tuple[int, int]) -> tuple[int, int]:
        if self.one_call and sum(calls) > 1:
            return (0, 1) if calls[1] > before[1] else (1, 0)
        return (min(calls[0], 1), min(calls[1], 1)) if self.one_call_each else calls

    def tally(
        self, held: dict[str, int], *, calls: int = 0, opponent_calls: int = 0, opponent: str = OPPONENT
    ) -> Tally:
        """What a player wins by stopping with the yaku `held`."""
        steps: list[tuple[Literal["+", "×"], int, str]] = []
        reason = f"{counted(calls, 'koi-koi call')} by the winner"
        if held and self.calls_multiply and calls:
            steps.append(("×", calls + 1, reason))
        if held and self.call_bonus and calls:
            steps.append(("+", calls, reason) if calls <= CALLS_THAT_ADD else ("×", calls - 2, reason))
        if self.double_big_score and sum(held.values()) >= self.big_score:
            steps.append(("×", 2, f"{self.big_score} or more points"))
        if held and self.double_after_call and opponent_calls:
            steps.append(("×", 2, f"{opponent} called koi-koi"))
        return Tally(held, tuple(steps))

    def adjustments(self, base: int, calls: int, opponent_calls: int) -> tuple[tuple[str, int, str], ...]:
        return self.tally({"": base}, calls=calls, opponent_calls=opponent_calls).steps

    @cached_property
    def _tables(self) -> dict[tuple[int | None, bool, CupRole], tuple[Yaku, ...]]:
        return {}

    def _build(self, month: int | None, called: bool, cup: CupRole) -> Iterable[Yaku]:
        points = {**self.points, **(self.points_after_call if called else {})}
        for id_, pattern in yaku.patterns(self.game).items():
            pool = frozenset(pattern.pool)
            further = frozenset(cards.of_kind(pattern.further) if pattern.further else ())
            if pattern.family == "month" and month:
                pool = frozenset(cards.of_month(cards.MONTHS[month - 1]))
            if pattern.kind == "plain" and cup != "animal":
                pool = further = pool | {CUP}
            if pattern.family == "animals" and cup == "plain":
                pool, further = pool - {CUP}, further - {CUP}
            viewing = pattern.family == "viewing"
            # A yaku that is out of play stays out after a call.
            worth = self.points.get(id_) != 0 and points.get(id_)
            if pool and worth and (self.viewing_yaku or not viewing):
                further = further if id_ in self.further_cards_score else frozenset()
                yield Yaku(
                    id_,
                    pattern,
                    pool,
                    pattern.need or len(pool),
                    points[id_],
                    further,
                    self._group(id_, pattern),
                    RAIN if viewing and self.captured_rain else frozenset(),
                )

    def _group(self, id_: str, pattern: yaku.Pattern) -> str:
        if pattern.family in ("animals", "ribbons"):
            named_set = pattern.kind is None
            shared = self.stacking == "best" or (self.stacking == "counts" and named_set)
            return pattern.family if shared else id_
        return pattern.family if pattern.family == "brights" else id_
