"""CardApp is an ordinary Textual app, of which a process can hold several."""

import asyncio
import gc

import pytest
from textual._styles_cache import StylesCache
from textual.events import MouseDown
from textual.screen import ModalScreen
from textual.widget import Widget

from cardtui.games import find, read_record
from cardtui.play.game_info import GameInfo
from cardtui.play.replies import OpenTable
from cardtui.play.request import Request
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.terminal.capabilities import TRUE_COLOUR, Capabilities
from cardtui.terminal.painter import Painter
from cardtui.ui.app import CardApp
from cardtui.ui.screens.table import TableScreen
from cardtui.ui.widgets.pile import PileWidget
from tests.ui.app_player import PaintedApp
from tests.ui.table.positions import machiavelli

NO_ANIMATION = "animation = false\n"


async def settled(*apps):
    async with asyncio.timeout(60):
        await asyncio.sleep(0.01)
        while not all(app.input_queue.is_open for app in apps):
            await asyncio.sleep(0.01)


def test_with_no_arguments_it_plays_under_textuals_pilot_and_saves_in_the_players_home(home):
    async def play():
        app = CardApp()
        async with app.run_test() as pilot:
            await pilot.press("enter", "d", "n")
            await settled(app)
            assert isinstance(app.screen, ModalScreen)
            await pilot.press("escape")
            await settled(app)
            assert isinstance(app.screen, TableScreen)
            await pilot.click(app.screen.felt.piles["reserve1"], offset=(2, 2))
            await settled(app)

    (home / "settings.toml").write_text(NO_ANIMATION)
    asyncio.run(play())
    with Store(home, timeout=60) as store:
        assert [str(move) for move in store.current("kings").record.moves] == ["draw", "drawn > reserve1"]


@pytest.fixture
def visitor(tmp_path):
    stores = []

    def visitor(name, capabilities, settings="", request=None):
        home = tmp_path / name
        home.mkdir()
        (home / "settings.toml").write_text(NO_ANIMATION + settings)
        stores.append(Store(home, timeout=60))
        app = PaintedApp(
            request, settings=Settings.load(home / "settings.toml"), store=stores[-1], capabilities=capabilities
        )
        app.painter = Painter(80, 24)
        return app

    yield visitor
    for store in stores:
        store.close(20)


def test_two_apps_in_one_process_have_their_own_terminal_settings_and_store(visitor, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    rich = visitor("rich", Capabilities(True, TRUE_COLOUR), request=Request("kings", deal=1))
    poor = visitor("poor", Capabilities(False, 16), 'theme = "light"\n[keys]\ndraw = "p"', Request("kings", deal=2))

    async def play():
        async with rich.run_test() as one, poor.run_test() as other:
            for key in ("d", "5", "p", "?", "escape", "n"):
                await one.press(key)
                await other.press(key)
            await settled(rich, poor)

    asyncio.run(play())
    assert "♠" in rich.text and "48;2;" in rich.sent and "d draw" in rich.text and "deal 1" in rich.text
    assert poor.sent.isascii() and "8;2;" not in poor.sent and "8;5;" not in poor.sent and "47m" in poor.sent
    assert "p draw" in poor.text and "deal 2" in poor.text
    saves = [app.context.store.current("kings").record for app in (rich, poor)]
    assert [(record.deal, len(record.moves)) for record in saves] == [(1, 2), (2, 1)]


def test_people_and_a_watcher_in_apps_of_their_own_share_one_table(visitor):
    position = machiavelli("8H 2S", "5H 6H 7H", hand2="9H 4D", reserve="QD 3C")
    match = read_record({"game": "machiavelli", **position["record"]}).replay()[0]
    info = GameInfo(counted=False, among_people=True, shared=True)
    table = Table(find("machiavelli"), match, info, [Seat("Ann"), Seat("Ben")])
    apps = ann, ben, watcher = [visitor(name, Capabilities(True, 256)) for name in ("ann", "ben", "watcher")]

    async def play():
        async with ann.run_test() as first, ben.run_test() as second, watcher.run_test():
            for app, seat in zip(apps, (1, 2, WATCHER), strict=True):
                app.navigator.open(OpenTable(table, seat))
            await second.press("e")
            await settled(*apps)
            assert "It is not your turn" in ben.text and "Ann's turn" in ben.text
            await first.press("5", "enter", "e")
            await settled(*apps)
            assert "Ann lays 8♥. You draw 3♣." in ben.text and "Ben's turn" in watcher.text
            await second.press("4", "enter")
            await settled(*apps)

    asyncio.run(play())
    assert [str(move) for move in match.moves] == ["hand1 8H > meld1", "end", "hand2 9H > meld1"]
    assert all("9♥" in app.text for app in apps)
    assert ["2♠" in app.sent for app in apps] == [True, False, False]
    assert ["3♣" in app.sent for app in apps] == [False, True, False]


@pytest.mark.parametrize("game", ["kings", "zodiac", "shithead", "machiavelli"])
def test_each_area_is_a_widget_in_its_place_and_no_card_shows_without_them(start_app, game):
    player = start_app(game, deal=4)
    widgets = player.table.query(PileWidget)
    assert {pile.name: tuple(pile.region) for pile in widgets} == {a.name: a.box for a in player.board.scene.areas}
    cards = [slot.box for slot in player.board.scene.slots() if slot.card]
    assert any("╭" in player.within(box) for box in cards)
    player.call(widgets.remove)
    assert not "".join(map(player.within, cards)).strip()


def test_a_pile_that_gets_no_mouse_cannot_be_clicked(start_app):
    player = start_app("kings", deal=4)
    deck = player.table.felt.piles["deck"]
    deck.disable_messages(MouseDown)
    assert not player.click(player.at("deck")).moves
    deck.enable_messages(MouseDown)
    assert player.click(player.at("deck")).moves == ["draw"]


def test_screens_that_have_gone_leave_nothing_behind(start_app):
    def alive():
        gc.collect()
        return sum(isinstance(each, Widget | StylesCache) for each in gc.get_objects())

    player = start_app("kings").press("d n y ? escape")
    before = alive()
    player.press("d n y ? escape " * 3)
    assert alive() <= before
