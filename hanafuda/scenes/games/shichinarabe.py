"""Shichinarabe on the table: the four suits, passes, islands and the ranking."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import ClassVar

from hanafuda import western
from hanafuda.coach.shichinarabe.wording import command
from hanafuda.games.protocol import Event
from hanafuda.games.shichinarabe import PASS, Finished, KnockedOut, Laid, Passed, ShichinarabeView
from hanafuda.scenes.games.presenter import Marks, Presenter
from hanafuda.scenes.scene import Block, Board, Button, Face, Frame, Heading, Rows, Sheet, Text, Zone
from hanafuda.words import counted, listed, ordinal

_ISLANDS = "You can't lay a card next to a tilted one until the gap between it and its seven is filled."
_ONE_ROW = 7  # The most cards that a narrow phone shows in one row.


@cache
def _empty_place(rank: str, open_: bool) -> Face:
    return Face(ghost=rank, mark="match" if open_ else "")


class ShichinarabePresenter(Presenter[ShichinarabeView]):
    side_title = "Last moves"
    aids: ClassVar = {"highlights": "Highlight the cards that fit"}

    def board(self, live: bool, marks: Marks) -> Board:
        fresh: Marks = {event.card: "new" for event in self._lately() if isinstance(event, Laid)}
        return self._board(self.view, live, {**fresh, **marks})

    def dealing(self) -> list[Frame]:
        view = self.opening
        assert view.to_move is not None
        first = self.players.subject(view.to_move)
        said = f"The four sevens are laid first. {first} had the 7 of diamonds, and will start."
        return [Frame(self._board(view), said, hold=1.6, sound="deal")]

    def dealt(self) -> Sequence[str]:
        return self.opening.hand

    def moves(self, since: int) -> list[Frame]:
        frames = []
        for step in self.steps[since:]:
            said = " ".join(map(self._told, step.events))
            titles = {KnockedOut: "Knocked out!", Finished: "Finished!"}
            title = titles.get(type(step.events[-1]))
            board = self._board(self.seen(step.after))
            hold, laid = 0.7 if step.seat == self.seat else 0.9, isinstance(step.events[0], Laid)
            frames.append(Frame(board, said, f"hand-{step.seat}", hold=hold, sound="slap" if laid else ""))
            if title:
                frames.append(Frame(board, banner=Sheet(title, [Text(self._told(step.events[-1]))]), hold=2))
        return frames

    def recap(self) -> str:
        told = []
        for event in self._lately()[-self.seats :]:
            who = self.players.names[event.seat]
            match event:
                case Laid(_, card):
                    told.append(f"{who} laid {western.symbol(card)}")
                case Passed(_, count) if count <= self.view.rules.safe_passes:
                    told.append(f"{who} passed")
                case KnockedOut():
                    told.append(f"{who} was knocked out")
                case Finished(_, place):
                    told.append(f"{who} finished {ordinal(place)}")
        return f"{', '.join(told)}." if told else ""

    def instruction(self) -> str:
        view = self.view
        if view.islands and any(isinstance(event, KnockedOut) for event in self._lately()):
            return _ISLANDS
        if not self.settings.highlights:
            return "Your turn: lay a card, or pass."
        if len(view.legal) > 1:
            return "Your turn: lay one of the glowing cards, or pass."
        if view.passes_left(self.seat):
            return "None of your cards fits, so you must pass."
        return "None of your cards fits and you have no passes left, so this pass knocks you out."

    def words(self, move: str) -> str:
        return command(move)

    def controls(self, marks: Marks) -> list[Button]:
        left, avoidable = self.view.passes_left(self.seat), len(self.view.legal) > 1
        warning = "This pass would knock you out, and you have a card that fits. Tap Pass again to give up."
        return [
            Button(
                "Pass",
                move=PASS,
                note=f"{left} left" if left else "knocks you out",
                confirm=warning if avoidable and not left else "",
                primary=self.settings.highlights and not avoidable,
                mark=marks.get(PASS, ""),
            )
        ]

    def side(self) -> list[Block]:
        log = [Text(self._told(event), "small") for event in reversed(self.view.history[-12:])]
        explained = [Text(_ISLANDS, "strong small")] if self.view.islands else []
        return [*explained, *log] or [
            Text("Each suit is built outward from its seven, down to the ace and up to the king.")
        ]

    def result(self) -> Sheet:
        view = self.view
        assert view.outcome is not None
        ranking = view.outcome.ranking
        rows = [
            [
                ordinal(place).capitalize(),
                self.players.names[seat],
                "was knocked out"
                if seat in view.knocked_out
                else "laid every card"
                if seat in view.finished
                else "was the last one playing",
            ]
            for place, seat in enumerate(ranking, 1)
        ]
        you = self.players.you
        title = f"{self.players.does(ranking[0], 'win')}!"
        if you is not None and you != ranking[0]:
            title = f"You come {ordinal(ranking.index(you) + 1)}"
        return Sheet(title, [Rows(rows, label="The ranking")])

    def rulebook(self) -> list[Block]:
        rules = self.view.rules
        ends = (
            rules.house_rules()["tunnel"][1] if rules.tunnel else "The ace and the king are not neighbours."
        )
        notes = {
            "The aim": "Be the first to lay all your cards. The others play on for the remaining places.",
            "A turn": "Lay one card at either end of the row that has grown from its suit's seven. "
            f"Low cards go 6, 5, 4 toward the ace, and high ones 8, 9, 10 toward the king. {ends}",
            "Passing": "You may pass even when a card fits, so that others can't lay the cards beyond it. "
            f"You have {counted(rules.safe_passes, 'pass')}. If you pass once more, you are knocked out.",
            "Knocked out": "You finish below everyone who is still playing, and your cards are laid in their "
            f"places. Those that don't reach their row yet lie tilted. {_ISLANDS}",
        }
        return [block for title, text in notes.items() for block in (Heading(title, level=3), Text(text))]

    def _lately(self) -> list[Event]:
        return list(takewhile(lambda event: event.seat != self.seat, reversed(self.view.history)))[::-1]

    def _told(self, event: Event) -> str:
        match event:
            case Laid(seat, card):
                return f"{self.players.does(seat, 'lay')} the {western.name(card)}."
            case Passed(seat, count):
                left = self.view.rules.safe_passes - count
                rest = f", with {counted(left, 'pass')} left" if left >= 0 else " once too often"
                return f"{self.players.does(seat, 'pass')}{rest}."
            case KnockedOut(seat, cards):
                who = "You are" if seat == self.players.you else f"{self.players.names[seat]} is"
                return f"{who} knocked out, and must lay down {listed(map(western.symbol, cards))}."
        assert isinstance(event, Finished)
        return f"{self.players.does(event.seat, 'take')} {ordinal(event.place)} place, with no cards left."

    def _board(self, view: ShichinarabeView, live: bool = False, marks: Marks | None = None) -> Board:
        marks = marks or {}
        islands = set(view.islands)
        gaps = view.rules.open_cards(view.table) if self.settings.highlights else ()

        def on_table(card: str) -> Face | str:
            if card not in view.table:
                return _empty_place(card[:-1], card in gaps)
            mark = "dim" if card in islands else marks.get(card)
            return Face(card, mark=mark) if mark else card

        def in_hand(card: str) -> Face | str:
            if live and card in view.legal:
                preview = f"The {western.name(card)} fits. Tap it again to lay it."
                return Face(card, move=card, preview=preview, mark=marks.get(card, "match" if gaps else ""))
            refusal = view.rules.why_not(view.table, card) if live else None
            return Face(card, refusal=refusal or "", mark=marks.get(card, "dim" if refusal and gaps else ""))

        rivals = [
            self._seat(view, seat, [Face()] * view.hand_sizes[seat], "seat fan")
            for seat in self.players.others(self.seat)
        ]
        columns = len(view.hand) if len(view.hand) <= _ONE_ROW else -(-len(view.hand) // 2)
        return Board(
            "sevens",
            [
                Zone("rivals", zones=rivals),
                Zone("suits", "The table", cards=[on_table(card) for card in western.DECK]),
                self._seat(view, self.seat, [], "own"),
                Zone("hand", "Your hand", cards=[in_hand(card) for card in view.hand], columns=columns),
            ],
        )

    def _seat(self, view: ShichinarabeView, seat: int, backs: list[Face], style: str) -> Zone:
        left = view.passes_left(seat)
        if seat in view.finished:
            tags = [(ordinal(view.finished.index(seat) + 1).capitalize(), "made")]
        elif seat in view.knocked_out:
            tags = [("Knocked out" if self.seats <= 4 else "Out", "loud")]
        else:
            passes = (f"{counted(left, 'pass')}{' left' * (self.seats <= 4)}", "" if left else "loud")
            tags = [(counted(view.hand_sizes[seat], "card"), "quiet"), passes]
        active = " active" * (seat == view.to_move)
        return Zone(
            style + active,
            cards=backs,
            title=self.players.names[seat],
            portrait=self.players.portrait(seat),
            tags=tags,
            name=f"hand-{seat}",
        )


PRESENTER = ShichinarabePresenter
