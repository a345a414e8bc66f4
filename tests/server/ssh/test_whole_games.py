"""Two people and a computer seat play to the end through OpenSSH, with a watcher, a cut link and a restart."""

import time
from random import Random

import pytest

from cardtui.games import find
from tests.server.ssh.host import code_on, last_words
from tests.terminal.waiting import is_restored, modes_on, see, type_in, until

TABLES = {
    "shithead": "table shithead --players 3",
    "machiavelli": "table machiavelli --set players=3 --set hand=3 --set finish=first-wins --hints",
}


def keys_for(match):
    """Shithead's cards are played by their keys, and Machiavelli's turns by following the hints."""
    if match.rules.name == "machiavelli":
        return "H"
    move = find("shithead").coach(match.rules).play(match.view(), "normal", Random(0))[-1]
    if move.action:
        return move.action[0]
    if move.cards:
        return move.cards[0].code[0].replace("T", "0") + str(len(move.cards))
    return f"{match.state.places_of(move.source)[move.place - 1] + 1}\r" if move.place else "g"


class Evening:
    def __init__(self, host, game):
        self.host = host
        self.ann = host.visit("Ann", f"{TABLES[game]} --computers 1 --pace instant", ready="Waiting for 1")
        self.code = code_on(self.ann)
        self.watcher = host.visit("Cy", f"watch {self.code}", ready="Waiting for 1")
        self.ben = host.visit("Ben", f"join {self.code}", key=False)

    def saved(self):
        for term in (self.ann, self.ben, self.watcher):
            term.read(quiet=0)
        return self.host.saved(self.code)

    def at_a_persons_turn(self):
        def is_due():
            match = self.saved()
            return match and (match.outcome or match.state.turn != 3) and match

        return until(self.ann, is_due)

    def play(self, moves):
        for _ in range(moves):
            if (match := self.at_a_persons_turn()).outcome:
                break
            self.move(match, (self.ann, self.ben)[match.state.turn - 1])
        return self.at_a_persons_turn()

    def move(self, match, term):
        keys = keys_for(match)
        if keys != "H":
            type_in(term, keys)
        # A hint takes some presses before it makes a move. One too many is refused, or makes the next.
        while keys == "H" and self.saved().at == match.at:
            term.send(keys, quiet=0.02, timeout=0.2)
        until(term, lambda: self.saved().at != match.at)


@pytest.mark.parametrize(("game", "how"), [("shithead", "kill"), ("machiavelli", "stop")])
def test_a_whole_game(host, game, how):
    evening = Evening(host.start(keys_a_second=1000), game)
    evening.play(3)
    type_in(evening.ben, "Cgood [b]luck\r")
    see(evening.watcher, "Ben: good [b]luck")

    seat_code = code_on(evening.ben, "seat")
    evening.ben.hang_up()
    see(evening.ann, "Ben's link is cut.")
    evening.ben = host.visit("Benjamin", f"join {seat_code}", key=False)
    see(evening.ann, "Ben is back.")
    evening.play(2)

    time.sleep(0.2)
    before = evening.at_a_persons_turn()
    getattr(host, how)()
    if how == "stop":
        assert last_words(evening.ben)[1].startswith("cardtui: The server is stopping. Your seat is kept.")
        assert f"join {seat_code}" in last_words(evening.ben)[1] and is_restored(evening.ben)
        assert last_words(evening.watcher)[0] == 0 and modes_on(evening.watcher) == [7, 25]
    host.start(keys_a_second=1000)
    evening.ann = host.visit("Ann")
    evening.ben = host.visit("Ben", f"join {seat_code}", key=False)
    evening.watcher = host.visit("Cy", f"watch {evening.code}")
    assert evening.saved().moves[: before.at] == before.moves and code_on(evening.ann) == evening.code

    match = evening.play(2000)
    assert match.outcome and {state.turn for state in match.states} == {1, 2, 3}
    for seat, term in enumerate((evening.ann, evening.ben), 1):
        see(term, "n rematch")
        assert ("You won!" in term.text) == (seat in match.outcome.winners)
    see(evening.watcher, "v review")
    assert b"\a" not in evening.watcher.output and "You" not in evening.watcher.text
    type_in(evening.ann, "v")
    until(evening.ann, lambda: "· review" in evening.ann.text and "going over" not in evening.ann.text)
    type_in(evening.ann, "qn")
    type_in(evening.ben, "n")
    until(evening.ann, lambda: not evening.saved().outcome)
    assert "fault" not in host.log and seat_code not in host.log
