"""What Koi-Koi and Hana-Awase have in common on the table: the turn, told and shown."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from hanafuda import cards
from hanafuda.decks.rule_summary import summary_of
from hanafuda.games import fishing
from hanafuda.games.fishing import Captured, Drew, MadeYaku, Played, Stayed
from hanafuda.games.protocol import Event
from hanafuda.games.records import Step
from hanafuda.scenes.games import yaku_panel
from hanafuda.scenes.games.ceremony import Ceremony
from hanafuda.scenes.games.fishing_layout import PILE, Layout, Seat, hand_zone
from hanafuda.scenes.games.presenter import Marks, Presenter
from hanafuda.scenes.scene import Block, Board, Cards, Face, Frame, Group, Heading, Rows, Text
from hanafuda.words import listed, points, sentence
from hanafuda.yaku import Yaku

V = TypeVar("V", bound=fishing.FishingView)

_TURN = (
    "Play a card from your hand, then draw the top card of the draw pile. Each of the two captures a "
    "field card of the same month, or stays on the field if there is none. If two field cards match, you "
    "choose one of them. If three match, you capture all three."
)
_FIRST_MOVE = (
    "Cards of the same month match. Tap a glowing card in your hand to see what it captures, "
    "then tap it again to play it."
)


class FishingPresenter(Presenter[V]):
    side_title = "Yaku"

    @abstractmethod
    def seat_tags(self, view: V, seat: int) -> list[tuple[str, str]]:
        """What stands between a seat's name and its yaku."""

    def yaku(self) -> Sequence[Yaku]:
        return self.view.yaku_in_play(self.seat)

    def board(self, live: bool, marks: Marks) -> Board:
        view, layout = self.view, self._layout_before(len(self.steps))
        arrived = {
            event.card for event in self._lately() if isinstance(event, Stayed) and event.seat != self.seat
        }

        def face(card: str) -> Face | str:
            if live and card in view.legal:
                return self._playable(card, marks)
            if card in marks or card in arrived:
                return Face(card, mark=marks.get(card, "new" if card in view.field else ""))
            return card

        return layout.board(self._heads(view), face)

    def dealing(self) -> list[Frame]:
        view = self.opening
        bare = Layout(
            self.seat, [], [0] * self.seats, [], [[] for _ in range(self.seats)], len(cards.all_cards())
        )
        heads, deals = self._heads(view), f"{self.players.does(view.dealer, 'deal')}."
        return [
            Frame(bare.board(heads), hold=0.1),
            Frame(Layout.of(view).board(heads), deals, PILE, hold=1.4, sound="deal"),
        ]

    def dealt(self) -> Sequence[str]:
        return self.opening.hand

    def moves(self, since: int) -> list[Frame]:
        layout = self._layout_before(since)
        return [frame for step in self.steps[since:] for frame in self._frames_of(step, layout)]

    def recap(self) -> str:
        """The last turn of another seat; or the learner's own, while it is unfinished."""
        events = self._lately()
        seat = events[-1].seat if events else None
        turn = list(takewhile(lambda event: event.seat == seat, reversed(events)))[::-1]
        if seat is None or (seat == self.seat and self.view.pending):
            return ""
        taken = [card for event in turn if isinstance(event, Captured) for card in (event.card, *event.taken)]
        left = [event.card for event in turn if isinstance(event, Stayed) and event.card not in taken]
        special = [card for card in taken if cards.card(card).kind != "plain"]
        plains = len(taken) - len(special)
        won = [cards.card(card).phrase for card in special]
        if plains:
            won.append("a plain" if plains == 1 else f"{plains} plains")
        deeds = [f"captured {listed(won)}"] if taken else []
        deeds += [f"left {cards.phrase(left)} on the field"] if left else []
        told = [f"{self.players.subject(seat)} {', and '.join(deeds)}."] if deeds else []
        return " ".join([*told, *yaku_panel.weather(self.view, self.seat)])

    def instruction(self) -> str:
        view = self.view
        if view.pending:
            verb = "drew" if view.phase == "take-drawn" else "played"
            card = cards.card(view.pending).phrase
            return f"You {verb} {card}, and two field cards match it. Tap the one you want."
        if not self.settings.highlights:
            return "It is your turn. Play a card from your hand."
        if any(fishing.matches(card, view.field) for card in view.hand):
            return "Your turn: the glowing cards can capture." if self.steps else _FIRST_MOVE
        return "You have no card that matches, so choose one to discard."

    def in_brief(self) -> str:
        return self.instruction() if self.view.pending else super().in_brief()

    def words(self, move: str) -> str:
        return f"{'take' if self.view.pending else 'play'} {cards.card(move).phrase}"

    def side(self) -> list[Block]:
        if not self.settings.yaku_progress:
            return []
        names = {seat: self.players.names[seat] for seat in (self.seat, *self.players.others(self.seat))}
        return yaku_panel.panel(self.view, names)

    def rulebook(self) -> list[Block]:
        sheet = summary_of(self.view.rules)
        rows: list[list[str | Block]] = []
        for entry in sheet.entries:
            shown = (
                next(y.pool for y in self.yaku() if y.id == entry.id)
                if entry.id == "tsukifuda"
                else entry.cards
            )
            title = Text(entry.pattern.full_name, "strong")
            about = Text(f"{entry.pattern.about} {entry.extra}", "muted small")
            rows.append([Group([title, Cards(cards.in_order(shown), "xs"), about]), str(entry.points)])
        months: list[list[str | Block]] = [
            [f"{month.number}. {month.name}", month.plant, Cards(cards.of_month(id_), "xs")]
            for id_, month in cards.deck().months.items()
        ]
        notes = [
            block
            for title, text in (("A turn", _TURN), *sheet.notes)
            for block in (Heading(title, level=3), Text(text))
        ]
        return [
            *notes,
            Heading("The yaku", level=3),
            Rows(rows, label="The yaku and their points", style="figures"),
            Heading("The months", level=3),
            Rows(months, label="The months in order"),
        ]

    def announcement(self, event: Event, view: V, board: Board) -> Frame | None:
        """The moment for an event that moves no card."""
        if not isinstance(event, MadeYaku):
            return None
        risen = [each for each in view.yaku_in_play(event.seat) if each.id in event.risen]
        held = cards.in_order({card for each in risen for card in each.held(view.captured[event.seat])})
        worth = listed(f"{each.name} for {points(event.yaku[each.id])}" for each in risen)
        said = f"{self.players.does(event.seat, 'make')} {worth}."
        return Ceremony(board, self.players, event.seat).yaku(risen, held, said)

    def winning_cards(self, seat: int) -> Sequence[str]:
        made, pile = self.view.yaku(seat), self.view.captured[seat]
        scoring = (each for each in self.view.yaku_in_play(seat) if each.id in made)
        return cards.in_order({card for each in scoring for card in each.held(pile)})

    def _frames_of(self, step: Step, layout: Layout) -> Iterator[Frame]:
        heads, after = self._heads(self.seen(step.before)), self.seen(step.after)
        played = origin = ""  # A card from the hand is first seen where it lands.
        for event in step.events:
            linger = 0.0 if event.seat == self.seat else 0.3
            if isinstance(event, Captured):
                layout.land(event)
                yield Frame(
                    layout.board(heads),
                    f"{played}It captures {cards.phrase(event.taken)}.",
                    origin,
                    hold=1 + linger,
                    sound="slap",
                )
            layout.follow(event)
            if isinstance(event, Played):
                played, origin = (
                    f"{self.players.does(event.seat, 'play')} {cards.card(event.card).phrase}. ",
                    hand_zone(event.seat),
                )
                if after.phase == "take-played":
                    yield Frame(
                        layout.board(heads),
                        f"{played}Two field cards match it.",
                        origin,
                        hold=0.7 + linger,
                        sound="lay",
                    )
            elif isinstance(event, Captured):
                yield Frame(layout.board(heads), hold=0.7, sound="gather")
            elif isinstance(event, Stayed):
                yield Frame(
                    layout.board(heads),
                    f"{played}Nothing matches, so it stays on the field.",
                    origin,
                    hold=0.9 + linger,
                    sound="lay",
                )
            elif isinstance(event, Drew):
                played = origin = ""
                yield Frame(
                    layout.board(heads),
                    f"{self.players.does(event.seat, 'draw')} {cards.card(event.card).phrase}.",
                    PILE,
                    sound="turn",
                )
            elif announced := self.announcement(event, after, layout.board(self._heads(after))):
                yield announced

    def _layout_before(self, index: int) -> Layout:
        layout = Layout.of(self.opening)
        for step in self.steps[:index]:
            for event in step.events:
                layout.follow(event)
        return layout

    def _lately(self) -> list[Event]:
        """The events since the learner last played a card from the hand, or since the deal."""
        history = self.view.history
        mine = [
            index
            for index, event in enumerate(history)
            if isinstance(event, Played) and event.seat == self.seat
        ]
        return list(history[mine[-1] if mine else 0 :])

    def _heads(self, view: V) -> list[Seat]:
        return [
            Seat(
                self.players.names[seat],
                self.players.whose(seat),
                (
                    *self.seat_tags(view, seat),
                    *yaku_panel.tags(view, seat, progress=self.settings.yaku_progress),
                ),
                seat == view.to_move,
                self.players.portrait(seat),
            )
            for seat in range(self.seats)
        ]

    def _playable(self, card: str, marks: Marks) -> Face:
        if self.view.pending:
            return Face(card, move=card, mark=marks.get(card, "match"))
        if not self.settings.highlights:
            return Face(card, move=card, preview="Tap it again to play it.", mark=marks.get(card, ""))
        found, it = fishing.matches(card, self.view.field), cards.card(card)
        if not found:
            effect = "matches nothing, so it would stay on the field"
        elif len(found) == 2:
            effect = f"can capture {listed(dict.fromkeys(cards.card(each).phrase for each in found), 'or')}"
        else:
            effect = f"captures {cards.phrase(found)}"
        preview = f"{sentence(it.phrase)} ({it.month.name}) {effect}. Tap it again to play it."
        return Face(
            card, move=card, preview=preview, targets=found, mark=marks.get(card, "match" if found else "")
        )
