"""Pyramid's tutorial: a king, a pair in the pyramid, and pairs with the waste."""

from cardtui.games.tutorial import Step, Tutorial

_ROWS = "2D", "JC 6D", "7S AH 9D", "3C QD TH 4S", "5D KC 2H JH 8C", "3H TS 9C 4D 7D 6C", "KS 5H 8S QH 2C 7H 9H"
_PILES = {f"place{number}": card for number, card in enumerate(" ".join(_ROWS).split(), 1)} | {"stock": "JD AS"}

TUTORIAL = Tutorial(
    {"game": "pyramid", "start": {"piles": _PILES}},
    (
        Step(
            "Remove free cards that add up to 13. A king counts 13, so he goes alone. Click K♠, or press its key, 1.",
            ("place22 KS > home",),
            "Remove K♠, at the left of the bottom row.",
        ),
        Step(
            "5♥ and 8♠ make 13. Click one and then the other, or press their keys, 2 and 3.",
            ("place23 5H > place24", "place24 8S > place23"),
            "Pair 5♥ with 8♠.",
        ),
        Step(
            "That freed 3♥ and 10♠, as no card overlaps them now. Pair them.",
            ("place16 3H > place17", "place17 TS > place16"),
            "Pair 3♥ with 10♠.",
        ),
        Step(
            "No two free cards make 13 now, so draw: click the stock, or press {draw}.",
            ("draw",),
            "Draw a card from the stock.",
        ),
        Step(
            "The top of the waste is free too. An ace counts 1, and a queen 12. Pair A♠ with Q♥.",
            ("waste AS > place25", "place25 QH > waste"),
            "Pair A♠, on the waste, with Q♥.",
        ),
        Step(
            "Draw again.",
            ("draw",),
            "Draw a card from the stock.",
        ),
        Step(
            "A jack counts 11. Pair J♦ with 2♣.",
            ("waste JD > place26", "place26 2C > waste"),
            "Pair J♦, on the waste, with 2♣.",
        ),
    ),
    "Remove the whole pyramid within three passes through the stock to win. "
    "{unseen} shows the cards that you have drawn.",
)
