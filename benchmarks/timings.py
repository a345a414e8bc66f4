"""Timing a program on a pty. A time runs from the input to the last byte before the program falls silent."""

import os
import time
from collections.abc import Iterator, Sequence
from select import select

from benchmarks.plans import Plan, Step
from benchmarks.programs import seconds_to_start
from tests.terminal.driver import KEYS, Reply, Terminal, mouse

Samples = Iterator[tuple[str, float]]
"""The name of each measure with one value of it, in seconds, bytes or MiB."""

# These many seconds of silence end an answer. A page is drawn again when its background work is done.
_AFTER_A_KEY, _AFTER_A_MOVE, _AFTER_A_RESIZE, _AFTER_A_PAGE, _AFTER_THE_START = 0.025, 0.05, 0.1, 0.2, 0.25
_LONGEST_WAIT = 3
_KEYS, _MOVES, _DRAG_STEPS, _IDLE_SECONDS = 8, 3, 20, 1


def _timed(name: str, reply: Reply) -> Samples:
    if not reply.size:
        raise TimeoutError(f"nothing changed on the screen for: {name}")
    yield name, reply.seconds
    yield f"{name} bytes", reply.size


def start(term: Terminal, word: str) -> Samples:
    yield "start", seconds_to_start(term, word)
    term.read(quiet=_AFTER_THE_START)
    yield "start bytes", len(term.output)


def cursor_keys(term: Terminal, keys: Sequence[str], quiet: float = _AFTER_A_KEY) -> Samples:
    for n in range(_KEYS):
        yield from _timed("key", term.send(keys[n % len(keys)], quiet, _LONGEST_WAIT))


def moves(term: Terminal, plan: Plan) -> Samples:
    """The same move again and again, with an undo after each."""
    for _ in range(_MOVES):
        for key in plan.move[:-1]:
            term.send(key, _AFTER_A_KEY)
        yield from _timed("move", term.send(plan.move[-1], _AFTER_A_MOVE, _LONGEST_WAIT))
        term.send("u", _AFTER_A_MOVE)


def resize(term: Terminal) -> Samples:
    began = time.perf_counter()
    term.set_size((term.screen.columns + 10, term.screen.lines + 4))
    yield from _timed("resize", term.read(_AFTER_A_RESIZE, timeout=_LONGEST_WAIT, since=began))


def pages(term: Terminal, steps: Sequence[Step]) -> Samples:
    for key, page, word in steps:
        before = term.text
        reply = term.send(key, _AFTER_A_PAGE, _LONGEST_WAIT)
        changed = set(term.text.splitlines()) - set(before.splitlines())
        if word not in "".join(changed).lower():
            raise LookupError(f"{key!r} did not open {page}:\n{term.text}")
        if page:
            yield from _timed(page, reply)


def idle(term: Terminal) -> Samples:
    cpu = term.cpu_seconds()
    yield "idle bytes", term.read(quiet=_IDLE_SECONDS, limit=_IDLE_SECONDS).size
    yield "idle processor", term.cpu_seconds() - cpu
    yield "memory", term.resident_mib()


def drag(term: Terminal, grab: tuple[int, int]) -> Samples:
    path = [(10 + 3 * n, 6 + n // 2) for n in range(_DRAG_STEPS)]
    term.send(mouse(0, grab) + mouse(32, (7, 6)), _AFTER_A_MOVE)
    for at in path:
        yield from _timed("drag", term.send(mouse(32, at), _AFTER_A_KEY, _LONGEST_WAIT))
    # A pointer reports every 2 ms. How long after its last report is the card still on its way?
    for at in (path[::-1] + path) * 4:
        os.write(term.fd, mouse(32, at).encode())
        time.sleep(0.002)
        term.read(quiet=0)
    yield "lag", term.read(quiet=_AFTER_A_RESIZE).seconds
    term.send(mouse(0, (0, 0), release=True), _AFTER_A_MOVE)


def while_thinking(term: Terminal, plan: Plan) -> Samples:
    """The slowest cursor key in the half second after the first hint is asked for, while the coach loads and thinks."""
    waits = []
    term.send("H", quiet=0, timeout=0.2)
    for n in range(30):
        term.read(quiet=0.012, limit=0.03)
        began = time.perf_counter()
        os.write(term.fd, KEYS[plan.cursor[n % 2]].encode())
        # The hint moves the cursor, so a key may find no neighbour to go to.
        if select([term.fd], [], [], 0.5)[0]:
            waits.append(time.perf_counter() - began)
    yield "thinking", max(waits)


def many_games(term: Terminal, turns: str) -> Samples:
    """Each game is played for a few turns and then given up."""
    for number in range(1, 101):
        term.send(f"ny{turns}", quiet=0.06)
        if number in (10, 100):
            term.read(quiet=1.0)
            yield f"memory after {number}", term.resident_mib()
