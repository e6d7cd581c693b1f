"""What the table can draw. It is all plain data, and every string is shown as text, never as markup.

A `style` is one or more CSS class names. The table's own are listed beside each field; a page may
bring more in a stylesheet of its own.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct, structs

from hanafuda.yaku import Yaku

Mark: TypeAlias = Literal["", "match", "hint", "noted", "new", "right", "wrong", "missed", "dim"]
Size: TypeAlias = Literal["xs", "s", "m", "l", "fit"]
Sound: TypeAlias = Literal["", "deal", "slap", "lay", "turn", "gather", "chips"]  # See sounds.js.
Tone: TypeAlias = Literal["", "hint", "right", "wrong"]


class Part(Struct, frozen=True, gc=False, omit_defaults=True):
    """A scene has hundreds of these, so they are of a kind that is quick to make, compare and send."""

    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)


class Face(Part, frozen=True):
    """A card, of either deck. With no id it is face down. With nothing to do, a tap inspects it."""

    id: str | None = None
    move: str | None = None  # A tap makes this move; with a `preview`, the second tap does.
    preview: str = ""  # The coach's line while the card is lifted.
    targets: Sequence[str] = ()  # Cards that light up while it is lifted. Tapping one also plays it.
    refusal: str = ""  # Why it can't be played, said when it is tapped.
    pick: str | None = None  # A tap toggles it in the browser, and the next click reports it in `picked`.
    picked: bool = False
    bare: bool = False  # No month or kind label, whatever the learner's aids.
    mark: Mark = ""
    caption: str = ""
    over: "Face | None" = None  # A card that has just landed on this one.
    ghost: str = ""  # An empty place with this text in it, in place of a card.
    # The rest are for a face among `Cards`, and not for one on a board.
    anonymous: bool = False  # For questions: only the picture, and a description of it for screen readers.
    described: bool = False  # A screen reader hears the picture's description in place of the name.
    deck: str | None = None  # The setting of a deck to picture it in, whichever the learner has chosen.
    drawing: str = ""  # With no id: a card of another kind, from content/drawings.yaml.


class FilePicker(Part, frozen=True):
    """Pictures to send to an upload route. What the server reads in them comes back as a click's `file`."""

    route: str
    deck: str  # What the route is told of the learner's deck.
    max_bytes: int
    too_large: str
    waiting: str  # Said while they are being read.
    accept: str = ""
    camera: bool = False  # A phone opens its camera at once.
    several: bool = False


class Button(Part, frozen=True):
    label: str
    move: str | None = None  # A move of the game, or an answer. It is marked `data-move`.
    action: str | None = None  # Any other request.
    href: str | None = None  # A page such as "learn?lesson=pine", or an http(s) address.
    opens: str | None = None  # One of the scene's sheets. One that isn't there is asked for as "open:NAME".
    closes: bool = False  # Also closes the open sheet.
    pick: str | None = None  # As for a Face.
    picked: bool = False
    needs_picks: bool = False  # Does nothing until something is picked.
    confirm: str = ""  # The first press only says this; a second goes through.
    saves: tuple[str, str] | None = None  # A file's name and its text.
    downloads: bool = False  # The `action` is answered with a file: see `Activity.download`.
    upload: bool = False  # Asks for a file, and sends it with the `action`.
    picker: FilePicker | None = None  # The same for pictures, which are too large to go with a click.
    prints: bool = False
    note: str = ""  # A second, smaller line.
    icon: str = ""  # See icons.js.
    portrait: str = ""
    primary: bool = False
    current: bool = False  # The one of a set that is in force.
    disabled: bool = False
    mark: Mark = ""
    style: str = ""  # "quiet"; "narrow" to show it only where `side` is hidden.


class Term(Part, frozen=True):
    """A word that explains itself when tapped."""

    text: str
    sheet: "Sheet"


class Heading(Part, frozen=True, tag=True):
    text: str
    note: str = ""
    level: int = 2
    spoken: str = ""  # Japanese to be heard at a tap, on a device that has a voice for it.


class Text(Part, frozen=True, tag=True):
    text: str | Sequence[str | Term]
    style: str = ""  # "lead", "muted", "small", "strong", "centre"


class Cards(SimpleNamespace):
    """A row of cards. A "fit" row grows to fill what the stage has left; "xs" ones are only a legend.

    Its `style` may be "centre" or "fan" (one overlapping line). It is no `Part`, and no dataclass, because
    those are sent as they are, and its cards must be disguised first.
    """

    def __init__(
        self, cards: Sequence[Face | str], size: Size = "m", label: str = "", style: str = ""
    ) -> None:
        self.cards, self.size, self.label, self.style = cards, size, label, style


class Buttons(Part, frozen=True, tag=True):
    buttons: Sequence[Button]
    style: str = ""  # "grid", "list"
    label: str = ""


class Rows(Part, frozen=True, tag=True):
    """A table. The first cell of a row is its heading."""

    rows: Sequence[Sequence["str | Block"]]
    head: Sequence[str] = ()
    label: str = ""
    style: str = ""  # "sums": the last column is figures, and the last row their total


class Group(Part, frozen=True, tag=True):
    """Blocks that belong together. With an `href` or an `action`, the whole group is one control."""

    blocks: Sequence["Block"]
    style: str = ""  # "panel", "row", "grid"
    href: str | None = None
    action: str | None = None


class Details(Part, frozen=True, tag=True):
    summary: str
    blocks: Sequence["Block"]


class Portrait(Part, frozen=True, tag=True):
    """A computer player's picture, from assets/opponents/."""

    name: str


class CopyLink(Part, frozen=True, tag=True):
    """A link to hand on."""

    link: str
    qr_code: str = ""  # The address of its picture. Only an invitation to a table has one.


class Meter(Part, frozen=True, tag=True):
    """A bar filled to `share`, from 0 to 1."""

    share: float
    label: str


class Stars(Part, frozen=True, tag=True):
    earned: int  # Of three.


class Timer(Part, frozen=True, tag=True):
    """Counts down in the browser, and sends `action` at zero."""

    seconds: float
    of: float
    action: str


class Input(Part, frozen=True, tag=True):
    """Text, a switch (a bool), or one of `choices`. A change goes with the next click."""

    name: str
    label: str
    value: str | bool
    choices: Sequence[tuple[str, str]] = ()  # Value and label.
    note: str = ""
    action: str | None = None  # Sent at once when the value changes.
    limit: int = 40
    named_by: str = ""  # A choice is labelled with what is typed in the input of this name plus its value.


class Chart(Part, frozen=True, tag=True):
    """A line through `values`. The step that leads to value i is drawn as `kinds[i]` says."""

    values: Sequence[float]
    kinds: Sequence[Literal["luck", "choice", "mistake"]]
    current: int
    label: str
    axis: Sequence[tuple[float, str]]
    stages: Sequence[tuple[int, str]] = ()  # Named stretches of the line, each with the index that ends it.


class Outline(Part, frozen=True):
    corners: Sequence[tuple[float, float]]  # As shares of the picture's width and height.
    label: str
    action: str
    style: str = ""  # "doubtful", "asked", "dropped"


class Photo(Part, frozen=True, tag=True):
    """The photograph that the browser holds under `name`, with outlines to tap."""

    name: str
    shape: float  # Its width over its height.
    outlines: Sequence[Outline]
    label: str


Block: TypeAlias = (
    Heading
    | Text
    | Cards
    | Buttons
    | Rows
    | Group
    | Details
    | Portrait
    | CopyLink
    | Meter
    | Stars
    | Timer
    | Input
    | Chart
    | Photo
)


class Sheet(Part, frozen=True):
    title: str
    blocks: Sequence[Block]
    buttons: Sequence[Button] = ()
    style: str = ""  # For a prompt: "call" leaves the opponent's captures in view, and "won" is gilded.


class Zone(Part, frozen=True):
    """A part of a board, which the layout's stylesheet places by its `style`."""

    style: str
    label: str = ""  # For screen readers.
    cards: Sequence[Face | str | None] = ()  # None is an empty place.
    zones: Sequence["Zone"] = ()
    title: str = ""
    portrait: str = ""
    tags: Sequence[tuple[str, str]] = ()  # Text and style: "loud", "made", "quiet".
    name: str = ""  # How a frame names it as the place that cards come from.
    columns: int = 0
    zooms: bool = False  # Its cards are too small to tap, so a tap anywhere shows them all, larger.
    button: Button | None = None


class Board(Part, frozen=True):
    layout: str  # Its stylesheet is assets/table/<layout>.css.
    zones: Sequence[Zone]


class Moment(Part, frozen=True):
    """Makes a ceremony of a frame's banner."""

    kind: Literal["yaku", "call", "round", "match"]
    own: bool  # It is the learner who has scored, called or won.
    japanese: str  # Written large.
    spoken: str = ""


class Frame(Part, frozen=True):
    """A step on the way to a scene. Cards glide from where the last frame had them."""

    board: Board
    say: str = ""
    origin: str = ""  # The zone that newly seen cards come from.
    banner: Sheet | None = None
    hold: float = 1.0  # In beats, whose length is the learner's speed setting.
    sound: Sound = ""
    moment: Moment | None = None


@dataclass(frozen=True, kw_only=True)
class Scene:
    """One screen: a status line, a board or blocks, the coach's words, and a row of buttons."""

    flows: bool = False  # Its blocks run down the page, on paper. Otherwise it fills the screen, on felt.
    styles: Sequence[str] = ()  # Further stylesheets in assets/.
    yaku: Sequence[Yaku] | None = None  # Those in play. Their names can be tapped wherever they stand.
    state: Literal["your-turn", "waiting", "over"] = "your-turn"
    title: str = ""
    title_in_play: str = ""  # In its place during the frames, if it would give their outcome away.
    detail: str = ""
    pips: Sequence[Literal["todo", "now", "done", "right", "wrong"]] = ()
    leave: Button | None = None
    board: Board | None = None
    blocks: Sequence[Block] = ()
    say: str | Sequence[Block] = ""
    tone: Tone = ""
    roomy: bool = False  # Beside a board the coach has three lines on a phone; this gives five.
    explains: bool = False  # The board shrinks, to give the coach all the room that can be spared.
    snug: bool = (
        False  # With `explains`, for a few lines and no card to lift: it shrinks no more than it must.
    )
    buttons: Sequence[Button] = ()
    prompt: Sheet | None = None  # Lies over the board, and can be folded away to look at the cards.
    side: Sequence[Block] = ()  # Only wide screens have room for it; elsewhere it is the sheet "side".
    side_title: str = ""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    frames: Sequence[Frame] = ()  # Played once, when a new screen first arrives.
    remarks: Sequence[tuple[int, str]] = ()  # Other people's, numbered. Each shows once, for a moment.
    on_pick: str | None = None  # Each pick is sent at once, as this action, a colon and its value.
    on_lift: Button | None = None  # Offered beside a lifted card. Its action gains a colon and the move.
