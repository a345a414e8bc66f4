"""How promising a way to turn up a card is, when drawing one."""

from typing import NamedTuple

from cardtui.games.klondike.bits import one_down, safe, with_twins
from cardtui.games.klondike.model import Model, room
from cardtui.games.klondike.search import Trail


class Weights(NamedTuple):
    """The weight that each feature adds to the worth of a plan."""

    card_under: float = 10
    """Added for each face-down card in the column where a card turns up."""
    step: float = -3
    talon_card_played: float = -45
    rival: float = -30
    """Added when a card from the talon takes a place that its twin, which is unseen or a head, may want."""
    home_early: float = -5
    """Added for each card at home that a column may still need."""
    taken_back: float = -20
    unseen_that_fits: float = 2
    head_that_fits: float = 10
    head_nearly_fits: float = 5
    """Added for each head that one card from the talon would give a place."""
    in_reach: float = 1
    in_reach_and_fits: float = 2
    redeal: float = -100
    """A redeal costs many points, or uses one of only a few passes."""


def worth(model: Model, trail: Trail, unseen: int, weights: Weights) -> float:
    start, position = model.start, trail.position
    for_home, for_columns = room(position)
    fits, in_reach = for_home | for_columns, model.ways(position)[0]
    played = start.talon & ~position.talon
    nearly_fits = with_twins(one_down(in_reach & for_columns)) & ~fits
    return (
        weights.card_under * model.depth[trail.card]
        + weights.step * len(trail.steps())
        + weights.talon_card_played * played.bit_count()
        + weights.rival * (with_twins(played & position.runs) & (unseen | position.heads)).bit_count()
        + weights.home_early * (position.home & ~safe(position.home)).bit_count()
        + weights.taken_back * (start.home & ~position.home).bit_count()
        + weights.unseen_that_fits * (unseen & fits).bit_count()
        + weights.head_that_fits * (position.heads & fits).bit_count()
        + weights.head_nearly_fits * (position.heads & nearly_fits).bit_count()
        + weights.in_reach * in_reach.bit_count()
        + weights.in_reach_and_fits * (in_reach & fits).bit_count()
        + weights.redeal * (position.redeals - start.redeals)
    )
