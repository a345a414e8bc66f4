"""The course of a game on the table: moves and their replies, going back, hints, and the end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardtui.engine import PLAYER, Event, Move, Pile, Refusal
from cardtui.engine.words import count, listed
from cardtui.games.layout import Play
from cardtui.ui.shell import Cancel, Shell
from cardtui.ui.table.board import Board
from cardtui.ui.table.grip import Grip
from cardtui.ui.table.hints import Hints
from cardtui.ui.table.opponents import PACES, Opponents
from cardtui.ui.table.pointer import Pointer
from cardtui.ui.table.prospects import Prospects
from cardtui.ui.table.session import Session
from cardtui.ui.table.view import TableView

_LONGEST_RUN = 250
_SHORTEST_LOOK = 0.5


class _Look(NamedTuple):
    """An unseen card is on show, and what followed from it waits."""

    events: Sequence[Event]
    timer: Cancel


class TableInPlay(TableView):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self.grip = Grip(self.layout, shell.keymap.numbers, self.view, self.board)
        self.grip.lay(self.view, self.board, session.to_move)
        self.pointer = Pointer(self.grip)
        self.opponents = Opponents(shell, session, self.opponent_played)
        self.hints = Hints(shell, session, self._show_hint)
        self.prospects = Prospects(shell, session, self._say_lost)
        self.at_fault: Pile = ()
        self.changes: list[Event] = []
        """What opponents have done since the player's last move."""
        self.look: _Look | None = None
        self.earned: list[str] = []
        self.rewinding = False
        self.warned = ""
        """The assistance that the last key asked for, and was warned about."""
        self.slip = False
        """The click being handled may not have been meant: half of a double-click, or made ahead of the turn."""
        self._since: float | None = None
        self.end_told = False

    # Coming and going.

    def shown(self) -> None:
        self._since = self.shell.host.now()
        self.grip.keys = self.shell.keymap.numbers
        self.go_on()

    def hidden(self) -> None:
        self.opponents.stop()
        self.pointer.cancel()
        self._end_look(go_on=False)
        self._count_time()
        self._since = None

    def closed(self) -> None:
        super().closed()
        self.hints.drop()

    def set_board(self, board: Board) -> None:
        super().set_board(board)
        self.grip.move_to(board)

    def save(self) -> None:
        self._count_time()
        self.session.save(self.shell.store)

    def _count_time(self) -> None:
        if self._since is not None:
            now = self.shell.host.now()
            self.session.seconds += 0 if self.view.outcome else now - self._since
            self._since = now

    def go_on(self) -> None:
        """Whatever follows from the position without the player's doing."""
        if self.shell.page is not self:
            return
        self.prospects.update()
        self.opponents.begin()
        if self.session.state.outcome and not self.end_told:
            self.end_told = True
            if self.session.result == "won":
                self.effects.celebrate()
            self.show_ending()

    def show_ending(self) -> None:
        from cardtui.ui.table.ending import ending

        self.shell.open(ending(self))

    def refresh(self, new_turn: bool = False) -> None:
        self.show_position(self.session.state, new_turn)
        self.at_fault = ()
        self.end_told &= bool(self.view.outcome)
        self.grip.lay(self.view, self.board, self.session.to_move)
        self.pointer.moved_on()

    # Moves.

    def refuse(self, refusal: Refusal) -> None:
        self.status.say(refusal.reason, ink="bad")
        self.at_fault = refusal.cards
        self.grip.refused()

    def objection(self, play: Play) -> Refusal | None:
        """Why the player may not make these moves."""
        if refusal := self.layout.refusal(self.view, play.moves):
            return refusal
        if self.session.puzzle and play.moves[-1].action:
            after = self.session.match.rules.apply(self.session.state, play.moves[-1])[0]
            if not (after.outcome and PLAYER in after.outcome.winners):
                return Refusal(f"Not solved yet: {self.session.game.puzzles.lower()} in this one turn.")
        return None

    def make(self, play: Play, dragged: bool = False) -> None:
        if refusal := self.objection(play):
            self.refuse(refusal)
            if play.moves[0].action and (fault := self.board.nearest((refusal.pile, 0))) and not self.grip.held:
                self.grip.cursor = fault
                self.scroll_to(fault)
            return
        match, start = self.session.match, self.session.match.at
        for _ in range(_LONGEST_RUN if play.until else 1):
            for move in play.moves:
                match.play(move, joined=match.at > start)
            if not play.until or match.outcome or play.until(match.view(PLAYER)):
                break
        made = match.entries[start : match.at]
        events = [event for entry in (made[-1:] if play.until else made) for event in entry.events]
        if play.say:
            events = [*(event._replace(text="") for event in events), Event("news", play.say)]
        if play.until and len(made) > 1:
            events.insert(0, Event("news", f"You pass over {count(len(made) - 1, 'card')}."))
        if dragged:
            events[0] = events[0]._replace(kind="news") if events[0].kind == "move" else events[0]
        self.changes = []
        self.status.say()
        self.hints.played(play.moves)
        self.after_moves(events)

    def opponent_played(self, moves: tuple[Move, ...]) -> None:
        match = self.session.match
        if not moves:
            name = match.rules.seat_name(match.state.turn)
            self.status.say(f"{name} has no way to finish the turn, so this position cannot go on.", ink="bad")
            return
        for move in moves:
            if refusal := match.play(move):
                raise AssertionError(f"an opponent's move {move} was refused: {refusal.reason}")
        self.after_moves(self.opponent_events(len(moves)))

    def opponent_events(self, moves: int) -> list[Event]:
        """Those of an opponent's latest moves. Only the last move's keep their words, as they tell the whole turn."""
        match, events = self.session.match, list[Event]()
        for entry in match.entries[match.at - moves : match.at]:
            events = [*(event._replace(text="") for event in events), *entry.events]
        if self.layout.long_turns:
            self.changes += [event for event in events if event.target != self.layout.home]
        return events

    def after_moves(self, events: Sequence[Event]) -> None:
        self.save()
        if self.session.result == "won":
            self._reward()
        self.effects.land()
        hurried = self.shell.impatient or self.opponents.skipping
        if events and events[0].kind == "reveal" and not hurried:
            self.pointer.cancel()
            self.status.add([events[0].text])
            seconds = max(_SHORTEST_LOOK, PACES[self.shell.settings.pace])
            self.look = _Look(events, self.shell.later(seconds, self._end_look))
        else:
            self._tell(events)
            self.go_on()

    def _end_look(self, go_on: bool = True) -> None:
        if self.look:
            (events, timer), self.look = self.look, None
            timer()
            self._tell(events[1:])
            if go_on:
                self.go_on()

    def hurry(self) -> None:
        self._end_look()
        self.opponents.hurry()

    def _tell(self, events: Sequence[Event]) -> None:
        before, was_playing = self.board, PLAYER not in self.view.out
        self.refresh()
        self.status.add([event.text for event in events])
        if was_playing and self.session.watching and self.session.result == "won":
            self.effects.celebrate()
        if self.earned and self.session.watching:
            self.status.add([f"Achievement: {listed(self.earned)}."])
        self.scroll_to(self.grip.cursor)
        self.effects.show(events, before, self.board)
        if self.hints.showing:
            self._show_hint()

    def _reward(self) -> None:
        session, store = self.session, self.shell.store
        if session.puzzle:
            from cardtui.ui.puzzles import note_solved

            note_solved(store, session)
        elif session.counted and not session.assisted:
            from cardtui.store.awards import award

            self.earned += [achievement.title for achievement in award(session.game, store)]

    # Assistance.

    def assist(self, deed: str, again: str) -> bool:
        """Mark the game as assisted. The first time for each deed the player is warned, and must ask again."""
        session, store, flag = self.session, self.shell.store, f"warned: {deed}"
        if not deed or session.assisted or not session.counted:
            return True
        if again and (self.warned != deed or self.slip) and not store.flag(flag):
            self.warned = deed
            consequence = "it counts apart, earns no achievement and ends a streak"
            self.status.say(f"{deed} makes this game assisted: {consequence}. Press {{{again}}} again.", ink="accent")
            return False
        store.set_flag(flag, "yes")
        session.assisted = True
        self.save()
        return True

    def go_to(self, at: int, said: str) -> None:
        match = self.session.match
        crossed = match.states[min(at, match.at) : max(at, match.at)]
        match.go_to(at)
        self.hints.drop()
        self.effects.stop()
        self.changes, self.earned, self.opponents.skipping = [], [], False
        self.refresh(new_turn=any(state.turn != PLAYER for state in crossed))
        self.scroll_to(self.grip.cursor)
        self.save()
        self.status.say(said)
        self.go_on()

    def undo(self, warned: bool = False) -> None:
        at = self.session.last_decision()
        if at is None:
            self.status.say("There is nothing to undo.")
        elif self.assist(self.session.advantage(at), "" if warned else "undo"):
            self.go_to(at, f"Undone: {self._told(at)}")

    def redo(self) -> None:
        at = self.session.next_decision()
        if at is None:
            self.status.say("There is nothing to redo.")
        else:
            self.go_to(at, f"Redone: {self._told(self.session.match.at)}")
            if self.session.result == "won":
                self._reward()

    def undo_turn(self) -> None:
        at = self.session.turn_start()
        if at == self.session.match.at:
            self.status.say("You have moved nothing this turn.")
        else:
            self.go_to(at, "The table is as it was when your turn began.")

    def rewind(self, warned: bool = False) -> None:
        match, asked_before = self.session.match, self.warned

        def found(at: int | None) -> None:
            self.rewinding, self.warned = False, asked_before
            if at is None:
                self.status.say("This game could not be won from its very start.")
            elif at == match.at:
                self.status.say("The game can still be won from here.")
            elif self.assist("Going back to the last winnable position", "" if warned else "rewind"):
                self.go_to(at, f"Back {count(match.at - at, 'move')}. This lost the game: {self._told(at)}")

        self.rewinding, states = True, match.states[: match.at + 1]
        self.shell.think(lambda: self.prospects.last_winnable(states), found)

    def hint(self) -> None:
        if not self.assist("A hint", "hint"):
            return
        if play := self.hints.press():
            self.make(play)
        elif self.hints.thinking:
            self.grip.put_back()
            self.status.say("Thinking…")

    def _show_hint(self) -> None:
        self.status.say(
            self.hints.words(self.view) if self.hints.showing else "There is no move to suggest.", ink="accent"
        )
        for spot in self.lit_by(self.hints.move) if self.hints.move else ():
            self.scroll_to(self.board.slots[spot])

    def _say_lost(self) -> None:
        if not self.session.state.outcome:
            self.status.say(*self.status.news, "Now the game cannot be won: {undo} undoes that.", ink="bad")

    def _told(self, at: int) -> str:
        return next((event.text for event in self.session.match.entries[at].events if event.text), "")
