import json
import re
from itertools import pairwise
from random import Random

import pytest

from hanafuda import cards, western
from hanafuda.activities.settings import Settings
from hanafuda.games import GAMES, records
from hanafuda.games.match import Match
from hanafuda.scenes.games import present
from hanafuda.ui import wire

TABLES = [(game, seats) for game in GAMES.values() for seats in game.seats]
every_table = pytest.mark.parametrize(("game", "seats"), TABLES, ids=[f"{g.id}-{n}" for g, n in TABLES])
UNAIDED = Settings(month_labels=False, kind_labels=False, highlights=False, yaku_progress=False)


def positions(game, seats, seed, seat=0):
    """A round played at random: each record in which the seat is to move, and the last."""
    rng, record = Random(seed), Match.new(game, seed, seats=seats).record
    state = record.opening()
    while state.to_move is not None:
        if state.to_move == seat:
            yield record
        move = rng.choice(state.legal_moves())
        record, state = record.with_moves((*record.moves, move)), state.play(move)[0]
    yield record


def sent(scene):
    return json.dumps(json.loads(wire.dumps(wire.trimmed(scene, still=False))), ensure_ascii=False)


def koikoi(hand, field, captured, moves, theirs=(), draws=(), calls=(0, 0)):
    listed = [*hand, *field, *captured, *theirs, *draws]
    rest = [card for card in cards.all_cards() if card not in listed]
    deal = {"hands": [hand, rest[-len(hand) :]], "field": field, "pile": [*draws, *rest[: -len(hand)]]}
    start = {"captured": [captured, theirs], "calls": calls}
    return records.parse(
        {"game": "koikoi", "rules": "beginner", "dealer": 0, "start": start, "moves": moves, **deal}
    )


@every_table
def test_a_scene_offers_exactly_the_legal_moves_and_names_no_hidden_card(game, seats):
    for seat in {0, seats - 1}:
        for record in positions(game, seats, seat, seat):
            shown = present(record, seat, Settings())
            text = sent(shown.scene(since=max(0, len(record.moves) - 4)))
            assert sorted(re.findall(r'"move": "([^"]+)"', text)) == sorted(shown.view.legal)
            if shown.view.legal:
                assert not [card for card in shown.view.unseen if f'"{card}"' in text]


@every_table
def test_every_game_has_a_result_a_rulebook_and_words_for_each_move(game, seats):
    *played, last = positions(game, seats, 5)
    for record in played:
        shown = present(record, 0, UNAIDED)
        assert all(shown.words(move) for move in shown.view.legal)
        assert '"match"' not in sent(shown.scene()) or shown.view.pending
    shown = present(last, 0, Settings())
    assert shown.scene().state == "over"
    assert shown.scene().prompt.title
    assert shown.rulebook()
    assert any(frame.say for frame in shown.dealing())


def test_field_cards_keep_their_places():
    def places(record):
        field = present(record, 0, Settings()).board(False, {}).zones[2].zones[1].cards
        return {getattr(card, "id", card): index for index, card in enumerate(field) if card}

    seen = [places(record) for record in positions(GAMES["koikoi"], 2, 1)]
    for before, after in pairwise(seen):
        assert all(after[card] == index for card, index in before.items() if card in after)


def test_the_call_shows_the_yaku_the_points_and_the_risk_and_the_tally_its_arithmetic():
    record = koikoi(
        hand=["nov-rain-man", "may-plain-1"],
        field=["nov-swallow"],
        captured=["jan-crane", "mar-curtain", "aug-moon"],
        theirs=["jun-ribbon", "sep-ribbon"],
        draws=["apr-plain-1"],
        calls=(0, 1),
        moves=["nov-rain-man"],
    )
    asked = sent(present(record, 0, Settings()).scene())
    for expected in (
        "Rainy Four Brights",
        "and win 28 points",
        "wins double",
        "has called koi-koi",
    ):
        assert expected in asked
    result = present(record.with_moves([*record.moves, "stop"]), 0, Settings()).scene()
    assert result.prompt.title == "You win 28 points"
    assert "7 × 2 × 2 = 28" in sent(result)


def test_the_panel_crosses_out_a_yaku_whose_cards_are_gone():
    record = koikoi(["may-plain-1"], ["nov-swallow"], ["oct-ribbon"], [], theirs=["jun-ribbon", "jan-ribbon"])
    rows = present(record, 0, Settings()).side()[0].rows
    standing = {row[0].blocks[0].text.split(" · ")[0]: [cell.text for cell in row[1:]] for row in rows}
    assert standing["Blue Ribbons"] == ["✕", "✕"]
    assert standing["Poem Ribbons"] == ["✕", "1/3"]
    assert present(record, 0, UNAIDED).side() == []


def sevens(hand, table=(), passes=(0, 0, 0, 0)):
    rest = [card for card in western.DECK if card not in (*hand, *table) and card[0] != "7"]
    start = {"table": table, "passes": passes}
    hands = [hand, rest[0::3], rest[1::3], rest[2::3]]
    return present(
        records.parse({"game": "shichinarabe", "rules": "standard", "hands": hands, "start": start}),
        0,
        Settings(),
    )


def test_a_card_that_does_not_fit_says_why_and_islands_are_explained():
    text = sent(sevens(["JH", "6S"], table=["9H", "10H"]).scene())
    assert "The 8 of hearts must be laid first." in text
    assert "next to a tilted one" in text


def test_only_a_fourth_pass_that_could_be_avoided_asks_first():
    assert sevens(["6S"], passes=(3, 0, 0, 0)).controls({})[0].confirm
    assert not sevens(["6S"], passes=(2, 0, 0, 0)).controls({})[0].confirm
    assert not sevens(["2S"], passes=(3, 0, 0, 0)).controls({})[0].confirm
