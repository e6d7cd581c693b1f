"""Koi-Koi on the table: the call, and the tally."""

from hanafuda import cards
from hanafuda.coach import Advice
from hanafuda.games.fishing import KOI_KOI, STOP, MadeYaku
from hanafuda.games.koikoi import Called, KoiKoiView
from hanafuda.games.protocol import Event
from hanafuda.scenes.games import call_sheet, yaku_panel
from hanafuda.scenes.games.ceremony import Ceremony
from hanafuda.scenes.games.fishing import FishingPresenter
from hanafuda.scenes.games.presenter import Marks
from hanafuda.scenes.scene import Block, Board, Cards, Frame, Group, Rows, Sheet, Text
from hanafuda.words import counted, listed

_ENDINGS = {
    "last-card": "The yaku came on the last turn, so the round stopped by itself.",
    "one-call": "These rules allow only one call of koi-koi. After it, whoever scores next wins at once.",
    "own-call": "These rules allow each player one call of koi-koi. After it, scoring more wins at once.",
    "teshi": "A hand that is dealt all four cards of a month wins at once. This lucky hand is called teshi.",
    "kuttsuki": "A hand that is dealt four pairs wins at once. This lucky hand is called kuttsuki.",
    "both-lucky": "Both players were dealt a lucky hand, so neither of them scores.",
    "oya-ken": "The cards ran out before anyone stopped. These rules then let the dealer score (oya-ken).",
    "draw": "Both players ran out of cards before anyone stopped.",
}


class KoiKoiPresenter(FishingPresenter[KoiKoiView]):
    @property
    def them(self) -> int:
        return 1 - self.seat

    def seat_tags(self, view: KoiKoiView, seat: int) -> list[tuple[str, str]]:
        calls = view.calls[seat]
        if calls:
            return [("Koi-koi!" if calls == 1 else f"Koi-koi ×{calls}", "loud")]
        return [("dealer", "quiet")] if seat == view.dealer else []

    def announcement(self, event: Event, view: KoiKoiView, board: Board) -> Frame | None:
        if isinstance(event, Called):
            said = f"{self.players.does(event.seat, 'call')} koi-koi, and the round goes on."
            return Ceremony(board, self.players, event.seat).call(said)
        return super().announcement(event, view, board)

    def recap(self) -> str:
        match self.view.history[-2:]:
            case (MadeYaku() as made, Called(seat)) if seat == self.them:
                names = listed(
                    each.name for each in self.view.yaku_in_play(self.them) if each.id in made.risen
                )
                return f"{self.players.subject(seat)} made {names} and called koi-koi!"
        if self.view.phase == "call" and self.view.to_move == self.them:
            return f"{self.players.subject(self.them)} has a yaku, and is choosing whether to stop."
        return super().recap()

    def instruction(self) -> str:
        return (
            "Stop and score, or call koi-koi and play on?"
            if self.view.phase == "call"
            else super().instruction()
        )

    def in_brief(self) -> str:
        return (
            call_sheet.in_brief(self.view, self.players) if self.view.phase == "call" else super().in_brief()
        )

    def words(self, move: str) -> str:
        return {STOP: "stop", KOI_KOI: "call koi-koi"}.get(move) or super().words(move)

    @property
    def wants_advice(self) -> bool:
        return STOP in self.view.legal

    def prompt(self, marks: Marks, advice: Advice | None) -> Sheet | None:
        if self.view.phase != "call":
            return None
        return call_sheet.sheet(self.view, self.players, self._tally(self.seat), marks, advice)

    def result(self) -> Sheet:
        outcome = self.view.outcome
        assert outcome is not None
        blocks: list[Block] = [Text(_ENDINGS[outcome.reason])] if outcome.reason in _ENDINGS else []
        if outcome.winner is None:
            return Sheet("Nobody scores", blocks)
        if outcome.shown:
            blocks.append(Cards(cards.in_order(outcome.shown), "s", style="fan centre"))
        if outcome.tally:
            blocks = [*self._tally(outcome.winner), *blocks]
        return Sheet(
            f"{self.players.does(outcome.winner, 'win')} {counted(outcome.scores[outcome.winner], 'point')}",
            blocks,
        )

    def _tally(self, seat: int) -> list[Block]:
        tally = self.view.tally(seat, self.players.subject(1 - seat))
        rows = yaku_panel.tally_rows(tally.yaku, self.view, seat)
        rows += [[reason, f"{sign} {amount}"] for sign, amount, reason in tally.steps]
        worked = tally.arithmetic
        if len(tally.yaku) > 1:
            parts = " + ".join(map(str, tally.yaku.values()))
            worked = f"{parts} = {tally.base}" + f", then {worked}" * bool(tally.steps)
        points = str(tally.points)
        total = "Total" if worked == points else Group([Text("Total"), Text(worked, "muted small")])
        return [Rows([*rows, [total, points]], label="How the points add up", style="sums")]


PRESENTER = KoiKoiPresenter
