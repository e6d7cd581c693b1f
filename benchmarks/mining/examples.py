"""Stages what a wrong move allows, by giving the next player the unseen card that the coach warns of."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hanafuda.coach import Advice, heuristics
from hanafuda.coach.facts import every, first
from hanafuda.coach.fishing import facts as fishing
from hanafuda.coach.fishing.phrases import it, unseen
from hanafuda.coach.shichinarabe import facts as sevens
from hanafuda.errors import HanafudaError
from hanafuda.games import records
from hanafuda.games.fishing import KOI_KOI, STOP, FishingRecord, FishingView, matches
from hanafuda.games.protocol import Record
from hanafuda.learning.puzzles.bank import Example, Swaps, swapped
from hanafuda.words import points


def example(record: Record, advice: Advice, move: str) -> Example:
    """The move and its punishment or, where no one card punishes it, the move alone with an idle draw."""
    state = records.replay(record)
    assert state.to_move is not None
    view = state.view(state.to_move)
    why = advice.option(move).why
    threats = sorted(_threats(advice, move), key=lambda each: each[2] not in why)
    for card, target, _ in (*threats, ("", "", "")):
        for swaps in _arrangements(record, view, move, card):
            # Swapping may deal somebody a lucky hand, or a draw may spoil the threat.
            with suppress(HanafudaError):
                if moves := _played(staged(record, Example((), swaps)), view.seat, move, card, target):
                    return Example(moves, swaps, card)
    return Example((move,))


def _threats(advice: Advice, move: str) -> Iterator[tuple[str, str, str]]:
    """Each unseen card that would punish the move, the worst first.

    It comes with the card that it would take, and the words by which the coach's reason would speak of that.
    """
    facts, best = advice.option(move).facts, advice.best.facts
    unavoidable = {each.target for each in every(best, fishing.Leaves)}
    for opening in sorted(every(facts, fishing.Opening), key=lambda each: -each.points):
        target = opening.target if isinstance(opening, fishing.Leaves) else move
        if opening.points and not isinstance(opening, fishing.ShutsOut) and target not in unavoidable:
            yield from ((card, target, f"for {points(opening.points)}") for card in opening.takers)
    contested, capture = first(best, fishing.Contested), first(best, fishing.Captures)
    if contested and capture:
        yield from ((card, capture.taken[0], unseen(contested.takers)) for card in contested.takers)
    if exposes := first(facts, fishing.Exposes):
        yield from ((card, move, unseen(exposes.takers)) for card in exposes.takers)
    for gift in every(facts, fishing.Gives):
        yield from ((card, move, f"take {it(move)}") for card in gift.takers)
    if releases := first(facts, sevens.Releases):
        yield releases.cards[0], "", ""


def _arrangements(record: Any, view: Any, move: str, card: str) -> Iterator[Swaps]:
    """Ways to put `card` in the next player's hand, and idle cards on top of the draw pile."""
    seats = (*range(view.seat + 1, record.seats), *range(view.seat))
    holder = next((seat for seat in seats if view.hand_sizes[seat]), None)
    held = [each for each in record.hands[holder] if each in view.unseen] if holder is not None else []
    if card and card not in held:
        gifts: list[Swaps] = [((card, each),) for each in held[:3]]
    else:
        gifts = [()]
    for swaps in gifts:
        if not isinstance(record, FishingRecord):
            yield swaps
            continue
        top = len(record.pile) - view.pile_size
        busy = [*view.field, *(each for each in (move, card) if each not in ("", STOP, KOI_KOI))]
        for place in range(top, min(top + 2, len(record.pile))):
            pile = swapped(record.pile, swaps)
            free = (each for each in view.unseen if each != card and each not in pile[top:place])
            idle = min(free, key=lambda each: _interest(each, busy, card), default=pile[place])
            busy.append(idle)
            swaps += ((idle, pile[place]),) if idle != pile[place] else ()
        yield swaps


def _interest(card: str, field: list[str], threat: str) -> tuple[bool, bool, float]:
    """How much drawing this card would distract from the example."""
    found = matches(card, field)
    return threat in found, bool(found), sum(heuristics.looks()[each] for each in (card, *found))


def staged(record: Record, example: Example) -> Record:
    """An example as a whole round, in which the cards were dealt where it wants them."""
    text = json.dumps(record.to_json())
    for one, other in example.swaps:
        text = f'"{other}"'.join(part.replace(f'"{other}"', f'"{one}"') for part in text.split(f'"{one}"'))
    return records.parse(json.loads(text)).with_moves((*record.moves, *example.moves))


def _played(record: Record, seat: int, move: str, card: str, target: str) -> tuple[str, ...]:
    """The move, and then the turn in which `card` takes `target`. Nothing, if it doesn't come to that."""
    state, moves = records.replay(record), []

    def play(move: str) -> None:
        nonlocal state
        state = state.play(move)[0]
        moves.append(move)
        while state.to_move is not None:
            view = state.view(state.to_move)
            if not (isinstance(view, FishingView) and view.pending):
                break
            wanted = view.seat != seat and target in view.legal
            play(target if wanted else max(view.legal, key=heuristics.looks().__getitem__))

    play(move)
    if not card:
        return tuple(moves)
    rival = state.to_move
    if rival is None or rival == seat or card not in state.legal_moves():
        return ()
    play(card)
    if state.to_move == rival and STOP in state.legal_moves():
        play(STOP)
    view = state.view(seat)
    return () if isinstance(view, FishingView) and target not in view.captured[rival] else tuple(moves)
