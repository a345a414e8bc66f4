import asyncio

from cardtui.store.settings import Settings
from cardtui.store.store import Store
from cardtui.ui import starting
from cardtui.ui.app import CardApp
from cardtui.ui.request import Request
from cardtui.ui.terminal.abilities import Abilities
from cardtui.ui.widgets import Felt, PileWidget


def at_the_table(game, then):
    async def run():
        with Store() as store:
            request = Request(game, deal=4)
            app = CardApp(Settings.load(), store, Abilities(True, 256), lambda shell: starting.begin(shell, request))
            async with app.run_test(size=(80, 24)) as pilot:
                async with asyncio.timeout(60):
                    while not (app.query(PileWidget) and all(pile.region for pile in app.query(PileWidget))):
                        await pilot.pause()
                return then(app)

    return asyncio.run(run())


def test_each_pile_is_a_widget_in_its_place():
    def places(app):
        return {pile.name: tuple(pile.region) for pile in app.query(PileWidget)}, app.shell.page.piles()

    widgets, piles = at_the_table("zodiac", places)
    assert len(piles) == 42 and widgets == piles


def test_quitting_before_a_new_table_has_its_widgets_is_no_fault():
    def quit_between(app):
        felt, shell = app.query_one(Felt), app.shell
        felt.present(shell.paint(), {"late": shell.page.piles()["deck"]}, shell.theme)
        app.exit()
        felt._arrange()
        return list(felt.piles)

    assert "late" not in at_the_table("kings", quit_between)
