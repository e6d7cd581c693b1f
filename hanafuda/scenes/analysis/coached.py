"""A position on the table, with the coach's choice explained and every move ranked."""

from dataclasses import replace

from hanafuda.activities.activity import Learner
from hanafuda.activities.analysis import Analysing
from hanafuda.learning.analysis import links
from hanafuda.learning.analysis.board import VIEWER
from hanafuda.scenes import hints
from hanafuda.scenes.analysis.sharing import sharing
from hanafuda.scenes.games import present
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.scene import Button, Buttons, Scene, Sheet, Text

_PLAY_ON = (
    "Make a move to play on. The coach knows no earlier moves here, so it can't guess the other hands as it "
    "does in a game or a puzzle, and may judge differently."
)
_HIDDEN = (
    "When you play on, the unseen cards are shuffled into the hidden places, and the computer plays the "
    "other side as well as it can. The coach judges only by what you can see."
)


def scene(analysing: Analysing, learner: Learner, before: Analysing | None) -> Scene:
    current, start = analysing.current, analysing.start
    players = Players(links.find_board(start.game.id)[1].names(start), VIEWER)
    shown = present(current.record, VIEWER, learner.settings, players=players)
    drawn = hints.coached(shown, analysing.asked)
    again = Button("Play it again", note="the unseen cards are shuffled anew", action="again", closes=True)
    if current.outcome and drawn.prompt:
        drawn = replace(drawn, prompt=drawn.prompt.but(buttons=[again.but(primary=True)]))
    elif ranked := drawn.sheets.get(hints.SHEET):
        drawn = replace(drawn, side=ranked.blocks, side_title=ranked.title)
    if not isinstance(drawn.say, str):
        lately = [Text(shown.recap(), "muted")] if current.own_moves else []
        drawn = replace(drawn, say=[*lately, *drawn.say, *([] if lately else [Text(_PLAY_ON, "muted")])])
    menu = [*sharing(analysing.address, learner), Buttons([again], "list"), Text(_HIDDEN, "muted small")]
    hint = hints.button(analysing.asked, enabled=bool(shown.view.legal))
    return replace(
        drawn,
        title=f"Analysis: {start.game.name}",
        frames=shown.frames(_moves_seen(analysing, before)),
        buttons=[
            *drawn.buttons,
            hint.but(label="All moves" if hint.opens else "Best move"),
            Button(
                "Take back", action="take-back", icon="undo", style="quiet", disabled=not current.own_moves
            ),
            Button("Change", action="edit", icon="rules", style="quiet"),
            Button("Menu", opens="menu", icon="menu", style="quiet"),
        ],
        sheets={**drawn.sheets, "menu": Sheet("Menu", menu)},
    )


def _moves_seen(analysing: Analysing, before: Analysing | None) -> int:
    same_deal = before and before.current.id == analysing.current.id
    return len(before.current.record.moves) if before and same_deal else 0
