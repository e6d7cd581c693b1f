import json

import numpy as np

from hanafuda.scenes.scene import Cards, Chart, Face, Group, Text
from hanafuda.ui import wire


def test_a_part_leaves_out_what_is_at_its_default():
    assert json.loads(wire.dumps(Text("花札"))) == {"type": "Text", "text": "花札"}


def test_a_questions_card_is_disguised_however_deep_it_lies():
    sent = wire.dumps(Group([Group([Cards([Face("jan-crane", anonymous=True)])])]))
    assert b"jan-crane" not in sent
    assert "id" not in json.loads(sent)["blocks"][0]["blocks"][0]["cards"][0]


def test_half_a_surrogate_pair_from_a_file_does_not_break_the_table():
    sent = json.loads(wire.dumps(Group([Text("a\ud83cb"), Cards(["jan-crane"])])))
    assert sent["blocks"][0]["text"] == "a\ud83cb"
    assert sent["blocks"][1]["cards"] == [{"id": 0}]


def test_the_searchs_numbers_are_sent_as_numbers():
    assert json.loads(wire.dumps(Chart([np.float64(0.5)], [], 0, "", [])))["values"] == [0.5]
