"""Running fc-solve, another solver, on a position of one of the games that it knows."""

import resource
import shutil
import subprocess
from typing import NamedTuple

from cardtui.engine.cards import codes
from cardtui.games.patience.rules import PatienceRules
from cardtui.games.patience.state import PatienceState

MOST_POSITIONS = 500_000
GAMES = {
    "freecell": "freecell",
    "bakers": "bakers_game",
    "eight-off": "eight_off",
    "seahaven": "seahaven",
    "castle": "beleaguered_castle",
    "simon": "simple_simon",
}
"""Its name for each game. It knows Baker's Dozen too, but Debian builds it for fewer columns."""


class Answer(NamedTuple):
    winnable: bool | None
    output: str
    seconds: float
    """The processor time, with its start."""


def is_installed() -> bool:
    return bool(shutil.which("fc-solve"))


def solve(rules: PatienceRules, state: PatienceState, settings: tuple[str, ...] = ()) -> Answer:
    command = ["fc-solve", "--game", GAMES[rules.name], *settings, "--max-iters", str(MOST_POSITIONS), "-m"]
    before = _time_of_children()
    output = subprocess.run(command, input=_board(rules, state), capture_output=True, text=True, check=False).stdout
    winnable = True if "This game is solveable" in output else False if "I could not solve" in output else None
    return Answer(winnable, output, _time_of_children() - before)


def _board(rules: PatienceRules, state: PatienceState) -> str:
    piles, lines = rules.piles, []
    if tops := [card for name in piles.foundations if (card := state.top(name))]:
        lines.append("Foundations: " + " ".join(f"{card.suit.letter}-{card.code[0]}" for card in tops))
    if filled := [card for name in piles.cells for card in state[name]]:
        lines.append(f"Freecells: {codes(filled)}")
    return "".join(f"{line}\n" for line in (*lines, *(f": {codes(state[name])}" for name in piles.columns)))


def _time_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
