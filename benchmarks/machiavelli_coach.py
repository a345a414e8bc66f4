"""How Machiavelli's opponents fare against each other, and how long the solver thinks."""

import argparse
import statistics
from collections import Counter
from collections.abc import Mapping, Sequence

from benchmarks.figures import rate, timed, times
from cardtui.engine import PLAYER, Match, Move
from cardtui.games.machiavelli import GAME
from cardtui.games.machiavelli.hint_text import rebuilds_of
from cardtui.games.machiavelli.state import MachiavelliState
from cardtui.games.machiavelli.techniques import Technique, steps_of

FIRST_DEAL = 500_000
"""The expert was tuned on deals below 10,000."""
CONTESTS = (("normal", "easy", 300), ("hard", "easy", 300), ("hard", "normal", 200), ("expert", "hard", 200))


def play(
    levels: Sequence[str], deal: int, seconds: dict[str, list[float]], options: Mapping[str, object] | None = None
) -> Match[MachiavelliState]:
    """A game as far as the first player out."""
    rules = GAME.rules({"players": len(levels), "finish": "first-wins", **(options or {})})
    coach, match = GAME.coach(rules), Match.dealt(rules, deal)
    while not match.outcome:
        level = levels[match.state.turn - 1]
        with timed(seconds.setdefault(level, [])):
            moves = coach.play(match.view(), level, match.rng())
        for move in moves:
            if refusal := match.play(move):
                raise RuntimeError(f"deal {deal}: {move}: {refusal.reason}")
    return match


def turn_starts(match: Match[MachiavelliState]) -> list[MachiavelliState]:
    return [match.states[0], *(match.states[at] for at, move in enumerate(match.moves, 1) if move.action)]


def growth(matches: Sequence[Match[MachiavelliState]]) -> str:
    """Cards on the table as the game goes on, before the winner's last turn."""
    games = [[sum(map(len, state.melds.values())) for state in turn_starts(match)[:-1]] for match in matches]
    parts = []
    for rounds in (5, 10, 15):
        if sizes := [game[4 * rounds] for game in games if len(game) > 4 * rounds]:
            parts.append(f"{statistics.median(sizes):.0f} after {rounds} rounds ({len(sizes)} games)")
    parts.append(f"{statistics.median(game[-1] for game in games):.0f} before the last turn")
    return f"{', '.join(parts)}; {statistics.median(map(len, games)) / 4:.0f} rounds a game"


def techniques(hints: Sequence[tuple[MachiavelliState, Sequence[Move]]]) -> str:
    """How long the hints that rebuild the table are, and how they name what they do to each meld."""
    turns = [steps_of(GAME.rules(), view, moves) for view, moves in hints]
    rebuilds = [(steps, used) for steps in turns if (used := set(rebuilds_of(steps).values()))]
    steps = statistics.mean(len(steps) for steps, _ in rebuilds)
    moves = statistics.mean(sum(len(step.gesture.moves) for step in steps) for steps, _ in rebuilds)
    named = sum(Technique.REARRANGE not in used for _, used in rebuilds)
    uses = Counter(technique.value.lower() for _, used in rebuilds for technique in used)
    shares = ", ".join(f"{name} {number / len(rebuilds):.1%}" for name, number in uses.most_common())
    return f"{steps:.1f} steps and {moves:.1f} moves; a name for every meld in {rate(named, len(rebuilds))}; {shares}"


def main(games: int | None = None) -> None:
    seconds: dict[str, list[float]] = {}
    GAME.puzzle(1)  # Loads HiGHS, which is not thinking time.
    for level, others, size in CONTESTS:
        deals = range(FIRST_DEAL, FIRST_DEAL + (games or size))
        wins = sum(play([level, *[others] * 3], deal, seconds).state.out[:1] == (PLAYER,) for deal in deals)
        print(f"Machiavelli, {level} first out against three {others}: {rate(wins, len(deals))}", flush=True)

    tables = {}
    for level in ("normal", "expert"):
        tables[level] = [play([level] * 4, FIRST_DEAL + game, seconds) for game in range(min(games or 40, 40))]
        print(f"Median cards on a table of four {level}: {growth(tables[level])}", flush=True)
    for level in GAME.levels:
        print(f"A turn of {level}: {times(seconds[level])}")

    # Casual players leave the largest tables and the most to find: the solver's hardest work.
    hints: list[float] = []
    given = []
    for match in tables["normal"]:
        coach = GAME.coach(match.rules)
        for state in turn_starts(match)[:-1]:
            view = match.rules.view(state, state.turn)
            with timed(hints):
                given.append((view, coach.hint(view, match.rng()).moves))
    print(f"A hint, among normal players: {times(hints)}")
    print(f"Those that rebuild the table: {techniques(given)}", flush=True)

    puzzles: list[float] = []
    for number in range(1, min(games or 100, 100) + 1):
        with timed(puzzles):
            GAME.puzzle(number)
    print(f"Making a puzzle: {times(puzzles)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="games for each figure, instead of the full sizes")
    main(parser.parse_args().games)
