"""Klondike's tutorial: the first moves of a game."""

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "column1": "9H",
    "column2": "8S",
    "down2": "AH",
    "column3": "JH",
    "down3": "2D 5C",
    "column4": "7D 6C",
    "down4": "3S JS KH",
    "column5": "2H",
    "down5": "3C 9D 4S TH",
    "column6": "4D",
    "down6": "8C QD 6H 2S 7S",
    "column7": "4H",
    "down7": "KS 5D AC 9S 3H TC",
    "stock": "QC",
}

TUTORIAL = Tutorial(
    {"game": "klondike", "start": {"piles": _PILES}},
    (
        Step(
            "Build the columns down, in alternate colours. "
            "Drag 8♠ to 9♥; or press the keys above the two columns, 2 and then 1.",
            ("column2 8S > column1",),
            "Put 8♠, in column 2, on 9♥ in column 1.",
        ),
        Step(
            "That turned up an ace, which begins a foundation. Double-click A♥; or press 2, and then 0 for home.",
            ("column2 AH > homeH",),
            "Send A♥, in column 2, to its foundation.",
        ),
        Step(
            "A run moves as one. Drag 7♦ to 8♠, and 6♣ comes along. "
            "By keys, 4 and then 1: how many cards fit is worked out for you.",
            ("column4 7D 6C > column1",),
            "Put the run 7♦ 6♣, in column 4, on 8♠.",
        ),
        Step(
            "Only a king may fill an empty column. Move K♥ to column 2, which turns up another card.",
            ("column4 KH > column2",),
            "Put K♥, in column 4, in the empty column.",
        ),
        Step(
            "Foundations rise in suit. Send 2♥ home: a column's key twice makes the obvious move, so press 5 and 5.",
            ("column5 2H > homeH",),
            "Send 2♥, in column 5, to its foundation.",
        ),
        Step(
            "When the columns have nothing more to offer, draw: click the stock, or press {draw}.",
            ("draw",),
            "Draw a card from the stock, at the top left.",
        ),
        Step(
            "The top card of the waste can be played. Drag Q♣ to K♥; or press {waste}, and then 2.",
            ("waste QC > column2",),
            "Put Q♣, from the waste, on K♥.",
        ),
    ),
    "Get all 52 cards home to win. "
    "In a real game safe cards go there by themselves, {hint} gives a hint, and {peek} tells if you can still win.",
)
