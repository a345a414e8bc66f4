"""What to play, worked out with the engine so that no test depends on a coach's taste."""

from cardtui import games
from cardtui.engine import Move

DEALS = {"kings": 1, "zodiac": 4, "shithead": 4, "machiavelli": 4}

TABLE_TO_REBUILD = {
    "options": {"players": 2},
    "start": {
        "piles": {
            "reserve": "4D 9S KH 6C",
            "hand1": "QS QD 5H 2C",
            "hand2": "3S 7S JH KD",
            "meld1": "3H 4H 5H 6H 7H",
            "meld2": "9C TC JC QC",
        }
    },
}
SPLIT_AND_BORROW = ["meld1 6H 7H > new", "hand1 5H > meld3", "hand1 QS QD > new", "meld2 QC > meld4", "end"]


def moves_for(match):
    """The player's moves to the end of the game. Each must be made before the next is asked for."""
    game = games.find(match.rules.name)
    coach = game.coach(match.rules)
    if not game.levels:
        solution = coach.solve(match.state)
        assert solution.winnable
        yield from solution.moves
        return
    if game.name == "shithead" and not match.at:
        yield Move("swap", cards=(match.state["hand1"][-1], match.state["up1"][0]))
    level = "hard" if game.name == "machiavelli" else "normal"
    while not match.outcome:
        yield from coach.play(match.view(), level, match.rng())


def play(hands, until=lambda: False):
    """Play on, looking at the screen after each move but a turn of the stock."""
    seat = hands.seat
    for move in moves_for(seat.match):
        if until():
            break
        hands.make(move)
        if move.action != "draw":
            seat.look()
    seat.look()
