"""An evening at the club, through OpenSSH: three people, two games, a latecomer and a restart."""

import json

from tests.server.ssh.host import code_on
from tests.server.ssh.test_whole_games import shithead_keys
from tests.terminal.waiting import see, type_in, until

CLUB_MENU = "\x14"
NAMES = ("Ann", "Ben", "Cy")
# Ann lays her last card, and Ben has fewer left than Cy.
LAST_TURN_OF_MACHIAVELLI = {"piles": {"hand1": "8H", "hand2": "2C", "hand3": "2D 9C", "meld1": "5H 6H 7H"}}


def saved(host, code, terms):
    """The terminals are read too, so that no client stalls."""
    for term in terms:
        term.read(quiet=0)
    return host.saved(code)


def play_shithead(host, code, terms, moves):
    for _ in range(moves):
        if (match := saved(host, code, terms)).outcome:
            break
        term = terms[match.state.turn - 1]
        type_in(term, shithead_keys(match))
        until(term, lambda at=match.at: saved(host, code, terms).at != at)
    return saved(host, code, terms)


def come_back(host):
    host.start(keys_a_second=1000)
    return [host.visit(name) for name in NAMES]


def test_an_evening(host):
    host.start(keys_a_second=1000)
    ann = host.visit("Ann", "table shithead --players 3 --computers 1 --pace instant", ready="Waiting for 1")
    code = code_on(ann)
    ben = host.visit("Ben", f"join {code}")
    for term in (ben, ann):
        see(term, "r ready")
    type_in(ben, "rCgood [b]luck\r")
    type_in(ann, "r")
    until(ann, lambda: (match := saved(host, code, (ann, ben))) and not match.state.swapping and match.state.turn != 3)

    # The latecomer takes the computer's cards, and the server is killed in mid-game.
    terms = [ann, ben, host.visit("Cy", f"join {code}")]
    for term in (ann, ben):
        see(term, "╭ Cy")
    before = play_shithead(host, code, terms, 5)
    host.kill()
    ann, ben, cy = terms = come_back(host)
    shithead = play_shithead(host, code, terms, 2000)
    assert shithead.outcome and shithead.moves[: before.at] == before.moves
    winner = NAMES[shithead.outcome.winners[0] - 1]
    see(terms[NAMES.index(winner)], f"Wins tonight, in 1 game: {winner} 1")

    # The same table goes on to Machiavelli.
    see(ann, "n rematch")
    type_in(ann, f"{CLUB_MENU}cj\ry")
    for term in (ben, cy):
        see(term, "Press n when you are ready")
        type_in(term, "n")
    until(ann, lambda: (match := saved(host, code, terms)) and match.rules.name == "machiavelli")

    # A whole game would take half a minute, so the saved table is given a position near the end.
    host.stop()
    path = host.home / "server/tables" / f"{code}.json"
    table = json.loads(path.read_text())
    table["options"]["finish"] = "first-wins"
    table["record"] = {"game": "machiavelli", "options": table["options"], "start": LAST_TURN_OF_MACHIAVELLI}
    path.write_text(json.dumps(table))
    ann, ben, cy = come_back(host)
    type_in(ann, "ae")
    see(ann, f"Wins tonight, in 2 games: Ann {1 + (winner == 'Ann')}")
    type_in(cy, "L")
    see(cy, "Ben: good [b]luck")

    standings = json.loads(host.club("standings", "--json").stdout)
    results = {game: {row["name"]: (row["played"], row["won"]) for row in rows} for game, rows in standings.items()}
    assert results == {
        "machiavelli": {"Ann": (1, 1), "Ben": (1, 0), "Cy": (1, 0)},
        "shithead": {name: (1, name == winner) for name in NAMES},
    }
    ratings = {game: {row["name"]: row["rating"] for row in rows} for game, rows in standings.items()}
    assert list(ratings["machiavelli"]) == list(NAMES) and ratings["machiavelli"]["Ann"] > 25
    # The computer began Cy's game of Shithead, so only the other two were rated in it.
    places = shithead.rules.places(shithead.state)
    assert ratings["shithead"] == {
        "Ann": 27.6 if places[1] < places[2] else 22.4,
        "Ben": 27.6 if places[2] < places[1] else 22.4,
        "Cy": 25,
    }
    printed = host.run("Cy", "standings", "machiavelli").stdout
    assert printed == host.club("standings", "machiavelli").stdout and "Shithead" not in printed
    assert "fault" not in host.log
