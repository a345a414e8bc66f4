"""Two people and a computer seat play to the end through OpenSSH, with a watcher, a cut connection and restarts."""

import json
from random import Random

from cardtui.games import find
from tests.server.ssh.host import code_on, last_words
from tests.terminal.waiting import is_restored, modes_on, see, type_in, until

COMPUTER_SEAT = 3
# The computer lays 4♥, Ann lays 8♥, and then Ben draws J♥ and goes out.
LAST_TURNS_OF_MACHIAVELLI = {
    "turn": COMPUTER_SEAT,
    "piles": {"hand1": "8H 2S", "hand2": "9H TH", "hand3": "4H KS 3C", "meld1": "5H 6H 7H", "reserve": "KD QC JH 9C"},
}


class SharedGame:
    """A table on the server, with the terminals of its two players, Ann and Ben, and of a watcher."""

    def __init__(self, host, table):
        self.host = host.start(keys_a_second=1000)
        self.ann = host.visit("Ann", f"table {table} --computers 1 --pace instant", ready="Waiting for 1")
        self.code = code_on(self.ann)
        self.watcher = host.visit("Cy", f"watch {self.code}", ready="Waiting for 1")
        self.ben = host.visit("Ben", f"join {self.code}", key=False)
        self.bens_code = code_on(self.ben, "seat")

    def start_the_server_again(self):
        self.host.start(keys_a_second=1000)
        self.ann = self.host.visit("Ann")
        self.ben = self.host.visit("Ben", f"join {self.bens_code}", key=False)
        self.watcher = self.host.visit("Cy", f"watch {self.code}")
        assert code_on(self.ann) == self.code

    def saved(self):
        """Return the match as the server has saved it. The terminals are read too, so that no client stalls."""
        for term in (self.ann, self.ben, self.watcher):
            term.read(quiet=0)
        return self.host.saved(self.code)

    def wait_for_a_persons_turn(self):
        def is_due():
            match = self.saved()
            return match and (match.outcome or match.state.turn != COMPUTER_SEAT) and match

        return until(self.ann, is_due)

    def play(self, make_move, count):
        """Make the people's next `count` moves, or all that are left, and return the match."""
        match = self.wait_for_a_persons_turn()
        for _ in range(count):
            if match.outcome:
                break
            make_move(match, (self.ann, self.ben)[match.state.turn - 1])
            match = self.wait_for_a_persons_turn()
        return match

    def play_shithead_card(self, match, term):
        type_in(term, shithead_keys(match))
        until(term, lambda: self.saved().at != match.at)

    def follow_hint(self, match, term):
        # A hint takes some presses before it makes a move. One too many is refused, or makes the next move.
        def press_until_moved():
            term.send("H", quiet=0.02, timeout=0.2)
            return self.saved().at != match.at

        until(term, press_until_moved)

    def check_the_ending(self, match):
        """Check what each visitor is told, that the review opens, and that the players can agree on a rematch."""
        assert match.outcome and {state.turn for state in match.states} == {1, 2, 3}
        for seat, term in enumerate((self.ann, self.ben), 1):
            see(term, "n rematch")
            assert ("You won!" in term.text) == (seat in match.outcome.winners)
        see(self.watcher, "v review")
        assert b"\a" not in self.watcher.output and "You" not in self.watcher.text
        type_in(self.ann, "v")
        until(self.ann, lambda: "· review" in self.ann.text and "going over" not in self.ann.text)
        type_in(self.ann, "qn")
        type_in(self.ben, "n")
        until(self.ann, lambda: not self.saved().outcome)
        assert "fault" not in self.host.log and self.bens_code not in self.host.log


def shithead_keys(match):
    """Return the keys for the move that the computer's normal level would make."""
    move = find("shithead").coach(match.rules).play(match.view(), "normal", Random(0))[-1]
    if move.action:
        return move.action[0]
    if move.cards:
        return move.cards[0].code[0].replace("T", "0") + str(len(move.cards))
    return f"{match.state.places_of(move.source)[move.place - 1] + 1}\r" if move.place else "g"


def test_a_guests_seat_survives_a_cut_connection_and_a_killed_server(host):
    game = SharedGame(host, "shithead --players 3")
    game.play(game.play_shithead_card, 3)
    type_in(game.ben, "Cgood [b]luck\r")
    see(game.watcher, "Ben: good [b]luck")

    game.ben.hang_up()
    see(game.ann, "Ben's link is cut.")
    game.ben = host.visit("Benjamin", f"join {game.bens_code}", key=False)
    see(game.ann, "Ben is back.")
    before = game.play(game.play_shithead_card, 2)

    host.kill()
    game.start_the_server_again()
    assert game.saved().moves[: before.at] == before.moves
    assert game.play(game.play_shithead_card, 3).at > before.at


def test_a_stopped_server_keeps_the_seats_and_machiavelli_is_finished_by_hints(host):
    game = SharedGame(host, "machiavelli --set players=3 --set finish=first-wins --hints")
    match = game.wait_for_a_persons_turn()
    type_in((game.ann, game.ben)[match.state.turn - 1], "e")
    until(game.ann, lambda: game.saved().at > match.at)
    before = game.wait_for_a_persons_turn()

    host.stop()
    assert last_words(game.ben)[1].startswith("cardtui: The server is stopping. Your seat is kept.")
    assert f"join {game.bens_code}" in last_words(game.ben)[1] and is_restored(game.ben)
    assert last_words(game.watcher)[0] == 0 and modes_on(game.watcher) == [7, 25]
    assert host.saved(game.code).moves == before.moves

    # A whole game would take half a minute, so the saved table is given a position near the end.
    path = host.home / "server/tables" / f"{game.code}.json"
    table = json.loads(path.read_text())
    table["record"] = {"game": "machiavelli", "options": table["options"], "start": LAST_TURNS_OF_MACHIAVELLI}
    path.write_text(json.dumps(table))
    game.start_the_server_again()
    game.check_the_ending(game.play(game.follow_hint, 20))
