"""Choosing and starting puzzles, and remembering which are solved."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardtui.games import Game
from cardtui.games.game import Puzzle
from cardtui.store.store import Store
from cardtui.ui import starting
from cardtui.ui.pages.new_game import WhichPuzzle
from cardtui.ui.pages.waiting import WaitingPage
from cardtui.ui.shell import Shell
from cardtui.ui.table.session import PUZZLE, Session


def _solved(store: Store, game: Game[Any]) -> set[int]:
    return {int(word) for word in (store.flag(f"puzzles {game.name}") or "").split() if word.isdecimal()}


def note_solved(store: Store, session: Session) -> None:
    solved = _solved(store, session.game) | {session.puzzle}
    store.set_flag(f"puzzles {session.game.name}", " ".join(map(str, sorted(solved))))


def choose(shell: Shell, game: Game[Any]) -> None:
    solved, save = _solved(shell.store, game), shell.store.current(game.name, PUZZLE)
    suggested = Session.resumed(save).puzzle if save else max(solved, default=0) + 1
    shell.open(WhichPuzzle(shell, game, suggested, len(solved), partial(start, shell, game)))


def start(shell: Shell, game: Game[Any], number: int) -> None:
    if save := shell.store.current(game.name, PUZZLE):
        if (session := Session.resumed(save)).puzzle == number:
            starting.sit_down(shell, session, f"{game.puzzles}: back where you left off.")
            return
        shell.store.give_up(save.id)

    def ready(found: Puzzle[Any]) -> None:
        title = f"puzzle {number}, {found.grade}"
        session = Session(game, found.record.replay()[0], game.default_level, counted=False, puzzle=number, title=title)
        starting.sit_down(shell, session, found.goal)

    shell.show(WaitingPage(shell, f"Making puzzle {number}…"))
    shell.think(partial(game.puzzle, number), ready)
