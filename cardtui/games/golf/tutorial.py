"""Golf's tutorial: two chains of cards."""

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "column1": "AD 9C 3S 7D 6S",
    "column2": "4C JH 2D 9S 6H",
    "column3": "8D 5S AH 3C QC",
    "column4": "2S TD 4H 8C KS",
    "column5": "KD 7S 5C 2H TH",
    "column6": "QH 4S 9D JC 3D",
    "column7": "6C KH 8H TS AC",
    "waste": "5H",
    "stock": "JD",
}

TUTORIAL = Tutorial(
    {"game": "golf", "start": {"piles": _PILES}},
    (
        Step(
            "Clear the columns onto the waste, one rank up or down, in any suit. "
            "Play 6♠ on 5♥: click it, or press the key above it, 1.",
            ("column1 6S > waste",),
            "Play 6♠, in column 1.",
        ),
        Step(
            "That uncovered 7♦, which follows. Play it.",
            ("column1 7D > waste",),
            "Play 7♦, in column 1.",
        ),
        Step(
            "A chain may turn round as often as you like. Play 6♥.",
            ("column2 6H > waste",),
            "Play 6♥, in column 2.",
        ),
        Step(
            "No five or seven is free, so draw: click the stock, or press {draw}. "
            "There is no redeal, so make each chain long.",
            ("draw",),
            "Draw a card from the stock.",
        ),
        Step(
            "A ten and a queen both fit, but only the queen leads on. Play Q♣.",
            ("column3 QC > waste",),
            "Play Q♣, in column 3: the king can follow it.",
        ),
        Step(
            "Now play K♠.",
            ("column4 KS > waste",),
            "Play K♠, in column 4.",
        ),
        Step(
            "Nothing goes on a king, not even a queen, so a king always costs a draw. Draw.",
            ("draw",),
            "Draw a card from the stock.",
        ),
    ),
    "Clear all 35 cards before the stock runs out to win. "
    "{unseen} shows what it still holds, and {new} offers an easier rule for kings.",
)
