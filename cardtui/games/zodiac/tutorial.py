"""Zodiac's tutorial: the end of the first phase and the start of the second."""

from cardtui.games.tutorial import Step, Tutorial
from cardtui.games.zodiac.rules import EQUATOR, RING

_RING = (
    "7S 8S", "2C 3C", "4D 5D", "5H 6H 7H", "6D 7D 8D 7D", "4D 3D 2D AD", "9S TS JS QS KS QS", "AC 2C AC", "2H AH",
    "3S 2S AS", "QH KH", "9D TD JD QD KD QD JD TD", "TC JC QC KC QC JC", "9S 8S", "5D 6D", "6H 5H 4H 3H",
    "5C 6C 7C 6C", "8D 9D", "3S 4S", "KH QH JH TH 9H 8H 9H TH JH", "4S 5S 6S 7S 6S 5S", "3C 4C 5C 4C", "AH 2H 3H 4H",
    "7C 8C 9C TC 9C 8C",
)  # fmt: skip
_EQUATOR = ("AS", "2S", "7H", "KS", "KD", "AD", "2D", "3D")
_PILES = {**dict(zip(RING + EQUATOR, _RING + _EQUATOR, strict=True)), "waste": "JS TS 8H", "stock": "KC"}

TUTORIAL = Tutorial(
    {"game": "zodiac", "start": {"piles": _PILES}},
    (
        Step(
            "Empty stock and waste onto the outer (Zodiac) piles: in suit, one rank up or down. "
            "Drag 8♥ to 7♥ in the top row, or press its key, 9.",
            ("waste > zodiac4",),
            "That comes later. Put 8♥, the card beside the stock, on 7♥ in the top row.",
        ),
        Step(
            "The Equator's cards can be built too. A pile may change direction: put the Equator's 7♥ on 8♥.",
            ("equator3 > zodiac4",),
            "Take 7♥ from the Equator and put it on 8♥ in the top row.",
        ),
        Step(
            "{suit} opens a view of one suit, to plan with. K♠ fits Q♠, but that pile is the only way out "
            "for 10♠ and J♠. So draw: click the stock, or press {draw}.",
            ("draw",),
            "A card that fits need not be built: K♠ on Q♠ would leave J♠ with no pile. Draw a card from the stock.",
        ),
        Step(
            "A card that never finds a pile needs a cell to the end, so count them as you build. "
            "K♣ is one: put it in the Equator. {waste} picks it up.",
            ("waste > equator3",),
            "Put K♣ in the empty cell of the Equator.",
        ),
        Step(
            "The stock is empty, but you may go through it as often as you like. Draw, to turn the waste over.",
            ("draw",),
            "Draw, even though the stock is empty: that turns the waste over.",
        ),
        Step(
            "The cards come round in the same order, so draw again. In a real game, {seek} turns cards until one fits.",
            ("draw",),
            "Draw a card from the stock.",
        ),
        Step(
            "Put J♠ on Q♠, where it stays until the second phase. Beneath a pile stands what it buries, "
            "bottom first: 9-K is short for nine up to king.",
            ("waste > zodiac7",),
            "Put J♠ from the waste on Q♠ in the top row.",
        ),
        Step("Now there is a place for 10♠. Draw it.", ("draw",), "Draw the last card from the stock."),
        Step(
            "Put 10♠ on J♠. That empties stock and waste, which ends the first phase at once: "
            "there is no building after it.",
            ("waste > zodiac7",),
            "Put 10♠ from the waste on J♠ in the top row.",
        ),
        Step(
            "Second phase: cards go home. The four foundations on the left rise from ace to king. "
            "Send A♥ there: double-click it, or press {obvious} on it.",
            ("zodiac9 > upH",),
            "Start with A♥, in the top row: it goes to the rising ♥ foundation.",
        ),
        Step(
            "That uncovered 2♥, just in time. Put 2♥ on A♥. In a real game, safe cards go home by themselves.",
            ("zodiac9 > upH",),
            "Put 2♥, in the top row, on A♥ on its foundation.",
        ),
        Step(
            "The four on the right fall from king to ace, and Equator cards go home too. Send K♣ from the Equator.",
            ("equator3 > downC",),
            "Send K♣, in the Equator, to the falling ♣ foundation.",
        ),
    ),
    "Get all 104 cards home to win: {finish} sends the rest, if they can all go. "
    "Plan each suit with {suit}: one run up, one run down, and as few turns as you can.",
)
