"""Koi-Koi's choice between stopping and calling: what each would bring, with no word on which is better."""

from collections.abc import Sequence

from hanafuda.coach import Advice
from hanafuda.coach.calling.facts import GoesOn
from hanafuda.coach.facts import first
from hanafuda.coach.fishing.position import Position
from hanafuda.coach.phrases import percent
from hanafuda.games.fishing import KOI_KOI, STOP
from hanafuda.games.koikoi import KoiKoiView, ran_out
from hanafuda.scenes.games import yaku_panel
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.games.presenter import Marks
from hanafuda.scenes.scene import Block, Button, Details, Rows, Sheet, Text
from hanafuda.words import counted, listed, points, sentence


def sheet(
    view: KoiKoiView, players: Players, tally: Sequence[Block], marks: Marks, advice: Advice | None
) -> Sheet:
    now, them = view.tally(view.seat), players.within(1 - view.seat)
    odds = first(advice.option(KOI_KOI).facts, GoesOn) if advice else None
    standing = " ".join([*_match(view, them), *_threat(view, them)])
    blocks: list[Block] = [
        Details(f"{_made(view)}: {points(now.points)}", tally),
        *([Text(standing)] if standing else []),
        _endings(view, them, odds),
    ]
    # Neither is the primary button: that would read as advice.
    turns = f"play on, with {counted(len(view.hand), 'turn')} left"
    buttons = [
        Button("Stop", move=STOP, note=f"and win {points(now.points)}", mark=marks.get(STOP, "")),
        Button("Koi-koi!", move=KOI_KOI, note=turns, mark=marks.get(KOI_KOI, "")),
    ]
    return Sheet("Stop, or koi-koi?", blocks, buttons, style="call")


def in_brief(view: KoiKoiView, players: Players) -> str:
    """What the cards don't show, for a table that no sheet may cover."""
    worth = f"You have {_made(view)}, and can stop for {points(view.tally(view.seat).points)}."
    return " ".join([worth, *_match(view, players.within(1 - view.seat))])


def _made(view: KoiKoiView) -> str:
    held = view.yaku(view.seat)
    return listed(each.pattern.english for each in view.yaku_in_play(view.seat) if each.id in held)


def _match(view: KoiKoiView, them: str) -> list[str]:
    if view.match is None or view.match.rounds == 1:
        return []
    own, theirs = view.match.scores[view.seat], view.match.scores[1 - view.seat]
    after, left = own + view.tally(view.seat).points, view.match.rounds - view.round
    standing = f"In the match you have {own} and {them} has {theirs}."
    if left:
        return [standing, f"Stopping makes it {after} to {theirs}, with {counted(left, 'round')} to come."]
    verb = "wins" if after > theirs else "loses" if after < theirs else "draws"
    return [standing, f"Stopping {verb} the match, {after} to {theirs}."]


def _threat(view: KoiKoiView, them: str) -> list[str]:
    other = 1 - view.seat
    if not view.hand_sizes[other]:
        return [sentence(f"{them} has no turn left.")]
    if view.calls[other]:
        return [sentence(f"{them} has called koi-koi, and can stop after scoring any more.")]
    # A card in this seat's hand, or one on the field that nothing unseen matches, is no threat.
    within_reach = {aim.yaku.id for aim in Position(view).aims(other)}
    near = [each.pattern.english for each in yaku_panel.threats(view, other) if each.id in within_reach]
    return [sentence(f"{them} is one card from {listed(near, 'or')}.")] if near else []


def _endings(view: KoiKoiView, them: str, odds: GoesOn | None) -> Block:
    """Each way in which the round can end after a call, with its chance if the coach has searched."""
    dealt = ran_out(view.rules, view.dealer)
    dealer = "you score" if view.dealer == view.seat else f"{them} scores"
    unfinished = (
        f"The hands run out: your yaku score nothing, and {dealer} {max(dealt.scores)} as dealer"
        if any(dealt.scores)
        else "The hands run out, and you score nothing"
    )
    doubled = " and wins double" if view.rules.double_after_call else ""
    wins = f", about {points(round(odds.win_points))}" if odds and odds.wins else ""
    loses = f", about {points(round(odds.lose_points))}" if odds and odds.loses else ""
    endings = [
        f"You score more and win{wins}",
        sentence(f"{them} scores first{doubled}{loses}, and you score nothing"),
        unfinished,
    ]
    if odds is None:
        return Rows(
            [[each] for each in endings], ["A call can end in three ways"], "How a call can end", "endings"
        )
    chances = map(percent, (odds.wins, odds.loses, odds.runs_out))
    rows = [list(row) for row in zip(endings, chances, strict=True)]
    return Rows(rows, ["If you call koi-koi", "Chance"], "How a call can end", "figures endings")
