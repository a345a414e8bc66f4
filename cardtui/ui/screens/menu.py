"""The menu: a list of the games and the other pages, with a preview of the chosen game beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static
from textual.widgets.option_list import Option

from cardtui import games
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.games.scene import Size, Slot
from cardtui.play.daily import Days, days_of, today
from cardtui.play.new_games import NewGames
from cardtui.play.replies import Reply
from cardtui.store.history import History
from cardtui.store.saves import DAILY, PEOPLE
from cardtui.store.statistics import Statistics
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound
from cardtui.ui.screens.day_watch import DayWatch
from cardtui.ui.screens.page import Page, PaletteCommand
from cardtui.ui.table.status import StatusText
from cardtui.ui.theme import PAGE_STYLES
from cardtui.ui.widgets.bars import StatusLine, TitleBar
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.choices import RowList, button, row
from cardtui.ui.widgets.text import inked, lines
from cardtui.ui.window import HEIGHTS, window_classes

_DIGITS = "1234567890"
_HOVER_SECONDS = 0.3
_PAGES = {"puzzles": "p", "statistics": "s", "achievements": "a", "settings": "o"}


class _Start(NamedTuple):
    """A way to start the chosen game. An empty label leaves it out of the key bar or the buttons."""

    run: Callable[[NewGames, Game[Any]], Reply]
    in_key_bar: str
    on_button: str
    in_palette: str


_STARTS = {
    "new": _Start(NewGames.new_game, "new game", "New", "new game of {title}"),
    "deal": _Start(NewGames.by_number, "", "", "a deal of {title} by number"),
    "draw": _Start(NewGames.daily, "daily deal", "Daily", "the deal of the day in {title}"),
    "tutorial": _Start(NewGames.tutorial, "tutorial", "Tutorial", "the tutorial of {title}"),
}
"""Each is listed under the table's action whose keys it has."""


class _Results(NamedTuple):
    statistics: Statistics
    days: Days


class MenuList(RowList):
    """A row is chosen only once the pointer rests on it, so that the pointer can cross rows on its way to a button."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "select")]
    _hover_timer: Timer | None = None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.on_leave()
        if (index := event.style.meta.get("option")) is not None:
            self._hover_timer = self.set_timer(_HOVER_SECONDS, partial(setattr, self, "highlighted", index))

    def on_leave(self) -> None:
        if self._hover_timer:
            self._hover_timer.stop()


class MenuScreen(Page):
    CSS_PATH = PAGE_STYLES
    VERTICAL_BREAKPOINTS = HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(digit, f"play({n})") for n, digit in enumerate(_DIGITS)),
        *(Binding(key, page) for page, key in _PAGES.items()),
        *(bound(name, f"start('{name}')") for name in _STARTS),
        bound("help", "help"),
        bound("back", "leave"),
        bound("next-area", "other_area"),
        bound("previous-area", "other_area"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, game: Game[Any] | None = None) -> None:
        """If no game is given, the last one played is chosen."""
        super().__init__(context)
        names = games.names()
        self._games = [games.find(name) for name in names]
        last = context.store.last_game()
        self.game = game or games.find(last if last in names else names[0])
        self._notice = ""
        self._results: dict[str, _Results] = {}
        """The player's results in each game. The dict is empty until it has been read in the background."""
        self._day_watch = DayWatch(self, self._read_results)
        self._list = MenuList(*self._rows())
        self._list.highlighted = self._games.index(self.game)
        self._preview, self._about, self._status = Vertical(id="preview"), Static(id="about"), StatusLine()
        self._achievement_list = Static(id="menu-achievements")
        self._title = TitleBar("cardtui", " · card games for the terminal")
        self._title.corner = "♠ ♥ ♦ ♣"
        self._picture, self._play = Picture(context, self._cards), button("Play", "resume")

    def _rows(self) -> list[Option | None]:
        return [*self._game_rows(), None, *self._other_rows()]

    def _game_rows(self) -> list[Option]:
        digits = _DIGITS.ljust(len(self._games))
        return [
            row(f"{digit} {game.title}", self._marks(game)) for digit, game in zip(digits, self._games, strict=False)
        ]

    def _marks(self, game: Game[Any]) -> str:
        """Return a tick if today's deal is done, and a dot if a game is in progress."""
        done = game.name in self._results and self._results[game.name].days.done_today
        return "✓" * done + ("●" if self._progress(game) else " " * done)

    def _other_rows(self) -> list[Option]:
        rows = [row(f"{self._key_for(page):1} {page.title()}", id=page) for page in self._pages()]
        return [*rows, row(f"{self.keymap.first('back')} Quit", id="leave")]

    def _pages(self) -> list[str]:
        return [page for page in _PAGES if page != "puzzles" or any(game.puzzles for game in self._games)]

    def _key_for(self, page: str) -> str:
        """Return the key that opens a page, or "" if the player has given that key to another action of the menu."""
        taken = {binding.id for binding in self.BINDINGS if isinstance(binding, Binding)}
        return "" if self.keymap.action(_PAGES[page]) in taken else _PAGES[page]

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(classes="body"):
            yield self._list
            with self._preview:
                yield self._picture
                yield self._about
                yield self._achievement_list
                yield from self._buttons()
        yield self._status
        yield self.key_bar

    def _buttons(self) -> ComposeResult:
        starts = [button(way.on_button, f"start('{name}')") for name, way in _STARTS.items() if way.on_button]
        yield HorizontalGroup(self._play, *starts, button("Rules", "help"), id="game-buttons")

    # Showing.

    def show(self) -> None:
        game, progress = self.game, self._progress(self.game)
        self._preview.border_title = inked(game.title, "accent")
        self._picture.redraw()
        self._about.update(self._describe(game, progress), layout=False)
        if "-tall" in window_classes(self.app.size):
            self._achievement_list.update(self._achievements(game))
        self._play.label = "Resume" if progress else "Play"
        self._show_status()
        play = "resume" if progress else "play"
        keys = [
            self.bar_key("select", play if self._on_a_game else "open", "open"),
            *(
                self.bar_key(name, way.in_key_bar, f"start('{name}')")
                for name, way in _STARTS.items()
                if way.in_key_bar
            ),
            self.bar_key("help", "rules", "help"),
        ]
        self.key_bar.show(keys, [self.bar_key("back", "quit", "leave")])

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        for option in self._other_rows():
            self._list.replace_option_prompt(str(option.id), option.prompt)
        self._read_results()

    def store_changed(self) -> None:
        self._show_marks()
        self._read_results()

    def _read_results(self) -> None:
        store, day = self.context.store, today()

        def read() -> dict[str, _Results]:
            return {
                game.name: _Results(store.read_history(game.name, History.statistics), days_of(store, game))
                for game in self._games
            }

        def done(all_results: dict[str, _Results]) -> None:
            self._results = all_results
            for results in all_results.values():
                self._day_watch.watch(results.days, day)
            self._show_marks()

        self.read_store(read, done)

    def _show_marks(self) -> None:
        for index, option in enumerate(self._game_rows()):
            self._list.replace_option_prompt_at_index(index, option.prompt)
        self.show()

    def _achievements(self, game: Game[Any]) -> Content:
        earned, listed = self.context.store.earned(game.name), []
        for each in game.achievements():
            mark, ink = ("★", "accent") if each.key in earned else ("·", "muted")
            listed.append(inked(f"{mark} {each.title}: {each.description}", ink))
        return lines(*listed)

    def _cards(self, size: Size) -> Sequence[Slot]:
        return self.game.layout(self.game.rules()).picture(size)

    def _progress(self, game: Game[Any]) -> str:
        summary = self.context.store.summary(game.name)
        among_people = game.has_matches and self.context.store.summary(game.name, PEOPLE)
        if summary and summary.moves:
            return f"In progress, {count(summary.moves, 'move')}" + ("; and among people" if among_people else "")
        return "In progress among people" if among_people else ""

    def _describe(self, game: Game[Any], progress: str) -> Content:
        store, results, figures = self.context.store, self._results.get(game.name), []
        if results and results.statistics.all_games:
            figures.append(results.statistics.headline)
        if earned := store.earned(game.name):
            figures.append(f"★ {len(earned)}")
        status = [inked(progress, "accent")] if progress else []
        if results and (figures or (store.is_answering and not progress)):
            status.append(inked(", ".join(figures) or "Not played yet", "muted"))
        if (daily := store.summary(game.name, DAILY)) and daily.moves:
            status.append(inked("Daily deal: in progress", "accent"))
        elif results and results.days.streak:
            status.append(inked(results.days.words, "good" if results.days.done_today else "muted"))
        return lines(inked(game.blurb.rstrip(".") + ".", "text"), Content(), *status)

    def _instructions(self) -> str:
        return "Choose with the arrows and {select}, or click. New to a game? {tutorial} teaches it."

    def _show_status(self) -> None:
        self._notice = " ".join(self.context.take_notices()) or self._notice
        if trouble := self._notice or self.context.store.trouble:
            self._status.rows = tuple(StatusText(line, "bad") for line in wrap(trouble, self.app.size.width - 2)[:2])
        else:
            self._status.rows = (StatusText(self.keymap.fill(self._instructions()), "muted"),)

    # Choosing.

    @property
    def _on_a_game(self) -> bool:
        return (self._list.highlighted or 0) < len(self._games)

    def on_key(self, _: events.Key) -> None:
        self._notice = ""
        self._list.on_leave()
        self._show_status()

    def on_option_list_option_highlighted(self, event: MenuList.OptionHighlighted) -> None:
        if event.option_index < len(self._games):
            self.game = self._games[event.option_index]
        self.show()

    async def on_option_list_option_selected(self, event: MenuList.OptionSelected) -> None:
        await self.run_action(event.option_id or f"play({event.option_index})")

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self._preview, self._picture):
            self.action_resume()

    def action_other_area(self) -> None:
        self._list.highlighted = len(self._games) if self._on_a_game else self._games.index(self.game)

    def action_open(self) -> None:
        self._list.action_select()

    def action_play(self, index: int) -> None:
        if index < len(self._games):
            self.navigator.open(self.context.new_games.resume(self._games[index]))

    def action_resume(self) -> None:
        self.navigator.open(self.context.new_games.resume(self.game))

    def action_start(self, name: str) -> None:
        self.navigator.open(_STARTS[name].run(self.context.new_games, self.game))

    def action_help(self) -> None:
        self.navigator.open_help(self.game, self.game.rules(self.context.settings.house_rules(self.game)))

    def action_puzzles(self) -> None:
        """Open the puzzles of the chosen game, or else those of the first game that has any."""
        if game := next((game for game in (self.game, *self._games) if game.puzzles), None):
            self.navigator.open(self.context.new_games.choose_puzzle(game))

    def action_statistics(self) -> None:
        self.navigator.open_statistics(self.game)

    def action_achievements(self) -> None:
        self.navigator.open_statistics(self.game, on_achievements=True)

    def action_settings(self) -> None:
        self.navigator.open_settings()

    def action_leave(self) -> None:
        self.app.exit()

    def commands(self) -> list[PaletteCommand]:
        starts = {name: way.in_palette.format(title=self.game.title) for name, way in _STARTS.items()}
        return [
            *(PaletteCommand(f"play {game.title}", partial(self.action_play, n)) for n, game in enumerate(self._games)),
            *(
                PaletteCommand(label, partial(self.action_start, name), self.keymap.first(name))
                for name, label in starts.items()
            ),
            *(PaletteCommand(page, partial(self.run_action, page), self._key_for(page)) for page in self._pages()),
        ]
