"""FreeCell's tutorial: the middle of a game."""

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "column1": "7S 6D KS 5H 9C",
    "column2": "8C JH QH 6S TD",
    "column3": "9H 6C KD 5S QC",
    "column4": "5D 8S 7H JS",
    "column5": "8H",
    "column6": "QS 9D TC 5C KH",
    "column7": "6H TS JD 7C 8D JC",
    "column8": "7D KC 9S QD TH",
}

TUTORIAL = Tutorial(
    {"game": "freecell", "start": {"piles": _PILES}},
    (
        Step(
            "Build the columns down, in alternate colours. "
            "Drag 9♣ to 10♦; or press the keys above the two columns, 1 and then 2.",
            ("column1 9C > column2",),
            "Put 9♣, in column 1, on 10♦ in column 2.",
        ),
        Step(
            "The foundations rise in suit, from ace to king. Double-click 5♥; or press 1, and then 0 for home.",
            ("column1 5H > homeH",),
            "Send 5♥, in column 1, to its foundation on the right.",
        ),
        Step(
            "Q♣ covers 5♠. Each cell on the left holds any one card: drag Q♣ to one; or press 3, and then 9 "
            "for a free cell.",
            ("column3 QC > cell1", "column3 QC > cell2", "column3 QC > cell3", "column3 QC > cell4"),
            "Put Q♣, in column 3, in a cell on the left.",
        ),
        Step(
            "Now 5♠ is free. A column's key twice makes the obvious move, so press 3 and 3; or double-click it.",
            ("column3 5S > homeS",),
            "Send 5♠, in column 3, to its foundation.",
        ),
        Step(
            "Empty the cells as soon as you can. Drag Q♣ to K♦; or press the letter on it, and then 3.",
            ("cell1 QC > column3", "cell2 QC > column3", "cell3 QC > column3", "cell4 QC > column3"),
            "Put Q♣, from its cell, on K♦ in column 3.",
        ),
        Step(
            "A run moves as one, if it is no longer than the free cells plus one. "
            "Put 10♦ 9♣ on J♠: drag the ten, or press 2 and 4.",
            ("column2 TD 9C > column4",),
            "Put the run 10♦ 9♣, in column 2, on J♠.",
        ),
        Step(
            "An empty column is better than a cell: it doubles the run that you can move. Put 8♥ on 9♣ to make one.",
            ("column5 8H > column4",),
            "Put 8♥, in column 5, on 9♣.",
        ),
        Step(
            "Any card may go in an empty column. Move K♥ there, to get at 5♣.",
            ("column6 KH > column5",),
            "Put K♥, in column 6, in the empty column.",
        ),
    ),
    "Get all 52 cards home to win. "
    "The top line shows whether you still can, and {rewind} goes back to where you could.",
)
