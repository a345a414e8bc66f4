"""The Textual app: one player's settings, store and terminal, with an input queue and a navigator."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from rich.console import Console
from textual import events
from textual._styles_cache import StylesCache
from textual.app import App
from textual.binding import BindingType
from textual.filter import LineFilter
from textual.geometry import Offset, Size
from textual.screen import Screen

from cardtui.play.coaches import Coaches
from cardtui.play.request import Request
from cardtui.play.scheduler import Callback, Scheduler
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal import local
from cardtui.terminal.capabilities import Capabilities
from cardtui.terminal.driver import driver_class
from cardtui.terminal.filter import TerminalFilter
from cardtui.terminal.keys import Pasted
from cardtui.terminal.suspension import SUSPENSION
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import bound, textual_keymap
from cardtui.ui.input.caret import caret_of, text_field_of
from cardtui.ui.input.key_translator import KeyTranslator
from cardtui.ui.input.queue import InputQueue, QueuedScreen, is_quit
from cardtui.ui.navigator import ScreenNavigator
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.stylesheet import SharedStylesheet, read_page_styles
from cardtui.ui.table.pointer import LEFT_BUTTON
from cardtui.ui.theme import textual_theme
from cardtui.ui.widgets.pile import MouseTarget
from cardtui.ui.window import SMALL_WINDOWS, TooSmall, fits

if TYPE_CHECKING:
    from cardtui.server.lobby.visit import Visit
    from cardtui.ui.club.menu import ClubMenu

_shared_filter = cache(TerminalFilter)


class BaseScreen(QueuedScreen, Screen[None]):
    """The base screen lies beneath all others, so that each of them can be replaced. It is never drawn."""

    @property
    def is_current(self) -> bool:
        return False


class CardApp(App[None], inherit_bindings=False, inherit_css=False):
    TITLE = "cardtui"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [bound("commands", "command_palette"), bound("club", "club")]
    ALLOW_SELECT = False
    stylesheet: SharedStylesheet
    _look: object = None
    """The settings that the theme and the line filter were made for."""

    def __init__(
        self,
        request: Request | None = None,
        *,
        settings: Settings | None = None,
        store: Store | None = None,
        capabilities: Capabilities | None = None,
        visit: Visit | None = None,
        coaches: Coaches | None = None,
    ) -> None:
        """By default the settings, store and terminal are those of this process. A store that is given is left open.

        With a `visit`, the player is a server's visitor, and can sit at its shared tables.
        """
        super().__init__(driver_class=driver_class(), ansi_color=True)
        self.stylesheet = SharedStylesheet()
        self._request, self._owns_store = request or Request(), store is None
        capabilities = capabilities or local.capabilities()
        self.context = Context(
            settings or Settings.load(local.settings_file(), local.is_remote(), self._request.game),
            store or Store(local.data_folder()),
            capabilities._replace(unicode=capabilities.unicode and not self._request.ascii),
            Scheduler(lambda callback: self.call_later(self._run_due, callback), SUSPENSION.seconds, coaches),
            visit,
        )
        self.input_queue = InputQueue(self, self.context, self._deliver)
        self.navigator = self.context.navigator = ScreenNavigator(self, self.context, self.input_queue)
        self._key_translator = KeyTranslator()
        # Textual's console suits the process's own terminal. This one leaves the colours to the player's line filter.
        self.console = Console(
            color_system="truecolor",
            file=self.console.file,
            force_terminal=True,
            no_color=False,
            highlight=False,
            emoji=False,
            legacy_windows=False,
            safe_box=False,
        )
        self.no_color = not capabilities.colours
        self.animation_level = "none"
        self._apply_settings()

    def get_default_screen(self) -> Screen[None]:
        return BaseScreen()

    def on_mount(self) -> None:
        context = self.context
        context.wake_input, context.on_settings, context.on_notice = (
            self.input_queue.note_activity,
            self._apply_settings,
            self._tell_notices,
        )
        context.store.on_change = self._store_changed
        self.screen_change_signal.subscribe(self, self._screen_changed, immediate=True)
        # Textual throws away the frames that are drawn while the app is mounting.
        self.call_later(self._begin)

    def _begin(self) -> None:
        if not self._enter_lobby():
            if self._request.game:
                self.navigator.open_now(self.context.new_games.begin(self._request))
            else:
                self.navigator.open_menu_now()
        self.run_worker(self.input_queue.run, "input queue")  # type: ignore[arg-type]
        self.call_after_refresh(self.after_first_frame)

    def _enter_lobby(self) -> bool:
        """Start following a visitor's room. Returns whether their command has led to a shared table."""
        if not self.context.visit:
            return False
        from cardtui.ui.lobby_flow import LobbyFlow

        return LobbyFlow(self, self.context, self.navigator, self.context.visit, self.input_queue).begin()

    def after_first_frame(self) -> None:
        read_page_styles(self.stylesheet)

    async def preload(self) -> None:
        """Load what the pages need. An app with a real terminal runs this as a worker after its first frame."""
        from cardtui.ui.preload import preload

        await preload(self.stylesheet, self.input_queue)

    def on_unmount(self) -> None:
        self.context.store.on_change = None
        self.context.settings.save()
        if self._owns_store:
            self.context.store.close()

    # Input.

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent) and not event.is_forwarded:
            if self.context.visit:
                self.context.visit.note_input()
            # The window's size is checked as the event arrives, so what was typed before it shrank still counts.
            if fits(self.size, self._smallest_windows) or is_quit(event):
                await self.input_queue.take(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.InputEvent) -> None:
        if isinstance(event, Pasted):
            await self._paste(event)
        elif not (self._is_stray_button(event) or self._goes_on_with_a_name(event)):
            if isinstance(screen := self.screen, QueuedScreen) and screen.handles_at_once(event):
                screen.handle_at_once(event)
            else:
                await super().on_event(self._key_translator.translate(event, screen))

    async def _paste(self, paste: Pasted) -> None:
        """Outside a text field its letters would be moves, so there a paste can only be a game to open."""
        if field := text_field_of(self.screen):
            space = field.max_length - len(field.value) + len(field.selected_text) if field.max_length else None
            await super().on_event(events.Paste(paste.line[:space]))
        elif isinstance(self.screen, Page):
            self.screen.clear_notices()
            self.navigator.offer_to_open(paste.text)

    def _goes_on_with_a_name(self, event: events.InputEvent) -> bool:
        """The first letter of a game's name may have opened a page from the menu. The second then corrects that."""
        if not isinstance(event, events.Key) or not (typed := self.context.typed_name.take(event.character or "")):
            return False
        field = text_field_of(self.screen)
        takes_letters = field and not field.restrict
        return not takes_letters and self.navigator.find_game(typed)

    def _is_stray_button(self, event: events.InputEvent) -> bool:
        """Textual's widgets take any button as a click, so a right click is dropped unless it is on the cards."""
        if not isinstance(event, events.MouseDown | events.MouseUp) or event.button == LEFT_BUTTON:
            return False
        under = (widget for widget, _ in self.screen.get_widgets_at(event.x, event.y))
        return not isinstance(self.mouse_captured or next(under, None), MouseTarget)

    def _run_due(self, callback: Callback) -> None:
        self.input_queue.note_activity()
        callback()

    async def action_press_for_widget(self, key: str) -> None:
        """Do what the focused widget does on this key."""
        active = self.screen.active_bindings.get(key)
        if active and active.node is self.focused:
            await self.run_action(active.binding.action, active.node)

    def action_command_palette(self) -> None:
        from cardtui.ui.dialogs.palette import choose

        if isinstance(self.screen, Page) and (commands := self.screen.commands()):
            if club := self._club_menu():
                commands += [PaletteCommand(answer.label, answer.run) for answer in club.answers() if answer.run]
            choose(self, self.context, "Commands", [*commands, PaletteCommand("quit", self.exit, "^C")])

    def action_club(self) -> None:
        if club := self._club_menu():
            club.open()

    def on_click(self, event: events.Click) -> None:
        """A server's notice leads to the club menu. Textual gives its notifications this class."""
        if event.widget and event.widget.has_class("-information"):
            self.action_club()

    def _club_menu(self) -> ClubMenu | None:
        if not self.context.visit:
            return None
        from cardtui.ui.club.menu import ClubMenu

        return ClubMenu(self, self.context, self.context.visit)

    # The window.

    def on_resize(self, event: events.Resize) -> None:
        self.input_queue.window_changed()
        self.call_later(self._fit_window)

    def _screen_changed(self, _: object) -> None:
        self.input_queue.screen_changed()
        # This cache of Textual's would keep the drawn lines of the last thousand widgets, long after they have gone.
        StylesCache.get_inner_outer.cache_clear()
        self.call_later(self._fit_window)

    def _fit_window(self) -> None:
        screen, size = self.screen, self.size
        if screen.outer_size and screen.outer_size != size:
            screen.post_message(events.Resize(size, size))
        if fits(size, self._smallest_windows):
            for notice in (notice for each in self.screen_stack for notice in each.query_children(TooSmall)):
                notice.remove()
        elif not screen.query_children(TooSmall):
            screen.mount(TooSmall(self._smallest_windows, has_plain_mode=not self.context.visit))

    @property
    def _smallest_windows(self) -> Sequence[Size]:
        """A dialog needs the window that the page beneath it needs."""
        pages = (screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))
        return next((page.smallest_windows for page in pages), SMALL_WINDOWS)

    @property
    def cursor_position(self) -> Offset:
        """Textual leaves the terminal's own cursor here after each frame."""
        return caret_of(self.screen)

    @cursor_position.setter
    def cursor_position(self, _: Offset) -> None:
        """Ignore the position that Textual's inputs set, because it is always worked out from the screen."""

    def post_display_hook(self) -> None:
        self.input_queue.frame_drawn()
        self.context.scheduler.start_background_work()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._filter]

    # Settings and notices.

    def _apply_settings(self) -> None:
        context, settings = self.context, self.context.settings
        self.set_keymap(textual_keymap(context.keymap()))
        look = settings.theme, settings.four_colour, settings.dark_deck, context.deck, context.ascii
        if look == self._look:
            return
        self._look = look
        self._filter = _shared_filter(context.capabilities.colours, context.ascii)
        self.register_theme(textual_theme(context.inks))
        # Assigning the theme would do nothing for a new deck or character set, and would parse the CSS twice.
        self.set_reactive(App.theme, context.inks.name)
        if self.is_running:
            self.refresh_css(animate=False)
            # Textual tells only the widgets that some rule of the stylesheet matches.
            for widget in (widget for screen in self.screen_stack for widget in screen.walk_children()):
                widget.notify_style_update()
            self.screen.refresh()
        else:
            self.stylesheet.set_variables(self.get_css_variables())

    def get_css_variables(self) -> dict[str, str]:
        # Textual first asks for the variables of its default theme, which are slow to work out and never used.
        return super().get_css_variables() if self._look else {}

    def _store_changed(self) -> None:
        """The store may call this from any thread."""
        self.call_later(self._tell_notices)

    def _tell_notices(self) -> None:
        if isinstance(self.screen, Page):
            self.screen.call_later(self.screen.store_changed)
