"""Statistics, past games and achievements, game by game."""

from __future__ import annotations

import time
from functools import partial
from typing import Any

from cardtui import games
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.games.scene import Box
from cardtui.store.awards import progress
from cardtui.store.ledger import Result
from cardtui.store.statistics import Tally, summarise
from cardtui.ui.drawing.canvas import Canvas, clipped
from cardtui.ui.pages.figures import clock
from cardtui.ui.pages.listing import Listing
from cardtui.ui.shell import Shell
from cardtui.ui.table.review import ReviewPage
from cardtui.ui.table.session import Session

_WIDTH = 78
_COLUMNS = "{:<10}{:>8}{:>6}{:>7}{:>8}{:>9}{:>11}{:>14}"
_WORDS = {"won": "won", "lost": "lost", "drawn": "neither"}
_FORM = {"won": ("▲", "good"), "lost": ("▼", "bad"), "drawn": ("·", "muted")}


class StatisticsPage(Listing):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell)
        self.games = [games.find(name) for name in games.names()]
        self.on_achievements = False
        self.problem = ""
        self._turn_to(self.games.index(game))

    def _turn_to(self, tab: int) -> None:
        self.tab, self.chosen = tab % len(self.games), 0
        game = self.games[self.tab]
        results = self.shell.store.results(game.name)
        self.figures, self.past = summarise(results), results[::-1]
        self.achievements = progress(game, self.shell.store)

    def do(self, action: str) -> None:
        self.problem = ""
        if action in ("left", "right"):
            self._turn_to(self.tab + (1 if action == "right" else -1))
        elif action in ("next-area", "previous-area"):
            self.on_achievements, self.chosen = not self.on_achievements, 0
        elif action in ("cancel", "back"):
            self.shell.close()
        elif action in ("select", "review") and self.past and not self.on_achievements:
            self._review(self.past[self.chosen])
        else:
            self.step(action, len(self.achievements if self.on_achievements else self.past))

    def _review(self, result: Result) -> None:
        if save := self.shell.store.load(result.id, ending=True):
            self.shell.open(ReviewPage(self.shell, Session.resumed(save)))
        else:
            self.problem = "That game's moves cannot be read just now."

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(canvas.whole, "panel")
        self.header(canvas, "Achievements" if self.on_achievements else "Statistics", corner=self.problem, ink="chosen")
        room = Box((canvas.width - _WIDTH) // 2, 4, _WIDTH, canvas.height - 6)
        self.tabs(canvas, room.x + 1, [game.title for game in self.games], self.tab, partial(self._turn_to))
        if self.on_achievements:
            self._paint_achievements(canvas, room)
        else:
            self._paint_record(canvas, room)
        other = ("next-area", "statistics" if self.on_achievements else "achievements")
        review = [("select", "review")] * bool(self.past and not self.on_achievements)
        self.footer(canvas, [("left", "previous tab"), ("right", "next tab"), other, *review], [("cancel", "close")])

    def _paint_record(self, canvas: Canvas, room: Box) -> None:
        figures, x, y = self.figures, room.x + 2, room.y
        heads = ("", "played", "won", "rate", "streak", "longest", "best time", "fewest moves")
        canvas.write(x, y, _COLUMNS.format(*heads), "panel muted")
        tallies: dict[str, Tally] = {
            "unassisted": figures,
            **{f" {level}": each for level, each in figures.by_level.items()},
        }
        for name, tally in (tallies | {"assisted": figures.assisted}).items():
            y += 1
            canvas.write(x, y, _COLUMNS.format(name, *_figures(tally)), "panel text" if tally is figures else "panel")
        canvas.write(x, y + 2, "Recent form", "panel muted")
        canvas.write(x + 13, y + 2, "won", "panel muted")
        canvas.write(x + 13, y + 3, "lost", "panel muted")
        for n, result in enumerate(figures.recent):
            mark, ink = _FORM[result.result]
            canvas.write(
                x + 19 + 2 * n, y + 2 + (result.result != "won"), "○" if result.assisted else mark, f"panel {ink}"
            )
        if any(result.assisted for result in figures.recent):
            canvas.write(room.right - 13, y + 2, "○ assisted", "panel muted")
        canvas.write(x, y + 5, "Past games" if self.past else "No game has been finished yet.", "panel accent")
        for n, box in self.window(canvas, Box(room.x, y + 6, room.w, room.bottom - y - 6), len(self.past)):
            self.row(canvas, box, n, _line(self.past[n]), "", partial(self._review, self.past[n]))

    def _paint_achievements(self, canvas: Canvas, room: Box) -> None:
        for n, box in self.window(canvas, room._replace(h=room.h - 3), len(self.achievements)):
            achievement, have, need, earned = self.achievements[n]
            state = "earned" if earned else f"{have} of {count(need, 'win')}" if need > 1 else ""
            text = f"{'★' if earned else '·'} {achievement.title:<19}{achievement.description}"
            self.row(canvas, box, n, text, state)
        if self.achievements:
            about = self.achievements[self.chosen].achievement.description
            canvas.write(room.x + 2, room.bottom - 2, clipped(about, room.w - 2), "panel text")
            canvas.write(room.x + 2, room.bottom - 1, "Assisted games earn none.", "panel muted")


def _figures(tally: Tally) -> tuple[object, ...]:
    rate = f"{tally.won / tally.played:.0%}" if tally.played else "-"
    best = "-" if tally.best_seconds is None else clock(tally.best_seconds)
    return tally.played, tally.won, rate, tally.streak, tally.best_streak, best, tally.fewest_moves or "-"


def _line(result: Result) -> str:
    day = time.strftime("%Y-%m-%d", time.localtime(result.ended))
    what = f"{_WORDS[result.result]:<8}{count(result.moves, 'move'):>10}{clock(result.seconds):>8}"
    return f"{day}  {f'deal {result.deal}':<14}{what}  {result.level:<7} {'assisted' * result.assisted}"
