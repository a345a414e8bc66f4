"""A lobby with no server around it, on a clock that the test turns."""

from cardtui.games import find, read_record
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play.setup import Setup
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

    def table(self, position=None, names=("Ann", "Ben"), **chosen):
        """Open a table and return the visits of those seated. A `position` takes the place of the deal."""
        first, *others = visits = [self.visit(name) for name in names]
        first.open(table_options(position["game"], **chosen) if position else table_options(**chosen))
        for visit in others:
            visit.join(first.room.code)
        if position:
            set_position(first.room, position)
        return visits


def set_position(room, position):
    match = read_record({"game": position["game"], **position["record"]}).replay()[0]
    room.set_match(match, room.table.info.rounds if room.table else Rounds())
    room.update()


def controller_for(visit):
    return controller_of(visit.room.table, visit.seat_number)


def play(visit, *moves):
    """Play moves, in which the seats are numbered as on the visitor's own screen."""
    controller = controller_for(visit)
    for move in moves:
        assert not (refusal := controller.play(Play((controller.rules.parse(move),)))), refusal
