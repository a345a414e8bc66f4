"""How to reach each page of the app and each look of the table, for the tests that hold for them all."""

from tests.games.patience.positions import LONG_SPIDER, opened
from tests.ui.table.positions import (
    KINGS_TO_LOSE,
    KINGS_TO_WIN,
    MISSED_WIN,
    REBUILT,
    TRAP,
    full_table,
    kings,
    machiavelli,
    shithead,
)

_SPLIT = machiavelli("5H 2S", "3H 4H 5H 6H 7H")


def _after(keys, **position):
    return lambda start_app, **options: start_app(**position, **options).press(keys)


PAGES = {
    "menu": _after(""),
    "overview": _after("s"),
    "statistics": _after("s enter"),
    "calendar": _after("D left"),
    "achievements": _after("a"),
    "settings": _after("o"),
    "house rules": _after("o tab"),
    "key bindings": _after("o shift+tab"),
    "which key": _after("o shift+tab enter"),
    "puzzles": _after("p"),
    "new game": _after("e n", game="machiavelli", deal=4),
    "asking": _after("d n", game="kings", deal=4),
    "rules": _after("?", game="zodiac", deal=4),
    "keys": _after("? tab", game="machiavelli", deal=4),
    "commands": _after(":", game="machiavelli", deal=4),
    "menu commands": _after(":"),
    "searching": _after(": z z", game="kings", deal=4),
    "log": _after("r a L", game="shithead", deal=4),
    "unseen": _after("c", game="zodiac", deal=4),
    "kings": _after("d", **kings(king1="KC 9C 9H 9S", king2="KH QS JH", reserve1="5D")),
    "zodiac": _after("d H", game="zodiac", deal=4),
    "second phase": _after("1", **TRAP),
    "shithead": _after("right space", **shithead("4C 9H 9S", pile="7S 7H", deck="2C")),
    "machiavelli": _after("e down m 0", game="machiavelli", deal=5),
    "fullest": _after("space right", **full_table(hand=50)),
    "split": _after("right enter enter", **_SPLIT),
    "folded": _after("6", **opened("spider", *LONG_SPIDER, options={"suits": 4})),
    "freecell": _after("1 9 up", game="freecell", deal=1),
    "tutorial": _after("", game="kings", tutorial=True),
    "won": _after("d 1", **KINGS_TO_WIN),
    "lost": _after("d", **KINGS_TO_LOSE),
    "review": _after("d v", **KINGS_TO_LOSE),
    "drill": _after("R", **MISSED_WIN),
    "graded drill": _after("R e", **MISSED_WIN),
    "replay": _after("O right", **REBUILT),
}
