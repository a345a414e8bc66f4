"""The server's collector, in a process of its own since it freezes whatever is there."""

import subprocess
import sys

SCENE = """
import asyncio, gc, weakref
from cardtui.cli.collector import Collector

class App:
    def __init__(self, size):
        self.widgets = [[self] for _ in range(size)]

async def is_freed(apps):
    ghost = weakref.ref(apps.pop())
    collector.visitor_left()
    for _ in range(100):
        await asyncio.sleep(0.02)
        if not ghost():
            return True
    return False

async def main():
    collector.begin(lambda: 0)
{steps}

collector = Collector()
asyncio.run(main())
"""


def printed(*steps):
    script = SCENE.format(steps="\n".join(f"    {step}" for step in steps))
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()


def test_a_crowd_that_was_frozen_is_freed_once_it_has_gone():
    assert printed("crowd = [App(200_000)]", "gc.collect()", "print(await is_freed(crowd))") == ["True"]


def test_those_who_leave_are_freed_while_it_rests_from_a_look_at_everything():
    rest = "collector._rests_until = asyncio.get_running_loop().time() + 3600"
    steps = ["crowd = [App(200_000)]", "gc.collect()", rest, "print(await is_freed(crowd))"]
    assert printed(*steps, "print(await is_freed([App(10)]))") == ["False", "True"]


def test_nothing_is_thawed_while_no_app_has_been_frozen():
    steps = ["frozen = gc.get_freeze_count()", "cache = [str(n) for n in range(200_000)]", "here = App(10)"]
    assert printed(*steps, "await is_freed([App(10)])", "print(0 < gc.get_freeze_count() <= frozen)") == ["True"]
