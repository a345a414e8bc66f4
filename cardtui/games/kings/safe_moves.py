"""Rules of thumb for where a card is plainly safe. They look at no card but those on the table."""

from cardtui.engine import Card, Pile, State
from cardtui.games.kings.rules import KINGS, dead_kings, fits, killed_by, link, reserve_cards, run

_CARDS_TO_SPARE = 16
"""With fewer cards than this in the deck, or only two columns open, even a small step down needs thought."""


def safe_column(view: State, card: Card) -> str | None:
    columns = [name for name in KINGS if fits(card, view[name])]
    if kills := [name for name in columns if killed_by((*view[name], card))]:
        return kills[0] if len(kills) == 1 and _is_safe_kill(view, card, kills[0]) else None
    if len(view["deck"]) < _CARDS_TO_SPARE or dead_kings(view) > 1:
        return None
    steps = [name for name in columns if _is_small_step(view, card, view[name])]
    near = _near(view, card, columns)
    if steps and all(len(view[name]) == 1 for name in near):
        # One bare king is as good as another, so they are no real choice.
        return next((name for name in steps if view[name][0].suit is card.suit), steps[0])
    return steps[0] if len(steps) == len(near) == 1 else None


def _is_safe_kill(view: State, card: Card, name: str) -> bool:
    """Whether the other kings can do without both the column that this kill closes and the card that it uses."""
    others = [view[other] for other in KINGS if other != name and not killed_by(view[other])]
    if not others:
        return True
    has_rival = any(_higher_in_reserve(view, card, view[name]))
    is_highest = all(column[-1].rank < view[name][-1].rank for column in others)
    wanted_elsewhere = any(fits(card, column) and run((*column, card))[1] > 1 for column in others)
    return not (has_rival or is_highest or wanted_elsewhere)


def _higher_in_reserve(view: State, card: Card, column: Pile) -> list[Card]:
    """Other reserve cards that fit the column, and might better go first."""
    return [other for other in reserve_cards(view) if other != card and fits(other, column) and other.rank > card.rank]


def _is_small_step(view: State, card: Card, column: Pile) -> bool:
    """Whether the card is at most one rank lower, breaks no run, and shuts out no card of the reserve."""
    last, (plan, _) = column[-1], run(column)
    keeps_plan = plan in (None, link(last, card))
    shuts_out = any(other != card and card.rank <= other.rank <= last.rank for other in reserve_cards(view))
    return last.rank - card.rank <= 1 and keeps_plan and not shuts_out


def _near(view: State, card: Card, columns: list[str]) -> list[str]:
    """The columns that suit the card about equally well, so that the player has a real choice."""
    return [name for name in columns if view[name][-1].rank - card.rank <= 2]
