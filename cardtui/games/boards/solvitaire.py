"""The JSON in which the solver Solvitaire takes a deal."""

from collections.abc import Mapping

from cardtui.engine import Pile, Unreadable
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_cards, read_object

_TABLEAU = "tableau piles"
_OF_OTHER_GAMES = ("stock", "waste", "reserve", "hole", "sequences")
_COLUMNS, _CELLS = 8, 4


def is_solvitaire(data: object) -> bool:
    names = {str(name).strip().lower() for name in data} if isinstance(data, Mapping) else set()
    return _TABLEAU in names and not names & {"deal", "start"}


def as_record(data: object) -> dict[str, object]:
    """Convert a Solvitaire deal to a record's JSON. Such a file names no game, and only FreeCell's shape is read."""
    fields = read_object(data, "the record")
    columns, cells = _read_piles(fields, _TABLEAU), _read_piles(fields, "cells")
    if len(columns) != _COLUMNS or len(cells) > _CELLS or any(fields.get(name) for name in _OF_OTHER_GAMES):
        raise Unreadable("this is a deal in Solvitaire's format, which is read only for FreeCell: 8 piles and no stock")
    piles = {f"column{number}": pile for number, pile in enumerate(columns, 1)}
    piles |= {f"cell{number}": pile for number, pile in enumerate(cells, 1)}
    for card in sorted(card for pile in _read_piles(fields, "foundations") for card in pile):
        home = f"home{card.suit.letter}"
        piles[home] = (*piles.get(home, ()), card)
    start = {"piles": {name: codes(pile) for name, pile in piles.items()}}
    return {"game": fields.get("game", "freecell"), "start": start, "moves": fields.get("moves")}


def _read_piles(fields: Mapping[str, object], name: str) -> list[Pile]:
    piles = fields.get(name, [])
    if not isinstance(piles, list):
        raise Unreadable(f"{name}: Solvitaire's format has a list in [ ] here")
    return [read_cards(pile, f"{name}: pile {number}") for number, pile in enumerate(piles, 1)]
