"""Random input from several visitors of one lobby. `python -m tests.ui.shared_monkey GAME EVENTS` runs it at length."""

import sys
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardtui.games.layout import Play
from cardtui.server.lobby import players
from cardtui.server.lobby.visitors import LobbyRefusal
from cardtui.ui.screens.table import TableScreen
from tests.server.lobby.fake_server import FakeServer
from tests.ui.app_player import AppPlayer
from tests.ui.monkey import Monkey

CLUB_KEYS = "gtcirxmfWSBK"


class Visitor(Monkey):
    def __init__(self, home, server, visit, seed):
        self.home, self.server, self.rng, self.pages = home, server, Random(seed), Counter()
        self.visit, self.code, self.watches = visit, visit.room.code, not visit.seat_number
        self.player = AppPlayer(home, visit=visit, wait_seconds=None, animation=True)

    def step(self):
        self._act()
        if self.rng.random() < 0.05 and not self.player.left:
            self.player.burst(f"ctrl+t {self.rng.choice(CLUB_KEYS)}")
        self.player.wait(self.rng.choice((0, 0.01, 0.6)), run_jobs=True)
        if self.player.left or self.rng.random() < (0.005 if self.visit.room else 0.2):
            self._reconnect()

    def _reconnect(self):
        self.visit.end(on_purpose=False)
        self.player.leave()
        self.visit = self.server.visit(self.visit.visitor.name)
        with suppress(LobbyRefusal):
            (self.visit.watch if self.watches else self.visit.join)(self.code)
        self.player = AppPlayer(self.home, visit=self.visit, wait_seconds=None, animation=True)

    def check(self):
        player = self.player.wait(0)
        self.pages[type(player.app.screen).__name__] += 1
        # A new deal waits for text that is being typed, such as a search in the palette.
        if self.visit.room and self.visit.room.table and not player.left and not player.app.screen.is_typing:
            assert isinstance(player.table, TableScreen) and player.table.controller.table is self.visit.room.table
            assert player.presenter.is_behind or player.presenter.shown.view == player.table.controller.view()


def run(folder, game, events, seed):
    rng = Random(seed)
    with patch("cardtui.play.dealer.SystemRandom", lambda: rng), patch("secrets.randbelow", rng.randrange):
        server = FakeServer(folder / "tables", stand_in_seconds=2)
        options = {"hand": 3, "finish": "first-wins"} if game == "machiavelli" else {}
        seats = {"computers": 2} if game == "hearts" else {"players": 3, "computers": 1}
        visits = server.table(game=game, hints=True, turn_limit=20, rounds=2, options=options, **seats)
        room, watcher = visits[0].room, server.visit("Cy")
        watcher.watch(room.code)
        visitors = [Visitor(folder / str(n), server, visit, seed + n) for n, visit in enumerate((*visits, watcher))]
        tables = set()
        for _ in range(events):
            rng.choice(visitors).step()
            visitors[0].player.call(lambda: move_on(server, room, rng))
            tables.add(room.table)
            for visitor in visitors:
                visitor.check()
        for visitor in visitors:
            visitor.player.leave()
    return len(tables), sum((visitor.pages for visitor in visitors), Counter())


def move_on(server, room, rng):
    """Random keys alone would hardly ever end a game."""
    server.clock.wait(rng.choice((0, 0.5, 3)))
    table = room.table
    if table and (seat := table.person_to_move) and rng.random() < 0.3:
        for move in table.ask_coach(lambda coach: coach.play(table.match.view(), "normal", rng)):
            table.play(seat, Play((move,)))
    elif not room.game_in_play and rng.random() < 0.05:
        for visitor in [room_seat.visitor for room_seat in room.people if room_seat.visitor]:
            with suppress(LobbyRefusal):
                players.ask_for_next_deal(room, visitor)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        deals, pages = run(Path(home), sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 1)
        print(
            f"{sys.argv[1]}: no fault in {sys.argv[2]} events and {deals} deals; screens: {dict(pages.most_common())}"
        )
