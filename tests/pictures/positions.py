"""Games that are written down move by move in `games/`, so that pictures of them outlast any change to a coach."""

import json
from pathlib import Path

from cardtui import games
from cardtui.play.game_info import GameInfo
from cardtui.play.table import Table
from cardtui.store.store import Store

RECORDS = Path(__file__).with_name("games")
MID_GAME = {"kings": 38, "zodiac": 80, "shithead": 32, "machiavelli": 55}
"""For each game, a number of moves after which the player is to move at a lively table."""
FULL_TABLE = 294
"""After so many moves of the Machiavelli game, the player is to move and 41 melds are on the table."""


def recorded_match(game, at=None):
    """Replay the recorded game up to move `at`, or to its end."""
    record = json.loads((RECORDS / f"{game}.json").read_text(encoding="utf-8"))
    match, refused = games.read_record(record | {"moves": record["moves"][:at]}).replay()
    assert not refused, refused
    return match


def save_match(home, match, seconds=0):
    """Save the match as if it had been played in this home."""
    game = games.find(match.rules.name)
    home.mkdir(exist_ok=True)
    with Store(home, timeout=60) as store:
        Table(game, match, GameInfo(game.default_level, seconds=seconds), store=store).save()
        store.set_flag(f"visited {game.name}", "yes")
        assert store.flush(timeout=60)


def save_history(home):
    """Save one finished game of each kind, and two that are in progress."""
    for game, seconds in (("kings", 214), ("zodiac", 1130), ("shithead", 405), ("machiavelli", 1520)):
        save_match(home, recorded_match(game), seconds)
    for game in ("zodiac", "machiavelli"):
        save_match(home, recorded_match(game, MID_GAME[game]), 300)
