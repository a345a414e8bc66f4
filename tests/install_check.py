"""Checks an installed cardtui. Run it with that installation's Python, from outside the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import cardtui
from cardtui import games

CARDTUI = Path(sysconfig.get_path("scripts")) / "cardtui"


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


def check_simulation(game):
    seats = f"{game.levels[-1]},{game.levels[0]}" if game.levels else "hint"
    tally = json.loads(run("simulate", game.name, "--seats", seats, "--games", "1", "--json"))
    assert tally["games"] == 1 and sum(tally["wins"] + tally["losses"]) >= 1, tally


def main():
    assert Path(cardtui.__file__).is_relative_to(sys.prefix), f"not an installed copy: {cardtui.__file__}"
    assert run("--version") == f"cardtui {cardtui.__version__}\n"
    assert games.names() == ["kings", "zodiac", "shithead", "machiavelli"]
    for name in games.names():
        for check in (check_rules, check_tutorial, check_hint, check_simulation):
            check(games.find(name))
        print(f"{name}: rules, tutorial, hint and simulation work")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTUI_HOME"] = home
        main()
