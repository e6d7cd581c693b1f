"""Stepping through a round with the coach, from any seat, and trying a decision again."""

from dataclasses import dataclass, replace
from typing import Any

from hanafuda.activities import match
from hanafuda.activities.activity import Activity, Click, Learner, address, among
from hanafuda.activities.saved_match import earlier_in
from hanafuda.coach import compiling
from hanafuda.coach.review import Review, acceptable, review
from hanafuda.errors import HanafudaError, InvalidValueError, quote
from hanafuda.games import GAMES, record_files, records
from hanafuda.games.protocol import Game, Record
from hanafuda.learning import quiz
from hanafuda.learning.puzzles import weaknesses
from hanafuda.store import Round

SUMMARY = -1
MAX_UPLOAD = 1_000_000


@dataclass(frozen=True)
class Reviewing(Activity):
    game: Game
    rounds: dict[int, Record]  # By their place in the file, from 1.
    number: int
    seat: int
    round_id: str | None = None  # For a round that the learner played here.
    skipped: str = ""  # What was wrong with the file's other records.
    judged: Review | None = None  # None until the search is ready.
    index: int = SUMMARY  # The move on show; one past the last shows the end.
    retrying: bool = False
    tried: str | None = None
    mistakes_kept: bool = False
    level: str = ""  # The computer's, which gives the other seats their names.
    people: tuple[str, ...] = ()  # By seat, if the round was played with friends.
    earlier: tuple[Any, ...] = ()  # The JSON of the match's earlier rounds, if they were kept.
    back: Activity | None = None  # The shared table, or the review of a match, that this was opened from.

    @property
    def round(self) -> Record:
        return self.rounds[self.number]

    @property
    def from_file(self) -> bool:
        return self.round_id is None and self.back is None

    @property
    def ends_a_match(self) -> bool:
        standing = self.round.match
        return bool(self.earlier and standing and standing.rounds == self.round.round)

    @property
    def address(self) -> str:
        """It holds the move on show, so that the browser's Back returns to it from Analysis or a lesson."""
        move = None if self.index == SUMMARY else self.index + 1
        if self.back:
            seat = self.seat if self.back.shared_table else None  # On one device, each seat has a review.
            return address(self.back.address, round=self.number, seat=seat, move=move)
        return address(self.game.slug, review=self.round_id, move=self.round_id and move)

    @property
    def screen(self) -> object:
        return self.judged is None, self.index, self.retrying, self.tried

    @property
    def shared_table(self) -> str:
        """A player who reads their review is still at the table."""
        return self.back.shared_table if self.back else ""

    def follow(self, learner: Learner) -> Activity:
        return replace(self, back=self.back.follow(learner)) if self.back and self.shared_table else self

    def handle(self, click: Click, learner: Learner) -> Activity:
        if click.action == "leave":
            return self.back or match.open_match(self.game, learner)
        if self.judged is None:
            return self.ready(learner)
        if click.verb == "go":
            index = among(click.detail, range(SUMMARY, len(self.judged.moments) + 1), self.index)
            return replace(self, index=index, retrying=False, tried=None)
        if click.action == "retry":
            return replace(self, retrying=True, tried=None)
        if click.action == "keep-mistakes":
            return self._keep_mistakes(learner)
        if click.action == "choose" and self.from_file:
            number = among(click.values.get("round"), self.rounds, self.number)
            seats = range(self.rounds[number].seats)
            seat = among(click.values.get("seat", self.seat), seats, seats[0])
            return Reviewing(self.game, self.rounds, number, seat, skipped=self.skipped).ready()
        return replace(self, tried=click.move) if self.retrying and click.move else self

    def at_move(self, number: object) -> "Reviewing":
        """At a move that is counted from 1, as on the screen, or else at the summary."""
        return replace(self, index=among(number, range(1, len(self.round.moves) + 2), SUMMARY + 1) - 1)

    def ready(self, learner: Learner | None = None) -> "Reviewing":
        """With the coach's judgement, if it can search. One's own mistakes go to the quiz and Progress."""
        if not compiling.ready():
            return self
        judged = review(self.round, self.seat)
        if not (learner and self.round_id):
            return replace(self, judged=judged)
        weaknesses.record_review(learner.progress, self.round, judged, learner.now)
        return replace(self, judged=judged)._keep_mistakes(learner)

    def _keep_mistakes(self, learner: Learner) -> "Reviewing":
        for moment in self.judged.mistakes if self.judged else ():
            assert moment.advice is not None
            before = self.round.with_moves(self.round.moves[: moment.index])
            accepted, why = acceptable(moment.advice), moment.advice.explanation.text
            quiz.save_mistake(learner.progress, before, self.seat, accepted, why, now=learner.now)
        return replace(self, mistakes_kept=True)


def of_round(game: Game, round_id: str, learner: Learner) -> Reviewing:
    return find_round(game, round_id, learner).ready(learner)


def find_round(game: Game, round_id: str, learner: Learner) -> Reviewing:
    """A finished round, not yet judged: one that Progress keeps, or the one on the learner's table."""
    if round_id == "file":
        raise HanafudaError("A record from a file isn't kept. Open it again from the Menu.")
    kept, playing = learner.progress.round(round_id[:100]), match.stored_match(game, learner)
    if kept and kept.game == game.id:
        (record, seat), level, earlier = read_round(kept), match.level_played(kept), earlier_in(kept.summary)
        people = match.people_in(kept, record.seats)
    elif playing and playing.outcome and playing.round_id == round_id:
        record, seat, level, earlier = playing.record, playing.seat, playing.level, playing.earlier
        people = ()
    else:
        raise InvalidValueError(f"You have no {game.name} round called {quote(round_id, 20)} to review.")
    return Reviewing(game, {1: record}, 1, seat, round_id, level=level, people=people, earlier=earlier)


def read_round(kept: Round) -> tuple[Record, int]:
    """A finished round's record, and the seat that the learner had."""
    record, summary = records.parse(kept.record), kept.summary
    return record, among(isinstance(summary, dict) and summary.get("seat"), range(record.seats), 0)


def of_file(game: Game, data: bytes) -> Reviewing:
    if len(data) > MAX_UPLOAD:
        raise HanafudaError(f"That file is too large for a record: the limit is {MAX_UPLOAD:,} bytes.")
    rounds, faults = {}, []
    for number, item in enumerate(record_files.read_upload(data), 1):
        try:
            rounds[number] = _playable(game, item)
        except HanafudaError as error:
            faults.append(f"Record {number} can't be opened. {error}")
    if not rounds:
        raise HanafudaError(faults[0] if faults else "That file is empty.")
    skipped = f"{len(faults)} of the file's records are left out. {faults[0]}" if faults else ""
    return Reviewing(game, rounds, min(rounds), 0, skipped=skipped).ready()


def _playable(game: Game, item: Record | HanafudaError) -> Record:
    if isinstance(item, HanafudaError):
        raise item
    if item.game != game.id:
        raise HanafudaError(f"That is a record of {GAMES[item.game].name}. Open it on that game's page.")
    records.replay(item)  # An illegal move is named now, while there is still a game to go back to.
    return item
