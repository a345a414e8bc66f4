"""The deals and positions that these tests start from, and the moves that they play."""

from itertools import islice

from cardtui import games
from cardtui.engine import Move
from tests.pictures.positions import recorded_match

DEALS = {"kings": 12, "zodiac": 4, "shithead": 4, "machiavelli": 4}
"""The deals of the two patiences are those of their recorded games, whose moves the tests play."""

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


def match_of(game, record):
    match, refused = games.read_record({"game": game, **record}).replay()
    assert not refused
    return match


def moves_for(match):
    """Yield the player's moves to the end of the game. Each must be made before the next is asked for."""
    game = games.find(match.rules.name)
    if not game.levels:
        yield from recorded_match(game.name).moves[match.at :]
        return
    if game.name == "shithead" and not match.at:
        yield Move("swap", cards=(match.state["hand1"][-1], match.state["up1"][0]))
    coach = game.coach(match.rules)
    level = "hard" if game.name == "machiavelli" else "normal"
    while not match.outcome:
        yield from coach.play(match.view(), level, match.rng())


def play(method, count=None):
    """Make `count` of the player's moves, or all that are left, and check the real screen after each but a draw."""
    running = method.running
    for move in islice(moves_for(running.match), count):
        method.make(move)
        if move.action != "draw":
            running.wait_for_table()
    running.wait_for_table()
