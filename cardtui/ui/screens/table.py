"""The table screen: the felt with its piles, between the title bar and the status lines."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Size

from cardtui.play.board import DIRECTIONS
from cardtui.play.controller import Controller
from cardtui.play.keymap import Keymap
from cardtui.play.replies import Answer, HandOver, Message, Question, Reply
from cardtui.ui.art.canvas import wrap
from cardtui.ui.art.faces import name_cell
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.caret import HasCaret
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.screens.felt_page import FeltPage
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.table import key_bar, status_text
from cardtui.ui.table.controls import Controls
from cardtui.ui.table.display import display_of
from cardtui.ui.table.presenter import TablePresenter
from cardtui.ui.table.rows import Rows, key_bar_rows, share_rows, text_rows
from cardtui.ui.table.title import Clock, GameClock, title_parts
from cardtui.ui.widgets.bars import BarKey, Instruction, TitleBar
from cardtui.ui.widgets.felt import Felt
from cardtui.ui.widgets.felt_status import FeltStatusLine
from cardtui.ui.widgets.pile import PileWidget, TableMouseEvent
from cardtui.ui.window import STANDARD, at_least, smallest_for

if TYPE_CHECKING:
    from cardtui.ui.widgets.result_panel import ResultView

_HEIGHT_FOR_MORE_CHAT = 36
_NARROWEST_DIALOG = 44
"""The columns that a question has for its text in any window."""
_CLICK_DELAY_AT_END = 0.6
"""For this many seconds after the end, clicks on the key bar are ignored, because other buttons stood there before."""
_WAIT_FOR_RESULT = 0.05
"""For at most this many seconds, a winning move is left undrawn while its achievements are worked out."""


class TableScreen(HasCaret, ReadsKeys, FeltPage):
    """The screen passes keys and the mouse to the controls, and shows what the presenter has made of the game."""

    keeps_capitals = True

    def __init__(self, context: Context, controller: Controller, window: Size) -> None:
        super().__init__(context)
        self.controller, self.game = controller, controller.game
        self.smallest_windows = smallest_for(controller.layout.fits_small_windows)
        self._rows = self._rows_for(window)
        self.controls = Controls(controller, context, self._rows.felt, self._changed, self._handlers())
        self.presenter: TablePresenter = self.controls.presenter
        self.chat = None
        if self.presenter.shared_panel:
            from cardtui.ui.widgets.chat import ChatPanel

            self.chat = ChatPanel(self.presenter.shared_panel, self.key_bar)
        self._title, self._instruction, self._status = TitleBar(self.game.title), Instruction(), FeltStatusLine(context)
        self._clock = GameClock(controller, context, self._show_title)
        self._result: ResultView | None = None
        self._is_stale = self._is_handing_over = self._awaits_result = False
        self._apply_rows()

    @property
    def keymap(self) -> Keymap:
        return self.presenter.keymap

    @property
    def is_typing(self) -> bool:
        # A line of chat is carried over to the next screen, unless the table is closed and there is none to take it.
        panel = self.presenter.shared_panel
        return self.controls.finder.typing or bool(panel and panel.room.is_closed and super().is_typing)

    @property
    def caret(self) -> Offset:
        return Offset(*name_cell(self.controls.cursor))

    def compose(self) -> ComposeResult:
        self.felt = Felt(self.context, display_of(self.presenter, self.controls.cursor, None))
        yield self._title
        if self.controller.instruction:
            yield self._instruction
        if self.chat:
            yield self.chat.lines
        yield from (self.felt, self._status, self.key_bar)
        if self.chat:
            yield self.chat.input

    def _rows_for(self, window: Size) -> Rows:
        width, height = at_least(window, self.smallest_windows)
        banner = text_rows(width) if self.controller.tutorial else 0
        if drill := self.controller.drill:
            banner = len(wrap(drill.setup.note.task, width - 2))
        if self.controller.info.shared:
            banner = 3 if height >= _HEIGHT_FOR_MORE_CHAT else 1 if width >= STANDARD.width else 2
        return share_rows(width, height, banner, self.controller.layout.fits_small_windows)

    def _apply_rows(self) -> None:
        self._title.display = bool(self._rows.title)
        (self.chat.lines if self.chat else self._instruction).styles.height = self._rows.banner
        if self.chat:
            self.chat.input.styles.height = key_bar_rows(self._rows.felt.w)
        self._status.styles.height = self.presenter.status.height = self._rows.status

    # Opening and leaving the screen.

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_active:
            self.presenter.resume()

    def on_screen_suspend(self) -> None:
        self.controls.stop_edge_scroll()
        self.presenter.pause()
        self._clock.stop()
        self._changed()

    def on_unmount(self) -> None:
        self.presenter.leave()
        self._clock.stop()

    def room_changed(self) -> None:
        self.presenter.refresh_tags()
        self._changed()

    # Showing.

    def _changed(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self._show_if_stale)
        self.context.wake_input()

    def _show_if_stale(self) -> None:
        # An update may come from a shared table while the app is being taken down.
        if self._is_stale and self.is_attached:
            self.show()

    def clear_notices(self) -> None:
        self.presenter.status.pinned = []

    def show(self) -> None:
        self._is_stale = False
        presenter, controls = self.presenter, self.controls
        has_just_won = self.is_active and presenter.check_for_end()
        if self.is_active:
            self._hand_over_if_due()
            for notice in self.context.take_notices():
                presenter.status.pin(notice)
        self._draw_with_result()
        self._fit_felt()
        presenter.follow_hand()
        if has_just_won:
            presenter.effects.bounce(presenter.board)
        fits, preview = status_text.drop_preview(presenter)
        self.felt.show(display_of(presenter, controls.cursor, fits, controls.finder.lit))
        width = presenter.board.box.w - 2
        if presenter.result and self._result:
            self._status.rows = tuple(status_text.result_status_lines(presenter, width, self._result.shows_reason))
        else:
            self._status.rows = tuple(status_text.status_lines(controls, fits, preview, width))
        self._show_title()
        if self.chat:
            self.chat.show(self.keymap.first("log"))
        self._instruction.text = self.keymap.fill(self.controller.instruction)
        # While a card is being revealed, the bar would give away what follows from it.
        if not presenter.reveal:
            self.key_bar.show(*map(self._bar_keys, key_bar.labels(presenter)))
        if self.is_active and presenter.pointer.pressed != (self.app.mouse_captured is self.felt):
            self.felt.capture_mouse(presenter.pointer.pressed)

    def _hand_over_if_due(self) -> None:
        if self.presenter.is_behind or self._is_handing_over or not (step := self.controller.hand_over()):
            return
        self._is_handing_over = True
        if isinstance(step, HandOver):
            step = step._replace(after_select=self.controls.last_action == "select")
        self.navigator.open(step)

    def _draw_with_result(self) -> None:
        """Let a winning move and its result share one frame."""
        awaited, self._awaits_result = self._awaits_result, not self.controller.results.are_ready
        if self._awaits_result and not awaited:
            self.is_ready = False
            self.draw_once_settled()
            self.context.scheduler.start_background_work()
            self.context.scheduler.later(_WAIT_FOR_RESULT, self._stop_waiting)
        elif awaited and not self._awaits_result:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        self.is_ready = True
        self.context.wake_input()

    def _fit_felt(self) -> None:
        """Fit the felt to the window. A result's summary takes its rows from the felt, and so covers no card."""
        rows = self._rows_for(self.app.size)
        if self.presenter.result and not self._result:
            from cardtui.ui.widgets.result_panel import ResultView

            self._result = ResultView(self, self.felt)
        if self._result:
            rows = self._result.show(self.presenter, rows)
        if rows != self._rows:
            self._rows = rows
            self._apply_rows()
            self.controls.stop_edge_scroll()
            self.presenter.resize(rows.felt)

    def _show_title(self) -> None:
        panel = self.presenter.shared_panel
        running = self.is_active and not self.presenter.has_left
        clock = Clock(time=panel.corner) if panel else self._clock.text(running)
        self._title.detail, self._title.corner, self._title.warning = title_parts(self.presenter, clock)

    def _bar_keys(self, labels: dict[str, str]) -> list[BarKey]:
        return [self.bar_key(name, label, f"click('{name}')") for name, label in labels.items()]

    def commands(self) -> list[PaletteCommand]:
        return [
            PaletteCommand(action.help, partial(self._do, action.name), self.keymap.short(action.name), action.name)
            for action in self.presenter.actions.available()
        ]

    # Input that is made ahead of the player's turn.

    def holds_back(self, event: events.InputEvent, early: bool) -> bool:
        action = self._action_of(event)
        if isinstance(event, events.MouseMove) or self.focused or (action == "back" and not early):
            return False
        return self.controls.must_wait(action)

    def hurry(self, waiting: Iterable[events.InputEvent]) -> None:
        self.presenter.hurry()
        self.controls.preview_cursor(map(self._action_of, waiting))
        self.call_later(self.show)

    def _action_of(self, event: events.InputEvent) -> str:
        return self.controls.action_of(key_name(event)) if isinstance(event, events.Key) else ""

    # Keys, buttons and the mouse.

    def has_use_for(self, key: str) -> bool:
        return bool(self.controls.action_of(key))

    def handles_at_once(self, event: events.InputEvent) -> bool:
        """The arrows are most of all input, and passing one through Textual's queues costs as much as drawing it."""
        is_arrow = isinstance(event, events.Key) and event.key in DIRECTIONS
        return is_arrow and not (self.focused or self._result) and self._action_of(event) in DIRECTIONS

    def handle_at_once(self, event: events.InputEvent) -> None:
        assert isinstance(event, events.Key)
        board = self.presenter.board
        self.on_key(event)
        if self.presenter.board is not board:
            # The piles have moved, and a click must find them where they now lie.
            self.context.wake_input()

    def on_key(self, event: events.Key) -> None:
        # Only the chat's input takes the focus.
        if not self.focused:
            event.stop()
            self.felt.hide_tooltip()
            if not (self._result and self._result.scroll(self._action_of(event) or event.key)):
                self.controls.press(key_name(event))
            self.show()

    def on_input_submitted(self) -> None:
        self.show()

    def action_click(self, action: str) -> None:
        ended_at = self.presenter.ended_at
        if ended_at is None or self.context.scheduler.now() - ended_at >= _CLICK_DELAY_AT_END:
            self._do(action, accidental=any(self.context.click))

    def _do(self, action: str, accidental: bool = False) -> None:
        self.felt.hide_tooltip()
        self.controls.do(action, accidental)
        self.show()

    def on_table_mouse_event(self, event: TableMouseEvent) -> None:
        slot, tip = event.mouse.slot, ""
        self.controls.mouse(event.mouse)
        self.show()
        if slot and event.mouse.kind == "move" and not self.presenter.selection.held:
            tip = self.keymap.fill(self.controller.layout.text.describe(self.presenter.shown.view, slot))
        self.felt.set_tooltip(event, tip)

    def on_pile_widget_scrolled(self, scrolled: PileWidget.Scrolled) -> None:
        self.presenter.effects.stop()
        self.presenter.scroll(scrolled.area, scrolled.rows)
        self.show()

    # The actions that need a screen.

    def _handlers(self) -> dict[str, Callable[[], Reply]]:
        navigator, game = self.navigator, self.game
        handlers: dict[str, Callable[[], Reply]] = {
            "help": partial(navigator.open_help, game, self.controller.rules),
            "log": self._show_log,
            "unseen": self._show_unseen,
            "share": self._share,
            "commands": self.app.action_command_palette,
            "back": partial(navigator.open_menu, game),
            "choose-rules": self.controller.choose_rules,
            "statistics": partial(navigator.open_statistics, game),
            "achievements": partial(navigator.open_achievements, game),
            "settings": navigator.open_settings,
        }
        if drill := self.controller.drill:
            handlers["back"] = drill.setup.leave
        if self.context.visit:
            handlers["club"] = self._open_club_menu
        if self.controller.info.shared:
            handlers |= {"chat": self._open_chat, "close-table": self._close_table}
        return handlers

    def _show_log(self) -> None:
        from cardtui.ui.screens.log import LogScreen

        self.app.push_screen(LogScreen(self.context, self.controller))

    def _show_unseen(self) -> None:
        from cardtui.ui.dialogs.unseen import UnseenDialog

        self.app.push_screen(UnseenDialog(self.context, self.controller.card_lists()))

    def _share(self) -> Message | Question:
        text = self.controller.results.share_text()
        assert text
        copied = self.copy("\n".join(text.lines))
        if not (self._result and self.presenter.result):
            from cardtui.ui.table.result_text import share_rows

            lines = ["".join(part for part, _ in row) for row in share_rows(text, _NARROWEST_DIALOG)]
            return Question("Your result", [*lines, "", copied], [Answer("Close", action="cancel")])
        self._result.reveal_share_line(self.presenter)
        return Message(copied)

    def _open_club_menu(self) -> None:
        self.call_later(self.action_club)

    def _open_chat(self) -> None:
        assert self.chat
        self.chat.input.open()

    def _close_table(self) -> None:
        from cardtui.ui.dialogs.lobby import LobbyDialogs

        visit = self.context.visit
        assert visit and visit.room
        LobbyDialogs(self.app, self.context, visit).close_table(visit.room)
