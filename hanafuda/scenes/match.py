"""A match around a round: the score, the tools, the menu, and what follows a result."""

import json
from collections.abc import Sequence
from dataclasses import replace

from hanafuda import cards
from hanafuda.activities import match, settings
from hanafuda.activities.activity import Learner, address
from hanafuda.activities.friends.inviting import BY_LINK
from hanafuda.activities.match import Playing
from hanafuda.activities.saved_match import SavedMatch
from hanafuda.activities.seated import Seated
from hanafuda.coach import compiling
from hanafuda.games.match import draw_for_deal
from hanafuda.games.protocol import Outcome, Record
from hanafuda.scenes import hints, new_match
from hanafuda.scenes.games import present
from hanafuda.scenes.games.ceremony import Ceremony
from hanafuda.scenes.games.opponents import LADDER, level_above
from hanafuda.scenes.games.presenter import AnyPresenter
from hanafuda.scenes.scene import (
    Block,
    Button,
    Buttons,
    Cards,
    Details,
    Face,
    Frame,
    Heading,
    Input,
    Rows,
    Scene,
    Sheet,
    Text,
)
from hanafuda.words import listed

MENU, RULES = "menu", "rules"
_WARMING_UP = "The expert is still warming up, and plays more simply for now."
_NO_SEARCH = "The expert's full search could not start, so it plays more simply."


def scene(playing: Playing, learner: Learner, before: Playing | None) -> Scene:
    current = playing.current
    shown = present(current.record, current.seat, learner.settings, current.level)
    drawn = hints.coached(shown, playing.asked)
    if current.outcome:
        onward = ("Play again", "again") if current.match.last_round else ("Next round", "next-round")
        review = address(playing.game.slug, review=current.round_id) if current.own_moves else ""
        drawn = after_round(drawn, current, shown, Button(onward[0], action=onward[1], primary=True), review)
        drawn = _with_last_word(drawn, current)
        if drawn.prompt and current.match.last_round and current.earlier:
            whole = Button("Match review", href=address(playing.game.slug, match=current.round_id))
            drawn = replace(drawn, prompt=drawn.prompt.but(buttons=[*drawn.prompt.buttons, whole]))
    elif current.level == "coach" and not drawn.tone and not compiling.ready():
        why = _NO_SEARCH if compiling.status() == "failed" else _WARMING_UP
        drawn = replace(drawn, say=f"{drawn.say} {why}")
    hint = hints.button(playing.asked, enabled=bool(shown.view.legal))
    back = Button("Take back", action="take-back", icon="undo", style="quiet", disabled=not current.own_moves)
    return around(drawn, playing, before, shown, [hint, back], _sheet(playing, shown, learner))


def around(
    drawn: Scene,
    seated: Seated,
    before: Seated | None,
    shown: AnyPresenter,
    tools: Sequence[Button],
    sheet: Sheet | None,
) -> Scene:
    """A position with the score, the frames that lead to it, the tools, and the sheet that is open."""
    current = seated.current
    tools = [
        *tools,
        Button("Rules", opens=RULES, icon="rules", style="quiet"),
        Button("Menu", opens=MENU, icon="menu", style="quiet"),
    ]
    if drawn.side and not drawn.buttons:
        tools.insert(-2, Button(drawn.side_title, opens="side", icon="yaku", style="quiet narrow"))
    if seated.sheet == RULES:
        sheet = Sheet(f"{seated.game.name}: {shown.view.rules.title}", shown.rulebook())
    return replace(
        drawn,
        title=_title(current, shown, current.outcome),
        title_in_play=_title(current, shown, None),
        frames=_with_match_won(_frames(current, before.current if before else None, shown), current, shown),
        buttons=drawn.buttons if seated.asked.doubted else [*drawn.buttons, *tools],
        sheets={**drawn.sheets, seated.sheet: sheet} if sheet else drawn.sheets,
    )


def preferences(shown: AnyPresenter, *more: Input) -> list[Block]:
    """The part of a menu that is the same in every match."""
    chosen, change = shown.settings, settings.CHANGE
    japanese = Input("japanese_names", settings.JAPANESE_NAMES, chosen.japanese_names, action=change)
    return [
        Input("sound", settings.SOUND, chosen.sound, action=change),
        *(Input(aid, name, getattr(chosen, aid), action=change) for aid, name in shown.aids.items()),
        *([japanese] if shown.yaku() else []),
        *more,
        Input("speed", "Speed", chosen.speed, choices=list(settings.SPEEDS.items()), action=change),
        *log(shown),
    ]


def log(shown: AnyPresenter) -> list[Block]:
    told = [Text(frame.say, "small") for frame in shown.frames(0) if frame.say]
    return [Details("What has happened this round", told)] if told else []


def download(record: Record) -> Button:
    text = json.dumps(record.to_json(), ensure_ascii=False) + "\n"
    return Button("Save this round as a file", saves=(f"{record.game}-round-{record.round}.json", text))


def _sheet(playing: Playing, shown: AnyPresenter, learner: Learner) -> Sheet | None:
    if playing.sheet == MENU:
        return _menu(playing.current, shown, learner)
    return new_match.sheet(playing.setup, _what_is_kept(playing.current, learner)) if playing.setup else None


def _title(current: SavedMatch, shown: AnyPresenter, outcome: Outcome | None) -> str:
    played = current.match
    if played.standing.rounds == 1:
        return played.game.name
    totals = [shown.total(points) for points in played.totals(outcome)]
    seats = (current.seat, 1 - current.seat) if played.seats == 2 else (current.seat,)
    score = ", ".join(shown.players.with_score(seat, totals[seat]) for seat in seats)
    return f"{played.game.name} · Round {played.record.round} of {played.standing.rounds} · {score}"


def _frames(current: SavedMatch, before: SavedMatch | None, shown: AnyPresenter) -> list[Frame]:
    """What has happened since the table was last drawn: the latest moves, or a new round's deal."""
    if before and (before.id, before.record.round) == (current.id, current.record.round):
        seen = before.record.moves
        return (
            shown.frames(len(seen))
            if current.record.moves[: len(seen)] == seen != current.record.moves
            else []
        )
    if current.own_moves:
        return []
    frames, played = shown.dealing(), current.match
    if played.game.draws_for_deal and played.record.round == 1:
        dealer, drawn = draw_for_deal(played.seats, played.seed)
        faces = [
            Face(card, caption=name, mark="match" if card == drawn[dealer] else "")
            for name, card in zip(shown.players.names, drawn, strict=True)
        ]
        month = cards.card(drawn[dealer]).month.name
        said = f"Everyone draws a card, and whoever has the earliest month deals. Here that is {month}."
        banner = Sheet(shown.players.does(dealer, "deal"), [Cards(faces, "m", style="centre")])
        frames.insert(0, Frame(frames[0].board, said, banner=banner, hold=2.2))
    return [*frames, *shown.frames(0)]


def _leaders(current: SavedMatch) -> list[int]:
    """Who has won the match, once it is over."""
    if not (current.outcome and current.match.last_round):
        return []
    if current.match.standing.rounds == 1:
        return list(current.outcome.winners)
    totals = current.match.totals(current.outcome)
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def _with_match_won(frames: list[Frame], current: SavedMatch, shown: AnyPresenter) -> list[Frame]:
    leaders = _leaders(current)
    if not frames or len(leaders) != 1:
        return frames
    players, totals = shown.players, current.match.totals(current.outcome)
    ceremony = Ceremony(frames[-1].board, players, leaders[0])
    if current.match.standing.rounds == 1:  # The round is the whole match, and one moment will do for both.
        last = frames[-1]
        if last.banner and last.moment and last.moment.kind == "round" and last.moment.own:
            return [*frames[:-1], ceremony.match_won(last.banner.title, "", shown.winning_cards(leaders[0]))]
        return frames
    score = ", ".join(players.with_score(seat, shown.total(total)) for seat, total in enumerate(totals))
    brights = cards.of_kind("bright") if ceremony.own else ()
    return [*frames, ceremony.match_won(f"{players.does(leaders[0], 'win')} the match!", score, brights)]


def _with_last_word(drawn: Scene, current: SavedMatch) -> Scene:
    """After a match the computer has something to say, and a winner is offered the next level."""
    leaders, rung, result = _leaders(current), LADDER[current.level], drawn.prompt
    if len(leaders) != 1 or result is None:
        return drawn
    won, speaker = leaders == [current.seat], rung.leader
    if not won:  # The others sit in order after the learner.
        speaker = rung.seated(current.match.seats - 1)[(leaders[0] - current.seat) % current.match.seats - 1]
    remark = speaker.saying(f"{speaker.name}: “{rung.after_losing if won else rung.after_winning}”")
    blocks = [*result.blocks, remark]
    if won and (above := level_above(current.level)):
        rival = LADDER[above].leader
        step_up = Button(
            f"Try {rival.name}, who is stronger", action=f"again:{above}", portrait=rival.portrait
        )
        blocks.append(Buttons([step_up], "step-up"))
    return replace(drawn, prompt=result.but(blocks=blocks))


def after_round(drawn: Scene, current: SavedMatch, shown: AnyPresenter, onward: Button, review: str) -> Scene:
    """The result over the table. `review` is the address of the round's review, if it has one."""
    played, result, players = current.match, shown.result(), shown.players
    blocks, said = list(result.blocks), f"{result.title.rstrip('!')}."
    if played.standing.rounds > 1:
        totals = played.totals(current.outcome)
        verdict = f"After round {played.record.round} of {played.standing.rounds}"
        if played.last_round:
            leaders = _leaders(current)
            if len(leaders) == 1:
                verdict = f"{players.does(leaders[0], 'win')} the match"
            elif len(leaders) < played.seats:
                verdict = f"{listed(players.names[seat] for seat in leaders)} share first place in the match"
            else:
                verdict = "The match is a tie"
            said = f"{said} {verdict}."
        row = ["Total", *map(shown.total, totals)]
        blocks += [Heading(verdict, level=3), Rows([row], ["", *players.names], "The match", "figures")]
    if current.counted != current.round_id:
        blocks.append(
            Text("You took a move back, so Progress keeps this round's first result.", "muted small")
        )
    buttons = [onward]
    if review:
        buttons.append(Button("Review", href=review))
        said += " Tap Review to see which of your moves mattered."
    winners = _leaders(current) or (current.outcome.winners if current.outcome else ())
    style = "won" if current.seat in winners else ""
    return replace(drawn, prompt=Sheet(result.title, blocks, buttons, style), say=said)


def _what_is_kept(current: SavedMatch, learner: Learner) -> str:
    if not current.under_way:
        return ""
    kept = "The match that you are playing will be kept. You can go back to it from the Menu."
    if len(match.earlier_matches(current.match.game, learner)) < match.MOST_EARLIER:
        return kept
    return f"{kept} You already have {match.MOST_EARLIER} unfinished matches, so the oldest will be dropped."


def _menu(current: SavedMatch, shown: AnyPresenter, learner: Learner) -> Sheet:
    games = [Button("New game", opens=match.SETUP, note="opponents, length, rules", primary=True)]
    games.append(Button("Play a friend", href=address(current.match.game.slug, **{"with": BY_LINK})))
    for slot, each in match.earlier_matches(current.match.game, learner).items():
        if each != current:
            note = _title(each, present(each.record, each.seat, learner.settings, each.level), each.outcome)
            games.append(
                Button("Back to your earlier match", note=note, action=f"earlier:{slot}", closes=True)
            )
    files = [Button("Review a round from a file", action="upload", upload=True)]
    if current.outcome:  # A record holds the whole deal, so it is offered only once nothing in it is secret.
        files.insert(0, download(current.record))
    rung = LADDER[current.level]
    company = [each.saying(each.character) for each in rung.seated(current.match.seats - 1)]
    blocks: list[Block] = [
        Buttons(games),
        *preferences(
            shown, Input("ask_first", settings.ASK_FIRST, shown.settings.ask_first, action=settings.CHANGE)
        ),
        Buttons(files),
        Heading("Who you are playing", f"{rung.title} level", level=3),
        *company,
        Text(f"{new_match.FAIR} Tap the table to skip an animation.", "muted small"),
    ]
    return Sheet("Menu", blocks)
