"""A short game that meets each kind of move once."""

from itertools import permutations

from cardtui.games.tutorial import Step, Tutorial

_PILES = {
    "hand1": "4C 4H KS",
    "up1": "6S KD KH",
    "down1": "AH",
    "hand2": "7D 3S 6D",
    "up2": "QH QD JH",
    "down2": "8C",
    "deck": "TD AD AC JC 5C 9C 2H AS QS",
}

TUTORIAL = Tutorial(
    record={"game": "shithead", "start": {"piles": _PILES, "rest": "burned", "swapping": 1}},
    steps=(
        Step(
            "Shed all your cards to win. Table cards go last, so make them strong: drag K♠ onto 6♠, "
            "or press their ranks: K (with Shift), then 6.",
            ("swap KS 6S",),
            "Swap K♠ in your hand with the face-up 6♠: kings are worth keeping for later.",
        ),
        Step(
            "Three kings face up will do well. Click Ready, or press {ready}, to start.",
            ("ready",),
            "Your cards are well placed now. Click Ready, or press {ready}.",
            ("hand2 7D > pile",),
        ),
        Step(
            "A card must equal or beat the top of the pile, and none of yours reaches 7♦. "
            "So take the pile: click it, or press {take}.",
            ("take",),
            "Gambling comes later. For now click the pile, or press {take}.",
            ("hand2 3S > pile",),
        ),
        Step(
            "Cards of one rank can go together. Press 4 to take up both fours, then {select}. "
            "Or mark both with a right-click, and click one.",
            ("hand1 4C 4H > pile", "hand1 4H 4C > pile"),
            "Play 4♣ and 4♥ together: press 4, then {select}.",
            ("hand2 6D > pile",),
        ),
        Step(
            "You draw back up to three cards while the deck lasts. An equal card fits: "
            "drag 6♠ to the pile, or press 6 and {select}.",
            ("hand1 6S > pile",),
            "Be rid of your lowest card first: play 6♠.",
            ("hand2 QS > pile",),
        ),
        Step(
            "You may gamble on the deck's top card, unseen. If it does not fit, you take the pile. "
            "Click the deck, or press {gamble}.",
            ("deck > pile",),
            "Try your luck this once: click the deck, or press {gamble}.",
            ("hand2 AS > pile",),
        ),
        Step(
            "Lucky: aces are high. But twos, fives and tens go on anything. After a two, anything goes. Play 2♥.",
            ("hand1 2H > pile",),
            "Play 2♥: it goes even on an ace.",
            ("hand2 9C > pile",),
        ),
        Step(
            "After a five, the next card must be five or lower, or a ten. That traps a hand of high cards. Play 5♣.",
            ("hand1 5C > pile",),
            "Play 5♣, and see whether North has anything low.",
            ("take",),
        ),
        Step(
            "North had to take the whole pile. Any card may start a new one: lead 7♦.",
            ("hand1 7D > pile",),
            "Save the ten for when you need it. Lead 7♦.",
            ("hand2 JC > pile",),
        ),
        Step(
            "A ten burns the pile out of the game, and you lead again. "
            "So do four of a rank on top of it. Play 10♦: its key is 0.",
            ("hand1 TD > pile",),
            "No need to take the pile: 10♦ goes on anything.",
        ),
        Step(
            "With your hand empty, you play your face-up cards. "
            "Double-click a king, or press {obvious} on one, to play all three.",
            tuple(f"up1 {' '.join(kings)} > pile" for kings in permutations(("KS", "KD", "KH"))),
            "Play all three kings at once: double-click one, or press {obvious} on it.",
            ("hand2 AD > pile",),
        ),
        Step(
            "Face-down cards go last, one at a time and unseen. If one does not fit, you take the pile. Play yours.",
            ("down1 #1 > pile", "down1 > pile"),
            "Be brave: play your face-down card.",
        ),
    ),
    farewell="You are out first, so you win. A real game gives you three face-down cards, and a longer deck.",
)
