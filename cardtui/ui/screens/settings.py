"""The settings screen. Each change is written to the file at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget
from textual.widgets import Static

from cardtui import games
from cardtui.engine import UNSEEN, parse_cards
from cardtui.engine.errors import printable
from cardtui.engine.options import in_words
from cardtui.engine.words import capitalised
from cardtui.games.scene import Size, Slot
from cardtui.play.keymap import all_bindable_actions, bind, bindable_actions, reset_keys
from cardtui.play.setup import Setup
from cardtui.settings.settings import GENERAL, GENERAL_WORDS
from cardtui.ui.art.canvas import wrap
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.screens.tabbed import TabbedPage
from cardtui.ui.table.rows import text_rows
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.bars import BarKey, TitleBar
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.field_list import Field, FieldList
from cardtui.ui.widgets.house_rules import choosable, fields_for
from cardtui.ui.widgets.row_list import Row, RowList, heading
from cardtui.ui.widgets.text import inked, lines

_LONGEST_ABOUT = 58
_RESET = "reset-keys"


def _sample(size: Size) -> list[Slot]:
    cards = (UNSEEN, *parse_cards("AS KH 7D QC JD"))
    return [Slot("", size.at((size.w + 2) * n, 0), card) for n, card in enumerate(cards)]


class KeyDialog(ReadsKeys, Dialog[str]):
    """Asks for an action's new key."""

    def __init__(self, context: Context, purpose: str) -> None:
        super().__init__(context)
        self._purpose = purpose

    def compose(self) -> ComposeResult:
        with self.frame("Press the new key"):
            keep = inked("Esc or a click keeps the old one.", "muted")
            yield Static(lines(inked(self._purpose, "text"), keep), classes="message")

    def has_use_for(self, key: str) -> bool:
        return True

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss(None if event.key == "escape" else key_name(event))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.dismiss()


class SettingsScreen(TabbedPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, TitleBar("Settings"), has_status=True)
        self._settings = context.settings
        self._games = games.load_all()
        self._general = FieldList(context, self._general_rows(), "General", "general")
        self._house = FieldList(context, self._house_rule_rows(), "House rules", "house")
        self._keys = RowList(context, self._key_rows(), "Keys", "keys")
        self._keys.follows_pointer = True
        self._sample = Picture(context, _sample, id="sample")
        self._problem = ""

    def panels(self) -> Sequence[Widget]:
        return self._general, self._sample, self._house, self._keys

    def _general_rows(self) -> Iterator[Field]:
        for option in GENERAL:
            get, set = partial(self._settings.value, option.name), partial(self._settings.set, option.name)
            yield Field(GENERAL_WORDS[option.name], option, get, set, in_words)

    def _house_rule_rows(self) -> Iterator[Field | Row]:
        for game in filter(choosable, self._games):
            yield heading(game.title)
            prefer = partial(Setup.prefer, game=game, settings=self._settings)
            yield from fields_for(game, partial(Setup.preferred, game, self._settings), prefer)
            yield heading("")
        yield heading("These apply from the next new game.", "muted")

    def _key_rows(self) -> Iterator[Row]:
        shown = set[str]()
        for game in (None, *self._games):
            # Games may have an action in common, which is listed under the first of them.
            actions = {name: action for name, action in bindable_actions(game).items() if name not in shown}
            shown.update(actions)
            if actions:
                yield heading(game.title if game else "At any table")
            for name, action in actions.items():
                yield Row(capitalised(action.help), ", ".join(self.context.keymap(game).every(name)), id=name)
        yield heading("")
        yield Row("Put every key back to its default", id=_RESET)

    def on_option_list_option_highlighted(self) -> None:
        self.show()

    def show(self) -> None:
        self._problem = " ".join(self.context.take_notices()) or self._problem
        self._sample.set_class(not self._general.display, "-hidden")
        field = self.area.field if isinstance(self.area, FieldList) else None
        self.show_status(self._status_rows(field.about if field else "Choose an action to give it another key."))
        keys = [self._list_key("up", "up"), self._list_key("down", "down")]
        if field:
            keys += self._list_key("left", "previous value"), self._list_key("right", "next")
        else:
            keys.append(self.bar_key("select", "change", "press('enter')"))
        self.key_bar.show([*keys, self.tab_key()], [CLOSE_KEY])

    def _status_rows(self, about: str) -> list[StatusText]:
        """The rows are always as many, so that the lists keep still. Only a long problem takes more."""
        count = 2 if self._width >= _LONGEST_ABOUT else 3
        rows = [StatusText(line) for line in wrap(about, self._width)]
        if self._problem:
            problem = [StatusText(line, "bad") for line in wrap(self._problem, self._width)]
            rows = [*rows, *problem] if len(rows) + len(problem) <= count else problem[: text_rows(self.window.width)]
        else:
            rows = [*rows, self._where_kept()][:count]
        return rows + [StatusText("")] * (count - len(rows))

    @property
    def _width(self) -> int:
        return self.window.width - 2

    def _list_key(self, direction: str, label: str) -> BarKey:
        return self.bar_key(direction, label, f"press('{direction}')")

    def _where_kept(self) -> StatusText:
        if visit := self.context.visit:
            if visit.visitor.is_guest:
                return StatusText("Kept until you leave, as you have no SSH key.", "muted")
            return StatusText("Kept on this server for your SSH key.", "muted")
        place, space = printable(str(self._settings.path)), self._width - len("Kept in ")
        return StatusText(f"Kept in {place}" if len(place) <= space else f"Kept in …{place[1 - space :]}", "muted")

    def on_key(self, _: events.Key) -> None:
        self._problem = ""

    def on_field_list_changed(self) -> None:
        self.context.settings_changed()
        self._sample.redraw()
        self.show()

    def on_option_list_option_selected(self, event: RowList.OptionSelected) -> None:
        action = str(event.option_id)
        if action == _RESET:
            reset_keys(self._settings)
            self._keys_changed()
        else:
            purpose = capitalised(all_bindable_actions()[action].help)
            self.app.push_screen(KeyDialog(self.context, purpose), partial(self._bind, action))

    def _bind(self, action: str, key: str | None) -> None:
        if key:
            self._problem = bind(self._settings, action, key)
            self._keys_changed()

    def _keys_changed(self) -> None:
        self.context.settings_changed()
        self._keys.show_rows(self._key_rows())
        self.show()
