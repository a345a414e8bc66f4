"""A hand that meets each rule once, and ends early with a claim."""

from cardtui.games.tutorial import Step, Tutorial

_HANDS = {
    "hand1": "2C KC 3D 4D 6D 4S 7S KS AS 2H 3H 9H AH",
    "hand2": "3C 5C 8C JC QC AC 2D KD 2S 3S JH QH KH",
    "hand3": "4C 6C 9C 5D 9D QD AD 5S 6S 8S JS 8H TH",
    "hand4": "7C TC 7D 8D TD JD 9S TS QS 4H 5H 6H 7H",
}


def _plays(*plays: str) -> tuple[str, ...]:
    return tuple(f"hand{play} > trick" for play in plays)


TUTORIAL = Tutorial(
    record={"game": "hearts", "start": {"piles": _HANDS}},
    steps=(
        Step(
            "Each heart that you take is a point, Q♠ is 13, and points are bad. "
            "First pass three cards: mark K♠, A♠ and A♥, then press {select}.",
            ("hand1 KS AS AH > passed1",),
            "High cards take tricks. Pass K♠, A♠ and A♥: click them, or type Ks As Ah.",
            ("hand2 JC QC JH > passed2", "hand3 QD AD JS > passed3", "hand4 7D 8D QS > passed4"),
        ),
        Step(
            "The cards with a + came from East, who gave you the queen! "
            "Whoever has 2♣ leads it to the first trick: click it, or type 2c.",
            _plays("1 2C"),
            "Lead 2♣.",
            _plays("2 AC", "3 9C", "4 TC", "2 5C", "3 6C", "4 7C"),
        ),
        Step(
            "West's A♣ was the highest club, so West took the trick and led again. "
            "You must follow suit, so the other cards are grey. Play K♣.",
            _plays("1 KC"),
            "Play K♣.",
        ),
        Step(
            "You took that trick, but it had no points. Now you lead. "
            "Hearts must wait until one has been discarded. Lead low, to lose the trick: 3♦.",
            _plays("1 3D"),
            "The lower your lead, the likelier another takes the trick. Lead 3♦.",
            _plays("2 KD", "3 9D", "4 QD", "2 8C", "3 JC", "4 4H"),
        ),
        Step(
            "East had no club, and discarded a heart. You have none either, so any card will do. "
            "Give North 13 points: play Q♠.",
            _plays("1 QS"),
            "This is your chance to be rid of Q♠: click it, or type Qs with Shift.",
            _plays("3 8H", "4 7H"),
        ),
        Step(
            "Hearts may now be led, and North has led one. "
            "Stay under the highest card, which is called ducking: play 3♥.",
            _plays("1 3H"),
            "9♥ could take the trick, and 2♥ is worth keeping. Play 3♥.",
            _plays("2 QH", "2 KH", "3 TH", "4 6H"),
        ),
        Step(
            "Duck with the highest card that you can, and keep the low ones. Play 9♥. "
            "{unseen} shows which cards are still out.",
            _plays("1 9H"),
            "Under a king, 9♥ is as safe as 2♥, and later it may not be.",
            _plays("2 AH", "3 JH", "4 5H"),
        ),
        Step(
            "Whoever takes all 26 points shoots the moon, and gives them to everybody else. "
            "North has the queen, so West cannot. Play 2♥.",
            _plays("1 2H"),
            "Play 2♥.",
            _plays("2 3C", "3 4C", "4 AD"),
        ),
        Step(
            "All the points have been taken, so the rest does not matter. "
            "Press {claim}, or click the button, to claim the rest.",
            ("claim",),
            "You could play on, but nothing can change. Press {claim}.",
        ),
    ),
    farewell="You took no points. A match goes on until somebody has 100, and the player with the fewest wins.",
)
