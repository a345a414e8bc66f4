"""A short game that shows the reserve and all three kills."""

from cardtui.games.kings.rules import RESERVES
from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "king1": "KC QC TH",
    "king2": "KH JH 8H 6H",
    "king3": "KS QD 9S 7D 5C",
    "king4": "KD 4D 4S",
    "deck": "4C 3D 2H TS TC",
}


def _draw(say: str) -> Step:
    return Step(say, ("draw",), "Draw a card now: click the deck, or press {draw}.")


TUTORIAL = Tutorial(
    {"format": 1, "game": "kings", "start": {"piles": _PILES}},
    (
        _draw(
            "Kill all four kings by building under them. This game is well under way. "
            "Draw a card: click the deck, or press {draw}."
        ),
        Step(
            "A card goes under one of its own rank. Drag 10♣ onto 10♥, or press 1, the number that is lit on 10♥.",
            ("drawn > king1",),
            "That is a legal move, but this time put 10♣ under 10♥, in the column of K♣.",
        ),
        _draw(
            "The dots above a column show how near it is to a kill; the king himself does not count. "
            "K♣ has two tens, and three of a rank kill. Draw again."
        ),
        Step(
            "The third ten! Put 10♠ under 10♣. You can also click the column, or press {select}.",
            ("drawn > king1",),
            "That is a legal move, but 10♠ under 10♣ makes three of a rank and kills K♣.",
        ),
        _draw("K♣ is dead, and each dead king gives you one more reserve cell. Draw the next card."),
        Step(
            "A card can wait in the reserve, one to a cell. Try it: drag 2♥ to a free reserve cell, or press 5.",
            tuple(f"drawn > {cell}" for cell in RESERVES[:5]),
            "That is a legal move, but first try the reserve: put 2♥ in an empty cell.",
        ),
        Step(
            "A lower card of the same suit fits too, and four of a suit kill. Drag 2♥ "
            "from the reserve to J♥ 8♥ 6♥, or press its number and then 2.",
            tuple(f"{cell} > king2" for cell in RESERVES[:5]),
            "That is a legal move, but 2♥ under 6♥ makes four hearts and kills K♥.",
        ),
        _draw(
            "Two are dead. Take care: if a drawn card fits nowhere and the reserve is "
            "full, you lose. There is room now, so draw."
        ),
        Step(
            "A lower card of the other colour also fits. Five that fall in alternating "
            "colours kill: put 3♦ under Q♦ 9♠ 7♦ 5♣.",
            ("drawn > king3",),
            "That is a legal move, but 3♦ under 5♣ makes five of alternating colour.",
        ),
        _draw("You have seen all three kills. You go through the deck only once, so make each card count. Draw again."),
        Step(
            "One king is left, and this one is yours. Where does 4♣ kill?",
            ("drawn > king4",),
            "K♦ has two fours already. Put 4♣ under 4♠ for three of a rank.",
        ),
    ),
    "You won! Remember: three of a rank, four of a suit, five of alternating "
    "colour. In a real game, {hint} gives a hint.",
)
