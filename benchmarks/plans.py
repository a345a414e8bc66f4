"""What the speed benchmark presses in each game, and on the way to each page."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.programs import Size
from cardtui.play.board import DIRECTIONS
from tests.ui.headless_player import HeadlessPlayer


class GameKeys(NamedTuple):
    move: str
    """Keys of which the last makes a move, separated by blanks."""
    pile: str
    """Where a drag begins, unless the game has no use for dragging."""
    turns: str
    """Keys that play a few turns of any deal, with no blanks."""


_COLUMNS = GameKeys("1 2", "column1", "1234d" * 5)
GAMES = {
    "kings": GameKeys("1 1", "reserve1", "d\r" * 4),
    "zodiac": GameKeys("d", "waste", "f1" * 5),
    "shithead": GameKeys("enter enter", "hand1", "r" + "at" * 5),
    "machiavelli": GameKeys("4 0", "hand1", "4\re" * 5),
    "hearts": GameKeys("enter", "hand1", "\rl\rl\r\r\r\r\r"),
    "klondike": _COLUMNS,
    "freecell": _COLUMNS._replace(turns="1a2a3a"),
    "spider": _COLUMNS,
    "yukon": _COLUMNS._replace(turns="1234" * 5),
    "golf": _COLUMNS._replace(move="d", pile=""),
    "pyramid": _COLUMNS._replace(move="d", pile=""),
    "tripeaks": _COLUMNS._replace(move="d", pile=""),
    "seahaven": _COLUMNS._replace(move="1 r", turns="1a2a3a"),
    "thieves": _COLUMNS._replace(move="d"),
}
"""Two games stand for all those that are files: one with the indicator, and the one with the most piles."""


class Step(NamedTuple):
    key: str
    page: str = ""
    """The page that the key opens. A step without one is not timed."""
    word: str = ""
    """A word that proves that the page has opened, in any case."""


ABOUT_TO_WIN = "about to win"
_MENU = Step("q", "menu", "resume")
ROUTES = (
    ("zodiac", (_MENU, Step("s", "overview", "won"), Step("enter", "statistics", "figures"))),
    ("zodiac", (_MENU, Step("D", "calendar", "streak"))),
    ("zodiac", (_MENU, Step("a", "achievements", "achievements"))),
    ("zodiac", (_MENU, Step("o", "settings", "colours"))),
    ("machiavelli", (Step("?", "help", "keys"),)),
    ("zodiac", (Step("L", "log", "moves"),)),
    ("machiavelli", (Step("ctrl+p", "palette", "hint"),)),
    ("klondike", (Step("c", "unseen cards", "cards"),)),
    ("machiavelli", (Step("n", "new game", "players"),)),
    ("zodiac", (Step("R", "a question", "?"),)),
    (ABOUT_TO_WIN, (Step("d"), Step("1", "the result", "review"), Step("v", "review", "review"))),
)
"""The table at which each route begins, and its steps. Each is taken in a new app, so that every opening is a first."""


class Plan(NamedTuple):
    cursor: tuple[str, str]
    """Two arrow keys that take the cursor to a neighbour and back."""
    move: list[str]
    grab: tuple[int, int] | None
    """The cell at which a drag begins."""


def plan_for(game: str, home: Path, size: Size) -> Plan:
    """Work the plan out from the layout at this size, and check that its move is made."""
    keys = GAMES[game]
    with TemporaryDirectory() as folder:
        player = HeadlessPlayer(shutil.copytree(home, Path(folder, "home")), game, size=size, wait_seconds=None)
        try:
            stops = (slot for slot in player.board.scene.slots(keys.pile) if slot.stop)
            grab = player.at(*next(stops).spot) if keys.pile else None
            plan = Plan(_there_and_back(player), keys.move.split(), grab)
            before = player.match.at
            if player.press(keys.move).match.at == before:
                raise LookupError(f"the keys {keys.move!r} make no move in {game}")
            return plan
        finally:
            player.leave()


def _there_and_back(player: HeadlessPlayer) -> tuple[str, str]:
    step, start = player.selection.step, player.cursor
    for there, back in (("right", "left"), ("left", "right"), ("up", "down"), ("down", "up")):
        neighbour = step(start, *DIRECTIONS[there])
        if neighbour != start and step(neighbour, *DIRECTIONS[back]) == start:
            return there, back
    raise LookupError("no two arrow keys take the cursor away and back")
