"""One line from the player, and the answer to it."""

from __future__ import annotations

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from cardtui import games
from cardtui.cli.plain.commentary import Commentary
from cardtui.cli.plain.lines import QUIT, Lines
from cardtui.cli.plain.spoken import mentions, spoken
from cardtui.cli.plain.typed_move import NoMove, typed_move
from cardtui.cli.rules import typeset
from cardtui.engine import Refusal, Unreadable
from cardtui.engine.errors import quoted
from cardtui.games.coach import Advice
from cardtui.games.layout import Play
from cardtui.games.manual import manual
from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.table.chair import Chair, following
from cardtui.table.dealer import Dealer
from cardtui.table.scheduler import Errands
from cardtui.table.table import Table
from cardtui.terminal.suspension import SUSPENSION
from cardtui.ui.play.winnable import Winnable
from cardtui.ui.request import Request


class Dialogue:
    def __init__(self, request: Request, lines: Lines, store: Store, settings: Settings) -> None:
        assert request.game
        self._request, self._game = request, games.find(request.game)
        self._lines, self._say, self._store, self._settings = lines, lines.say, store, settings
        self._errands = Errands(SUSPENSION.seconds)
        self._dealer = Dealer(store, settings, self._errands)
        self._options, self._level = request.terms_for(self._game, settings)
        self._hint: tuple[object, Advice] | None = None
        self._trouble: str | None = None
        self._asked_for_new = False
        self._behind: Table | None = None
        """The saved game that has turned up while the player moved in its stand-in."""

    def run(self) -> None:
        self._say("Type a move, or help. A hint, or undoing past a card that you have seen, makes a game assisted.")
        self._sit_down(self._first_table())
        self._tell_trouble()
        while (line := self._lines.read()) and line.lower() not in QUIT:
            if not self._end_stand_in():
                self._take_turn(line)
            self._tell_trouble()

    def _take_turn(self, line: str) -> None:
        table, before, assisted = self._table, self._chair.position, self._table.terms.assisted
        self._answer(line)
        self._asked_for_new = line.lower() == "new" and table is self._table
        if table is not self._table:
            return
        if table.terms.assisted and not assisted:
            self._say("This game is now assisted: it counts apart, earns no achievement and ends a streak.")
        if before is not self._chair.position:
            self._errands.run()
            self._say(*self._commentary.take_news())
            self._tell_what_next(in_full=False)

    # Tables.

    def _first_table(self) -> Table:
        request, game, dealer = self._request, self._game, self._dealer
        if request.record:
            return dealer.open_record(game, request.record, self._level)
        if request.puzzle:
            return self._puzzle(request.puzzle)
        if request.daily:
            self._give_up()
            return dealer.deal_daily(game, self._options, self._level)
        if request.new or request.deal is not None:
            self._give_up()
            return dealer.deal(game, self._options, self._level, request.deal)
        table = dealer.resume(game)
        if table and request.differs_from(table):
            if not dealer.close_unplayed(table):
                self._say("This game was begun with other rules or opponents. To give it up, type new.")
                return table
        elif table:
            self._options, self._level = table.match.rules.options, table.terms.level
            return table
        return dealer.deal_first(game, self._options, self._level)

    def _puzzle(self, number: int) -> Table:
        self._say(f"{self._game.puzzles}, in one turn.")
        dealer, game = self._dealer, self._game
        return dealer.resume_puzzle(game, number) or dealer.set_puzzle(game, number, game.puzzle(number))

    def _sit_down(self, table: Table) -> None:
        self._table, self._chair, self._behind = table, Chair(table), None
        self._commentary = Commentary(self._chair)
        self._winnable = Winnable(self._chair, self._settings, lambda _: None)
        self._say(self._commentary.title())
        self._chair.arrive()
        self._errands.run()
        self._say(*self._commentary.take_news(with_changes=False))
        self._look()

    def _new(self) -> None:
        game, table, dealer = self._game, self._table, self._dealer
        at_stake = dealer.at_stake(game, table)
        if table.terms.puzzle:
            self._sit_down(self._puzzle(table.terms.puzzle + 1))
        elif at_stake and not at_stake.counted:
            self._store.give_up(at_stake.id)
            self._sit_down(dealer.resume(game) or dealer.deal_first(game, self._options, self._level))
        elif at_stake and at_stake.moves and not self._asked_for_new:
            self._say("A game is in progress, and giving it up counts as a loss. To do that, type new again.")
        else:
            dealer.give_up(game, table)
            self._sit_down(dealer.deal(game, self._options, self._level))

    def _end_stand_in(self) -> bool:
        """True if the saved game has taken its place. Then the line that was typed for the stand-in is dropped."""
        if not self._table.terms.stand_in or self._behind:
            return False
        self._behind = self._dealer.game_behind(self._table)
        if self._behind and self._dealer.close_unplayed(self._table):
            self._say("The saved games can be read again, and your game is back. What you just typed was not done.")
            self._sit_down(self._behind)
            return True
        if self._behind:
            self._say("The saved games can be read again. Type resume to go back to yours. Both games are kept.")
        return False

    def _resume(self) -> None:
        if self._behind:
            self._sit_down(self._behind)
        else:
            self._say("No other game is waiting.")

    def _give_up(self) -> None:
        """For a command line that asks for a new deal."""
        at_stake = self._dealer.at_stake(self._game, None)
        if at_stake and at_stake.counted and at_stake.moves:
            self._say("The game that was in progress is given up, and counts as a loss.")
        self._dealer.give_up(self._game, None)

    # Lines.

    def _words(self) -> dict[str, Callable[[], object]]:
        commentary = self._commentary
        return {
            "look": self._look,
            "help": lambda: self._say(*commentary.help()),
            "moves": lambda: self._say(*commentary.moves()),
            "hint": self._ask_hint,
            "go": self._follow_hint,
            "undo": self._undo,
            "undo turn": self._undo_turn,
            "redo": self._redo,
            "unseen": lambda: self._say(commentary.unseen()),
            "rules": self._tell_rules,
            "new": self._new,
            "resume": self._resume,
            **{action: partial(self._command, action) for action in commentary.narrator.commands},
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
            move = typed_move(line, self._chair)
        except NoMove:
            known = [*self._words(), *self._chair.rules.actions, "quit"]
            close = get_close_matches(line.lower()[:20], known, n=1)
            advice = f"Did you mean {close[0]}?" if close else "Type help for both."
            self._say(f"{quoted(line)} is no move and no command. {advice}")
        except Unreadable as error:
            self._lines.complain(error)
        else:
            self._play(Play((move,)))

    def _command(self, action: str) -> None:
        layout, view = self._chair.layout, self._chair.view()
        scene = layout.scene(view, 80, 20)
        reply = self._chair.out_of_turn() or layout.act(action, view, scene, next(scene.slots()), ())
        assert isinstance(reply, Play | Refusal)
        self._play(reply)

    def _play(self, play: Play | Refusal) -> bool:
        refusal = play if isinstance(play, Refusal) else self._chair.play(play)
        if refusal:
            self._say(f"Not allowed. {refusal.reason}")
        return not refusal

    def _undo(self) -> None:
        at = self._chair.last_decision()
        if at is None:
            self._say("There is nothing to undo.")
        else:
            self._go_to(at, f"Undone: {self._chair.told(at)}")

    def _undo_turn(self) -> None:
        at = self._chair.turn_start()
        if not self._chair.layout.long_turns:
            self._undo()
        elif at == self._chair.at:
            self._say("You have moved nothing this turn.")
        else:
            self._go_to(at, "The table is as it was when your turn began.")

    def _redo(self) -> None:
        at = self._chair.next_decision()
        if at is None:
            self._say("There is nothing to redo.")
        else:
            self._go_to(at, f"Redone: {self._chair.told(self._chair.at)}")

    def _go_to(self, at: int, said: str) -> None:
        refusal = self._chair.go_to(at)
        self._say(refusal.reason if refusal else said)

    def _ask_hint(self) -> None:
        if refusal := self._chair.out_of_turn():
            self._say(refusal.reason)
            return
        self._chair.ask_hint(self._tell_hint)
        self._errands.run()

    def _tell_hint(self, advice: Advice) -> None:
        self._hint = self._chair.position, advice
        if advice.moves:
            self._say(f"Hint: {advice.reason}", "Typing go plays this:", *map(str, advice.moves))
        else:
            self._say("There is no move to suggest.")

    def _follow_hint(self) -> None:
        position, advice = self._hint or (None, None)
        if not advice or position is not self._chair.position:
            self._say("There is no hint to play. Type hint first.")
            return
        for move in advice.moves:
            if not self._play(following(advice, move)):
                break

    # Telling.

    def _tell_what_next(self, in_full: bool) -> None:
        self._winnable.update()
        self._errands.run()
        if self._winnable.lost:
            self._say("The game cannot be won from here.")
        self._say(*self._commentary.what_next(in_full))

    def _tell_trouble(self) -> None:
        trouble, told, self._trouble = self._store.trouble, self._trouble, self._store.trouble
        self._say(*self._store.notices())
        if trouble != told:
            self._say(trouble or "Play is being saved again.")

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
        text = manual(self._game, self._chair.rules.options)
        self._lines.out.write(typeset(self._lines.out, spoken(text)))
