"""Each game at its fullest, saved in a home folder so that starting the program resumes it."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from cardtui.engine import Card, Match, Suit, pack
from cardtui.engine.cards import codes
from cardtui.engine.chance import shuffled
from cardtui.games import find, read_record
from cardtui.play.game_info import GameInfo
from cardtui.play.seat_view import SeatView
from cardtui.play.table import Table
from cardtui.store.store import Store


def _kings() -> dict[str, Any]:
    piles = {
        "king1": "KC QC QH JS JH TS TH 9S 9H 8S 8H 7S 7H 6S 6H 5S 5H 4S 4H 3S 3H",
        "king2": "KH QD QS JD JC TD",
        "king3": "KD TC 9D 9C 8D",
        "king4": "KS 8C 7D 7C",
        "reserve1": "2H",
        "reserve2": "6C",
    }
    return {"start": {"piles": piles}}


def _shithead() -> dict[str, Any]:
    cards = sorted(pack(), key=lambda card: card.rank != 7)[::-1]
    piles = {"hand1": codes(cards[:40]), "up1": codes(cards[40:41]), "down1": codes(cards[41:42])}
    for n, seat in enumerate(range(2, 6)):
        piles |= {f"hand{seat}": cards[42 + 2 * n].code, f"up{seat}": cards[43 + 2 * n].code}
    return {"options": {"players": 5}, "start": {"piles": piles, "rest": "pile"}}


def _machiavelli() -> dict[str, Any]:
    """46 melds of 154 cards, and 20 in hand."""
    runs = [[Card(low + n, suit) for n in range(4)] for suit in Suit for low in (1, 2, 5, 6)]
    runs += [[Card(low + n, suit) for n in range(3)] for suit in Suit for low in (1, 6, 9, 11)]
    ranks = (13, 12, 11, 10, 13, 12, 11, 10, 4, 5, 9, 13, 12, 1)
    sets = [[Card(rank, Suit((n + k) % 4)) for k in range(3)] for n, rank in enumerate(ranks)]
    melds = [*runs, *sets]
    left = list((Counter(pack(4)) - Counter(card for meld in melds for card in meld)).elements())
    hand = left[::2][:20]
    others = list((Counter(left) - Counter(hand)).elements())
    piles = {f"meld{n}": codes(meld) for n, meld in enumerate(melds, 1)}
    piles |= {"hand1": codes(hand), **{f"hand{seat}": codes(others[seat::4][:7]) for seat in (2, 3, 4)}}
    return {"start": {"piles": piles}}


def _spider() -> dict[str, Any]:
    """All 104 cards are on the table, and the longest columns are folded."""
    cards = shuffled(pack(2), Random(1))
    for card in (Card(5, Suit.HEARTS), Card(6, Suit.SPADES)):
        cards.remove(card)
    piles = {}
    for number, length in enumerate((4, 4, 24, 20, 12, 10, 8, 8, 6, 6), 1):
        column, cards = cards[:length], cards[length:]
        piles |= {f"down{number}": codes(column[:3]), f"column{number}": codes(column[3:])}
    piles["column1"] += " 5H"
    piles["column2"] += " 6S"
    return {"options": {"suits": 4}, "start": {"piles": piles}}


def fullest(name: str) -> Match[Any]:
    if name != "zodiac":
        typed = {"kings": _kings, "shithead": _shithead, "machiavelli": _machiavelli, "spider": _spider}[name]()
        return read_record({"game": name, **typed}).replay()[0]
    # All of Zodiac's piles always show, so what makes it heavy is a long history to resume.
    game = find(name)
    match = Match.dealt(game.rules(), 1)
    for _ in range(500):
        match.play(match.rules.parse("draw"))
    return match


def prepare(name: str, home: Path) -> SeatView:
    home.mkdir()
    (home / "settings.toml").write_text('animation = false\npace = "slow"\n')
    game = find(name)
    with Store(home) as store:
        store.set_flag(f"visited {name}", "yes")
        table = Table(game, fullest(name), GameInfo(game.default_level, assisted=True), store=store)
        table.save()
    return table.seat_view(table.owner)
