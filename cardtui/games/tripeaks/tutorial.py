"""TriPeaks' tutorial: two chains, one of which goes from the king to the ace."""

from cardtui.games.tutorial import Step, Tutorial

_ROWS = "4C 9D JS", "2S TD 5C 8H QD 3H", "8D 4S TC 2D 6C 9S 5D 7S JH", "6S 7D QC KS AH TH 3C 3D TS 4H"
_PLACES = {f"place{number}": card for number, card in enumerate(" ".join(_ROWS).split(), 1)}

TUTORIAL = Tutorial(
    {"game": "tripeaks", "start": {"piles": _PLACES | {"waste": "5H", "stock": "JD"}}},
    (
        Step(
            "Clear the peaks onto the waste, one rank up or down, in any suit. "
            "Play 6♠ on 5♥: click it, or press its key, 1.",
            ("place19 6S > waste",),
            "Play 6♠, at the left of the bottom row.",
        ),
        Step(
            "7♦ follows. Each card of a chain scores one more than the last. Play it.",
            ("place20 7D > waste",),
            "Play 7♦.",
        ),
        Step(
            "With both cards gone from it, 8♦ has turned up, and it fits. Play it.",
            ("place10 8D > waste",),
            "Play 8♦.",
        ),
        Step(
            "No seven or nine is free, so draw: click the stock, or press {draw}. There is no redeal.",
            ("draw",),
            "Draw a card from the stock.",
        ),
        Step(
            "The tens and the queen all fit, but only the queen leads on. Play Q♣.",
            ("place21 QC > waste",),
            "Play Q♣: the king can follow it.",
        ),
        Step(
            "Now play K♠.",
            ("place22 KS > waste",),
            "Play K♠.",
        ),
        Step(
            "King and ace are neighbours, so the chain goes on. Play A♥.",
            ("place23 AH > waste",),
            "Play A♥.",
        ),
    ),
    "Clear all three peaks before the stock runs out to win. {unseen} shows the cards that are still to come.",
)
