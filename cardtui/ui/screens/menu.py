"""The menu: a list of the games and the other pages, with a preview of the chosen game beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size as Window
from textual.widget import Widget

from cardtui.engine.words import count
from cardtui.games import DIGITS, Game
from cardtui.games.scene import Size, Slot
from cardtui.play.catalogue import grouped, place_of
from cardtui.play.daily import Days, days_of, today
from cardtui.play.new_games import NewGames
from cardtui.play.replies import Reply
from cardtui.store.history import History
from cardtui.store.saves import DAILY, PEOPLE
from cardtui.store.statistics import Tallies
from cardtui.store.store import Store
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.input.bindings import IN_LISTS, bound, key_name
from cardtui.ui.screens.day_watch import DayWatch
from cardtui.ui.screens.page import PaletteCommand
from cardtui.ui.screens.panel_page import PanelPage
from cardtui.ui.table.rows import text_rows
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.buttons import Button
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.menu_list import GameRows, MenuList
from cardtui.ui.widgets.preview import Contents, Preview
from cardtui.ui.widgets.row_list import DIVIDER, Row, RowList
from cardtui.ui.widgets.text import inked
from cardtui.ui.window import STANDARD, fits

_ROWS_AROUND_LIST = 8
_CALENDAR_KEY = "D"
_ROOM_FOR_ACHIEVEMENTS = Window(80, 38)
_PAGES = {"puzzles": "p", "retry_mistakes": "r", "statistics": "s", "achievements": "a", "settings": "o"}
"""The key for each row under the games. A row is named after the action that it runs."""


class _Start(NamedTuple):
    """A way to start the chosen game. An empty label leaves it out of the key bar."""

    run: Callable[[NewGames, Game[Any]], Reply]
    in_key_bar: str
    in_palette: str


def _daily_deal(new_games: NewGames, game: Game[Any]) -> Reply:
    return new_games.side_games.daily(game)


_STARTS = {
    "new": _Start(NewGames.new_game, "new game", "new game of {title}"),
    "deal": _Start(NewGames.by_number, "", "a deal of {title} by number"),
    "draw": _Start(_daily_deal, "daily deal", "the deal of the day in {title}"),
    "tutorial": _Start(NewGames.tutorial, "tutorial", "the tutorial of {title}"),
}
"""Each is listed under the table's action whose keys it has."""
_TUTORIAL_BUTTON = Button("Tutorial", "start('tutorial')")
_BUTTONS = (
    Button("New", "start('new')"),
    Button("Daily", "calendar"),
    _TUTORIAL_BUTTON,
    Button("Rules", "help"),
)


class _Status(NamedTuple):
    """What the store has in memory about a game."""

    progress: str
    is_daily_begun: bool
    days: Days
    earned: frozenset[str]


def _status_of_game(game: Game[Any], store: Store) -> _Status:
    summary, daily = store.summary(game.name), store.summary(game.name, DAILY)
    among_people = game.is_multiplayer and store.summary(game.name, PEOPLE)
    if summary and summary.moves:
        progress = f"In progress, {count(summary.moves, 'move')}" + ("; and among people" if among_people else "")
    else:
        progress = "In progress among people" if among_people else ""
    return _Status(progress, bool(daily and daily.moves), days_of(store, game), store.earned(game.name))


def _label(page: str) -> str:
    return page.replace("_", " ")


class MenuScreen(PanelPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(digit, f"play_named({name!r})") for digit, name in DIGITS.items()),
        *(Binding(key, page) for page, key in _PAGES.items()),
        *(bound(name, f"start('{name}')") for name in _STARTS),
        Binding(_CALENDAR_KEY, "calendar"),
        bound("find", "find"),
        bound("help", "help"),
        bound("back", "leave"),
        bound("next-area", "other_area"),
        bound("previous-area", "other_area"),
        *IN_LISTS,
    ]

    def __init__(self, context: Context, game: Game[Any] | None = None) -> None:
        """If no game is given, the last one played is chosen."""
        super().__init__(context, TitleBar("cardtui", " · card games for the terminal"), has_status=True)
        self.title_bar.corner = "♠ ♥ ♦ ♣"
        with context.store.one_snapshot():
            self._games, played = context.games(), context.store.games_played()
            self._look_at_games()
        last = [each for name in played[:1] for each in self._games if each.name == name]
        self.game = self._games[place_of(game, self._games)] if game else next(iter(last), self._games[0])
        self._game_rows = GameRows(self._games, grouped(self._games, played))
        self._row = self._game_rows.reveal(self.game)
        """The id of the row that was chosen last."""
        self.news = self._notice = ""
        """Until the next key, either takes the place of the instructions. A notice is about trouble."""
        self._statistics: dict[str, Tallies] = {}
        """A game's statistics are read in the background, when it is chosen."""
        self._requested = ""
        self._day_watch = DayWatch(self, self.store_changed)
        self._list = MenuList(context, self._rows())
        self._list.highlighted = self._list.get_option_index(self._row)
        self._picture, self._banner = Picture(context, self._cards), Picture(context, self._cards, 1, "banner")
        self._pictured: Game[Any] | None = self.game
        self._preview = Preview(self._picture)

    def _rows(self) -> list[Row]:
        return [*self._game_rows.rows(self._marks), DIVIDER, *self._other_rows()]

    def _show_rows(self, chosen: str) -> None:
        rows, self._row = self._rows(), chosen
        self._list.show_rows(rows, [row.id for row in rows].index(chosen))

    def _marks(self, game: Game[Any]) -> str:
        """Return a tick if today's deal is done, and a dot if a game is in progress."""
        status = self._statuses[game]
        done = status.days.done_today
        return "✓" * done + ("●" if status.progress else " " * done)

    def _other_rows(self) -> list[Row]:
        return [Row(f"{self._key_for(page):1} {_label(page).capitalize()}", id=page) for page in self._pages()]

    def _pages(self) -> list[str]:
        return [page for page in _PAGES if page != "puzzles" or any(game.puzzles for game in self._games)]

    def _key_for(self, page: str) -> str:
        """Return the key that opens a page, or "" if the player has given that key to another action of the menu."""
        taken = {binding.id for binding in self.BINDINGS if isinstance(binding, Binding)}
        return "" if self.keymap.action(_PAGES[page]) in taken else _PAGES[page]

    def panels(self) -> Sequence[Widget]:
        return self._list, self._preview, self._banner

    # Showing.

    def on_resize(self) -> None:
        """Where there is room for every game, no group is closed."""
        rows = self._game_rows
        other_rows = len(self._list.rows) - self._list.rows.index(DIVIDER)
        has_room = rows.most_rows + other_rows + _ROWS_AROUND_LIST <= self.window.height
        if has_room != rows.shows_all:
            if self._on_a_game and not has_room:
                rows.reveal(self.game)
            rows.shows_all = has_room
            self._show_rows(self._chosen_id)

    def show(self) -> None:
        self._read_statistics()
        self._preview.show(self._contents())
        if self._pictured is not self.game:
            self._pictured = self.game
            self.draw_once_settled()
            self._picture.redraw()
            self._banner.redraw()
        self._show_status()
        self.key_bar.show(self._keys(), [self.bar_key("back", "quit", "leave")])

    def _contents(self) -> Contents:
        game, progress = self.game, self._statuses[self.game].progress
        buttons = [Button("Resume" if progress else "Play", "resume"), *_BUTTONS]
        if not game.tutorial():
            buttons.remove(_TUTORIAL_BUTTON)
        return Contents(game.title, self._describe(game), buttons, self._achievements(game), "resume")

    def _keys(self) -> list[BarKey]:
        """The keys that find no room in the bar are on the buttons too."""
        play = "resume" if self._statuses[self.game].progress else "play"
        starts = [
            self.bar_key(name, way.in_key_bar, f"start('{name}')") for name, way in self._starts() if way.in_key_bar
        ]
        select = self.bar_key("select", play if self._on_a_game else "open", "open")
        return [select, *starts, self.bar_key("help", "rules", "help"), BarKey(_CALENDAR_KEY, "calendar", "calendar")]

    def _starts(self) -> list[tuple[str, _Start]]:
        return [(name, way) for name, way in _STARTS.items() if name != "tutorial" or self.game.tutorial()]

    def on_mount(self) -> None:
        self._watch_days()

    def uncovered(self) -> None:
        self.store_changed()

    def store_changed(self) -> None:
        self._look_at_games()
        self._watch_days()
        self._requested, self._pictured = "", None
        self._list.show_rows(self._rows())
        self.show()

    def _look_at_games(self) -> None:
        store, self._today = self.context.store, today()
        with store.one_snapshot():
            self._statuses = {game: _status_of_game(game, store) for game in self._games}

    def _watch_days(self) -> None:
        for status in self._statuses.values():
            self._day_watch.watch(status.days, self._today)

    def _read_statistics(self) -> None:
        name = self.game.name

        def done(statistics: Tallies) -> None:
            self._statistics[name] = statistics
            self.show()

        if name != self._requested:
            self._requested = name
            self.read_store(partial(self.context.store.read_history, name, History.tallies), done)

    def _achievements(self, game: Game[Any]) -> list[Content]:
        if not fits(self.window, [_ROOM_FOR_ACHIEVEMENTS]):
            return []
        earned, listed = self._statuses[game].earned, []
        for each in game.achievements():
            mark, ink = ("★ ", "accent") if each.key in earned else ("· ", "muted")
            listed.append(inked(f"{mark}{each.title}: {each.description}", ink))
        return listed

    def _cards(self, size: Size) -> Sequence[Slot]:
        return self.game.layout(self.game.rules()).picture(size)

    def _describe(self, game: Game[Any]) -> list[Content]:
        store, statistics = self.context.store, self._statistics.get(game.name)
        progress, is_daily_begun, days, earned = self._statuses[game]
        shared = self._shared_results(game)
        status = [inked(progress, "accent")] if progress else []
        if statistics and statistics.overall.played:
            status.append(inked(statistics.all_in_words, "text"))
        elif statistics and store.is_answering and not (progress or earned or shared):
            status.append(inked("Not played yet", "muted"))
        if shared:
            status.append(inked(shared, "text"))
        honours = [statistics.unassisted_in_words if statistics else "", f"★ {len(earned)}" if earned else ""]
        if any(honours):
            status.append(inked("   ".join(filter(None, honours)), "muted"))
        if is_daily_begun:
            status.append(inked("Daily deal: in progress", "accent"))
        elif days.streak:
            status.append(inked(days.words, "good" if days.done_today else "muted"))
        return [inked(game.blurb.rstrip(".") + ".", "text"), Content(), *status]

    def _shared_results(self, game: Game[Any]) -> str:
        """Only a server's visitor has any."""
        return ""

    def _instructions(self) -> tuple[str, str]:
        """Return the whole text, and what a narrow window keeps of it."""
        short = f"New to a game? {'{tutorial} teaches it' if self.game.tutorial() else '{help} shows its rules'}."
        return f"Choose a game, or type its name. {short}", short

    def _show_status(self) -> None:
        self._notice = " ".join(self.context.take_notices()) or self._notice
        width = self.window.width
        if trouble := self._notice or self.context.store.trouble:
            rows = [StatusText(line, "bad") for line in wrap(trouble, width - 2)[: text_rows(width)]]
        elif self.news:
            rows = [StatusText(line, "accent") for line in wrap(self.news, width - 2)]
        else:
            whole, short = map(self.keymap.fill, self._instructions())
            rows = [StatusText(whole if cell_len(whole) <= width - 2 else short, "muted")]
        # Where there is room, a second row is kept free, so that a notice does not move the panels.
        self.show_status([StatusText("")] * (len(rows) == 1 and fits(self.window, [STANDARD])) + rows)

    # Choosing.

    @property
    def _on_a_game(self) -> bool:
        return self._chosen_id in self._game_rows.games

    @property
    def _chosen_id(self) -> str:
        return self._list.rows[self._list.chosen].id

    def on_key(self, event: events.Key) -> None:
        self.news = self._notice = ""
        self._list.on_leave()
        self._show_status()
        if len(letter := key_name(event)) == 1 and letter.isalpha():
            if event.key in self.active_bindings:
                self.context.typed_name.begin(letter)
            else:
                self.action_find(letter)

    def on_option_list_option_highlighted(self) -> None:
        ids = [row.id for row in self._list.rows]
        from_below = self._row in ids[self._list.chosen :]
        self._row = self._chosen_id
        if nearest := self._game_rows.enter(self._row, from_below):
            self._show_rows(nearest)
        self.game = self._game_rows.games.get(self._row, self.game)
        self.show()

    async def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        await self.run_action(str(event.option_id))

    def on_click(self, event: events.Click) -> None:
        is_on_preview = event.widget in (self._banner, self._preview, *self._preview.children)
        if is_on_preview and (action := self._contents().action):
            self.call_later(self.run_action, action)

    def action_other_area(self) -> None:
        if self._on_a_game:
            self._list.highlighted = self._list.rows.index(DIVIDER) + 1
        else:
            self._show_rows(self._game_rows.reveal(self.game))
            self.show()

    def action_open_group(self, number: int) -> None:
        """A click has chosen the group's row first, and that has opened it."""

    def action_find(self, typed: str = "") -> None:
        from cardtui.ui.dialogs.game_finder import GameFinder

        finder = GameFinder(self.context, self._games, self.action_play, typed)
        self.app.push_screen(finder, lambda command: command and command.run())

    def action_open(self) -> None:
        self._list.action_select()

    def action_play(self, index: int) -> None:
        self.navigator.open(self.context.new_games.resume(self._games[index]))

    action_play_again = action_play

    def action_play_named(self, name: str) -> None:
        self.action_play([game.name for game in self._games].index(name))

    def action_resume(self) -> None:
        self.navigator.open(self.context.new_games.resume(self.game))

    def action_start(self, name: str) -> None:
        self.navigator.open(_STARTS[name].run(self.context.new_games, self.game))

    def action_help(self) -> None:
        self.navigator.open_help(self.game, self.game.rules(self.context.settings.house_rules(self.game)))

    def action_puzzles(self) -> None:
        """Open the puzzles of the chosen game, or else those of the first game that has any."""
        if game := next((game for game in (self.game, *self._games) if game.puzzles), None):
            self.navigator.open(self.context.new_games.side_games.choose_puzzle(game))

    def action_calendar(self) -> None:
        self.navigator.open(self.context.new_games.side_games.calendar(self.game))

    def action_retry_mistakes(self) -> None:
        self.navigator.open(self.context.new_games.retry_mistakes())

    def action_statistics(self) -> None:
        self.navigator.open_overview(self.game)

    def action_achievements(self) -> None:
        self.navigator.open_achievements(self.game)

    def action_settings(self) -> None:
        self.navigator.open_settings()

    def action_leave(self) -> None:
        self.app.exit()

    def commands(self) -> list[PaletteCommand]:
        starts = {name: way.in_palette.format(title=self.game.title) for name, way in self._starts()}
        return [
            *(PaletteCommand(f"play {game.title}", partial(self.action_play, n)) for n, game in enumerate(self._games)),
            *(
                PaletteCommand(label, partial(self.action_start, name), self.keymap.first(name))
                for name, label in starts.items()
            ),
            PaletteCommand(f"the calendar of {self.game.title}", self.action_calendar, _CALENDAR_KEY),
            *(
                PaletteCommand(_label(page), partial(self.run_action, page), self._key_for(page))
                for page in self._pages()
            ),
        ]
