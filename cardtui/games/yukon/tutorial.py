"""Yukon's tutorial: the middle of a game."""

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "column1": "9S",
    "column2": "8D QC 5S",
    "down2": "4H",
    "column3": "6H KS JD 7S",
    "down3": "7C 9H",
    "column4": "4S 6C",
    "down4": "TD 5D 8C",
    "column5": "JC 9D 7D",
    "down5": "6S KH 4D",
    "column6": "TH KC 6D QS",
    "down6": "8S 5H QD 4C",
    "column7": "9C QH JS 8H TC",
    "down7": "TS 7H KD 5C JH",
}

TUTORIAL = Tutorial(
    {"game": "yukon", "start": {"piles": _PILES}},
    (
        Step(
            "Build the columns down, in alternate colours. "
            "Drag 6♣ to 7♦; or press the keys above the two columns, 4 and then 5.",
            ("column4 6C > column5",),
            "Put 6♣, in column 4, on 7♦ in column 5.",
        ),
        Step(
            "The foundations, on the right, rise in suit from ace to king. "
            "Double-click 4♠; or press 4, and then 0 for home.",
            ("column4 4S > homeS",),
            "Send 4♠, in column 4, to its foundation on the right.",
        ),
        Step(
            "Any face-up card can move, and all that lies on it comes along in any order. "
            "Drag 8♦ to 9♠, or press 2 and 1.",
            ("column2 8D QC 5S > column1",),
            "Put 8♦, with the two cards on it, on 9♠ in column 1.",
        ),
        Step(
            "Turning cards up is the whole game. "
            "Send 4♥ home: a column's key twice makes the obvious move, so press 2 and 2.",
            ("column2 4H > homeH",),
            "Send 4♥, in column 2, to its foundation.",
        ),
        Step(
            "Only a king may fill an empty column, from however deep. Drag K♠ to column 2, or press 3 and 2.",
            ("column3 KS JD 7S > column2",),
            "Put K♠, from the middle of column 3, in the empty column.",
        ),
        Step(
            "That left 6♥ alone, and brought it a place. Put it on 7♠, to turn up another card.",
            ("column3 6H > column2",),
            "Put 6♥, in column 3, on 7♠.",
        ),
    ),
    "Get all 52 cards home to win. There is no stock, so look ahead. "
    "{hint} gives a hint, and {peek} tells if you can still win.",
)
