"""A shared table: who sits where, the match, and what has been said. Each change gives a new one.

A change that isn't open to the seat that tries it gives this very table back.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import PlainSerializer, PlainValidator

from hanafuda import coach
from hanafuda.activities.saved_match import SavedMatch
from hanafuda.games import GAMES, records
from hanafuda.games.fishing import changed
from hanafuda.games.match import Match
from hanafuda.games.protocol import Game
from hanafuda.games.rulesets import RulesSpec

Wish = Literal["take-back", "hints", "rematch"]  # What needs everyone's consent.
WISHES: tuple[Wish, ...] = get_args(Wish)
Phrase = Literal["hello", "luck", "nice", "oops", "thinking", "later", "thanks", "good-game"]
PHRASES: tuple[Phrase, ...] = get_args(Phrase)
Deed = Literal["joined", "left", "hinted", "resigned", "refused", "played-on", "took-back", "got-hints"]

NAME_LIMIT = 16
_REMARKS_KEPT = 12
_BETWEEN_PHRASES = timedelta(seconds=2)


@dataclass(frozen=True)
class Seat:
    learner: str = ""  # Empty while the seat is free, and for a computer player.
    name: str = ""
    computer: bool = False
    hints: bool = True  # Whether the table has agreed to them.
    hinted: tuple[int, ...] = ()  # The plies of this round at which it took one.
    round: int = 1  # Each person goes on from a result when they are ready.


@dataclass(frozen=True)
class Remark:
    number: int
    ply: int
    seat: int
    about: Phrase | Deed
    at: datetime | None = None


@dataclass(frozen=True)
class Request:
    number: int  # An answer names it, so that it can't be taken for the answer to another.
    wish: Wish
    seat: int
    agreed: tuple[str, ...]  # The learners who have, with the one who asks.


@dataclass(frozen=True)
class SharedTable:
    id: str
    game_id: str
    rules: RulesSpec
    rounds: int
    seats: tuple[Seat, ...]
    level: str = "normal"  # Of the computer players.
    one_device: bool = False
    version: Literal[1] = 1
    revision: int = 1
    ply: int = 1
    matches: int = 0  # How many have been dealt.
    match: Annotated[Match, PlainValidator(Match.from_json), PlainSerializer(Match.to_json)] | None = None
    earlier: tuple[Any, ...] = ()  # The JSON of the match's earlier rounds.
    remarks: tuple[Remark, ...] = ()
    request: Request | None = None
    refused: tuple[tuple[int, Wish], ...] = ()  # These can't be asked for again until the next move.
    resigned: int | None = None  # The seat whose resignation ended the match.

    @property
    def game(self) -> Game:
        return GAMES[self.game_id]

    @property
    def members(self) -> frozenset[str]:
        return frozenset(seat.learner for seat in self.seats if seat.learner)

    @property
    def free_seats(self) -> list[int]:
        vacant = (index for index, seat in enumerate(self.seats) if not (seat.learner or seat.computer))
        return [*vacant] if self.members and not self.match else []

    @property
    def people(self) -> tuple[str, ...]:
        """What each seat is called. A computer player that has taken nobody's place has no name here."""
        return tuple(
            seat.name or ("" if seat.computer else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        )

    @property
    def to_move(self) -> int | None:
        playing = self.match if self.resigned is None else None
        return records.replay(playing.record).to_move if playing else None

    @property
    def finished(self) -> bool:
        """Whether the match has been played out or resigned, or everyone has left."""
        played_out = self.match is not None and self.match.last_round and self.to_move is None
        return played_out or self.resigned is not None or not self.members

    @property
    def is_open(self) -> bool:
        """Whether anything is left to play or to answer."""
        return not self.finished or self.request is not None

    def seat_of(self, learner: str) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.learner == learner), None)

    def seen_from(self, seat: int) -> SavedMatch:
        """The match at the round that this seat has come to."""
        assert self.match is not None
        match, before = self.match, self.seats[seat].round - 1
        if before < len(self.earlier) and self.resigned is None:
            match = replace(match, record=records.parse(self.earlier[before]), results=match.results[:before])
        seen = SavedMatch(f"{self.id}:{self.matches}", match, self.level, seat, earlier=self.earlier[:before])
        return replace(seen, counted=seen.round_id) if seen.outcome else seen

    def waits_for(self, learner: str) -> bool:
        """Whether it is for this learner to move, to answer, or to go on from a result."""
        seat = self.seat_of(learner)
        if seat is None or self.match is None:
            return False
        if self.request and learner not in self.request.agreed:
            return True
        if self.to_move is None:
            return not self.finished
        return self.seats[self.to_move].learner == learner or self.seats[seat].round <= len(self.earlier)

    # Sitting down and getting up

    def join(self, learner: str, name: str, rng: Random) -> Self:
        if learner in self.members or not self.free_seats:
            return self
        seat = self.free_seats[0]
        return self._seated(seat, learner=learner, name=name)._noting(seat, "joined").dealt_if_full(rng)

    def fill_with_computers(self, rng: Random) -> Self:
        table = self
        for seat in self.free_seats if len(self.members) > 1 else ():
            table = table._seated(seat, computer=True)
        return table.dealt_if_full(rng)

    def dealt_if_full(self, rng: Random) -> Self:
        return self if self.match or self.free_seats or not self.members else self._new_match(rng)

    def resign(self, seat: int, rng: Random) -> Self:
        """If two people or more would be left, a computer takes the seat and they play on."""
        if self.match is None or self.finished:
            return self
        table = self._noting(seat, "resigned")
        if len(self.members) > 2:
            return table._seated(seat, learner="", computer=True)._moved(self.match, rng)
        return replace(table, resigned=seat, request=None, ply=self.ply + 1)

    def leave(self, learner: str, rng: Random) -> Self:
        """Give up a seat for good, and take the name away. Before play, the host closes the table."""
        seat = self.seat_of(learner)
        if seat is None:
            return self
        if self.one_device or (seat == 0 and self.match is None):
            return replace(self, seats=(Seat(),) * len(self.seats), match=None, earlier=(), remarks=())
        table = self.resign(seat, rng)._seated(seat, learner="", name="")
        return replace(table, request=None) if self.match else table._noting(seat, "left")

    # Playing

    def play(self, seat: int, move: str, rng: Random) -> Self:
        if self.match is None or seat != self.to_move or records.replay(self.match.record).why_not(move):
            return self
        record, asked = self.match.record, self.request
        table = self._noting(seat, "played-on") if asked and asked.seat != seat else self
        return table._moved(replace(self.match, record=record.with_moves((*record.moves, move))), rng)

    def go_on(self, learner: str, rng: Random) -> Self:
        """From a round's result to the next round. The first to go on has it dealt."""
        seat, table = self.seat_of(learner), self
        if seat is None or self.match is None:
            return self
        if self.seats[seat].round > len(self.earlier):
            if self.to_move is not None or self.finished:
                return self
            seats = tuple(replace(each, hinted=()) for each in self.seats)
            table = replace(self, seats=seats, earlier=(*self.earlier, self.match.record.to_json()))
            table = table._moved(self.match.next_round(shuffler=rng), rng)
        seats = tuple(replace(each, round=each.round + (each.learner == learner)) for each in table.seats)
        return replace(table, seats=seats)

    def take_hint(self, seat: int) -> Self:
        """All that the coach says about one position counts as one hint."""
        hinted = self.seats[seat].hinted
        return (
            self
            if self.ply in hinted
            else self._seated(seat, hinted=(*hinted, self.ply))._noting(seat, "hinted")
        )

    def say(self, seat: int, phrase: Phrase, now: datetime) -> Self:
        hasty = any(
            each.seat == seat and each.at and now - each.at < _BETWEEN_PHRASES for each in self.remarks
        )
        return self if hasty else self._noting(seat, phrase, now)

    # Asking

    def may_ask(self, seat: int, wish: Wish) -> bool:
        if self.match is None or self.request or (seat, wish) in self.refused:
            return False
        if wish == "rematch":
            return self.finished and all(each.learner or each.computer for each in self.seats)
        # Once a round is over its record can be read, so no move in it may be made again.
        if self.to_move is None or self.seats[seat].round <= len(self.earlier):
            return False
        return not self.seats[seat].hints if wish == "hints" else self._last_decision(seat) is not None

    def ask(self, seat: int, wish: Wish, rng: Random) -> Self:
        """Asking for a rematch that another has asked for is agreeing to it."""
        learner = self.seats[seat].learner
        if self.request and self.request.wish == wish == "rematch":
            return self.agree(learner, self.request.number, rng)
        if not self.may_ask(seat, wish):
            return self
        return replace(self, request=Request(self.revision, wish, seat, ())).agree(
            learner, self.revision, rng
        )

    def agree(self, learner: str, number: int, rng: Random) -> Self:
        asked = self.request
        if asked is None or asked.number != number or learner in asked.agreed or self.match is None:
            return self
        if self.members - {learner, *asked.agreed}:
            return replace(self, request=replace(asked, agreed=(*asked.agreed, learner)))
        table, seat = replace(self, request=None), asked.seat
        if asked.wish == "rematch":
            return table._new_match(rng)
        if asked.wish == "hints":
            return table._seated(seat, hints=True)._noting(seat, "got-hints")
        record = self.match.record
        back = replace(self.match, record=record.with_moves(record.moves[: self._last_decision(seat)]))
        return table._moved(back, rng)._noting(seat, "took-back")

    def refuse(self, seat: int, number: int) -> Self:
        asked = self.request
        if asked is None or asked.number != number:
            return self
        if seat == asked.seat:  # They withdraw it.
            return replace(self, request=None)
        # A rematch may be wanted later, and no move would come between.
        refused = self.refused if asked.wish == "rematch" else (*self.refused, (asked.seat, asked.wish))
        return replace(self, request=None, refused=refused)._noting(seat, "refused")

    def undone_with(self, seat: int) -> set[int]:
        """The seats that would lose a move to this seat's take-back."""
        assert self.match is not None
        return {step.seat for step in records.steps(self.match.record)[self._last_decision(seat) :]}

    def _last_decision(self, seat: int) -> int | None:
        """Where in the round's moves a take-back would return to. On one device, it is anyone's last move."""
        assert self.match is not None
        own = self.seats[seat].learner
        steps = enumerate(records.steps(self.match.record))
        return max((index for index, step in steps if self.seats[step.seat].learner == own), default=None)

    def _new_match(self, rng: Random) -> Self:
        """The match's seed only draws for the first deal. Every round is shuffled by `rng` itself."""
        seats = tuple(
            replace(each, name="" if each.computer else each.name, hinted=(), round=1) for each in self.seats
        )
        table = replace(self, seats=seats, matches=self.matches + 1, earlier=(), resigned=None)
        while True:  # As against the computer, no match opens on a round that is already over.
            match = Match.new(self.game, rng.randrange(10**12), self.rules, len(seats), self.rounds, rng)
            if (dealt := table._moved(match, rng)).to_move is not None:
                return dealt

    def _moved(self, match: Match, rng: Random) -> Self:
        """With this position and the computers' replies to it. A move cancels any request."""
        record = match.record
        while (state := records.replay(record)).to_move is not None and self.seats[state.to_move].computer:
            reply = coach.choose(state.view(state.to_move), self.level, rng.getrandbits(32), wait=False)
            record = record.with_moves((*record.moves, reply))
        return replace(self, match=replace(match, record=record), ply=self.ply + 1, request=None, refused=())

    def _seated(self, seat: int, **changes: Any) -> Self:
        return replace(self, seats=changed(self.seats, seat, replace(self.seats[seat], **changes)))

    def _noting(self, seat: int, about: Phrase | Deed, at: datetime | None = None) -> Self:
        remark = Remark(self.revision, self.ply, seat, about, at)
        return replace(self, remarks=(*self.remarks, remark)[-_REMARKS_KEPT:])


def clean_name(typed: object) -> str:
    """One line of printable characters. It is only ever shown as text."""
    spaced = " ".join(typed[: 20 * NAME_LIMIT].split()) if isinstance(typed, str) else ""
    return "".join(filter(str.isprintable, spaced)).strip()[:NAME_LIMIT].strip()
