"""Oicho-Kabu's board: the dealer, the four hands with their chips, and the learner's choices."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanafuda.activities.settings import Settings
from hanafuda.games import oicho_kabu_rules as kabu
from hanafuda.games.oicho_kabu import BETS, DONE, DRAW, STAND, OichoKabuView
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.games.presenter import Marks
from hanafuda.scenes.scene import Board, Button, Face, Zone

PILE = "pile"
Hand = Sequence[str | None]


def numbers(hand: Hand) -> tuple[int, ...]:
    return kabu.numbers(filter(None, hand))


def worth(hand: Hand) -> str:
    """Such as "5 (goke)"."""
    total = kabu.total(numbers(hand))
    return f"{total} ({kabu.total_name(total)})"


def special(hand: Hand, rules: kabu.OichoKabuRules, *, dealers: bool) -> kabu.SpecialHand | None:
    id_ = rules.special(numbers(hand), dealers=dealers)
    return rules.special_hands()[id_] if id_ else None


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "±0"


@dataclass(frozen=True)
class Layout:
    view: OichoKabuView
    settings: Settings
    players: Players
    marks: Marks
    live: bool

    def board(self) -> Board:
        view = self.view
        dealer = Zone(
            "dealer",
            "The dealer's hand",
            title="Dealer",
            tags=self._total(view.dealer_hand, dealers=True),
            cards=self._faces(view.dealer_hand) or [None],
        )
        rivals = Zone("rivals", zones=[self._purse(seat) for seat in self.players.others(view.seat)])
        dead = Zone("dead", "A card that is out of play", title="Out of play", cards=self._faces([view.dead]))
        own = [dead, self._purse(view.seat), *(Zone("choice", button=each) for each in self._choices())]
        return Board(
            "kabu",
            [
                Zone(
                    "house",
                    zones=[dealer, Zone("pile", title="Draw pile", cards=[Face()], name=PILE), rivals],
                ),
                Zone("hands", zones=[self._hand(hand) for hand in range(len(BETS))]),
                Zone("own", zones=own),
            ],
        )

    def _hand(self, hand: int) -> Zone:
        view, held, title = self.view, self.view.hands[hand], f"Hand {hand + 1}"
        bet = Button(
            f"Bet {view.rules.stake}",
            note=f"on hand {hand + 1}",
            move=BETS[hand],
            mark=self.marks.get(BETS[hand], ""),
        )
        # A finished try or a review still shows which bet it is speaking of.
        offered = BETS[hand] in (view.legal if self.live else self.marks)
        chips = [(self._stake(seat, hand), self._chip(seat)) for seat in view.backers(hand)]
        idle = view.phase != "bet" and not chips
        return Zone(
            "column" + " active" * (hand == view.deciding) + " idle" * idle,
            title,
            title=title,
            tags=self._total(held, dealers=False),
            zones=[
                Zone("dealt", cards=self._faces(held), button=self._shown(bet) if offered else None),
                Zone("stakes", tags=chips, columns=len(view.stakes)),
            ],
        )

    def _chip(self, seat: int) -> str:
        """A chip's colour goes by where its owner sits, counting from the learner."""
        return f"chip seat-{(seat - self.view.seat) % len(self.view.stakes)}"

    def _stake(self, seat: int, hand: int) -> str:
        stake, outcome = self.view.stakes[seat][hand], self.view.outcome
        return self.players.with_score(
            seat, signed(stake * (outcome.payouts[hand] or 0)) if outcome else str(stake)
        )

    def _purse(self, seat: int) -> Zone:
        active = " active" * (seat == self.view.to_move)
        chips = (f"{self.view.chips(seat)} chips", self._chip(seat))
        return Zone(
            f"purse{active}",
            title=self.players.names[seat],
            portrait=self.players.portrait(seat),
            tags=[chips],
        )

    def _choices(self) -> list[Button]:
        deciding = self.view.deciding
        hand = "" if deciding is None else f"hand {deciding + 1}"
        labels = {DONE: ("Done", "betting"), STAND: ("Stand", hand), DRAW: ("Draw", hand)}
        return [
            self._shown(
                Button(label, note=note, move=move, primary=move == DONE, mark=self.marks.get(move, ""))
            )
            for move, (label, note) in labels.items()
            if move in (self.view.legal if self.live else self.marks)
        ]

    def _shown(self, button: Button) -> Button:
        return button if self.live else button.but(disabled=True, primary=False)

    def _total(self, hand: Hand, *, dealers: bool) -> list[tuple[str, str]]:
        """The total, once the hand has one that the learner can see. At the showdown it is no mere aid."""
        showdown = self.view.phase == "over"
        if len(hand) < 2 or None in hand or not (showdown or self.settings.yaku_progress):
            return []
        found = special(hand, self.view.rules, dealers=dealers)
        return [(f"{found.name}!", "loud") if found else (worth(hand), "made")]

    def _faces(self, hand: Hand) -> list[Face | None]:
        numbered = self.settings.month_labels
        return [
            Face(card, caption=str(kabu.number(card)) * numbered, mark=self.marks.get(card, ""))
            if card
            else Face()
            for card in hand
        ]
