"""The settings screen. Each change is written to the file at once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static
from textual.widgets.option_list import Option

from cardtui import games
from cardtui.engine import UNSEEN, parse_cards
from cardtui.engine.errors import printable
from cardtui.engine.options import in_words
from cardtui.engine.words import capitalised
from cardtui.games.scene import Size, Slot
from cardtui.play.keymap import all_bindable_actions, bind, bindable_actions, reset_keys
from cardtui.play.setup import Setup
from cardtui.settings.settings import GENERAL, GENERAL_WORDS
from cardtui.ui.art.canvas import clipped
from cardtui.ui.context import Context
from cardtui.ui.dialogs.dialog import Dialog
from cardtui.ui.input.bindings import key_name
from cardtui.ui.input.key_translator import ReadsKeys
from cardtui.ui.screens.page import CLOSE_KEY
from cardtui.ui.screens.tabbed import TabbedPage
from cardtui.ui.table.status import StatusText
from cardtui.ui.widgets.bars import BarKey, StatusLine, TitleBar
from cardtui.ui.widgets.canvas import Picture
from cardtui.ui.widgets.choices import Choices, Field, Form, heading, row
from cardtui.ui.widgets.house_rules import choosable, fields_for
from cardtui.ui.widgets.text import inked, lines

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
        super().__init__(context, {"general": "General", "house": "House rules", "keys": "Keys"})
        self._settings = context.settings
        self._games = [games.find(name) for name in games.names()]
        self._keys = Choices(*self._key_rows(), id="keys", classes="area")
        self._sample, self._status = Picture(context, _sample), StatusLine()
        self._problem = ""

    def compose(self) -> ComposeResult:
        yield TitleBar("Settings")
        yield self.make_tabs()
        with Horizontal(classes="body"):
            with Vertical(id="forms"):
                yield Form(self._general_rows(), id="general", classes="area")
                yield self._sample
                yield Form(self._house_rule_rows(), id="house", classes="area")
            yield self._keys
        yield self._status
        yield self.key_bar

    def _general_rows(self) -> Iterator[Field]:
        for option in GENERAL:
            get, set = partial(self._settings.value, option.name), partial(self._settings.set, option.name)
            yield Field(GENERAL_WORDS[option.name], option, get, set, in_words)

    def _house_rule_rows(self) -> Iterator[Field | Option]:
        for game in filter(choosable, self._games):
            yield heading(game.title)
            yield from fields_for(
                game, partial(Setup.preferred, game, self._settings), partial(self._settings.set_for, game)
            )
            yield heading("")
        yield Option(inked("These apply from the next new game.", "muted"), disabled=True)

    def _key_rows(self) -> Iterator[Option]:
        shown = set[str]()
        for game in (None, *self._games):
            # Games may have an action in common, which is listed under the first of them.
            actions = {name: action for name, action in bindable_actions(game).items() if name not in shown}
            shown.update(actions)
            if actions:
                yield heading(game.title if game else "At any table")
            for name, action in actions.items():
                yield row(capitalised(action.help), ", ".join(self.context.keymap(game).every(name)), id=name)
        yield heading("")
        yield row("Put every key back to its default", id=_RESET)

    @on(Choices.OptionHighlighted)
    def show(self) -> None:
        self._problem = " ".join(self.context.take_notices()) or self._problem
        field = self.focused.field if isinstance(self.focused, Form) else None
        about = field.about if field else "Choose an action to give it another key."
        second = StatusText(clipped(self._problem, self._width), "bad") if self._problem else self._where_kept()
        self._status.rows = StatusText(clipped(about, self._width)), second
        self._sample.redraw()
        keys = [self._list_key("up", "up"), self._list_key("down", "down")]
        if field:
            keys += self._list_key("left", "previous value"), self._list_key("right", "next")
        else:
            keys.append(self.bar_key("select", "change", "press('enter')"))
        self.key_bar.show([*keys, self.tab_key()], [CLOSE_KEY])

    @property
    def _width(self) -> int:
        return self.app.size.width - 2

    def _list_key(self, direction: str, label: str) -> BarKey:
        return self.bar_key(direction, label, f"press('{direction}')")

    def _where_kept(self) -> StatusText:
        if visit := self.context.visit:
            kept = "until you leave, as you came with no SSH key" if visit.visitor.is_guest else "for your SSH key"
            return StatusText(f"Kept on this server {kept}.", "muted")
        place, space = printable(str(self._settings.path)), self._width - len("Kept in ")
        return StatusText(f"Kept in {place}" if len(place) <= space else f"Kept in …{place[1 - space :]}", "muted")

    def on_key(self, _: events.Key) -> None:
        self._problem = ""

    def on_form_changed(self) -> None:
        self.context.settings_changed()
        self.show()

    @on(Choices.OptionSelected, "#keys")
    def _key_chosen(self, event: Choices.OptionSelected) -> None:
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
        for index, option in enumerate(self._key_rows()):
            self._keys.replace_option_prompt_at_index(index, option.prompt)
        self.show()
