"""The menu: a tile for each game, and below them everything else."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

from cardtui import games
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.games.scene import HUGE, LARGE, MEDIUM, SMALL, Box, Size
from cardtui.store.statistics import summarise
from cardtui.ui import puzzles, starting
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import HEAVY, LIGHT, Canvas, clipped, wrap
from cardtui.ui.inputs import Key
from cardtui.ui.page import Page, Zone
from cardtui.ui.shell import Shell
from cardtui.ui.table.painting import paint_status

_ACROSS, _ON_A_PAGE = 2, 4
_TILE_TEXT = 6


class _Tile(NamedTuple):
    game: Game[Any]
    progress: str
    record: str


class MenuPage(Page):
    def __init__(self, shell: Shell, game: Game[Any] | None = None) -> None:
        super().__init__(shell)
        self.games = [games.find(name) for name in games.names()]
        self.game = self.chosen = self.games.index(game) if game else 0
        """The game last pointed at; and what is pointed at now, counting the games first and then the extras."""
        self.extras: list[tuple[str, Callable[[], object]]] = [
            (f"{each.title} puzzles", partial(puzzles.choose, shell, each)) for each in self.games if each.puzzles
        ]
        self.extras += [("Statistics", self._statistics), ("Settings", self._settings), ("Quit", shell.host.leave)]
        self.tiles: list[_Tile] = []
        self.news = ""

    def shown(self) -> None:
        self.tiles = [self._tile(game) for game in self.games]

    def notify(self, notices: Sequence[str]) -> bool:
        self.news = " ".join(notices)
        return True

    def _tile(self, game: Game[Any]) -> _Tile:
        summary, figures = self.shell.store.summary(game.name), summarise(self.shell.store.results(game.name))
        progress = f"In progress, {count(summary.moves, 'move')}" if summary and summary.moves else ""
        tallies = (f"Won {figures.won} of {figures.played}", f"{figures.assisted.played} assisted")
        record = ", ".join(compress(tallies, (figures.played, figures.assisted.played)))
        return _Tile(game, progress, record or "Not played yet" * (not progress))

    def _statistics(self) -> None:
        from cardtui.ui.pages.statistics import StatisticsPage

        self.shell.open(StatisticsPage(self.shell, self.games[self.game]))

    def _settings(self) -> None:
        from cardtui.ui.pages.settings import SettingsPage

        self.shell.open(SettingsPage(self.shell))

    def _rules(self) -> None:
        from cardtui.ui.pages.help import HelpPage

        game = self.games[self.game]
        self.shell.open(HelpPage(self.shell, game, game.rules(self.shell.settings.house_rules(game))))

    def _choose(self, n: int) -> None:
        self.chosen = n % (len(self.games) + len(self.extras))
        if self.chosen < len(self.games):
            self.game = self.chosen

    def key(self, key: Key) -> None:
        self.news = ""
        if key.name.isascii() and key.name.isdigit() and 0 < int(key.name) <= len(self.games) + len(self.extras):
            self._choose(int(key.name) - 1)
            self.do("select")
        else:
            super().key(key)

    def do(self, action: str) -> None:
        shell, game, tiles = self.shell, self.games[self.game], len(self.games)
        on_tile = self.chosen < tiles
        moves = {
            "left": self.chosen - 1,
            "previous-area": self.chosen - 1,
            "right": self.chosen + 1,
            "next-area": self.chosen + 1,
            "up": (self.chosen - _ACROSS if self.chosen >= _ACROSS else self.chosen) if on_tile else self.game,
            "down": min(self.chosen + _ACROSS, tiles) if on_tile else self.chosen,
        }
        deeds: dict[str, Callable[[], object]] = {
            "select": partial(starting.resume, shell, game) if on_tile else self.extras[self.chosen - tiles][1],
            "new": partial(starting.offer_new, shell, game),
            "draw": partial(starting.offer_daily, shell, game),
            "tutorial": partial(starting.tutorial, shell, game),
            "help": self._rules,
            "back": shell.host.leave,
        }
        if action in moves:
            self._choose(moves[action])
        elif action in deeds:
            deeds[action]()

    def paint(self, canvas: Canvas) -> None:
        self.header(canvas, "cardtui", " · card games for the terminal", "♠ ♥ ♦ ♣")
        room = Box(0, 1, canvas.width, canvas.height - 4)
        size = next(
            (
                s
                for s in (HUGE, LARGE, MEDIUM)
                if 2 * _tile_width(s) + 2 <= room.w and 2 * (s.h + _TILE_TEXT + 2) < room.h
            ),
            SMALL,
        )
        roomy = size != SMALL
        wide, high = min(room.w // 2 - 2 * roomy, _tile_width(size) + 8), size.h + _TILE_TEXT + 2 * roomy
        gap = min(2, (room.h - 2 * high - 1) // 3)
        left, top = (room.w - 2 * wide - 2 * roomy) // 2, room.y + (room.h - 2 * (high + gap) - 1) // 2
        first = self.game - self.game % _ON_A_PAGE
        for n in range(first, min(first + _ON_A_PAGE, len(self.tiles))):
            row, column = divmod(n - first, _ACROSS)
            self._paint_tile(
                canvas, n, Box(left + column * (wide + 2 * roomy), top + row * (high + gap), wide, high), size
            )
        if len(self.games) > _ON_A_PAGE:
            following = first + _ON_A_PAGE if first + _ON_A_PAGE < len(self.games) else 0
            self.button(canvas, canvas.width - 28, 0, "▼ more games", partial(self._choose, following))
        self._paint_extras(canvas, top + 2 * (high + gap) + (not roomy))

        trouble = self.news or self.shell.store.trouble
        guide = self.shell.keymap.fill(
            "Choose with the arrows and {select}, or click. New to a game? {tutorial} teaches it."
        )
        lines = [(line, "bad") for line in wrap(trouble, canvas.width - 2)[:2]] if trouble else [(guide, "muted")]
        paint_status(canvas, canvas.height - 1 - len(lines), lines)
        play = "resume" if self.tiles[self.game].progress else "play"
        buttons = [
            ("select", play if self.chosen == self.game else "open"),
            ("new", "new game"),
            ("draw", "daily deal"),
        ]
        self.footer(canvas, [*buttons, ("tutorial", "tutorial"), ("help", "rules")], [("back", "quit")])

    def _paint_tile(self, canvas: Canvas, n: int, box: Box, size: Size) -> None:
        (game, progress, record), chosen, pad = self.tiles[n], n == self.chosen, int(size != SMALL)
        canvas.frame(box, HEAVY if chosen else LIGHT, "cursor-place" if chosen else "muted-place")
        canvas.write(box.x + 2, box.y, f" {n + 1} {game.title} ", "accent" if chosen else "text title")
        self.zones.append(Zone(box, partial(self.do, "select"), partial(self._choose, n)))
        picture = game.layout(game.rules()).picture(size)
        x = box.x + (box.w - max(slot.box.right for slot in picture)) // 2
        for slot in picture:
            faces.draw(canvas, slot._replace(box=slot.box.moved(x, box.y + 1 + pad)), plain=self.shell.plain)
        y, width = box.y + 1 + size.h + 2 * pad, box.w - 4
        for row, line in enumerate(wrap(game.blurb.rstrip(".") + ".", width)[:2]):
            canvas.write(box.x + 2, y + row, line, "text")
        end = canvas.write(box.x + 2, y + 2, progress, "accent")
        canvas.write(
            end, y + 2, clipped(f"{' · ' * bool(progress and record)}{record}", width - len(progress)), "muted"
        )
        x = box.x + 2
        for action, label in (("select", "Resume" if progress else "Play"), ("new", "New"), ("tutorial", "Tutorial")):
            x = 1 + self.button(canvas, x, y + 3, label, partial(self.do, action), "button" if chosen else "muted")
            self.zones[-1] = self.zones[-1]._replace(hover=partial(self._choose, n))

    def _paint_extras(self, canvas: Canvas, y: int) -> None:
        labels = [f"{n} {label}" for n, (label, _) in enumerate(self.extras, len(self.games) + 1)]
        x = (canvas.width - sum(len(label) + 6 for label in labels) + 2) // 2
        for n, label in enumerate(labels, len(self.games)):
            end = canvas.write(
                x, y, f"► {label} ◄" if n == self.chosen else f"[ {label} ]", "chosen" if n == self.chosen else "text"
            )
            self.zones.append(Zone(Box(x, y, end - x, 1), partial(self.do, "select"), partial(self._choose, n)))
            x = end + 2


def _tile_width(size: Size) -> int:
    return 5 * (size.w + 1) + 9
