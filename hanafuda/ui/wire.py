"""A scene as the JSON that the browser draws."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cache, lru_cache, partial
from itertools import pairwise, zip_longest
from typing import Any

import msgspec

from hanafuda import cards
from hanafuda.activities import settings
from hanafuda.activities.activity import Learner
from hanafuda.activities.dispatcher import Tab
from hanafuda.activities.review import MAX_UPLOAD
from hanafuda.games import koikoi
from hanafuda.learning.drawings import drawings
from hanafuda.scenes.scene import Cards, Face, Frame, Scene
from hanafuda.ui import static
from hanafuda.yaku import Yaku

_DEFAULTS = {each.name: each.default for each in fields(Scene) if each.name != "yaku"}


def pack(scene: Scene, tab: Tab, learner: Learner, *, still: bool, ticket: str, order: int) -> bytes:
    """All that the browser needs to draw a scene. A `still` browser plays no frames."""
    chosen, yaku = learner.settings, scene.yaku
    if yaku is None:
        yaku = koikoi.GAME.rules.resolve(
            settings.chosen_rules(learner.progress, koikoi.GAME)[1]
        ).yaku_in_play()
    layout = [f"table/{scene.board.layout}.css"] if scene.board else []
    data = {
        "ticket": ticket,
        "order": order,  # Of this tab's answers, which may overtake each other.
        "heard": tab.heard,
        "ply": tab.ply,
        "screen": tab.first_ply,
        "address": tab.activity.address,
        "shared": tab.activity.shared_table,
        "problem": tab.problem,
        "trouble": learner.progress.trouble,
        "catalogue": static.catalogue_url(chosen.deck),
        "styles": [static.asset_url(name) for name in ("table/common.css", *layout, *scene.styles)],
        "settings": vars(chosen),
        "serves": _serves(tuple(yaku)),
        "namesYaku": bool(scene.yaku),
        "maxUpload": MAX_UPLOAD,
        "scene": trimmed(scene, still),
    }
    return dumps(data, chosen.deck)


def dumps(data: object, deck: str = "") -> bytes:
    """JSON in which a scene's parts leave out the fields that are at their default."""
    plain = partial(_plain, deck=deck)
    try:
        return msgspec.json.encode(data, enc_hook=plain)
    except UnicodeEncodeError:  # A file can hold half a surrogate pair, which only an escape can carry.
        return json.dumps(msgspec.to_builtins(data, enc_hook=plain)).encode()


def _plain(part: Cards | float, deck: str) -> object:
    if not isinstance(part, Cards):
        return float(part)  # One of numpy's.
    faces = [_by_number({"id": each} if isinstance(each, str) else _face(each, deck)) for each in part.cards]
    return {**vars(part), "type": "Cards", "cards": faces}


def trimmed(scene: Scene, still: bool) -> dict[str, object]:
    """Without a frame's zones that the frame before also had. A `still` browser needs only what is heard."""
    heard = ({"say": each.say, "sound": each.sound, "moment": each.moment} for each in scene.frames)
    given = {name: item for name, default in _DEFAULTS.items() if (item := getattr(scene, name)) != default}
    return given | {"state": scene.state, "frames": list(heard) if still else _changes(scene.frames)}


def _changes(frames: Sequence[Frame]) -> list[Frame]:
    changes = list(frames[:1])
    for before, frame in pairwise(frames):
        pairs = zip_longest(frame.board.zones, before.board.zones[: len(frame.board.zones)])
        zones: list[Any] = [None if zone is old or zone == old else zone for zone, old in pairs]
        changes.append(frame.but(board=frame.board.but(zones=zones)))
    return changes


@lru_cache(maxsize=64)
def _serves(in_play: tuple[Yaku, ...]) -> list[tuple[str, list[int], int, str]]:
    """Each yaku with its cards, its points, and any kind that adds to them. The catalogue has its names."""
    return [
        (
            each.pattern.romaji,
            _numbered(each.pool),
            each.points,
            (each.further and each.pattern.further) or "",
        )
        for each in in_play
    ]


def _numbered(pool: Iterable[str]) -> list[int]:
    return sorted(_numbers()[each] for each in pool)


@cache
def _numbers() -> dict[str, int]:
    return {each: number for number, each in enumerate(cards.all_cards())}


def _by_number(face: dict[str, Any]) -> dict[str, Any]:
    """A legend pictures cards wherever they lie, so only cards on a board travel under their ids."""
    return {**face, "id": _numbers().get(face["id"], face["id"])} if "id" in face else face


def _face(face: Face, deck: str) -> dict[str, Any]:
    """With its own picture and description, where the catalogue's won't do."""
    data: dict[str, Any] = msgspec.to_builtins(face)
    if face.drawing:
        return data | {
            "src": static.asset_url(f"history/{face.drawing}.svg"),
            "alt": drawings()[face.drawing],
        }
    if face.id is None or face.id not in _numbers():  # A Western card says what it is.
        return data
    if face.anonymous or face.described:
        data["alt"] = cards.card(face.id).picture
    if face.anonymous or face.deck is not None:
        data["src"] = static.face_url(face.id, deck if face.deck is None else face.deck)
    if face.anonymous:
        del data["id"]
    return data
