"""The table: the felt with its piles, between a title and the status lines."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Size

from cardtui.games.layout import Offer, Play
from cardtui.play.caption import title_parts
from cardtui.play.controller import Controller
from cardtui.play.key_help import described
from cardtui.play.keymap import Keymap
from cardtui.play.replies import Answer, Question
from cardtui.settings.keys import NEED_NO_KEY, SHARED_ACTIONS, actions_in
from cardtui.ui import routes
from cardtui.ui.art.faces import name_cell
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import add_bindings, bound, key_name
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.screens.table_exits import TableExits
from cardtui.ui.table import status_text
from cardtui.ui.table.controls import Controls
from cardtui.ui.table.display import display_of
from cardtui.ui.table.ending import Told, result_rows, summary, verdict
from cardtui.ui.table.game_clock import GameClock
from cardtui.ui.table.offered import ALWAYS_ON_THE_BAR, for_the_bar, for_the_palette, why_barred
from cardtui.ui.table.pointer import Mouse
from cardtui.ui.table.presenter import TablePresenter
from cardtui.ui.table.status import LINES, Prompt, StatusText
from cardtui.ui.widgets.bars import BarKey, Instruction, StatusLine, TitleBar
from cardtui.ui.widgets.felt import LEAST_ROWS, Felt, felt_box
from cardtui.ui.widgets.pile import PileWidget, TableMouseEvent

_ROOM_FOR_TALK = 36
"""From this height on, chat has more than one row."""
_TIME_TO_NOTICE = 0.6
"""Seconds. The end of a game changes the buttons under a click that was already on its way."""


class TableScreen(HasCaret, ReadsKeys, Page):
    """It passes keys and the mouse to the controls, and shows what the sitting has come to."""

    AUTO_FOCUS = ""
    laid_out_by_textual = False

    def __init__(self, context: Context, controller: Controller, window: Size, dealt: bool = False) -> None:
        """If the cards have just been `dealt`, that is shown."""
        super().__init__(context)
        self.controller, self.game, self._lesson = controller, controller.table.game, controller.table.tutorial
        self.presenter = TablePresenter(controller, context, felt_box(window, self._banner_rows(window)), self._changed)
        self.chat = None
        if shared_panel := self.presenter.shared_panel:
            from cardtui.ui.widgets.chat import ChatPanel

            self.chat = ChatPanel(shared_panel, self.key_bar)
        self.controls = Controls(self.presenter, self._ask_which)
        self._exits = TableExits(self, self.presenter)
        if dealt:
            self.presenter.effects.deal(self.presenter.board)
        self._title, self._instruction, self._status = TitleBar(self.game.title), Instruction(), StatusLine()
        self.felt = Felt(context, display_of(self.presenter, self.controls.cursor, None))
        self._clock = GameClock(controller, context, self._show_title)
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
        return self.presenter.keymap

    @property
    def is_typing(self) -> bool:
        # A line of chat is carried over to the next screen, unless the table is closed and there is none to take it.
        shared_panel = self.presenter.shared_panel
        return self.controls.finder.typing or bool(shared_panel and shared_panel.room.is_closed and super().is_typing)

    @property
    def caret(self) -> Offset:
        return Offset(*name_cell(self.controls.cursor))

    def compose(self) -> ComposeResult:
        yield self._title
        if self._lesson:
            yield self._instruction
        if self.chat:
            self.chat.lines.styles.height = self._banner_rows(self.app.size)
            yield self.chat.lines
        yield self.felt
        yield self._status
        yield self.key_bar
        if self.chat:
            yield self.chat.input

    def _banner_rows(self, window: Size) -> int:
        """Between the title and the felt."""
        if self.controller.table.info.shared:
            return 3 if window.height >= _ROOM_FOR_TALK else 1
        return Instruction.ROWS if self._lesson else 0

    # Coming and going.

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self._fit()
            self.presenter.arrive()

    def on_screen_suspend(self) -> None:
        self.controls.rest_pointer()
        self.presenter.pause()
        self._clock.stop()
        self._changed()

    def on_unmount(self) -> None:
        self.presenter.leave()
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
        if self.chat:
            self.chat.lines.styles.height = banner
        if self._result:
            rows = max(LINES, len(self._result_rows(box.w, box.h + LINES - LEAST_ROWS)))
            box = felt_box(self.app.size, banner, rows)
        if rows != self._status_rows:
            self._status_rows = self._status.styles.height = rows
        if box == self.presenter.board.box:
            return False
        self.controls.rest_pointer()
        self.presenter.resize(box)
        return True

    # Showing.

    def _changed(self) -> None:
        if not self._stale:
            self._stale = True
            self.call_later(self._catch_up)
        self.context.wake()

    def room_changed(self) -> None:
        self.presenter.retag()
        self._changed()

    def _catch_up(self) -> None:
        # News may come from a shared table while the app is being taken down.
        if self._stale and self.is_attached:
            self.show()

    def show(self) -> None:
        self._stale = False
        presenter, controls = self.presenter, self.controls
        self._check_for_end()
        if self.is_active and not presenter.is_behind and self.controller.must_hand_over and not self._handing_over:
            self._handing_over = True
            self.post_message(routes.HandOver(self.controller, self._last_action == "select"))
        for notice in self.context.take_notices() if self.is_active else ():
            presenter.status.pin(notice)
        suits, preview = status_text.outlook(presenter)
        self.felt.show(display_of(presenter, controls.cursor, suits, controls.finder.lit))
        self._show_status(suits, preview)
        self._show_title()
        if self.chat:
            self.chat.show(self.keymap.first("log"))
        if self._lesson:
            self._instruction.text = self.keymap.fill(self._lesson.instruction)
        self.key_bar.show(self._bar_keys(for_the_bar(presenter)), self._bar_keys(ALWAYS_ON_THE_BAR))
        if self.is_active and presenter.pointer.pressed != (self.app.mouse_captured is self.felt):
            self.felt.capture_mouse(presenter.pointer.pressed)

    def _show_status(self, suits: bool | None, preview: str) -> None:
        status, width = self.presenter.status, self.presenter.board.box.w
        if not self._result:
            self._status.said = tuple(status_text.status_lines(self.controls, suits, preview, width - 2))
            return
        rows, shared_panel = self._result_rows(width, self._status_rows), self.presenter.shared_panel
        trouble = self.presenter.trouble
        urgent = shared_panel.urgent_guide() if shared_panel else None
        notices = [line for line in status.lines(urgent or Prompt(), width - 2) if line.text]
        # A notice takes the place of the last rows, until the next key.
        notices = notices or ([StatusText(trouble, "bad")] if trouble else [])
        room = self._status_rows - len(notices)
        if self._last_action == "share" and room:
            # The player may have to select the line to share by hand, and it is the last one.
            rows = rows[-room:]
        self._status.said = (*rows[:room], *notices)

    def _result_rows(self, width: int, most: int) -> list[StatusText]:
        return result_rows(verdict(self.controller), self._result, width - 2, most)

    def _show_title(self) -> None:
        presenter, light = self.presenter, self.presenter.winnable
        shared_panel, headline = presenter.shared_panel, presenter.board.scene.headline
        clock = (
            shared_panel.corner if shared_panel else self._clock.words(running=self.is_active and not presenter.gone)
        )
        room = presenter.board.box.w - len(self.game.title) - 4
        detail, corner = title_parts(
            self.controller, clock, headline, light.words, room, shared_panel.seat_code if shared_panel else ""
        )
        self._title.detail, self._title.alarm = detail, light.words if light.lost else ""
        self._title.corner = corner.removesuffix(self._title.alarm)

    def _bar_keys(self, offered: Iterable[tuple[str, str]]) -> list[BarKey]:
        return [BarKey(self._key_for(action), label, f"click('{action}')") for action, label in offered]

    def _key_for(self, action: str) -> str:
        if key := self.keymap.first(action):
            return key.replace("Ctrl+", "^")
        commands = self.controller.layout.commands(self.presenter.shown.view)
        return next((command.key for command in commands if command.action == action), "")

    def pin(self, notice: str, ink: str = "accent") -> None:
        self.presenter.status.pin(self.keymap.fill(notice), ink)

    def warn_if_hopeless(self) -> None:
        def judged(winnable: bool | None) -> None:
            if winnable is False:
                self.presenter.status.pinned.clear()
                self.pin("This deal is hopeless: no play can win it. {new} deals another.", "bad")
                self._changed()

        self.controller.ask_winnable(judged)

    # Input made ahead of the player's turn.

    def holds(self, event: events.InputEvent, early: bool) -> bool:
        action = self._action_of(event)
        if isinstance(event, events.MouseMove) or self.focused or (action == "back" and not early):
            return False
        return self.controls.must_wait(action)

    def hurry(self, waiting: Iterable[events.InputEvent]) -> None:
        self.presenter.hurry()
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
        own = [command.key for command in self.controller.layout.commands(self.presenter.shown.view)]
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
            self.presenter.status.say()
        if reason := why_barred(self.presenter, action):
            self.presenter.status.say(reason)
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
        if action == "chat" and self.chat:
            return self.chat.input.open
        return self._exits.by_action().get(action)

    def commands(self) -> list[PaletteCommand]:
        own = self.controller.layout.commands(self.presenter.shown.view)
        labels = {
            command.action: described(self.game, command)
            for command in own
            if self.controller.seated and not (command.empty or self.controller.over)
        }
        labels |= {action: SHARED_ACTIONS[action].help for action in for_the_palette(self.controls)}
        actions = [
            PaletteCommand(label, partial(self.action_do, name), self._key_for(name), name)
            for name, label in labels.items()
        ]
        return [*actions, *self._exits.commands()]

    # The mouse.

    def on_table_mouse_event(self, pointed: TableMouseEvent) -> None:
        slot, tip = pointed.slot, ""
        self.controls.mouse(Mouse(pointed.kind, pointed.x, pointed.y, pointed.button, slot, self.context.click))
        self.show()
        if slot and pointed.kind == "move" and not self.presenter.selection.held:
            tip = self.keymap.fill(self.controller.layout.text.describe(self.presenter.shown.view, slot))
        self.felt.offer_tooltip(pointed, tip)

    def on_pile_widget_scrolled(self, scrolled: PileWidget.Scrolled) -> None:
        self.presenter.effects.stop()
        self.presenter.scroll(scrolled.area, scrolled.rows)
        self.show()

    # Questions.

    def _ask_which(self, offer: Offer) -> None:
        def chosen(play: Play | None) -> None:
            if play:
                self.presenter.make(play)
                self.show()

        key_of = self.presenter.layout.gestures.key_of_choice
        choices: list[Answer[Play | None]] = [Answer(label, play, key=key_of(play)) for label, play in offer.choices]
        question = Question("", [offer.question], [*choices, Answer("Cancel", None, "cancel")])
        self.post_message(routes.Ask(question, chosen))

    # The end.

    def _check_for_end(self) -> None:
        presenter, controller, lesson = self.presenter, self.controller, self._lesson
        if not (lesson.finished if lesson else controller.over):
            self._end_told = False
            if self._result:
                self._result = []
                self._lay_felt()
        elif self.is_active and not self._end_told and not presenter.is_behind:
            self._end_told, self._ended_at = True, self.context.scheduler.now()
            if not lesson:
                self._result = summary(controller, self.context.store, self.context.settings)
                presenter.status.say()
                presenter.status.pinned = [notice for notice in presenter.status.pinned if notice.ink == "bad"]
                self._lay_felt()
            if lesson or verdict(controller)[1] == "good":
                presenter.effects.celebrate()
