"""The kinds of fact about a card played or taken in Koi-Koi and Hana-Awase.

A "rival" is another seat that has a turn left. `feeds`, `safe` and `blocks` are public: see docs/commands.md.
"""

from dataclasses import dataclass, field

from hanafuda.coach.facts import Fact
from hanafuda.games.fishing import Cards


@dataclass(frozen=True)
class Captures(Fact):
    """`card` captures `taken` from the field. Of two matches, it is the one that the coach would choose."""

    kind = "captures"
    card: str
    taken: Cards


@dataclass(frozen=True)
class CardPoints(Fact):
    """In Hana-Awase, what the capture counts for."""

    kind = "card-points"
    points: int


@dataclass(frozen=True)
class Contested(Fact):
    """A rival could make the same capture with any of the unseen `takers`."""

    kind = "contested"
    takers: Cards


@dataclass(frozen=True)
class CanWait(Fact):
    """No card of the captured month is unseen, and the mover has another turn in which to take it."""

    kind = "can-wait"


@dataclass(frozen=True)
class HasSpare(Fact):
    """`card` matches too, and one card of the month is unseen, so one of the two will be there next turn."""

    kind = "has-spare"
    card: str


@dataclass(frozen=True)
class TakesOtherLater(Fact):
    """`card` matches too, and only the mover can take it later, with `held`."""

    kind = "takes-other-later"
    card: str
    held: str


@dataclass(frozen=True)
class Blocks(Fact):
    """The captured `card` counts toward a yaku that is still open to a rival, who could have taken it."""

    kind = "blocks"
    yaku: str
    card: str


@dataclass(frozen=True)
class Safe(Fact):
    """Nobody else can take the discard: no card of its month is unseen, or there is no rival."""

    kind = "safe"


@dataclass(frozen=True)
class LastTurn(Fact):
    """No other seat has a turn left."""

    kind = "last-turn"


@dataclass(frozen=True)
class Exposes(Fact):
    """A rival could take the discard with any of the unseen `takers`."""

    kind = "exposes"
    card: str
    takers: Cards


@dataclass(frozen=True)
class TakesBack(Fact):
    """The mover still holds `cards`, which match the discard."""

    kind = "takes-back"
    cards: Cards


@dataclass(frozen=True)
class Feeds(Fact):
    """Taking the discard with the unseen `card` would let a rival stop for `points`.

    In Hana-Awase, the points are what it would add to their yaku.
    """

    kind = "feeds"
    card: str
    points: int


@dataclass(frozen=True)
class Progress(Fact):
    """`seat` has captured `held` toward a yaku. With `cards` too, it would lack `missing` more.

    The seat can still get those, and the yaku would then raise its total.
    """

    seat: int
    yaku: str
    held: Cards
    cards: Cards
    missing: int


@dataclass(frozen=True)
class Scores(Progress):
    """The capture raises the mover's total, so that it could stop for `points`. `also`: other new yaku.

    Here and below, `base` is what the yaku would add up to, before any bonus or doubling.
    """

    kind = "scores"
    points: int
    base: int
    also: tuple[str, ...]


@dataclass(frozen=True)
class Nears(Progress):
    """The capture brings the mover nearer. Of the cards that it still lacks, it holds `in_hand`."""

    kind = "nears"
    in_hand: Cards


@dataclass(frozen=True)
class SetsUp(Progress):
    """Taking the discard back would bring the mover nearer."""

    kind = "sets-up"


@dataclass(frozen=True)
class Risks(Progress):
    """The discard, which a rival could take, would have brought the mover nearer."""

    kind = "risks"


@dataclass(frozen=True)
class Spends(Progress):
    """The move parts with the mover's last card of a month whose unseen `cards` would bring it nearer."""

    kind = "spends"


@dataclass(frozen=True)
class Denies(Progress):
    """The captured cards would have brought a rival nearer. If it `ends` the yaku, nothing else will do."""

    kind = "denies"
    ends: bool


@dataclass(frozen=True)
class Threatens(Progress):
    """Before the move, the richest yaku that a rival is one card from."""

    kind = "threatens"


@dataclass(frozen=True)
class Opening(Progress):
    """With any of the unseen `takers` a rival gains `cards`. With none missing, it stops for `points`."""

    takers: Cards
    points: int
    base: int
    also: tuple[str, ...] = field(default=(), kw_only=True)  # The other yaku that this would make.


@dataclass(frozen=True)
class Gives(Opening):
    """What a rival could gain by taking the discard."""

    kind = "gives"


@dataclass(frozen=True)
class ShutsOut(Opening):
    """The capture leaves no card of its month on the field, so a rival's `takers` find no match."""

    kind = "shuts-out"


@dataclass(frozen=True)
class Leaves(Opening):
    """The most that a rival could score by taking `target`, which the move leaves on the field."""

    kind = "leaves"
    target: str


@dataclass(frozen=True)
class PlaysOut(Fact):
    """How often `seat` scored `yaku` in the playouts of this move and of the best. With no yaku, won."""

    kind = "plays-out"
    seat: int
    yaku: str | None
    chance: float
    after_best: float


@dataclass(frozen=True)
class WrongForTheMatch(Fact):
    """The move averaged `more` points than the best in the playouts, but won less often from this score."""

    kind = "wrong-for-the-match"
    own: int
    theirs: int
    more: float


@dataclass(frozen=True)
class LeftForLater(Fact):
    """How often the mover still got this move's `card` after the best move, and the best's after this one."""

    kind = "left-for-later"
    card: str
    chance: float
    instead: str
    instead_chance: float
