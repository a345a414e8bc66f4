"""Zodiac's tutorial: the end of the first phase and the start of the second."""

from cardtui.games.tutorial import Step, Tutorial
from cardtui.games.zodiac.rules import EQUATOR, RING

_RING = (
    "KS QS JS", "QD JD TD", "9C 8C", "5H 6H 7H", "3D 2D AD", "KC QC JC TC", "8S 7S 6S", "2D 3D 4D", "2H AH",
    "6C 5C 4C", "QH KH", "TS 9S", "5D 6D 7D 8D", "3C 2C AC", "AS 2S 3S 4S 5S 6S 7S 8S", "6H 5H 4H 3H",
    "7C 8C 9C TC JC", "TD JD QD KD", "3S 2S AS", "KH QH JH TH 9H 8H 9H TH JH", "2C 3C 4C 5C 6C", "9D 8D 7D 6D 5D",
    "AH 2H 3H 4H", "9S TS JS QS KS",
)  # fmt: skip
_EQUATOR = ("AD", "QC", "7H", "9D", "AC", "KD", "7C", "4D")
_PILES = {**dict(zip(RING + EQUATOR, _RING + _EQUATOR, strict=True)), "waste": "5S 4S 8H", "stock": "KC"}

TUTORIAL = Tutorial(
    {"game": "zodiac", "start": {"piles": _PILES}},
    (
        Step(
            "First empty stock and waste onto the outer ring: in suit, one rank up or down. Drag 8♥ to 7♥ in the "
            "top row, or press the keys on them: 9, then 1.",
            ("waste > zodiac4",),
            "That comes later. Put 8♥, the card beside the stock, on 7♥ in the top row.",
        ),
        Step(
            "The middle row is the Equator, and its cards can be built too. A pile may change direction: "
            "put the Equator's 7♥ on 8♥.",
            ("equator3 > zodiac4",),
            "Take 7♥ from the middle row and put it on 8♥ in the top row.",
        ),
        Step(
            "That freed a cell. 4♠ on the waste fits no pile yet, so draw the next card: click the stock, "
            "or press {draw}.",
            ("draw",),
            "Leave that for now, and draw a card from the stock.",
        ),
        Step(
            "K♣ fits no pile either. A free cell holds any one card, so put K♣ in the Equator. "
            "{waste} picks up the waste card.",
            ("waste > equator3",),
            "Put K♣ in the empty cell of the middle row.",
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
            "Put 5♠ on 6♠. A card on the ring stays there until the second phase, and so does all that it covers.",
            ("waste > zodiac7",),
            "Put 5♠ from the waste on 6♠ in the top row.",
        ),
        Step("Now there is a place for 4♠. Draw it.", ("draw",), "Draw the last card from the stock."),
        Step(
            "Put 4♠ on 5♠. That empties stock and waste, which ends the first phase at once: "
            "there is no building after it.",
            ("waste > zodiac7",),
            "Put 4♠ from the waste on 5♠ in the top row.",
        ),
        Step(
            "Second phase: cards go home. The upper foundations rise from ace to king. "
            "Send A♥ there: double-click it, or press {obvious} on it.",
            ("zodiac9 > upH",),
            "Start with A♥, in the top row: it goes to the upper ♥ foundation.",
        ),
        Step(
            "That uncovered 2♥, just in time. The number at a card's foot is how deep its pile is. Put 2♥ on A♥.",
            ("zodiac9 > upH",),
            "Put 2♥, in the top row, on A♥ on its foundation.",
        ),
        Step(
            "The lower foundations fall from king to ace, and Equator cards go home too. Send K♣ from the Equator.",
            ("equator3 > downC",),
            "Send K♣, in the middle row, to the lower ♣ foundation.",
        ),
    ),
    "Get all 104 cards home to win. If both foundations take a card, choose with care. "
    "{finish} sends the rest home, if they can all go.",
)
