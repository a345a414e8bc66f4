"""The table: the felt with its piles, between a title and the status lines."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Size

from cardtui.games.layout import Offer, Play
from cardtui.store.keys import NEED_NO_KEY, SHARED_ACTIONS, actions_in
from cardtui.table.chair import Chair
from cardtui.ui import routes
from cardtui.ui.art.faces import name_cell
from cardtui.ui.bindings import add_bindings, bound, key_name
from cardtui.ui.caret import HasCaret
from cardtui.ui.context import Context
from cardtui.ui.key_list import described
from cardtui.ui.keymap import Keymap
from cardtui.ui.play import guide
from cardtui.ui.play.caption import title_parts
from cardtui.ui.play.controls import Controls
from cardtui.ui.play.display import display_of
from cardtui.ui.play.ending import Told, result_rows, summary, verdict
from cardtui.ui.play.game_clock import GameClock
from cardtui.ui.play.offered import ALWAYS_ON_THE_BAR, for_the_bar, for_the_palette, why_barred
from cardtui.ui.play.pointer import Mouse
from cardtui.ui.play.sitting import Sitting
from cardtui.ui.play.status import LINES, Guide, StatusText
from cardtui.ui.question import Answer, Question
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.screens.table_exits import TableExits
from cardtui.ui.typist import ReadsKeys
from cardtui.ui.widgets.bars import BarKey, Instruction, StatusLine, TitleBar
from cardtui.ui.widgets.felt import LEAST_ROWS, Felt, felt_box
from cardtui.ui.widgets.pile import PileWidget, Pointed

_ROOM_FOR_TALK = 36
"""From this height on, chat has more than one row."""
_TIME_TO_NOTICE = 0.6
"""Seconds. The end of a game changes the buttons under a click that was already on its way."""


class TableScreen(HasCaret, ReadsKeys, Page):
    """It passes keys and the mouse to the controls, and shows what the sitting has come to."""

    AUTO_FOCUS = ""
    laid_out_by_textual = False

    def __init__(self, context: Context, chair: Chair, window: Size, dealt: bool = False) -> None:
        """If the cards have just been `dealt`, that is shown."""
        super().__init__(context)
        self.chair, self.game, self._lesson = chair, chair.table.game, chair.table.lesson
        self.sitting = Sitting(chair, context, felt_box(window, self._banner_rows(window)), self._changed)
        self.talk = None
        if company := self.sitting.company:
            from cardtui.ui.widgets.chat import Talk

            self.talk = Talk(company, self.key_bar)
        self.controls = Controls(self.sitting, self._ask_which)
        self._exits = TableExits(self, self.sitting)
        if dealt:
            self.sitting.effects.deal(self.sitting.board)
        self._title, self._instruction, self._status = TitleBar(self.game.title), Instruction(), StatusLine()
        self.felt = Felt(context, display_of(self.sitting, self.controls.cursor, None))
        self._clock = GameClock(chair, context, self._show_title)
        self._stale = self._end_told = self._handing_over = False
        self._result: list[Told] = []
        """Once the game is over."""
        self._ended_at = 0.0
        self._status_rows, self._last_action = LINES, ""
        # No widget here takes keys itself, so the bindings need not wait for a key to bubble up.
        actions = actions_in(self.game).items()
        add_bindings(self, (bound(name, f"do('{name}')", action, priority=True) for name, action in actions))

    @property
    def keymap(self) -> Keymap:
        return self.sitting.keymap

    @property
    def is_typing(self) -> bool:
        # A line of chat is carried over to the next screen, unless the table is closed and there is none to take it.
        company = self.sitting.company
        return self.controls.finder.typing or bool(company and company.room.is_closed and super().is_typing)

    @property
    def caret(self) -> Offset:
        return Offset(*name_cell(self.controls.cursor))

    def compose(self) -> ComposeResult:
        yield self._title
        if self._lesson:
            yield self._instruction
        if self.talk:
            self.talk.lines.styles.height = self._banner_rows(self.app.size)
            yield self.talk.lines
        yield self.felt
        yield self._status
        yield self.key_bar
        if self.talk:
            yield self.talk.input

    def _banner_rows(self, window: Size) -> int:
        """Between the title and the felt."""
        if self.chair.table.terms.shared:
            return 3 if window.height >= _ROOM_FOR_TALK else 1
        return Instruction.ROWS if self._lesson else 0

    # Coming and going.

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self._fit()
            self.sitting.arrive()

    def on_screen_suspend(self) -> None:
        self.controls.rest_pointer()
        self.sitting.look_away()
        self._clock.stop()
        self._changed()

    def on_unmount(self) -> None:
        self.sitting.leave()
        self._clock.stop()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        if self._lay_felt():
            self.show()

    def _lay_felt(self) -> bool:
        """The result takes the rows that it needs from the felt, and so covers no card. Returns whether that moved."""
        banner = self._banner_rows(self.app.size)
        box, rows = felt_box(self.app.size, banner), LINES
        if self.talk:
            self.talk.lines.styles.height = banner
        if self._result:
            rows = max(LINES, len(self._result_rows(box.w, box.h + LINES - LEAST_ROWS)))
            box = felt_box(self.app.size, banner, rows)
        if rows != self._status_rows:
            self._status_rows = self._status.styles.height = rows
        if box == self.sitting.board.box:
            return False
        self.controls.rest_pointer()
        self.sitting.resize(box)
        return True

    # Showing.

    def _changed(self) -> None:
        if not self._stale:
            self._stale = True
            self.call_later(self._catch_up)
        self.context.wake()

    def room_changed(self) -> None:
        self.sitting.retag()
        self._changed()

    def _catch_up(self) -> None:
        # News may come from a shared table while the app is being taken down.
        if self._stale and self.is_attached:
            self.show()

    def show(self) -> None:
        self._stale = False
        sitting, controls = self.sitting, self.controls
        self._check_for_end()
        if self.is_active and not sitting.is_behind and self.chair.must_hand_over and not self._handing_over:
            self._handing_over = True
            self.post_message(routes.HandOver(self.chair, self._last_action == "select"))
        for notice in self.context.take_notices() if self.is_active else ():
            sitting.status.pin(notice)
        suits, preview = guide.outlook(sitting)
        self.felt.show(display_of(sitting, controls.cursor, suits, controls.finder.lit))
        self._show_status(suits, preview)
        self._show_title()
        if self.talk:
            self.talk.show(self.keymap.first("log"))
        if self._lesson:
            self._instruction.text = self.keymap.fill(self._lesson.instruction)
        self.key_bar.show(self._bar_keys(for_the_bar(sitting)), self._bar_keys(ALWAYS_ON_THE_BAR))
        if self.is_active and sitting.pointer.pressed != (self.app.mouse_captured is self.felt):
            self.felt.capture_mouse(sitting.pointer.pressed)

    def _show_status(self, suits: bool | None, preview: str) -> None:
        status, width = self.sitting.status, self.sitting.board.box.w
        if not self._result:
            self._status.said = tuple(guide.status_lines(self.controls, suits, preview, width - 2))
            return
        rows, company = self._result_rows(width, self._status_rows), self.sitting.company
        trouble = self.sitting.trouble
        urgent = company.urgent_guide() if company else None
        notices = [line for line in status.lines(urgent or Guide(), width - 2) if line.text]
        # A notice takes the place of the last rows, until the next key.
        notices = notices or ([StatusText(trouble, "bad")] if trouble else [])
        room = self._status_rows - len(notices)
        if self._last_action == "share" and room:
            # The player may have to select the line to share by hand, and it is the last one.
            rows = rows[-room:]
        self._status.said = (*rows[:room], *notices)

    def _result_rows(self, width: int, most: int) -> list[StatusText]:
        return result_rows(verdict(self.chair), self._result, width - 2, most)

    def _show_title(self) -> None:
        sitting, light = self.sitting, self.sitting.winnable
        company, headline = sitting.company, sitting.board.scene.headline
        clock = company.corner if company else self._clock.words(running=self.is_active and not sitting.gone)
        room = sitting.board.box.w - len(self.game.title) - 4
        detail, corner = title_parts(
            self.chair, clock, headline, light.words, room, company.seat_code if company else ""
        )
        self._title.detail, self._title.alarm = detail, light.words if light.lost else ""
        self._title.corner = corner.removesuffix(self._title.alarm)

    def _bar_keys(self, offered: Iterable[tuple[str, str]]) -> list[BarKey]:
        return [BarKey(self._key_for(action), label, f"click('{action}')") for action, label in offered]

    def _key_for(self, action: str) -> str:
        if key := self.keymap.first(action):
            return key.replace("Ctrl+", "^")
        commands = self.chair.layout.commands(self.sitting.tableau.view)
        return next((command.key for command in commands if command.action == action), "")

    def pin(self, notice: str, ink: str = "accent") -> None:
        self.sitting.status.pin(self.keymap.fill(notice), ink)

    def warn_if_hopeless(self) -> None:
        def judged(winnable: bool | None) -> None:
            if winnable is False:
                self.sitting.status.pinned.clear()
                self.pin("This deal is hopeless: no play can win it. {new} deals another.", "bad")
                self._changed()

        self.chair.ask_winnable(judged)

    # Input made ahead of the player's turn.

    def holds(self, event: events.InputEvent, early: bool) -> bool:
        action = self._action_of(event)
        if isinstance(event, events.MouseMove) or self.focused or (action == "back" and not early):
            return False
        return self.controls.must_wait(action)

    def hurry(self, waiting: Iterable[events.InputEvent]) -> None:
        self.sitting.hurry()
        self.controls.foresee(map(self._action_of, waiting))
        self.call_later(self.show)

    def _action_of(self, event: events.InputEvent) -> str:
        if isinstance(event, events.Key) and not self.controls.finder.typing:
            return self.keymap.action(key_name(event))
        return ""

    # Keys and buttons.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """While a card's name or a line of chat is being typed, keys are letters."""
        typing = self.controls.finder.typing or self.focused
        return not (action == "do" and (typing or self._yields_its_key(str(parameters[0]))))

    def _yields_its_key(self, action: str) -> bool:
        """A game's own use of a key comes before that of an action which needs none."""
        if action not in NEED_NO_KEY:
            return False
        own = [command.key for command in self.chair.layout.commands(self.sitting.tableau.view)]
        own += [key for name in self.game.own_actions or () for key in self.keymap.every(name)]
        return self.keymap.first(action) in filter(None, own)

    def on_key(self, event: events.Key) -> None:
        if self.focused:
            return
        event.stop()
        self._last_action = ""
        self.felt.hide_tooltip()
        self.controls.interrupt()
        self.controls.type(key_name(event))
        self.show()

    def on_input_submitted(self) -> None:
        self.show()

    def action_do(self, action: str) -> None:
        self._last_action = action
        self.felt.hide_tooltip()
        self.controls.interrupt(action)
        if self._result:
            self.sitting.status.say()
        if reason := why_barred(self.sitting, action):
            self.sitting.status.say(reason)
        elif leave := self._way_out(action):
            self.controls.aids.warned = ""
            leave()
        else:
            self.controls.do(action)
        self.show()

    def action_click(self, action: str) -> None:
        if self._end_told and self.context.scheduler.now() - self._ended_at < _TIME_TO_NOTICE:
            return
        controls = self.controls
        controls.finder.typing, controls.aids.slip = False, any(self.context.click)
        self.action_do(action)
        controls.aids.slip = False

    def _way_out(self, action: str) -> Callable[[], object] | None:
        """If the action is no part of play."""
        if action == "chat" and self.talk:
            return self.talk.input.open
        return self._exits.by_action().get(action)

    def commands(self) -> list[PaletteCommand]:
        own = self.chair.layout.commands(self.sitting.tableau.view)
        labels = {
            command.action: described(self.game, command)
            for command in own
            if self.chair.seated and not (command.empty or self.chair.over)
        }
        labels |= {action: SHARED_ACTIONS[action].help for action in for_the_palette(self.controls)}
        actions = [
            PaletteCommand(label, partial(self.action_do, name), self._key_for(name), name)
            for name, label in labels.items()
        ]
        return [*actions, *self._exits.commands()]

    # The mouse.

    def on_pointed(self, pointed: Pointed) -> None:
        slot, tip = pointed.slot, ""
        self.controls.mouse(Mouse(pointed.kind, pointed.x, pointed.y, pointed.button, slot, self.context.click))
        self.show()
        if slot and pointed.kind == "move" and not self.sitting.grip.held:
            tip = self.keymap.fill(self.chair.layout.describe(self.sitting.tableau.view, slot))
        self.felt.offer_tooltip(pointed, tip)

    def on_pile_widget_scrolled(self, scrolled: PileWidget.Scrolled) -> None:
        self.sitting.effects.stop()
        self.sitting.scroll(scrolled.area, scrolled.rows)
        self.show()

    # Questions.

    def _ask_which(self, offer: Offer) -> None:
        def chosen(play: Play | None) -> None:
            if play:
                self.sitting.make(play)
                self.show()

        key_of = self.sitting.layout.key_of_choice
        choices: list[Answer[Play | None]] = [Answer(label, play, key=key_of(play)) for label, play in offer.choices]
        question = Question("", [offer.question], [*choices, Answer("Cancel", None, "cancel")])
        self.post_message(routes.Ask(question, chosen))

    # The end.

    def _check_for_end(self) -> None:
        sitting, chair, lesson = self.sitting, self.chair, self._lesson
        if not (lesson.finished if lesson else chair.over):
            self._end_told = False
            if self._result:
                self._result = []
                self._lay_felt()
        elif self.is_active and not self._end_told and not sitting.is_behind:
            self._end_told, self._ended_at = True, self.context.scheduler.now()
            if not lesson:
                self._result = summary(chair, self.context.store, self.context.settings)
                sitting.status.say()
                sitting.status.pinned = [notice for notice in sitting.status.pinned if notice.ink == "bad"]
                self._lay_felt()
            if lesson or verdict(chair)[1] == "good":
                sitting.effects.celebrate()
