"""Going back and asking for hints, with a warning before either first makes a game assisted."""

from __future__ import annotations

from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.play.winnability import LastWinnable
from cardtui.ui.table.presenter import TablePresenter

_CONSEQUENCE = "it counts apart, earns no achievement and ends a streak"


class Aids:
    def __init__(self, presenter: TablePresenter) -> None:
        self._presenter, self._controller, self._status = presenter, presenter.controller, presenter.status
        self.rewinding = False
        self.warned = ""
        """The assistance that the last key asked for, and was warned about."""
        self.slip = False
        """The click being handled may not have been meant: half of a double-click, or made ahead of the turn."""

    def undo(self) -> None:
        at = self._controller.last_decision()
        if at is None:
            self._status.say("There is nothing to undo.")
        elif self._agreed(self._controller.advantage(at), "undo"):
            self._go_to(at, f"Undone: {self._controller.told(at)}")

    def redo(self) -> None:
        at = self._controller.next_decision()
        if self._controller.table.tutorial:
            self._status.say("In a tutorial, make the move again yourself.")
        elif at is None:
            self._status.say("There is nothing to redo.")
        else:
            self._go_to(at, f"Redone: {self._controller.told(self._controller.at)}")

    def undo_turn(self) -> None:
        at = self._controller.turn_start()
        if at == self._controller.at:
            self._status.say("You have moved nothing this turn.")
        else:
            self._go_to(at, "The table is as it was when your turn began.")

    def rewind(self) -> None:
        controller, asked_before = self._controller, self.warned
        if controller.table.tutorial:
            self._status.say("A tutorial cannot be lost.")
            return

        def found(last: LastWinnable) -> None:
            if self._presenter.gone:
                return
            at, proved = last
            self.rewinding, self.warned = False, asked_before
            if proved:
                controller.table.tell_lost()
            if at is None:
                hopeless = "This game could not be won from its very start."
                self._status.say(hopeless if proved else "No win was found, even from the very start.")
            elif at == controller.at:
                self._status.say("The game can still be won from here.")
            elif self._agreed("Going back to the last winnable position", "rewind"):
                controller.table.assist()
                blame = "This lost the game" if proved else "No win was found after this"
                self._go_to(at, f"Back {count(controller.at - at, 'move')}. {blame}: {controller.told(at)}")
            self._presenter.changed()

        self.rewinding = True
        self._status.say("Thinking…")
        controller.ask_last_winnable(found)

    def hint(self) -> None:
        if self._agreed("A hint", "hint"):
            self._follow(self._presenter.hints.press())

    def peek(self) -> None:
        if self._controller.table.tutorial:
            self._status.say("A tutorial cannot be lost.")
        elif self._agreed("A peek", "peek"):
            self._follow(self._presenter.hints.peek())

    def _follow(self, play: Play | None) -> None:
        presenter = self._presenter
        if play:
            presenter.make(play)
        elif presenter.hints.thinking:
            presenter.selection.put_back()
            self._status.say("Thinking…")

    def _go_to(self, at: int, said: str) -> None:
        if refusal := self._controller.go_to(at):
            self._presenter.refuse(refusal)
        else:
            self._status.say(said)

    def _agreed(self, assistance: str, action: str) -> bool:
        """The first time for each kind of assistance the player is warned, and must give the action again."""
        info, store, flag = self._controller.table.info, self._presenter.context.store, f"warned: {assistance}"
        if not assistance or info.assisted or not info.counted:
            return True
        asked_again = self.warned == assistance and not self.slip
        if asked_again or store.flag(flag):
            store.set_flag(flag, "yes")
            return True
        self.warned = assistance
        warning = f"{assistance} makes this game assisted: {_CONSEQUENCE}. Press {{{action}}} again."
        self._status.say(warning, ink="accent")
        return False
