"""The people at a shared table: who is here, what they say, and what they ask for."""

from hanafuda.activities.friends import playing
from hanafuda.activities.friends.table import Deed, Phrase, Remark, Request, SharedTable, Wish
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.scene import Block, Button, Buttons, Rows, Sheet, Text
from hanafuda.words import listed

WAITING = "The database is away, so this table is waiting. Nothing is lost, and play will go on by itself."
PHRASES: dict[Phrase, str] = {
    "hello": "Hello!",
    "luck": "Good luck!",
    "nice": "Nice move!",
    "oops": "Oops!",
    "thinking": "Let me think.",
    "later": "I’ll be back later.",
    "thanks": "Thank you!",
    "good-game": "Good game!",
}
_DEEDS: dict[Deed, str] = {
    "joined": "sat down",
    "left": "left the table",
    "hinted": "took a hint",
    "resigned": "resigned",
    "refused": "said no",
    "played-on": "played on without an answer",
    "took-back": "took a move back",
    "got-hints": "may now take hints",
}
_WISHES: dict[Wish, str] = {
    "take-back": "to take back a move",
    "hints": "to use the coach’s hints",
    "rematch": "for a rematch",
}


def players(table: SharedTable, you: int | None) -> Players:
    """On one device everyone reads the same screen, so nobody is "you"."""
    return Players.among(table.people, None if table.one_device else you, table.level)


def seats(table: SharedTable, you: int | None, present: frozenset[str]) -> Block:
    names = players(table, you).names
    rows = []
    for index, seat in enumerate(table.seats):
        hints = "not allowed" if not seat.hints else f"{len(seat.hinted)} taken" if seat.hinted else "allowed"
        if seat.computer:
            rows.append([names[index], "computer", ""])
        elif index in table.free_seats:
            yours = you is None and index == table.free_seats[0]
            rows.append(["Your seat" if yours else "Free seat", "", hints])
        else:
            here = index == you or table.one_device or seat.learner in present
            rows.append([names[index], "here" if here else "away", hints])
    return Rows(rows, ["Player", "", "Hints"], "Who is at the table")


def told(remark: Remark, table: SharedTable, named: Players) -> str:
    who = named.subject(remark.seat)
    for phrase, text in PHRASES.items():
        if remark.about == phrase:
            return f"{who}: “{text}”"
    deed = next(text for about, text in _DEEDS.items() if about == remark.about)
    replaced = remark.about == "resigned" and table.seats[remark.seat].computer
    return f"{who} {deed}{', and a computer now plays that seat' if replaced else ''}."


def news(table: SharedTable, you: int, named: Players) -> list[tuple[int, str]]:
    """What was said or done at about this position. Nobody needs telling of their own deeds."""
    return [
        (each.number, told(each, table, named))
        for each in table.remarks
        if each.ply >= table.ply - len(table.seats)
        and (each.seat != you or each.about in (*PHRASES, "took-back", "got-hints"))
    ]


def overheard(at: object) -> list[tuple[int, str]]:
    """The news, and any question, for a player who is reading a review instead of looking at the table."""
    if not isinstance(at, playing.WithFriends) or at.table.one_device:
        return []
    table, named, asked = at.table, players(at.table, at.seat), at.table.request
    heard = news(table, at.seat, named)
    if asked and table.seats[at.seat].learner not in asked.agreed:
        heard.append((asked.number, f"{_asks(asked, named)}."))
    return sorted(heard)


def phrases() -> Sheet:
    buttons = [Button(text, action=f"{playing.SAY}:{key}", closes=True) for key, text in PHRASES.items()]
    return Sheet("Say something", [Buttons(buttons, "grid")])


def question(table: SharedTable, you: int, named: Players) -> Sheet | None:
    """A request that this seat has yet to answer, or its own while the others think."""
    asked = table.request
    if asked is None:
        return None
    refuse = f"{playing.REFUSE}:{asked.number}"
    if table.seats[you].learner in asked.agreed:
        waiting = listed(
            named.names[index]
            for index, seat in enumerate(table.seats)
            if seat.learner not in ("", *asked.agreed)
        )
        who = "You have" if asked.seat == named.you else f"{named.subject(asked.seat)} has"
        said = f"{who} asked {_WISHES[asked.wish]}. Now {waiting} must agree."
        return Sheet(
            "Waiting for an answer" + " about a rematch" * (asked.wish == "rematch"),
            [Text(said)],
            [Button("Never mind" if asked.seat == you else "Change my answer to no", action=refuse)],
        )
    yours_too = asked.wish == "take-back" and you in table.undone_with(asked.seat)
    about = {
        "take-back": "The round would go back to just before their last move."
        + " Your own move since then would be undone too." * yours_too
        + " Everyone has seen the cards that followed.",
        "hints": "You will see each time that a hint is taken.",
        "rematch": "It would have the same players and rules, and new cards.",
    }
    yes, no = ("Rematch", "No rematch") if asked.wish == "rematch" else ("Yes", "No")
    buttons = [Button(yes, action=f"{playing.AGREE}:{asked.number}", primary=True), Button(no, action=refuse)]
    return Sheet(_asks(asked, named), [Text(about[asked.wish])], buttons)


def _asks(asked: Request, named: Players) -> str:
    return f"{named.does(asked.seat, 'ask')} {_WISHES[asked.wish]}"
