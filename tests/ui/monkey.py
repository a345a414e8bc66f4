"""Random keys, clicks, drags and resizes on every screen. `python -m tests.ui.monkey GAME EVENTS` runs it at length."""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from unittest.mock import patch

from textual.widgets import Tooltip

from cardtui.games import find
from cardtui.play.keymap import all_bindable_actions, reset_keys
from cardtui.ui.screens.review import ReviewScreen
from cardtui.ui.screens.table import TableScreen
from cardtui.ui.table.display import display_of
from cardtui.ui.window import fits
from tests.ui.app_player import AppPlayer
from tests.ui.headless_player import HeadlessPlayer

# The club menu is only on a server, and `shared_monkey.py` has its key.
RARE = [key for name, action in all_bindable_actions().items() if name != "club" for key in action.keys] + [
    "pageup",
    "pagedown",
    "home",
    "end",
    "é",
    "y",
]
COMMON = ["enter"] * 8 + [
    "left",
    "right",
    "up",
    "down",
    "space",
    "d",
    "a",
    "e",
    "r",
    "H",
    "H",
    "H",
    "H",
    *"1112345790JQKA",
]
SIZES = [(80, 24), (60, 20), (50, 30)] * 2 + [
    (80, 23),
    (100, 30),
    (120, 40),
    (200, 55),
    (80, 60),
    (170, 24),
    (40, 10),
    (1, 1),
]
WAITS = (0, 0, 0.01, 0.1, 0.6)
"""The seconds between events. Most are shorter than a card's flight or an opponent's pause."""


def check_table(player, is_on_top=True):
    """Assert what must hold after any input. The table is not on top while a dialog or another page covers it."""
    match, presenter, selection, controller = player.match, player.presenter, player.selection, player.controller
    assert sorted(card for pile in match.state.piles.values() for card in pile) == sorted(match.rules.pack)
    assert not presenter.pointer.dragging or (presenter.pointer.pressed and selection.held and is_on_top)
    assert all(presenter.board.slots[slot.spot] == slot for slot in (*selection.held, *selection.marked))
    assert presenter.is_behind or match.outcome or presenter.shown.view == match.view(1)
    stalled = not (controller.to_move or match.outcome or controller.table.bots.busy or presenter.reveal)
    assert controller.drill or not (stalled and is_on_top), "an opponent is to move, and is not thinking"


def _cell_in(boxes, rng):
    x, y, w, h = rng.choice(boxes)
    return x + rng.randrange(w), y + rng.randrange(h)


def _card_corners(board):
    return [slot.box._replace(w=min(3, slot.box.w)) for slot in board.slots.values()]


def run_headless(home, game, events, seed):
    """Give random input to the table's controls alone. Returns how many times the position changed."""
    rng, changes = Random(seed), 0
    player = HeadlessPlayer(home, game, deal=seed, wait_seconds=None)
    with patch("cardtui.play.dealer.Random", lambda *_: Random(rng.random())):
        for _ in range(events):
            before = player.controller.position
            _act_headless(player, rng)
            player.wait(rng.choice(WAITS), run_jobs=rng.random() < 0.4)
            check_table(player)
            assert player.header and player.key_bar and "{" not in (player.result or player.status)
            display_of(player.presenter, player.controls.cursor, fits=None)
            changes += player.controller.position is not before
    player.leave()
    return changes


def _act_headless(player, rng):
    roll, corners = rng.random(), _card_corners(player.board)
    if player.question:
        player.answer(rng.choice(player.question.answers).label)
    elif roll < 0.55:
        player.press(rng.choice(COMMON if roll < 0.45 else RARE))
    elif roll < 0.70:
        player.click(_cell_in(corners, rng), rng.choice((1, 1, 1, 1, 2, 3)), rng.choice((1, 1, 2)))
    elif roll < 0.85:
        player.drag(_cell_in(corners, rng), _cell_in(corners, rng), release=rng.random() < 0.8)
    else:
        player.mouse(rng.choice(("press", "release", "move")), _cell_in(corners, rng), rng.choice((0, 1, 1)))


class Monkey:
    """Gives random input to the whole app. `pages` counts the events by the screen that they left on top."""

    def __init__(self, home, game, seed):
        self.home, self.game, self.rng = home, game, Random(seed)
        self.player = AppPlayer(home, game, deal=seed, wait_seconds=None, animation=True, level=None)
        self.pages = Counter()

    def run(self, events):
        # New deals too come from the seed, so that a fault can be found again.
        with patch("cardtui.play.dealer.Random", lambda *_: Random(self.rng.random())):
            self._run(events)

    def _run(self, events):
        rng = self.rng
        for _ in range(events):
            self._act()
            self.player.wait(rng.choice(WAITS), run_jobs=rng.random() < 0.4)
            if self.player.left:
                self.player.leave()
                self.player = AppPlayer(self.home, self.game, wait_seconds=None, animation=True)
            self._check()
            self._come_back()
        self.player.leave()

    def _somewhere(self):
        screen, rng, (width, height) = self.player.app.screen, self.rng, self.player.size
        boxes = [widget.region for widget in screen.query("*") if widget.region]
        if isinstance(screen, TableScreen | ReviewScreen) and rng.random() < 0.93:
            boxes = _card_corners(getattr(screen, "presenter", screen).shown.board)
        if boxes and rng.random() < 0.85:
            return _cell_in(boxes, rng)
        return rng.randrange(-2, width + 3), rng.randrange(-2, height + 3)

    def _act(self):
        player, rng, roll = self.player, self.rng, self.rng.random()
        if not fits(player.app.size, player.app._smallest_windows) and roll < 0.5:
            player.resize(80, 24)
        elif roll < 0.42:
            player.press(rng.choice(COMMON))
        elif roll < 0.52:
            player.press(rng.choice(RARE))
        elif roll < 0.66:
            player.click(self._somewhere(), rng.choice((1, 1, 1, 1, 2, 3)), rng.choice((1, 1, 2)))
        elif roll < 0.80:
            player.drag(self._somewhere(), self._somewhere(), release=rng.random() < 0.8)
        elif roll < 0.99:
            kind = rng.choice(("press", "release", "move", "move", "move", "wheel-up", "wheel-down"))
            player.mouse(kind, self._somewhere(), rng.choice((0, 1, 1)))
        else:
            player.resize(*rng.choice(SIZES))

    def _check(self):
        player, (width, height) = self.player, self.player.size
        shown = player.text
        assert [len(line) for line in shown.splitlines()] == [width] * height
        # Drawing it all again may dismiss a tooltip.
        if self.rng.random() < 0.2 and not any(tip.display for tip in player.app.screen.query(Tooltip)):
            assert player.call(player.app.refresh).text == shown, f"part of the screen was stale:\n{shown}"
        self.pages[type(player.app.screen).__name__] += 1
        if isinstance(player.table, TableScreen):
            check_table(player, player.at_the_table)

    def _come_back(self):
        """The monkey wanders into other games and rebinds keys; most of its time should go to its own game."""
        player = self.player
        at_home = isinstance(player.table, TableScreen) and player.table.game.name == self.game and player.at_the_table
        if not at_home and player.app.input_queue.is_open and self.rng.random() < 0.04:
            reset_keys(player.settings)
            context = player.app.context
            player.call(context.settings_changed)
            player.call(lambda: context.navigator.open(context.new_games.resume(find(self.game))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), sys.argv[1], int(sys.argv[3]) if len(sys.argv) > 3 else 1)
        monkey.run(int(sys.argv[2]))
        print(f"{sys.argv[1]}: no fault in {sys.argv[2]} events; events by screen: {dict(monkey.pages.most_common())}")
