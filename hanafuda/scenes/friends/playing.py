"""A match with friends, from one seat. It is drawn as any match is, with people in the other seats."""

from dataclasses import replace

from hanafuda.activities.activity import Learner, address
from hanafuda.activities.friends import playing
from hanafuda.activities.friends.playing import WithFriends
from hanafuda.activities.friends.table import Wish
from hanafuda.scenes import hints, match
from hanafuda.scenes.friends import company
from hanafuda.scenes.friends.inviting import STYLES
from hanafuda.scenes.games import present
from hanafuda.scenes.games.presenter import AnyPresenter
from hanafuda.scenes.scene import Block, Button, Buttons, Cards, Details, Face, Heading, Scene, Sheet, Text
from hanafuda.words import counted, listed

HANDS, PHRASES, RESIGN = "hands", "phrases", "resign"
_REMATCH = f"{playing.ASK}:rematch"
_MOST_FANNED = 8  # Any more would hide each other's ranks on a phone.


def scene(at: WithFriends, learner: Learner, before: WithFriends | None) -> Scene:
    table, seat = at.table, at.seat
    shown = _present(at, seat, learner)
    if at.covered:
        return _cover(at, shown, before, learner)
    if at.over:
        drawn = _result(at, shown)
    elif at.trouble or table.to_move != seat:
        drawn = shown.scene(live=False)
        said = company.WAITING if at.trouble else f"{shown.recap()} {_waiting_for(at, shown)}".strip()
        drawn = replace(drawn, state="waiting", say=said)
    else:
        drawn = hints.coached(shown, at.asked, volunteers=False) if table.seats[seat].hints else shown.scene()
    if before and before.covered:
        before = _as_last_seen(at)
    drawn = match.around(drawn, at, before, shown, _tools(at), _sheet(at, shown, learner))
    return replace(
        drawn,
        styles=[*drawn.styles, *STYLES],
        # The game's name gives way to whose turn it is.
        title=drawn.title.removeprefix(f"{at.game.name} · "),
        title_in_play=drawn.title_in_play.removeprefix(f"{at.game.name} · "),
        detail=_status(at, shown),
        prompt=_with_question(drawn.prompt, at, shown),
        remarks=company.news(table, seat, shown.players),
    )


def _with_question(prompt: Sheet | None, at: WithFriends, shown: AnyPresenter) -> Sheet | None:
    """A request takes the place of a prompt, but joins a result, which would otherwise be lost."""
    question = company.question(at.table, at.seat, shown.players)
    if not (question and prompt and at.over):
        return question or prompt
    others = [each.but(primary=False) for each in prompt.buttons if each.action != _REMATCH]
    blocks = [Text(f"{question.title}.", "strong"), *prompt.blocks]
    # "Never mind" stays clear of where Rematch was, or a double tap would withdraw the request.
    buttons = [*question.buttons, *others] if question.buttons[0].primary else [*others, *question.buttons]
    return prompt.but(blocks=blocks, buttons=buttons)


def _present(at: WithFriends, seat: int, learner: Learner) -> AnyPresenter:
    return present(at.current.record, seat, learner.settings, players=company.players(at.table, seat))


def _away(at: WithFriends) -> list[int]:
    seats = () if at.table.one_device else at.table.seats
    return [
        i for i, seat in enumerate(seats) if i != at.seat and seat.learner and seat.learner not in at.present
    ]


def _status(at: WithFriends, shown: AnyPresenter) -> str:
    away, names, to_move = _away(at), shown.players.names, at.table.to_move
    if away:
        return f"{listed(names[seat] for seat in away)} {'is' if len(away) == 1 else 'are'} away"
    return "" if at.over or to_move is None else f"{shown.players.whose(to_move)} turn"


def _waiting_for(at: WithFriends, shown: AnyPresenter) -> str:
    table, seat = at.table, at.table.to_move
    assert seat is not None
    name, mover = shown.players.names[seat], table.seats[seat]
    if seat in _away(at):
        return f"It is {name}’s turn, but {name} is away. The table will wait."
    if mover.round < at.current.record.round:
        return f"It is {name}’s turn. {name} is still looking at the last round."
    return f"It is {name}’s turn{f', and {name} has taken a hint' if table.ply in mover.hinted else ''}."


def _asking(at: WithFriends, label: str, wish: Wish, icon: str, confirm: str) -> Button:
    able = at.table.may_ask(at.seat, wish) and not at.over and not at.trouble
    confirm = confirm if at.table.one_device else ""  # Elsewhere the others answer for themselves.
    return Button(
        label, action=f"{playing.ASK}:{wish}", icon=icon, style="quiet", disabled=not able, confirm=confirm
    )


def _tools(at: WithFriends) -> list[Button]:
    if at.table.seats[at.seat].hints:
        hint = hints.button(at.asked, enabled=bool(at.view.legal) and not at.over and not at.trouble)
    else:
        hint = _asking(
            at, "Hints?", "hints", "hint", "If everyone agrees that you may take hints, tap again."
        )
    back = _asking(
        at, "Take back", "take-back", "undo", "If everyone agrees to undo the last move, tap again."
    )
    say = Button("Say", opens=PHRASES, icon="say", style="quiet")
    return [hint, back] if at.table.one_device else [hint, back, say]


def _result(at: WithFriends, shown: AnyPresenter) -> Scene:
    table, current, players = at.table, at.current, shown.players
    if current.match.last_round or table.resigned is not None:
        able = table.may_ask(at.seat, "rematch")
        onward = Button("Rematch", action=_REMATCH, primary=True, disabled=not able)
    else:
        onward = Button("Next round", action=playing.GO_ON, primary=True)
    drawn = shown.scene(live=False)
    if table.resigned is None:
        drawn = match.after_round(drawn, current, shown, onward, "")
    else:
        winner = next(
            (i for i, seat in enumerate(table.seats) if seat.learner and i != table.resigned), at.seat
        )
        said = f"{players.subject(table.resigned)} resigned."
        title = f"{players.does(winner, 'win')} the match" if len(table.seats) == 2 else "The match is over"
        drawn = replace(drawn, state="over", say=said, prompt=Sheet(title, [Text(said)], [onward]))
    assert drawn.prompt is not None
    links, buttons = (
        [Button("See all the hands", opens=HANDS, style="quiet link")],
        list(drawn.prompt.buttons),
    )
    if table.one_device:
        links += [
            Button(f"{players.whose(index)} review", action=f"{playing.REVIEW}:{index}", style="quiet link")
            for index, seat in enumerate(table.seats)
            if seat.learner
        ]
    elif current.own_moves:
        buttons.append(Button("Review", action=playing.REVIEW))
    blocks = [*drawn.prompt.blocks, *_hints_taken(at, shown), Buttons(links)]
    return replace(drawn, prompt=drawn.prompt.but(blocks=blocks, buttons=buttons))


def _hints_taken(at: WithFriends, shown: AnyPresenter) -> list[Block]:
    if at.current.record.round <= len(at.table.earlier):  # The counts are the next round's by now.
        return []
    taken = [
        f"{shown.players.subject(index)} took {counted(len(seat.hinted), 'hint')}."
        for index, seat in enumerate(at.table.seats)
        if seat.hinted
    ]
    return [Text(" ".join(taken), "muted small")] if taken else []


def _sheet(at: WithFriends, shown: AnyPresenter, learner: Learner) -> Sheet | None:
    if at.sheet == match.MENU:
        return _menu(at, shown)
    if at.sheet == PHRASES:
        return company.phrases()
    if at.sheet == RESIGN and not at.table.finished:
        return _resigning(at)
    if at.sheet == HANDS and at.over:
        names, seats = shown.players.names, range(shown.seats)
        dealt = {names[seat]: _present(at, seat, learner).dealt() for seat in seats}
        hands = [Cards(held, "s", name, "fan" * (len(held) <= _MOST_FANNED)) for name, held in dealt.items()]
        return Sheet(shown.dealt_title, hands)
    return None


def _menu(at: WithFriends, shown: AnyPresenter) -> Sheet:
    table = at.table
    said: list[Block] = [Text(company.told(each, table, shown.players), "small") for each in table.remarks]
    buttons = [Button("Play the computer", note="this table will wait", href=address(at.game.slug))]
    if not table.finished:
        buttons.insert(0, Button("End the match" if table.one_device else "Resign", opens=RESIGN))
    if at.over:  # A record holds the whole deal.
        buttons.append(match.download(at.current.record))
    blocks: list[Block] = [
        company.seats(table, at.seat, at.present),
        Buttons(buttons),
        *match.preferences(shown),
        *([Details("What has been said", said)] if said else []),
        Text(f"{shown.view.rules.title}. Tap the table to skip an animation.", "muted small"),
    ]
    return Sheet("Menu", blocks)


def _resigning(at: WithFriends) -> Sheet:
    if at.table.one_device:
        label, effect = "End the match", "The table will close, and the match can't be continued."
    elif len(at.table.members) > 2:
        label, effect = "Resign", "A computer player will take your seat, and the others will play on."
    else:
        label, effect = "Resign", "You will lose the whole match, and not only this round."
    buttons = [
        Button("Play on", closes=True, primary=True),
        Button(label, action=playing.RESIGN, closes=True),
    ]
    return Sheet(f"{label}?", [Text(effect)], buttons)


def _cover(at: WithFriends, shown: AnyPresenter, before: WithFriends | None, learner: Learner) -> Scene:
    """The last player sees their move through, from their own seat. Then no card is on the screen."""
    name, record = shown.players.names[at.seat], at.current.record
    frames, styles = [], list(STYLES)
    if before and not before.covered and not before.over:
        seen = before.current.record.moves
        frames = (
            _present(at, before.seat, learner).frames(len(seen)) if record.moves[: len(seen)] == seen else []
        )
        styles += [f"table/{frame.board.layout}.css" for frame in frames[:1]]
    blocks: list[Block] = [
        Cards([Face()] * 3, "l", style="fan centre"),
        Heading(f"Pass the device to {name}"),
        Text(company.WAITING if at.trouble else shown.recap()),
        Buttons([Button(f"I am {name}: show my cards", action=playing.UNCOVER, primary=True)], "list"),
    ]
    return Scene(
        styles=styles,
        state="waiting",
        title=at.game.name,
        detail=f"{name}’s turn",
        blocks=blocks,
        frames=frames,
    )


def _as_last_seen(at: WithFriends) -> WithFriends | None:
    """The round as this seat left it, so that the others' moves are played for it. None before the deal."""
    current, own = at.current, at.current.own_moves
    if not own:
        return None
    earlier = current.record.with_moves(current.record.moves[: own[-1] + 1])
    return replace(at, current=replace(current, match=replace(current.match, record=earlier)))
