"""Being at a shared table: with a seat in its match, or waiting at the door.

Nothing that a browser sends names a seat. It comes from who the learner is.
"""

import re
from dataclasses import dataclass, replace

from hanafuda.activities import coaching, match
from hanafuda.activities.activity import Activity, Click, Learner, Query, address, among
from hanafuda.activities.friends import stored
from hanafuda.activities.friends.table import PHRASES, WISHES, SharedTable, clean_name
from hanafuda.activities.review import Reviewing
from hanafuda.activities.seated import Seated
from hanafuda.errors import HanafudaError
from hanafuda.games.protocol import Game
from hanafuda.store import Unavailable

JOIN, LEAVE, FILL, RESIGN, UNCOVER, GO_ON = "join", "leave", "fill", "resign", "uncover", "next-round"
ASK, AGREE, REFUSE, SAY, REVIEW = "ask", "agree", "refuse", "say", "review"
NAME = "player"  # The input for a name, and the setting that remembers it.
_ENDINGS_SEEN, _MOST_ENDINGS = "endings-seen", 200  # The setting that lists them, the latest last.


@dataclass(frozen=True)
class Visiting(Activity):
    """At a table's address, but not in its match: that has yet to begin, or is other people's."""

    game: Game
    table_id: str
    table: SharedTable | None = None
    seat: int | None = None
    present: frozenset[str] = frozenset()
    trouble: bool = False  # The database is away.
    resigned: bool = False  # They have just left their seat to a computer.

    @property
    def address(self) -> str:
        return address(self.game.slug, table=self.table_id)

    @property
    def screen(self) -> object:
        return self.seat, bool(self.table and self.table.free_seats)

    @property
    def shared_table(self) -> str:
        return self.table_id if self.trouble or (self.table and self.table.free_seats) else ""

    @property
    def shared_ply(self) -> int:
        return self.table.ply if self.table else 0

    def follow(self, learner: Learner) -> Activity:
        if learner.tables is None or self.resigned:
            return self
        try:
            table = stored.load(self.table_id, learner)
        except Unavailable:
            return replace(self, trouble=True)
        return (
            arrive(table, learner)
            if table and table.game is self.game
            else Visiting(self.game, self.table_id)
        )

    def handle(self, click: Click, learner: Learner) -> Activity:
        table, rng, me = self.table, learner.rng, stored.tables(learner).learner
        if table is None:
            return self
        if click.action == JOIN:
            name = clean_name(click.values.get(NAME, usual_name(learner)))
            joined = stored.change(table, table.join(me, name, rng), learner)
            keep_name(name, learner)
            return arrive(joined, learner)
        if click.action == LEAVE:
            return arrive(stored.change(table, table.leave(me, rng), learner), learner)
        if click.action == FILL and self.seat == 0:
            return arrive(stored.change(table, table.fill_with_computers(rng), learner), learner)
        return self


@dataclass(frozen=True, kw_only=True)
class WithFriends(Seated):
    table: SharedTable
    covered: bool = False  # On one device: the player of this seat has yet to take it.
    present: frozenset[str] = frozenset()
    trouble: bool = False  # The database is away.

    @property
    def seat(self) -> int:
        return self.current.seat

    @property
    def over(self) -> bool:
        """Whether the round on show has ended, so that nothing in it is secret any more."""
        return self.current.outcome is not None or self.table.resigned is not None

    @property
    def address(self) -> str:
        return address(self.game.slug, table=self.table.id)

    @property
    def screen(self) -> object:
        return self.current.id, self.current.record, self.seat, self.covered, self.table.resigned

    @property
    def shared_table(self) -> str:
        return self.table.id

    @property
    def shared_ply(self) -> int:
        return self.table.ply

    def follow(self, learner: Learner) -> Activity:
        try:
            table = stored.load(self.table.id, learner)
        except Unavailable:
            return replace(self, trouble=True)
        return arrive(table, learner, self) if table else Visiting(self.game, self.table.id)

    def outlasts_screen(self, click: Click) -> bool:
        return click.verb in ("open", SAY, RESIGN, AGREE, REFUSE)

    def asks_first(self, learner: Learner) -> bool:
        return False  # Even the coach's silence would be a hint that nobody sees.

    def handle(self, click: Click, learner: Learner) -> Activity:
        table, seat, rng = self.table, self.seat, learner.rng
        me = table.seats[seat].learner
        if self.covered:
            return replace(self, covered=False) if click.action == UNCOVER else self
        if click.verb in coaching.VERBS:
            return self._with_hint(click, learner)
        if click.verb == REVIEW and self.over:
            return self.review(click.detail, learner)
        if click.verb == GO_ON:
            return self._to(table.go_on(me, rng), learner)
        if click.verb == RESIGN:
            return self._to(table.leave(me, rng) if table.one_device else table.resign(seat, rng), learner)
        if click.verb == SAY and (phrase := among(click.detail, PHRASES, None)):
            if (said := table.say(seat, phrase, learner.now)) is table:
                raise HanafudaError("That was not sent. Wait a moment before you say something else.")
            return self._to(said, learner)
        if click.verb == ASK and (wish := among(click.detail, WISHES, None)):
            return self._to(table.ask(seat, wish, rng), learner)
        if click.verb in (AGREE, REFUSE) and table.request and click.detail == str(table.request.number):
            number = table.request.number
            return self._to(
                table.agree(me, number, rng) if click.verb == AGREE else table.refuse(seat, number), learner
            )
        return super().handle(click, learner)

    def play(self, move: str, learner: Learner) -> Activity:
        if move not in self.view.legal:  # The table may be a round ahead of the one on show.
            return self
        return replace(self, sheet="")._to(self.table.play(self.seat, move, learner.rng), learner)

    def record(self, before: Activity, learner: Learner) -> None:
        table = self.table
        if not self.over or table.one_device or before.screen == self.screen:
            return
        # A resignation takes a player past a result that they had yet to see.
        for played in (replace(table, resigned=None).seen_from(self.seat), self.current):
            if played.outcome and learner.progress.round(played.round_id) is None:
                match.keep_round(played, learner, table.people)
        at_the_end = table.resigned is not None or self.current.match.last_round
        if at_the_end and not has_seen_ending(table, learner):
            seen = [*_endings_seen(learner), _ending(table)]
            learner.progress.set_setting(_ENDINGS_SEEN, seen[-_MOST_ENDINGS:])

    def _with_hint(self, click: Click, learner: Learner) -> Activity:
        """The others are told first, so that no hint can be had unseen."""
        if self.table.to_move != self.seat or not self.table.seats[self.seat].hints or not self.view.legal:
            return self
        table = stored.change(self.table, self.table.take_hint(self.seat), learner)
        return replace(self, table=table, asked=self.asked.after(click, self.view), sheet="")

    def review(self, wanted: object, learner: Learner) -> Reviewing:
        """Of the round on show, from the `wanted` seat if that is one of the learner's own."""
        table, current = self.table, self.current
        own = [
            index for index, each in enumerate(table.seats) if each.learner == table.seats[self.seat].learner
        ]
        kept = current.outcome and not table.one_device  # In the learner's own history.
        opened = Reviewing(
            self.game,
            {current.record.round: current.record},
            current.record.round,
            among(wanted, own, self.seat),
            current.round_id if kept else None,
            level=table.level,
            people=table.people,
            earlier=current.earlier if kept else (),
            back=self,
        )
        return opened.ready(learner)

    def _to(self, table: SharedTable, learner: Learner) -> Activity:
        return (
            self if table is self.table else arrive(stored.change(self.table, table, learner), learner, self)
        )


def open_table(game: Game, query: Query, learner: Learner) -> Activity:
    """Whatever a link leads this learner to. A chat app may have added a full stop or a bracket to it."""
    found = re.search(r"[0-9a-f]{32}", query["table"][:100].lower())
    door = Visiting(game, found[0] if found else "unknown")
    opened = door.follow(learner)
    opened.record(door, learner)  # A round may have ended while they were away.
    if (
        isinstance(opened, WithFriends)
        and opened.over
        and query.get("round") == str(opened.current.record.round)
    ):
        return opened.review(query.get("seat"), learner).at_move(query.get("move"))
    return opened


def arrive(table: SharedTable, learner: Learner, before: WithFriends | None = None) -> Activity:
    """The learner's place at a table. What they had open stays so, as far as it still applies."""
    tables = stored.tables(learner)
    seat, present = table.seat_of(tables.learner), tables.news.present(table.id) - {tables.learner}
    if seat is None or table.match is None:
        resigned = before is not None and table.match is not None and table.seats[before.seat].computer
        return Visiting(table.game, table.id, table, seat, present, resigned=resigned)
    if before and before.table.revision == table.revision:
        return replace(before, present=present, trouble=False)
    covered = table.one_device and table.to_move is not None
    if table.one_device:
        seat = (before.seat if before else seat) if table.to_move is None else table.to_move
    now = WithFriends(table.seen_from(seat), table=table, covered=covered, present=present)
    if before is None or _turn(before) != _turn(now):
        return now
    asked = before.asked if before.current == now.current else now.asked
    return replace(now, covered=covered and before.covered, asked=asked, sheet=before.sheet)


def usual_name(learner: Learner) -> str:
    return clean_name(learner.progress.setting(NAME))


def keep_name(name: str, learner: Learner) -> None:
    if name != usual_name(learner):
        learner.progress.set_setting(NAME, name)


def has_seen_ending(table: SharedTable, learner: Learner) -> bool:
    return _ending(table) in _endings_seen(learner)


def _endings_seen(learner: Learner) -> list[object]:
    seen = learner.progress.setting(_ENDINGS_SEEN)
    return seen if isinstance(seen, list) else []


def _ending(table: SharedTable) -> str:
    """It goes into exports, so it holds too little of the id to be a link."""
    return f"{table.id[:8]}:{table.matches}"


def _turn(at: WithFriends) -> tuple[str, int, int]:
    """A device stays uncovered only while this stays the same."""
    return at.current.id, at.current.record.round, at.seat
