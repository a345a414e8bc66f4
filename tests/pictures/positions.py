"""Games that are written down move by move in `games/`, so that pictures of them outlast any change to a coach."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardtui import games
from cardtui.engine import Record
from cardtui.play.game_info import GameInfo
from cardtui.play.table import Table
from cardtui.store.saves import DAILY, Save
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


def save_months_of_klondike(home):
    """Save a made-up history: a game a day, most of them daily deals, by a player who gets better."""
    game, rng, days = games.find("klondike"), Random(5), 160
    home.mkdir(exist_ok=True)
    with Store(home, timeout=60) as store:
        for n in range(days):
            rules, day = game.rules({"draw": rng.choice((1, 1, 3))}), date.today() - timedelta(days - n)
            deal, won = game.deal_of_the_day(rules, day), rng.random() < 0.15 + 0.7 * n / days
            how = {"seconds": rng.uniform(200, 700), "moves": rng.randint(98, 160), "assisted": rng.random() < 0.2}
            if rng.random() < 0.8:
                how |= {"slot": DAILY, "extras": {"daily": str(day)}}
                store.earn("daily klondike", [str(day)])
            result, score = ("won", rng.randint(520, 690)) if won else ("lost", rng.randint(40, 300))
            record = Record(rules, rules.deal(deal), (), deal)
            with patch("cardtui.store.store.time.time", return_value=datetime(*day.timetuple()[:3], 20).timestamp()):
                store.save(Save(str(n), game.name, record, 0, result=result, over=True, score=score, **how))
        assert store.flush(timeout=60)
