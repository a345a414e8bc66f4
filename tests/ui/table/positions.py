"""Positions for tests to start from. Each is the keyword arguments for `start`, `start_table` or `start_app`."""

import json
from pathlib import Path

from cardtui.engine import Suit
from cardtui.engine.cards import Card, codes, pack
from cardtui.engine.positions import write_position
from cardtui.games import find, read_record
from cardtui.games.rounds import Rounds
from cardtui.play.game_info import GameInfo
from cardtui.play.seats import Seat
from cardtui.play.table import Table
from cardtui.store.store import Store
from tests.games.hearts.positions import SUITS_APART
from tests.games.zodiac.positions import RULES, ending

GAMES = ("kings", "zodiac", "shithead", "machiavelli")
SIZES = ((80, 24), (120, 40), (200, 55))
NO_AUTO_HOME = "auto-home = false\n"
PEOPLE = ("Ann", "Ben")
FAULTS = Path(__file__).parents[2] / "data/faults"


def _opened(game, piles, options=None, **fields):
    return {"game": game, "record": {"options": options or {}, "start": {"piles": piles, **fields}}}


def from_file(name):
    record = json.loads((FAULTS / name).read_text())
    return {"game": record.pop("game"), "record": record}


def kings(**piles):
    return _opened("kings", {"king1": "KC", "king2": "KH", "king3": "KD", "king4": "KS", **piles})


def zodiac(**piles):
    return _opened("zodiac", piles)


def zodiac_ending(**piles):
    """A game of Zodiac in which every card that is not named has gone home."""
    return {"game": "zodiac", "record": {"start": write_position(RULES, ending(**piles).state)}}


def shithead(hand1, options=None, fields=None, **piles):
    table = {"up1": "KD KH QD", "down1": "3C 3D 3H", "hand2": "AS AH AD", "up2": "JS JH JD", "down2": "6C 6D 6H"}
    return _opened("shithead", {"hand1": hand1, **table, **piles}, options, **{"rest": "burned", **(fields or {})})


def machiavelli(hand1, *melds, options=None, **piles):
    named = {f"meld{number}": meld for number, meld in enumerate(melds, 1)}
    return _opened("machiavelli", {"hand1": hand1, "hand2": "2C 9D", **named, **piles}, options or {"players": 2})


def resume_at(start, position, **options):
    """Resume a game of the player's own at this position. It counts in the statistics, as an opened file does not."""
    _save(start.folder / options.get("home", "home"), position)
    return start(position["game"], **options)


def resume_among_people(start, position, rounds=1, seats=None, **options):
    """Resume a game of several people at one keyboard. Unless there are `seats`, they are the two `PEOPLE`."""
    _save(start.folder / "home", position, GameInfo(rounds=Rounds(rounds)), seats or tuple(map(Seat, PEOPLE)))
    return start(position["game"], **options)


def _save(home, position, *info_and_seats):
    match = read_record({"game": position["game"], **position["record"]}).replay()[0]
    with Store(home, timeout=60) as store:
        Table(find(position["game"]), match, *info_and_seats, store=store).save()
        assert store.flush(timeout=60)


def with_moves(position, *moves):
    return {**position, "record": {**position["record"], "moves": list(moves)}}


_THREE_DEAD = {"king2": "KH 4H 4S 4D", "king3": "KD 6D 6S 6H", "king4": "KS 7S 7H 7D"}
_FULL_RESERVE = {f"reserve{n}": card for n, card in enumerate(["QH", "QS", "QD", "JH", "JS", "JD", "TD"], 1)}
KINGS_TO_WIN = kings(king1="KC 9C 9H", deck="9S", **_THREE_DEAD)
"""The keys `d 1` win this game."""
KINGS_TO_LOSE = kings(king1="KC 2C", deck="9S", **_THREE_DEAD, **_FULL_RESERVE)
"""The key `d` loses this game."""
SHITHEAD_TO_GO_OUT = shithead("9H", {"players": 3}, up1="", down1="", hand3="4S 4H 8C", up3="7S 7H", down3="QS")
"""The player goes out with one card, and two opponents play on."""
RUMMY = machiavelli("8H 2S", "5H 6H 7H", hand2="9H 4D", reserve="KD QD 3S")
FIRST_GOES_OUT = machiavelli("8H", "5H 6H 7H")
FIRST_OF_THREE_GOES_OUT = machiavelli(
    "8H", "5H 6H 7H", hand2="2C", hand3="2D 9C", reserve="KD QC 3S", options={"players": 3, "finish": "first-wins"}
)
"""The first seat wins these with `hand1 8H > meld1` and `end`, and the others follow in the order of their seats."""
LONG_COLUMN = "KC QC QH JH JS TS TD 9D 9C 8C 8H 7H 7S 6S 6D 5D 5C 4C 4H 3H 3S 2S 2D AD AC"

TRAP = zodiac_ending(
    upS="AS 2S 3S 4S 5S 6S",
    downS="KS QS JS TS 9S 8S",
    zodiac1="7S 6S 7S",
    zodiac2="KS QS JS TS 9S 8S",
    zodiac3="AS 2S 3S 4S 5S",
    zodiac4="KH QH JH",
)
"""Both foundations take 7♠, and only the lower one wins."""


MISSED_WIN = with_moves(machiavelli("8H", "5H 6H 7H", hand2="4H", reserve="3H"), "end", "hand2 3H 4H > meld1", "end")
"""A finished game, in which the player could have gone out first."""
REBUILD = ("meld1 8H > new", "hand2 8S 8D > meld2", "end")
REBUILT = with_moves(machiavelli("2S 9C", "5H 6H 7H 8H", hand2="8S 8D KD", reserve="3C 4C 5D 6D"), "end", *REBUILD)
"""The opponent has just taken a card from a run to make a set."""


def full_table(hand=20, melds=46):
    """The fullest Machiavelli table seen in simulated games: 46 melds, of 154 cards in all."""
    shapes = [(1, 3), (4, 3), (7, 3), (10, 4)], [(1, 4), (5, 3), (8, 3), (11, 3)]
    runs = [
        [Card(rank, suit) for rank in range(low, low + length)]
        for shape in shapes
        for suit in Suit
        for low, length in shape
    ]
    sets = [[Card(n % 13 + 1, Suit((n + k) % 4)) for k in range(4 if n < 8 else 3)] for n in range(14)]
    return _around([*runs, *sets][:melds], hand)


def overflowing_table():
    """A table with more than 80x24 can show: 50 cards in hand, and 51 melds of which 12 have been taken apart."""
    melds = [[Card(n % 13 + 1, Suit((n + k) % 4)) for k in range(3)] for n in range(51)]
    position = _around(melds, 50)
    position["record"]["moves"] = [f"meld{n} {meld[0].code} > new" for n, meld in enumerate(melds[:12], 1)]
    return position


def _around(table, hand):
    left = list(pack(4))
    for card in (card for meld in table for card in meld):
        left.remove(card)
    hands = {f"hand{seat}": codes([left.pop(0)]) for seat in (2, 3, 4)}
    cards = (left[::2] + left[1::2])[:hand]
    return machiavelli(codes(cards), *map(codes, table), options={"players": 4}, **hands)


def crowded_shithead(hand=40):
    """A game of five players, of whom the first holds most of the pack."""
    cards = list(pack())
    piles = {"hand1": codes(cards[:hand]), "pile": codes(cards[-1:])}
    piles |= {name: codes(cards[hand + n : hand + n + 1]) for n, name in enumerate(("up1", "down1"))}
    for seat in range(2, 6):
        at = hand + 2 * seat - 2
        piles |= {f"up{seat}": cards[at].code, f"down{seat}": cards[at + 1].code}
    return _opened("shithead", piles, {"players": 5}, rest="hand2")


def fullest(game):
    return {
        "kings": kings(king1=LONG_COLUMN, reserve1="5H"),
        "zodiac": {"game": "zodiac", "deal": 4},
        "shithead": crowded_shithead(),
        "machiavelli": full_table(),
    }[game]


def hearts(*hands, trick="", **start):
    piles = {f"hand{seat}": hand for seat, hand in enumerate(hands, 1)}
    return {"game": "hearts", "record": {"start": {"piles": {**piles, "trick": trick}, **start}}}


HEARTS_TO_PASS = hearts(*SUITS_APART)
LAST_TO_PLAY = hearts("7C TC 7D AH", "2D 3D 4D", "5D 6D 8D", "9D JD 2H", trick="2C 8C 3C", rest="taken2")
"""A trick of Hearts that the player can take or duck."""
