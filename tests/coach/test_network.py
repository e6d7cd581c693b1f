"""The Koi-Koi network: its weights on disk, its trainer, and its quick way of valuing moves."""

from itertools import chain
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from hanafuda.errors import HanafudaError
from hanafuda.games import koikoi
from hanafuda.games.koikoi import KoiKoiState
from tests.coach.positions import states


def test_the_shipped_weights_record_the_training_that_the_trainer_does_by_default():
    from benchmarks import train_coach
    from hanafuda.coach.fast import koikoi_features, koikoi_weights

    defaults = {option.name: option.default for option in train_coach.main.params}
    with np.load(koikoi_weights.SHIPPED) as file:
        assert (file["seed"], file["rounds"]) == (defaults["seed"], defaults["rounds"])
        assert file["features"] == koikoi_features.VERSION


@pytest.mark.parametrize("recorded", [{"features": 1}, {}])
def test_weights_for_other_features_are_refused(tmp_path, recorded):
    from hanafuda.coach.fast import koikoi_weights

    np.savez(tmp_path / "old.npz", steps=koikoi_weights.load(), **recorded)
    with pytest.raises(HanafudaError, match=r"old.npz was trained for version (1|unknown) of the features"):
        koikoi_weights.load(tmp_path / "old.npz")


def test_the_trainer_needs_a_file_and_never_writes_over_one(tmp_path):
    from benchmarks import train_coach

    file = tmp_path / "weights.npz"
    file.write_bytes(b"earlier weights")
    assert "Missing argument" in CliRunner().invoke(train_coach.main, ["--rounds", "1"]).output
    assert "must be a new file" in CliRunner().invoke(train_coach.main, ["--rounds", "1", str(file)]).output
    assert file.read_bytes() == b"earlier weights"


def test_valuing_a_card_by_its_month_alone_agrees_with_reading_the_whole_table_again():
    import numba

    from hanafuda.coach.fast import fishing, koikoi_policy
    from hanafuda.coach.fast.koikoi_search import Playouts

    @numba.njit
    def both_ways(rules, layout, aim, net, notes, at, card):
        koikoi_policy.appraise(rules, layout, aim, net, notes, at, 1 << card)
        hand, pile, taken = at.hand[at.mover] ^ 1 << card, at.pile[at.mover], at.field & fishing.month(card)
        field, pile = (at.field ^ taken, pile | taken | 1 << card) if taken else (at.field | 1 << card, pile)
        calls, drawing = at.calls[at.mover], at.phase == fishing.PLAY
        whole = koikoi_policy.prospect(rules, layout, aim, net, notes, at, hand, field, pile, calls, drawing)
        return notes.values[card], whole

    plays = [state for state in states(12) if isinstance(state, KoiKoiState) and state.phase == "play"]
    for state in Random(12).sample(plays, 150):
        view = state.view(state.to_move)
        playouts = Playouts(view)
        player, at = playouts.player, playouts.past.now[0]
        for card in (fishing.numbers()[move] for move in view.legal):
            if (int(at["field"]) >> (card & ~3) & 15).bit_count() != 2:
                quick, whole = both_ways(*player, at, card)
                assert quick == whole


def test_the_measure_of_luck_knows_which_moves_a_playout_makes():
    from benchmarks import luck
    from hanafuda.coach.fast import fishing
    from hanafuda.coach.fast.koikoi_search import Playouts, whole_rounds

    rng = Random(5)
    for dealer in (0, 1) * 20:
        record = koikoi.deal("beginner", 2, dealer, rng)
        state = record.opening()
        if state.outcome:
            continue
        playouts = Playouts(state.view(0))
        deck = [fishing.numbers()[card] for card in chain(*record.hands, record.field, record.pile)]
        [ending] = whole_rounds(state.rules, playouts.player, dealer, np.array([deck]))
        while not state.outcome:
            state, _ = state.play(luck.networks_move(state, playouts))
        assert ending["pile"][:2].tolist() == [fishing.bits(pile) for pile in state.captured]
