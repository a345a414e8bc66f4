"""Time and memory to read and replay a record, at one and ten times a long game: `python -m benchmarks.records`."""

import json
import tracemalloc
from itertools import cycle, islice

from benchmarks.figures import timed
from cardtui import games
from cardtui.files.records import parse_record
from cardtui.files.text import decode

LONG_GAME = 2_000
"""Moves. Kill the Kings is left out: it cannot last more than 144."""


def endless_games() -> dict[str, list[str]]:
    """For deal 0 of each game, legal moves that may be repeated for ever."""
    shithead, machiavelli = (games.find(name).rules().deal(0) for name in ("shithead", "machiavelli"))
    hand, up, card = shithead["hand1"][0].code, shithead["up1"][0].code, machiavelli["hand1"][0].code
    return {
        "zodiac": ["draw"],
        "shithead": [f"swap {hand} {up}", f"swap {up} {hand}"],
        "machiavelli": [f"hand1 {card} > new", f"meld1 {card} > hand1"],
    }


def measure(game: str, moves: list[str], length: int) -> tuple[float, int]:
    """The least processor time of five runs, and the peak of memory in bytes."""
    data = json.dumps({"game": game, "deal": 0, "moves": list(islice(cycle(moves), length))}).encode()

    def replay() -> None:
        match, refused = parse_record(decode(data).text).replay()
        assert (match.at, refused) == (length, None), refused

    seconds: list[float] = []
    for _ in range(5):
        with timed(seconds):
            replay()
    tracemalloc.start()
    replay()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(seconds), peak


def main() -> None:
    print(f"| Game | {LONG_GAME:,} moves | {10 * LONG_GAME:,} moves | Time | Memory |\n{'| --- ' * 5}|")
    for game, moves in endless_games().items():
        one, ten = (measure(game, moves, times * LONG_GAME) for times in (1, 10))
        cells = [f"{1000 * seconds:.0f} ms, {peak / 2**20:.1f} MiB" for seconds, peak in (one, ten)]
        cells += [f"{large / small:.1f} ×" for small, large in zip(one, ten, strict=True)]
        print(f"| {game} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
