"""A lobby with no server around it, on a clock that the test turns."""

from functools import partial
from random import Random

from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play.setup import Setup
from cardtui.server.club import past_games, standings
from cardtui.server.club.database import ClubDatabase
from cardtui.server.lobby.archive import Archive
from cardtui.server.lobby.limits import Limits
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.lobby.membership import admit
from cardtui.server.lobby.table_options import TableOptions
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import Visitor
from tests.play.contexts import controller_of
from tests.play.manual_scheduler import ManualScheduler


def table_options(game="shithead", players=2, rounds=1, options=None, **chosen):
    seats = {"players": players} if find(game).has_a_choice_of_seats else {}
    setup = Setup({**seats, **(options or {})}, "normal", rounds=rounds)
    return TableOptions.like(find(game), setup)._replace(**chosen)


class FakeServer:
    def __init__(self, folder, **limits):
        self.folder, self.limits, self.clock = folder, Limits(**limits), ManualScheduler()
        self.club = ClubDatabase(folder.with_name(f"{folder.name}-club.sqlite"))
        self.lobby = Lobby(Archive(folder), self.club, lambda: self.clock, self.limits)

    def restarted(self):
        self.lobby.close()
        self.lobby.archive.queue.flush()
        self.club.queue.flush()
        return FakeServer(self.folder, **self.limits._asdict())

    def killed(self):
        """A new server finds only what is on the disk once the tables have been written."""
        self.lobby.close()
        self.lobby.archive.queue.flush()
        self.club.write = lambda change: None
        return FakeServer(self.folder, **self.limits._asdict())

    def visit(self, name, key=None, guest=False, address="192.0.2.1"):
        id = key or f"key of {name}"
        return Visit(self.lobby, Visitor(id, name, address, guest, member="" if guest else id))

    def member(self, name, **options):
        """A visit by somebody whom the club has admitted, as a session does. Its notices are kept in `notices`."""
        visit = self.visit(name, **options)
        visit.notices = list(filter(None, [admit(self.club, visit.visitor, self.limits.members)]))
        visit.visitor.on_notice = lambda text, code: visit.notices.append(text)
        visit.begin()
        return visit

    def standings(self, game="machiavelli", period=""):
        """Each member's games, wins and rated games, best first."""
        return {row.name: (row.played, row.won, row.rated) for row in self.rows(game, period)}

    def rows(self, game="machiavelli", period=""):
        return self.club.read(partial(standings.standings, period)).get(game, [])

    def past_games(self, game="machiavelli", viewer="", only_own=False):
        return self.club.read(partial(past_games.latest, game, viewer, only_own, 100))

    def club_table(self, position=None, names=("Ann", "Ben"), **chosen):
        """Like `table`, but the club has admitted the visitors, which takes a write to the disk for each."""
        return self.table(position, names, self.member, **chosen)

    def table(self, position=None, names=("Ann", "Ben"), visit=None, **chosen):
        """Open a table and return the visits of those seated. A `position` takes the place of the deal."""
        first, *others = visits = [(visit or self.visit)(name) for name in names]
        first.open(table_options(position["game"], **chosen) if position else table_options(**chosen))
        for other in others:
            other.join(first.room.code)
        if position:
            set_position(first.room, position)
        return visits


def set_position(room, position):
    match = read_record({"game": position["game"], **position["record"]}).replay()[0]
    room.options = room.options._replace(setup=room.options.setup._replace(options=match.rules.options))
    room.set_match(match, room.table.info.rounds if room.table else Rounds())
    room.update()


def controller_for(visit):
    return controller_of(visit.room.table, visit.seat_number)


def play(visit, *moves):
    """Play moves, in which the seats are numbered as on the visitor's own screen."""
    controller = controller_for(visit)
    for move in moves:
        assert not (refusal := controller.play(Play((controller.rules.parse(move),)))), refusal


def finish(room):
    """Let everybody whose turn it is play as the computer would, and the computer too, until the game is over."""
    table, rng = room.table, Random(1)
    table.resume(lambda change: None)
    while not table.match.outcome:
        if seat := table.person_to_move:
            for move in table.ask_coach(lambda coach: coach.play(table.match.view(), "normal", rng)):
                assert not table.play(seat, Play((move,)))
        room.scheduler.wait(1)
