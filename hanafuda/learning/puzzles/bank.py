"""The puzzles that ship with the app. `python -m benchmarks.mining` makes them."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from pathlib import Path
from string import punctuation
from typing import Any, Literal

from pydantic import TypeAdapter

from hanafuda.coach.advice import Advice
from hanafuda.coach.ideas import IDEAS, Idea
from hanafuda.errors import InvalidValueError, did_you_mean, quote
from hanafuda.games import GAMES, records
from hanafuda.games.protocol import Game, Record
from hanafuda.games.records import Step
from hanafuda.words import listed

FILE = Path(__file__).with_name("bank.jsonl.gz")
WRONG = "That isn't the best move."
Moves = tuple[str, ...]
Swaps = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Example:
    """How a wrong move can be punished: the moves from it on, once some unseen cards have changed places."""

    moves: Moves
    swaps: Swaps = ()
    card: str = ""  # The unseen card that punishes it, if one does.


@dataclass(frozen=True)
class Decision:
    """One of a puzzle's moves. The advice is stored, so that answering needs no search."""

    solutions: Moves  # The best first.
    advice: Advice
    examples: dict[str, Example]  # For each wrong move.
    lead_in: Moves = ()  # The moves since the decision before, that one's solution among them.


@dataclass(frozen=True)
class Puzzle:
    id: str
    part: str  # Of the bank, as the miner divides it.
    source: int  # Which of the rounds played for that part it comes from.
    game: Game
    rules: str
    rating: int
    themes: tuple[str, ...]  # The ids of ideas, that of the first move first.
    cost: float  # What the tempting move loses, in multiples of the least loss that counts as a mistake.
    stored: bytes = field(repr=False, compare=False)  # The rest, which is parsed only when it is played.
    retired: bool = False  # The coach has changed its answer, so only a link or a saved try opens it.

    @property
    def theme(self) -> Idea:
        return IDEAS[self.themes[0]]

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return _parsed(self.stored)[1]

    @property
    def seat(self) -> int:
        seat = records.replay(self.record()).to_move
        assert seat is not None
        return seat

    def record(self, decision: int = 0) -> Record:
        """The round up to one of the decisions."""
        start = _parsed(self.stored)[0]
        later = (move for each in self.decisions[: decision + 1] for move in each.lead_in)
        return start.with_moves((*start.moves, *later)) if decision else start

    def status(self, moves: Moves) -> Literal["open", "right", "wrong"]:
        """How a try stands after these moves of the learner's."""
        if not moves:
            return "open"
        if moves[-1] not in self.decisions[len(moves) - 1].solutions:
            return "wrong"
        return "right" if len(moves) == len(self.decisions) else "open"

    def allows(self, moves: Moves) -> bool:
        """Whether a learner can have made these moves."""
        return all(
            self.status(moves[:index]) == "open" and move in records.replay(self.record(index)).legal_moves()
            for index, move in enumerate(moves)
        )


@cache
def bank() -> dict[str, Puzzle]:
    """Every puzzle by its id, the easiest first."""
    with gzip.open(FILE) as lines:
        return {each.id: each for each in map(read, lines)}


def in_use() -> list[Puzzle]:
    """Those that may be set, the easiest first."""
    return [each for each in bank().values() if not each.retired]


def find_puzzle(id_: str) -> Puzzle:
    """The id may follow a "#", and a chat app may have added a full stop or a bracket to its link."""
    if found := bank().get(id_.strip().strip(punctuation).casefold()):
        return found
    raise InvalidValueError(f"There is no puzzle with the id {quote(id_, 20)}.")


def find_theme(text: str) -> Idea:
    """By its id or its name, in any letter case."""
    wanted = "-".join(text[:80].casefold().replace("_", " ").split())
    for idea in IDEAS.values():
        if wanted in (idea.id, "-".join(idea.name.casefold().split())):
            return idea
    advice = did_you_mean(wanted, IDEAS) or f" Choose {listed(IDEAS, 'or')}."
    raise InvalidValueError(f"There is no theme called {quote(text)}.{advice}")


def played_out(record: Record, example: Example) -> list[Step]:
    """An example's moves, from the position after the record."""
    state: Any = records.replay(record)
    hidden: dict[str, Any] = {"hands": tuple(swapped(hand, example.swaps) for hand in state.hands)}
    if hasattr(state, "pile"):
        hidden["pile"] = swapped(state.pile, example.swaps)
    state, steps = replace(state, **hidden), []
    for move in example.moves:
        steps.append(records.step(state, move))
        state = steps[-1].after
    return steps


def swapped(cards: tuple[str, ...], swaps: Swaps) -> tuple[str, ...]:
    for one, other in swaps:
        cards = tuple(other if each == one else one if each == other else each for each in cards)
    return cards


# A line of the file is two JSON objects with a tab between them: what is listed, and what is played.


def read(line: bytes) -> Puzzle:
    listing, stored = line.split(b"\t")
    data = json.loads(listing)
    return Puzzle(
        **data | {"game": GAMES[data["game"]], "themes": tuple(data["themes"])}, stored=stored.strip()
    )


def pack(record: Record, decisions: Iterable[Decision]) -> bytes:
    """A puzzle's `stored` part. The facts are left out, since their sentences are there."""
    plain = _decisions().dump_python(tuple(decisions), exclude_defaults=True)
    return _dumps({"record": record.to_json(), "decisions": _compact(plain)})


def write(puzzles: Iterable[Puzzle]) -> None:
    lines = []
    for each in sorted(puzzles, key=lambda each: (each.rating, each.id)):
        listing = {name: value for name, value in vars(each).items() if name != "stored"}
        lines.append(_dumps(listing | {"game": each.game.id}) + b"\t" + each.stored + b"\n")
    draft = FILE.with_suffix(".draft")
    draft.write_bytes(gzip.compress(b"".join(lines), mtime=0))
    draft.replace(FILE)


@lru_cache(maxsize=256)
def _parsed(stored: bytes) -> tuple[Record, tuple[Decision, ...]]:
    data = json.loads(stored, object_hook=_with_idea)
    return records.parse(data["record"]), _decisions().validate_python(data["decisions"])


@cache
def _decisions() -> TypeAdapter[tuple[Decision, ...]]:
    return TypeAdapter(tuple[Decision, ...])


def _with_idea(data: dict[str, Any]) -> dict[str, Any]:
    return data | {"idea": IDEAS[data["idea"]]} if "idea" in data else data


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        kept = {
            key: each for key, each in value.items() if key not in ("facts", "noise", "risk", "risk_cards")
        }
        return {key: each["id"] if key == "idea" else _compact(each) for key, each in kept.items()}
    if isinstance(value, list | tuple):
        return [_compact(each) for each in value]
    return round(value, 3) if isinstance(value, float) else value


def _dumps(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
