"""How the benchmarks state a win rate and a thinking time."""

import math
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager


def rate(wins: int, games: int) -> str:
    """The share won, with its 95% Wilson interval."""
    z, share = 1.96, wins / games
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    half = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return f"{share:.1%} ({wins:,} of {games:,}; 95% interval {middle - half:.1%} to {middle + half:.1%})"


def mean_rate(results: Sequence[float]) -> str:
    """The mean of results that are not only 0 and 1, with its 95% interval."""
    margin = 1.96 * statistics.pstdev(results) / math.sqrt(len(results))
    return f"{statistics.mean(results):.2%} ± {margin:.2%}"


def times(seconds: Sequence[float]) -> str:
    ms = sorted(1000 * value for value in seconds)
    p99 = ms[math.ceil(0.99 * len(ms)) - 1]
    return f"median {statistics.median(ms):.1f} ms, p99 {p99:.1f} ms, most {ms[-1]:.1f} ms ({len(ms):,} timed)"


@contextmanager
def timed(seconds: list[float]) -> Iterator[None]:
    """Add the block's processor time to the list: other load on the machine hardly counts."""
    start = time.process_time()
    yield
    seconds.append(time.process_time() - start)
