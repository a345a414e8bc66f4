"""Spider's tutorial: completing a run, in two suits."""

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "column1": "KS QS JS TS 9S 8S 7S",
    "down1": "4H JH 2S",
    "column2": "6S",
    "down2": "3H QS 7H 9H",
    "column3": "5S 4S 3S",
    "down3": "AH 5H TS 8S",
    "column4": "2S AS",
    "column5": "KH",
    "down5": "6H 2H 9S KS 4S",
    "column6": "4H",
    "down6": "8H KS 4S",
    "column7": "QH",
    "down7": "JS 3S AH",
    "column8": "6H",
    "down8": "TH 6S 5H 9S",
    "column9": "9H",
    "down9": "7S KH 3H JS TH",
    "column10": "2H",
    "down10": "QH 8H 5S 7H",
    "stock": "QS 3S 8H 6S JH AS 5H TS 2S 8S",
}

TUTORIAL = Tutorial(
    {"game": "spider", "options": {"suits": 2}, "start": {"piles": _PILES}},
    (
        Step(
            "Build the columns down. Drag 6♠ to 7♠; or press the keys above the two columns, 2 and then 1. "
            "Column 10 has the key 0.",
            ("column2 6S > column1",),
            "Put 6♠, in column 2, on 7♠ in column 1.",
        ),
        Step(
            "A run in one suit moves as one. "
            "Drag 5♠ to 6♠, or press 3 and 1: how many cards fit is worked out for you.",
            ("column3 5S 4S 3S > column1",),
            "Put the run 5♠ 4♠ 3♠, in column 3, on 6♠.",
        ),
        Step(
            "A card may also go on another suit, but then the two cannot move together. "
            "Put 8♠ on 9♥ in column 2, to turn up a card.",
            ("column3 8S > column2",),
            "Put 8♠, in column 3, on 9♥ in column 2.",
        ),
        Step(
            "A whole suit from king to ace goes home by itself. Complete one: put 2♠ A♠ on 3♠.",
            ("column4 2S AS > column1",),
            "Put 2♠ A♠, in column 4, on 3♠.",
        ),
        Step(
            "An empty column takes any card or run, and you cannot draw while there is one. Move K♥ there.",
            ("column5 KH > column4",),
            "Put K♥, in column 5, in the empty column.",
        ),
        Step(
            "When you have done what you can, draw: a card falls on every column. Click the stock, or press {draw}.",
            ("draw",),
            "Draw from the stock, at the top left.",
        ),
    ),
    "Send all eight runs home to win. Each move costs a point. {new} also lets you choose one, two or four suits.",
)
