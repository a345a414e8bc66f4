"""Two turns that teach Machiavelli: laying, extending, splitting and borrowing."""

from cardtui.games.tutorial import Step, Tutorial

TUTORIAL = Tutorial(
    record={
        "game": "machiavelli",
        "options": {"players": 2},
        "start": {
            "piles": {
                "reserve": "QD 6C",
                "hand1": "4S QS 5H 8D 9D 10D 2C",
                "hand2": "3S 7S JH 3D 6D 8C KC 8S",
                "meld1": "3H 4H 5H 6H 7H",
                "meld2": "2S 2H 2D",
                "meld3": "9C 10C JC QC",
                "meld4": "5S 6S 7S",
            }
        },
    },
    steps=(
        Step(
            "Lay all your cards in melds to win. A run is three or more of a suit in a row. "
            "Drag 4♠ to 5♠ 6♠ 7♠, or press the key on it, then the run's key.",
            ("hand1 4S > meld4",),
            "Put 4♠ from your hand on the run 5♠ 6♠ 7♠. A meld's key is in front of it.",
        ),
        Step(
            "A set is three or four of a rank, all in different suits. "
            "Add 2♣ to the twos. While you hold a card, its melds and its partners light up.",
            ("hand1 2C > meld2",),
            "Put 2♣ from your hand on the set 2♠ 2♥ 2♦.",
        ),
        Step(
            "Now a meld of your own. Click 8♦, 9♦ and 10♦, or press the keys on them. "
            "Then begin a pile on the bench: click bare table, or press 1.",
            ("hand1 8D 9D TD > new",),
            "Gather all three of 8♦ 9♦ 10♦ first, then put them on the bench.",
        ),
        Step(
            "You may lay as much or as little as you like. End your turn: press {end}, or click End turn.",
            ("end",),
            "Keep the rest for your next turn. Press {end} to end this one.",
            replies=("hand2 8S > meld4", "end"),
        ),
        Step(
            "Each turn starts with a draw: you got Q♦. To lay 5♥, split the hearts. "
            "Mark 6♥ and 7♥, or press the run's key, 6 and {group}. Then use the bench.",
            ("meld1 6H 7H > new",),
            "Mark 6♥ and 7♥ with {mark} or a right click, and put them on the bench.",
        ),
        Step(
            "6♥ 7♥ is too short, which is allowed until your turn ends. Put your 5♥ on it, and one run has become two.",
            ("hand1 5H > meld6",),
            "Put 5♥ from your hand on 6♥ 7♥.",
        ),
        Step(
            "Your two queens need a third, and the table has one to spare. "
            "First pick up Q♠ and Q♦, and put them on the bench.",
            ("hand1 QS QD > new",),
            "Pick up Q♠, add Q♦ by its key or a click, and put both on the bench.",
        ),
        Step(
            "Now borrow Q♣ for your queens: 9♣ 10♣ J♣ is still a run without it. "
            "Drag it, or press the run's key, q for the queen, and the queens' key.",
            ("meld3 QC > meld7",),
            "Take Q♣ alone from the end of the clubs, and put it on Q♠ Q♦.",
        ),
        Step(
            "Every pile is a meld again and your hand is empty. Press {end} to go out.",
            ("end",),
            "The table is finished. Press {end} to end your turn and win.",
        ),
    ),
    farewell="You won. In a real game, {undo-turn} puts a tangled turn back and {hint} gives a hint.",
)
