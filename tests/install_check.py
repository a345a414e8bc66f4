"""Check an installed cardtui. Run it with that installation's Python, from outside the checkout.

It needs pyte installed beside cardtui, and OpenSSH's client.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

from terminal.driver import Terminal  # Importing from this folder keeps the checkout itself off the path.

import cardtui
from cardtui import games

CARDTUI = Path(sysconfig.get_path("scripts")) / "cardtui"
FIRST_MOVES = {
    "kings": ("d", "draw"),
    "zodiac": ("d", "draw"),
    "shithead": ("r", "ready"),
    "machiavelli": ("e", "end"),
    "hearts": ("\rl\rl\r\r", "hand1 2C 9C QC > passed1"),
    "klondike": ("d", "draw"),
    "freecell": ("19", "column1 9C > cell1"),
    "spider": ("d", "draw"),
    "yukon": ("24", "column2 8H TH TD 9H > column4"),
    "golf": ("d", "draw"),
    "pyramid": ("d", "draw"),
    "tripeaks": ("d", "draw"),
    "canfield": ("d", "draw"),
}
"""Each game with a module, and one from a file, has some keys and the move that they make on deal 4."""
LIMIT = 120


def run(*args, stdin=""):
    done = subprocess.run([CARDTUI, *args], input=stdin, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, ""), (args, done.returncode, done.stderr)
    return done.stdout


def replayed(record, moves):
    return json.loads(run("replay", "-", "--json", stdin=json.dumps({**record, "moves": moves})))


def check_rules(game):
    text = run("rules", game.name)
    assert game.title in text and "Achievements" in text and len(text) > 1000, text


def check_tutorial(game):
    tutorial = game.tutorial()
    moves = [move for step in tutorial.steps for move in (step.moves[0], *step.replies)]
    assert moves and replayed(tutorial.record, [*tutorial.record.get("moves", ()), *moves])["refused"] is None


def check_hint(game):
    record = {"game": game.name, "deal": 1}
    advice = json.loads(run("hint", "-", "--json", stdin=json.dumps(record)))
    assert advice["moves"] and advice["reason"] != "This move is allowed.", advice
    assert replayed(record, advice["moves"])["refused"] is None


def check_deals(game):
    """The lists of winnable deals are data files, which a wheel could leave out."""
    assert game.name in ("freecell", *list(FIRST_MOVES)[:5]) or game.winnable_deals(game.rules())


def check_networks():
    """So are the networks' weights."""
    for name in ("kings", "shithead", "hearts", "klondike"):
        assert import_module(f"cardtui.games.{name}.network").trained()


def check_simulation(game):
    others = 3 if game.name == "hearts" else 1
    seats = ",".join([game.levels[-1], *[game.levels[0]] * others]) if game.levels else "hint"
    tally = json.loads(run("simulate", game.name, "--seats", seats, "--games", "1", "--json"))
    assert tally["games"] == 1 and sum(tally["wins"] + tally["losses"]) >= 1, tally


def quit_cleanly(term):
    term.send("ctrl+c")
    deadline = time.monotonic() + LIMIT
    while term.alive() and time.monotonic() < deadline:
        term.read(quiet=0.05)
    assert term.exit_code == 0, (term.exit_code, term.text)


def check_table(game):
    keys, move = FIRST_MOVES[game.name]
    # On deal 4 the player is the first to move in every game.
    with Terminal([str(CARDTUI), game.name, "--deal", "4"]) as term:
        term.wait_for(f"{game.title} · deal 4", LIMIT)
        term.send(keys)
        quit_cleanly(term)
    assert json.loads(run("export", game.name))["moves"][:1] == [move]


def check_tutorial_table(game):
    with Terminal([str(CARDTUI), game.name, "--tutorial"]) as term:
        term.wait_for("step 1 of", LIMIT)
        term.send("HH")
        term.wait_for("step 2 of", LIMIT)
        quit_cleanly(term)


def check_server():
    """A hint comes from a worker, which has to start from the installed command."""
    with subprocess.Popen([CARDTUI, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"port (\d+)", server.stdout.readline())[1]
            options = ["PubkeyAuthentication=no", "StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}"]
            ssh = ["ssh", "-F", "none", *(f"-o{each}" for each in options), "-t", "-p", port, "Ann@127.0.0.1"]
            with Terminal([*ssh, "kings", "--deal", "4"]) as term:
                term.wait_for("q menu", LIMIT)
                term.send("HH")
                term.wait_for("►", LIMIT)
                quit_cleanly(term)
        finally:
            server.terminate()
    assert server.returncode == 0
    print("serve: a visitor plays, and gets a hint")


def check_game(name):
    tutorial_checks = (check_tutorial, check_tutorial_table) if name != "canfield" else ()
    for check in (check_rules, check_hint, check_simulation, check_table, *tutorial_checks):
        check(games.find(name))
    return name


def main():
    assert Path(cardtui.__file__).is_relative_to(sys.prefix), f"not an installed copy: {cardtui.__file__}"
    assert run("--version") == f"cardtui {cardtui.__version__}\n"
    for name in games.names():
        check_deals(games.find(name))
    with ProcessPoolExecutor(2) as pool:
        for name in pool.map(check_game, FIRST_MOVES):
            print(f"{name}: its rules, hint, simulation and any tutorial work, and so does its table in a terminal")
    check_networks()
    check_server()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTUI_HOME"] = home
        main()
