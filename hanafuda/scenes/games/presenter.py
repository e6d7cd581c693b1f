"""How a game looks on the table. A presenter shows one round from one seat."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, cast

from hanafuda.activities.settings import AIDS, Settings
from hanafuda.coach import Advice
from hanafuda.games import records
from hanafuda.games.protocol import Record, State, View
from hanafuda.games.records import Step
from hanafuda.scenes.games.ceremony import Ceremony
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.scene import Block, Board, Button, Frame, Mark, Scene, Sheet
from hanafuda.words import signed
from hanafuda.yaku import Yaku

Marks = Mapping[str, Mark]  # By move, or by card.
V = TypeVar("V", bound=View)


class Presenter(ABC, Generic[V]):
    """Everything is drawn from views and events, so no hidden card can reach the browser."""

    side_title: ClassVar[str] = ""
    dealt_title: ClassVar[str] = "The hands as dealt"
    opposed: ClassVar[bool] = True  # Whether the other seats play against this one.
    aids: ClassVar[Mapping[str, str]] = AIDS  # Those that make a difference in this game, and their names.

    def __init__(
        self,
        view: V,
        players: Players,
        settings: Settings,
        record: Record | None = None,
        then: Sequence[Step] = (),
    ) -> None:
        self.view, self.players, self.settings, self._record = view, players, settings, record
        self.seat, self.seats = view.seat, len(players.names)
        self.steps = (*records.steps(record), *then) if record else ()

    @cached_property
    def opening(self) -> V:
        assert self._record is not None
        return self.seen(self.steps[0].before if self.steps else self._record.opening())

    def seen(self, state: State) -> V:
        return cast("V", state.view(self.seat))

    def scene(
        self,
        *,
        since: int | None = None,
        live: bool = True,
        marks: Marks | None = None,
        advice: Advice | None = None,
        side: bool = True,
    ) -> Scene:
        """The position, with frames for the moves from index `since` on. Only if `live` can one move."""
        marks, over = marks or {}, self.view.outcome is not None
        live = live and bool(self.view.legal)
        asked = self.prompt(marks, advice) if live else None
        return Scene(
            state="over" if over else "your-turn",
            detail=self.view.rules.title,
            board=self.board(live, marks),
            frames=() if since is None else self.frames(since),
            say=" ".join(filter(None, (self.recap(), self.instruction() if live else ""))),
            buttons=self.controls(marks) if live else (),
            prompt=self.result() if over else asked,
            side=tuple(self.side()) if side else (),
            side_title=self.side_title,
            yaku=self.yaku(),
        )

    @abstractmethod
    def board(self, live: bool, marks: Marks) -> Board: ...

    def frames(self, since: int) -> list[Frame]:
        """The moves from index `since` on, and the win if they end the round."""
        frames, outcome = self.moves(since), self.view.outcome
        if outcome is None or since >= len(self.steps) > 0:
            return frames
        winners = [seat for seat in outcome.winners if self.opposed or seat == self.seat]
        if self.seat not in winners and len(winners) != 1:
            return frames
        winner = self.seat if self.seat in winners else winners[0]
        ceremony = Ceremony(self.board(False, {}), self.players, winner)
        title = (
            self.result().title if winner == self.seat else f"{self.players.does(winner, 'win')} the round"
        )
        return [*frames, ceremony.round_won(title, self.winning_cards(winner))]

    def winning_cards(self, seat: int) -> Sequence[str]:
        return ()

    @abstractmethod
    def moves(self, since: int) -> list[Frame]:
        """Every event of the moves from index `since` on, each with its sentence."""

    @abstractmethod
    def dealing(self) -> list[Frame]:
        """The frames that lay out the opening position."""

    @abstractmethod
    def dealt(self) -> Sequence[str]:
        """The cards that this seat alone was dealt."""

    @abstractmethod
    def recap(self) -> str:
        """What has just happened, in a sentence or two."""

    @abstractmethod
    def instruction(self) -> str:
        """What the learner is to do now."""

    @abstractmethod
    def result(self) -> Sheet:
        """The tally of a finished round. Its title says who won."""

    @abstractmethod
    def rulebook(self) -> list[Block]:
        """The rules in force, in few words."""

    @abstractmethod
    def words(self, move: str) -> str:
        """One of the moves now open, as what to do: "play the crane", "stop"."""

    def in_brief(self) -> str:
        """What someone who comes to this position afresh must be told."""
        return self.recap()

    def controls(self, marks: Marks) -> list[Button]:
        """Buttons for the legal moves that are neither cards nor in the prompt."""
        return []

    def prompt(self, marks: Marks, advice: Advice | None) -> Sheet | None:
        """A decision that is laid over the board."""
        return None

    @property
    def wants_advice(self) -> bool:
        """Whether the prompt shows the coach's figures without being asked."""
        return False

    def side(self) -> list[Block]:
        return []

    def yaku(self) -> Sequence[Yaku]:
        """The yaku that an inspected card is said to serve."""
        return ()

    def total(self, points: int) -> str:
        """A seat's total in the match."""
        return signed(points)


AnyPresenter = Presenter[Any]
