"""The Textual app around the shell."""

import asyncio
from functools import partial

import pytest

from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui.app import CardApp
from cardtui.ui.request import Request
from cardtui.ui.starting import begin
from cardtui.ui.terminal.abilities import Abilities
from cardtui.ui.widgets import PileWidget


def shown(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


@pytest.mark.parametrize(
    ("game", "keys", "pile"), [("kings", "d 5 right", "king1"), ("machiavelli", "enter 0", "hand1")]
)
def test_piles_are_widgets_that_together_show_what_the_page_paints(home, game, keys, pile):
    (home / "settings.toml").write_text("animation = false")

    async def play(app):
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            assert pile in {widget.name for widget in app.query(PileWidget)}
            for key in (*keys.split(), "?", "escape", "q"):
                await pilot.press(key)
                await pilot.pause()
                assert shown(app) == app.shell.paint().text
            assert not app.query(PileWidget) and app.failure is None

    with Store(home) as store:
        first_page = partial(begin, request=Request(game, deal=4))
        asyncio.run(play(CardApp(Settings.load(), store, Abilities(True, 256), first_page)))
