"""How promising a way to turn up a card is."""

from cardtui.games.klondike.bits import one_down, safe, with_twins
from cardtui.games.klondike.model import Model, room
from cardtui.games.klondike.search import Trail

W: dict[str, float] = dict(
    depth=10,
    talon=-20,
    step=-3,
    unsafe=-5,
    fits=2,
    movable=10,
    playable=2,
    reach=1,
    draws=-0.1,
    redeal=-1,
    near=5,
    rival=-10,
    sredeal=-60,
    sdraws=-2,
)


def worth(model: Model, trail: Trail, unseen: int) -> float:
    start, position = model.start, trail.position
    for_home, for_columns = room(position)
    reach = model.ways(position)[0]
    played = start.talon & ~position.talon
    value = W["depth"] * model.depth[trail.card]
    value += W["talon"] * played.bit_count()
    value += W["step"] * len(trail.steps())
    value += W["unsafe"] * (position.home & ~safe(position.home)).bit_count()
    value += W["fits"] * (unseen & (for_home | for_columns)).bit_count()
    value += W["movable"] * (position.heads & (for_home | for_columns)).bit_count()
    value += W["playable"] * (reach & (for_home | for_columns)).bit_count()
    value += W["reach"] * reach.bit_count()
    value += W["near"] * (position.heads & ~for_columns & with_twins(one_down(reach & for_columns))).bit_count()
    value += W["rival"] * (with_twins(played & position.runs) & (unseen | position.heads)).bit_count()
    short = "s" if model.is_short_of_passes else ""
    value += W[short + "redeal"] * (position.redeals - start.redeals)
    return value
