"""Random keys, clicks, drags and resizes on every page. `python -m tests.ui.monkey GAME EVENTS` runs it at length."""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from cardtui.store.keys import ACTIONS
from cardtui.ui import starting
from cardtui.ui.table.page import TablePage
from cardtui.ui.table.view import TableView
from tests.ui.player import Player

RARE = [key for action in ACTIONS.values() for key in action.keys] + ["pageup", "pagedown", "home", "end", "é", "y"]
COMMON = ["enter"] * 8 + ["left", "right", "up", "down", "space", "d", "a", "e", "r", "H", "H", "H", "H", *"1112345790"]
SIZES = [(80, 24)] * 4 + [(81, 25), (100, 30), (120, 40), (200, 55), (80, 60), (170, 24), (40, 10), (1, 1)]


class Monkey:
    def __init__(self, home, game, seed):
        self.game, self.rng = game, Random(seed)
        self.player = Player(home, game, deal=seed, patience=None, level=None)
        self.pages = Counter()
        self.pointer = 0, 0

    def run(self, events):
        player, rng = self.player, self.rng
        for _ in range(events):
            self._act()
            # Often less than a card's flight or an opponent's pause, and often without finishing a thought.
            player.host.wait(rng.choice((0, 0, 0.01, 0.1, 0.6)), think=rng.random() < 0.4)
            self._check()
            self._come_back()
        player.leave()

    def _somewhere(self):
        shell, rng = self.player.shell, self.rng
        boxes = [zone.box for zone in shell.page.zones]
        if isinstance(shell.page, TableView) and rng.random() < 0.93:
            boxes = [slot.box for slot in shell.page.board.slots.values()]
        if boxes and rng.random() < 0.85:
            box = rng.choice(boxes)
            return box.x + rng.randrange(min(3, box.w)), box.y + rng.randrange(box.h)
        return rng.randrange(-2, shell.width + 3), rng.randrange(-2, shell.height + 3)

    def _act(self):
        player, rng, roll = self.player, self.rng, self.rng.random()
        if player.shell.too_small and roll < 0.5:
            player.shell.resize(80, 24)
        elif roll < 0.42:
            player.shell.key(rng.choice(COMMON))
        elif roll < 0.52:
            player.shell.key(rng.choice(RARE))
        elif roll < 0.66:
            player.click(self._somewhere(), rng.choice((1, 1, 1, 1, 2, 3)), rng.choice((1, 1, 2)))
        elif roll < 0.80:
            player.drag(self._somewhere(), self._somewhere(), release=rng.random() < 0.8)
        elif roll < 0.99:
            kind = rng.choice(("press", "release", "move", "move", "move", "wheel-up", "wheel-down"))
            player.mouse(kind, self._somewhere(), rng.choice((0, 1, 1)))
        else:
            player.shell.resize(*rng.choice(SIZES))

    def _check(self):
        shell = self.player.shell
        canvas = shell.paint()
        assert [len(row) for row in canvas.rows] == [shell.width] * shell.height
        self.pages[type(shell.page).__name__] += 1
        table = shell.pages[0]
        if isinstance(table, TablePage):
            match, pointer = table.session.match, table.pointer
            assert sorted(card for pile in match.state.piles.values() for card in pile) == sorted(match.rules.pack)
            assert not pointer.dragging or (pointer.pressed and table.grip.held and shell.page is table)
            assert all(table.board.slots[slot.spot] == slot for slot in (*table.grip.held, *table.grip.marked))
            assert table.look or table.view == match.view(1)
            stalled = not (table.session.to_move or match.outcome or table.opponents.busy or table.look)
            assert not (stalled and shell.page is table), "an opponent is to move, and is not thinking"

    def _come_back(self):
        """The monkey wanders into other games and rebinds keys; most of its time should go to its own game."""
        shell, rng = self.player.shell, self.rng
        table = shell.pages[0]
        away = not isinstance(table, TablePage) or table.session.game.name != self.game or len(shell.pages) > 1
        if away and not shell.impatient and rng.random() < 0.04:
            shell.settings.reset_keys()
            shell.apply_settings()
            starting.resume(shell, starting.find(self.game))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), sys.argv[1], int(sys.argv[3]) if len(sys.argv) > 3 else 1)
        monkey.run(int(sys.argv[2]))
        print(f"{sys.argv[1]}: no fault in {sys.argv[2]} events; events by page: {dict(monkey.pages.most_common())}")
