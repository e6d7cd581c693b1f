"""How each game looks on the table. A game's module here names its presenter `PRESENTER`."""

from collections.abc import Sequence

from hanafuda.activities.settings import Settings
from hanafuda.games import module_for, records
from hanafuda.games.protocol import Record, View
from hanafuda.games.records import Step
from hanafuda.scenes.games.players import Players
from hanafuda.scenes.games.presenter import AnyPresenter


def present(
    record: Record,
    seat: int,
    settings: Settings,
    level: str = "",
    people: Sequence[str] = (),
    *,
    players: Players | None = None,
    then: Sequence[Step] = (),
) -> AnyPresenter:
    """A round as one seat sees it. Unless `players` names them, the computer's `level` names the seats
    that `people` doesn't. `then` are imagined moves that follow the record's."""
    shape: type[AnyPresenter] = module_for(__name__, record.game).PRESENTER
    if players is None and people:
        players = Players.among(people, seat, level)
    players = players or Players.around(seat, record.seats, opposed=shape.opposed, level=level)
    state = then[-1].after if then else records.replay(record)
    return shape(state.view(seat), players, settings, record, then)


def present_view(game_id: str, view: View, names: Sequence[str]) -> AnyPresenter:
    """A position that has no record, at a table where everyone goes by name. It has no board or frames."""
    shape: type[AnyPresenter] = module_for(__name__, game_id).PRESENTER
    return shape(view, Players(tuple(names)), Settings())
