"""Going back and asking for hints, with a warning before either first makes a game assisted."""

from __future__ import annotations

from cardtui.engine.words import count
from cardtui.games.layout import Play
from cardtui.table.winnability import LastWinnable
from cardtui.ui.play.sitting import Sitting

_CONSEQUENCE = "it counts apart, earns no achievement and ends a streak"


class Aids:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._chair, self._status = sitting, sitting.chair, sitting.status
        self.rewinding = False
        self.warned = ""
        """The assistance that the last key asked for, and was warned about."""
        self.slip = False
        """The click being handled may not have been meant: half of a double-click, or made ahead of the turn."""

    def undo(self) -> None:
        at = self._chair.last_decision()
        if at is None:
            self._status.say("There is nothing to undo.")
        elif self._agreed(self._chair.advantage(at), "undo"):
            self._go_to(at, f"Undone: {self._chair.told(at)}")

    def redo(self) -> None:
        at = self._chair.next_decision()
        if self._chair.table.lesson:
            self._status.say("In a tutorial, make the move again yourself.")
        elif at is None:
            self._status.say("There is nothing to redo.")
        else:
            self._go_to(at, f"Redone: {self._chair.told(self._chair.at)}")

    def undo_turn(self) -> None:
        at = self._chair.turn_start()
        if at == self._chair.at:
            self._status.say("You have moved nothing this turn.")
        else:
            self._go_to(at, "The table is as it was when your turn began.")

    def rewind(self) -> None:
        chair, asked_before = self._chair, self.warned
        if chair.table.lesson:
            self._status.say("A tutorial cannot be lost.")
            return

        def found(last: LastWinnable) -> None:
            if self._sitting.gone:
                return
            at, proved = last
            self.rewinding, self.warned = False, asked_before
            if proved:
                chair.table.tell_lost()
            if at is None:
                hopeless = "This game could not be won from its very start."
                self._status.say(hopeless if proved else "No win was found, even from the very start.")
            elif at == chair.at:
                self._status.say("The game can still be won from here.")
            elif self._agreed("Going back to the last winnable position", "rewind"):
                chair.table.assist()
                blame = "This lost the game" if proved else "No win was found after this"
                self._go_to(at, f"Back {count(chair.at - at, 'move')}. {blame}: {chair.told(at)}")
            self._sitting.changed()

        self.rewinding = True
        self._status.say("Thinking…")
        chair.ask_last_winnable(found)

    def hint(self) -> None:
        if self._agreed("A hint", "hint"):
            self._follow(self._sitting.hints.press())

    def peek(self) -> None:
        if self._chair.table.lesson:
            self._status.say("A tutorial cannot be lost.")
        elif self._agreed("A peek", "peek"):
            self._follow(self._sitting.hints.peek())

    def _follow(self, play: Play | None) -> None:
        sitting = self._sitting
        if play:
            sitting.make(play)
        elif sitting.hints.thinking:
            sitting.grip.put_back()
            self._status.say("Thinking…")

    def _go_to(self, at: int, said: str) -> None:
        if refusal := self._chair.go_to(at):
            self._sitting.refuse(refusal)
        else:
            self._status.say(said)

    def _agreed(self, assistance: str, action: str) -> bool:
        """The first time for each kind of assistance the player is warned, and must give the action again."""
        terms, store, flag = self._chair.table.terms, self._sitting.context.store, f"warned: {assistance}"
        if not assistance or terms.assisted or not terms.counted:
            return True
        asked_again = self.warned == assistance and not self.slip
        if asked_again or store.flag(flag):
            store.set_flag(flag, "yes")
            return True
        self.warned = assistance
        warning = f"{assistance} makes this game assisted: {_CONSEQUENCE}. Press {{{action}}} again."
        self._status.say(warning, ink="accent")
        return False
