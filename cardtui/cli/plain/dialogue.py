"""One line from the player, and the answer to it."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from cardtui.cli.plain.commentary import Commentary
from cardtui.cli.plain.lines import QUIT, Lines
from cardtui.cli.plain.spoken import mentions, spoken
from cardtui.cli.plain.tables import Tables
from cardtui.cli.plain.typed_move import MoveReader, NoMove
from cardtui.cli.rules import typeset
from cardtui.engine import Refusal, Unreadable
from cardtui.engine.errors import quoted
from cardtui.games.coach import Advice
from cardtui.games.layout import Play
from cardtui.games.manual import manual
from cardtui.play.controller import Controller, Loss, following
from cardtui.play.indicator import WinnableIndicator
from cardtui.play.request import Request
from cardtui.play.scheduler import BlockingScheduler
from cardtui.play.table import Table
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.suspension import SUSPENSION


class Dialogue:
    def __init__(self, request: Request, lines: Lines, store: Store, settings: Settings) -> None:
        self._lines, self._say, self._store, self._settings = lines, lines.say, store, settings
        self._scheduler = BlockingScheduler(SUSPENSION.seconds)
        self._tables = Tables(request, store, settings, self._scheduler, lines.say)
        self._move_reader = MoveReader()
        self._seated: Controller | None = None
        self._hint: tuple[object, Advice] | None = None
        self._trouble: str | None = None
        self._last_line = ""
        """If it left the player at the same table. A costly command must be typed twice."""

    def close(self) -> None:
        """Leave the table, which saves its clock."""
        self._tables.close()
        if self._seated:
            self._seated.leave()

    def run(self) -> None:
        self._say("Type a move, or help. A hint, or undoing past a card that you have seen, makes a game assisted.")
        self._sit_down(self._tables.first())
        self._tell_trouble()
        while (line := self._lines.read()) and line.lower() not in QUIT:
            if saved := self._tables.in_place_of(self._table):
                self._sit_down(saved)
            else:
                self._take_turn(line)
            self._tell_trouble()

    def _take_turn(self, line: str) -> None:
        table, before, assisted = self._table, self._controller.position, self._table.info.assisted
        self._answer(line)
        self._last_line = line.lower() if table is self._table else ""
        if table is not self._table:
            return
        if table.info.assisted and not assisted:
            self._say("This game is now assisted: it counts apart, earns no achievement and ends a streak.")
        if before is not self._controller.position:
            self._scheduler.run()
            self._say(*self._commentary.take_news())
            self._tell_what_next(in_full=False)

    def _sit_down(self, table: Table | None) -> None:
        if table is None:
            return
        if self._seated:
            self._seated.leave()
        self._table = table
        self._controller = self._seated = Controller(table)
        self._commentary = Commentary(self._controller, self._store, self._settings)
        self._winnable = WinnableIndicator(self._controller, self._settings, lambda: None, self._tell_why_lost)
        self._say(self._commentary.title())
        self._controller.arrive()
        self._scheduler.run()
        self._say(*self._commentary.take_news(with_changes=False))
        self._look()

    # Lines.

    def _words(self) -> dict[str, Callable[[], object]]:
        commentary = self._commentary
        return {
            "look": self._look,
            "help": lambda: self._say(*commentary.help()),
            "moves": lambda: self._say(*commentary.moves()),
            "hint": partial(self._ask, self._controller.ask_hint),
            **({"peek": partial(self._ask, self._controller.ask_peek)} if self._table.game.peeks else {}),
            "go": self._follow_hint,
            "undo": self._undo,
            "undo turn": self._undo_turn,
            "redo": self._redo,
            "unseen": lambda: self._say(commentary.unseen()),
            "rules": self._tell_rules,
            "new": lambda: self._sit_down(self._tables.new(self._table, self._last_line == "new")),
            "restart": lambda: self._sit_down(self._tables.restart(self._table, self._last_line == "restart")),
            "resume": lambda: self._sit_down(self._tables.resume()),
            **{action: partial(self._command, action) for action in commentary.commands},
        }

    def _answer(self, line: str) -> None:
        typed, words = "help" if line == "?" else line.lower(), self._words()
        if typed in words:
            words[typed]()
        elif typed.startswith("look "):
            self._look_for(typed.removeprefix("look "))
        else:
            self._move(line)

    def _move(self, line: str) -> None:
        try:
            moves = self._move_reader.read(line, self._controller, self._commentary.narrator)
        except NoMove:
            known = [*self._words(), *self._controller.rules.actions, "quit"]
            close = get_close_matches(line.lower()[:20], known, n=1)
            advice = f"Did you mean {close[0]}?" if close else "Type help for both."
            self._say(f"{quoted(line)} is no move and no command. {advice}")
        except Unreadable as error:
            self._lines.complain(error)
        else:
            for move in moves:
                if not self._play(Play((move,))):
                    break

    def _command(self, action: str) -> None:
        layout, view = self._controller.layout, self._controller.view()
        scene = layout.scene(view, 80, 20)
        reply = self._controller.out_of_turn() or layout.act(action, view, scene, next(scene.slots()), ())
        assert isinstance(reply, Play | Refusal)
        self._play(reply)

    def _play(self, play: Play | Refusal) -> bool:
        refusal = play if isinstance(play, Refusal) else self._controller.play(play)
        if refusal:
            self._say(f"Not allowed. {refusal.reason}")
        return not refusal

    def _undo(self) -> None:
        at = self._controller.last_decision()
        if at is None:
            self._say("There is nothing to undo.")
        else:
            self._go_to(at, f"Undone: {self._controller.told(at)}")

    def _undo_turn(self) -> None:
        at = self._controller.turn_start()
        if not self._controller.layout.long_turns:
            self._undo()
        elif at == self._controller.at:
            self._say("You have moved nothing this turn.")
        else:
            self._go_to(at, "The table is as it was when your turn began.")

    def _redo(self) -> None:
        at = self._controller.next_decision()
        if at is None:
            self._say("There is nothing to redo.")
        else:
            self._go_to(at, f"Redone: {self._controller.told(self._controller.at)}")

    def _go_to(self, at: int, said: str) -> None:
        refusal = self._controller.go_to(at)
        self._say(refusal.reason if refusal else said)

    def _ask(self, ask: Callable[[Callable[[Advice], object]], None]) -> None:
        if refusal := self._controller.out_of_turn():
            self._say(refusal.reason)
            return
        ask(self._tell_hint)
        self._scheduler.run()

    def _tell_hint(self, advice: Advice) -> None:
        self._hint = self._controller.position, advice
        if advice.moves:
            self._say(f"Hint: {advice.reason}", "Typing go plays this:", *map(str, advice.moves))
        else:
            self._say(advice.reason)

    def _follow_hint(self) -> None:
        position, advice = self._hint or (None, None)
        if not advice or position is not self._controller.position:
            self._say("There is no hint to play. Type hint first.")
            return
        for move in advice.moves:
            if not self._play(following(advice, move)):
                break

    # Telling.

    def _tell_what_next(self, in_full: bool) -> None:
        self._winnable.update()
        self._scheduler.run()
        if self._winnable.lost:
            self._say("The game cannot be won from here.")
        self._say(*self._commentary.what_next(in_full))

    def _tell_why_lost(self, loss: Loss) -> None:
        if loss.by_the_last_move:
            self._say(f"That loses the game{loss.why and ': '}{loss.why}.")

    def _tell_trouble(self) -> None:
        told, self._trouble = self._trouble, self._store.trouble
        self._say(*self._store.notices())
        if self._trouble != told:
            self._say(self._trouble or "Play is being saved again.")

    def _look(self) -> None:
        self._say(*self._commentary.position())
        self._tell_what_next(in_full=True)

    def _look_for(self, wanted: str) -> None:
        for lines in (self._commentary.position(), self._commentary.prompt()):
            if found := [line for line in lines if mentions(line, wanted)]:
                self._say(*found)
                return
        self._say(f"Nothing that you can see matches {quoted(wanted)}. Type look alone for everything.")

    def _tell_rules(self) -> None:
        text = manual(self._table.game, self._controller.rules.options)
        self._lines.out.write(typeset(self._lines.out, spoken(text)))
