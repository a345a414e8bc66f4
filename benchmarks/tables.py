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
from cardtui.play.table import Table
from cardtui.store.store import Store
from tests.games.patience.positions import record
from tests.ui.table.positions import KINGS_TO_WIN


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


def _hearts() -> dict[str, Any]:
    """The player has all 13 cards, and ends the first trick."""
    hands = (
        "3C 9C KC 4D 8D JD 2S 7S QS 5H 9H JH AH",
        "4C 5C 6C 2D 3D 5D 3S 4S 5S 2H 3H 4H",
        "7C 8C TC 6D 7D 9D 6S 8S 9S 6H 7H 8H",
        "QC TD QD KD AD TS JS KS AS TH QH KH",
    )
    piles = {f"hand{seat}": hand for seat, hand in enumerate(hands, 1)}
    return {"start": {"piles": {**piles, "trick": "2C JC AC"}}}


def _columns(decks: int, lengths: tuple[int, ...], face_down: int) -> dict[str, str]:
    """Columns of shuffled cards. The last card of the first column can go on the second."""
    cards = shuffled(pack(decks), Random(1))
    for card in (Card(5, Suit.HEARTS), Card(6, Suit.SPADES)):
        cards.remove(card)
    piles = {}
    for number, length in enumerate(lengths, 1):
        column, cards = cards[:length], cards[length:]
        piles[f"column{number}"] = codes(column[face_down:])
        if face_down:
            piles[f"down{number}"] = codes(column[:face_down])
    piles["column1"] += " 5H"
    piles["column2"] += " 6S"
    return piles


def _spider() -> dict[str, Any]:
    """All 104 cards are on the table."""
    return {"options": {"suits": 4}, "start": {"piles": _columns(2, (4, 4, 24, 20, 12, 10, 8, 8, 6, 6), 3)}}


def _yukon() -> dict[str, Any]:
    return {"start": {"piles": _columns(1, (4, 4, 20, 8, 6, 4, 4), 2)}}


def _klondike() -> dict[str, Any]:
    """One column is as long as it can be, but for its ace."""
    columns = ("3C|5H", "4D|6S", "AC AD 2C 2D 3D 4C|KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H", "7C|KD QC JD TC 9D")
    return record(*columns, "8C 9C|JH", "TD QD KC|7D", "5C 5D 6C 6D|8S")


def _freecell() -> dict[str, Any]:
    """One column has 16 cards."""
    columns = ("AS 2S 5H", "AH 3H 6S", "AC AD 2C 2D 3D 4C KS QH JS TH 9S 8H 7S 6H 5S 4H", "7C 2H KD QC JD TC 9D")
    return record(*columns, "8C 9C 3S 4S JH", "TD QD KC 3C 4D 7D", "5C 5D 6C 6D 8S QS", "KH JC TS 9H 8D 7H")


_TYPED = {
    "kings": _kings,
    "shithead": _shithead,
    "machiavelli": _machiavelli,
    "hearts": _hearts,
    "klondike": _klondike,
    "freecell": _freecell,
    "spider": _spider,
    "yukon": _yukon,
}


def fullest(name: str) -> Match[Any]:
    if name in _TYPED:
        return read_record({"game": name, **_TYPED[name]()}).replay()[0]
    # The other patiences are dealt. All of Zodiac's piles always show, so it gets a long history to resume.
    match = Match.dealt(find(name).rules(), 1)
    for _ in range(500 if name == "zodiac" else 0):
        match.play(match.rules.parse("draw"))
    return match


def about_to_win() -> Match[Any]:
    """A game of Kings that the keys `d 1` win."""
    return read_record({"game": "kings", **KINGS_TO_WIN["record"]}).replay()[0]


def save_in(home: Path, name: str, match: Match[Any], assisted: bool = True) -> None:
    """In an assisted game, neither undo nor a hint asks a question first."""
    home.mkdir()
    (home / "settings.toml").write_text('animation = false\npace = "slow"\n')
    game = find(name)
    with Store(home) as store:
        store.set_flag(f"visited {name}", "yes")
        Table(game, match, GameInfo(game.default_level, assisted=assisted), store=store).save()
