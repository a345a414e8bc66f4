"""A server under load, on loopback: `python -m benchmarks.serve [VISITORS...]`. It needs Linux, for /proc."""

import argparse
import asyncio
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import asyncssh

from benchmarks.club import fill_club
from cardtui.server.ssh.auth import id_of

BETWEEN_KEYS, SECONDS, HINTERS, RECONNECTIONS = 2.0, 40, 8, 500
PAST_GAMES, MEMBERS = 10_000, 300
FRAME_GAP = 0.25
"""Bytes that come within this time of each other answer the same key."""
RIGHT, LEFT = b"\x1b[C", b"\x1b[D"
GAMES = ("kings", "zodiac", "shithead", "machiavelli")
READY = b"menu"
FLOODS = (("cursor keys", "zodiac", RIGHT + LEFT), ("the help", "machiavelli", b"?"), ("the standings", "", b"Sq"))


class Server:
    def __init__(self, process, keys):
        self.keys = keys
        """The members' keys. The first has played half of all the past games."""
        self.pid = process.pid
        self.port = int(re.search(r"port (\d+)", process.stdout.readline())[1])

    def cpu(self):
        """In seconds, of all its threads, without the workers."""
        tasks = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(tasks[11]) + int(tasks[12])) / os.sysconf("SC_CLK_TCK")

    def mib(self, pid=None):
        return int(Path(f"/proc/{pid or self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 2**20

    def workers_mib(self):
        children = (pid for task in Path(f"/proc/{self.pid}/task").iterdir() for pid in read_pids(task / "children"))
        return sum(map(self.mib, children))


def read_pids(path):
    with suppress(OSError):
        return path.read_text().split()
    return []


@contextmanager
def server():
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log:
        command = [sys.executable, "-m", "cardtui", "serve", "--port", "0", "--limit", "visitors=300"]
        keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(MEMBERS)]
        fill_club(Path(home, "server"), {id_of(key): f"Bench {n + 2}" for n, key in enumerate(keys)}, PAST_GAMES)
        environment = os.environ | {"CARDTUI_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as process:
            try:
                yield Server(process, keys)
            finally:
                process.terminate()
        log.seek(0)
        assert not (faults := [line for line in log if "fault" in line or "Warning" in line]), faults


class Visitor(asyncssh.SSHClientSession):
    def __init__(self):
        self.output, self.arrivals, self.news = b"", [], asyncio.Event()

    def data_received(self, data, datatype):
        self.output = (self.output + data)[-20_000:]
        self.arrivals.append(time.perf_counter())
        self.news.set()

    async def come(self, server, command, key=None, ready=READY):
        key = key or server.keys.pop()
        options = {"known_hosts": None, "config": None, "agent_path": None, "username": "Bench", "client_keys": [key]}
        self.connection = await asyncssh.connect("127.0.0.1", server.port, **options)
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "encoding": None}
        self.channel, _ = await self.connection.create_session(lambda: self, command or None, **terminal)
        async with asyncio.timeout(60):
            while ready not in self.output:
                self.news.clear()
                await self.news.wait()
        return self

    async def press(self, key, timeout):
        """Seconds to the last byte of the answer; all of the timeout if there is none."""
        self.arrivals.clear()
        began = time.perf_counter()
        self.channel.write(key)
        await asyncio.sleep(timeout)
        last = None
        for arrival in self.arrivals:
            if last and arrival - last > FRAME_GAP:
                break
            last = arrival
        return last - began if last else timeout

    async def play(self, keys, seconds):
        await asyncio.sleep(random.random() * BETWEEN_KEYS)
        presses = range(int(seconds / BETWEEN_KEYS))
        return [await self.press(keys[n % len(keys)], BETWEEN_KEYS * random.uniform(0.9, 1.1)) for n in presses]

    async def pester(self, key):
        """As fast as is allowed without being sent away."""
        while True:
            self.channel.write(key)
            await asyncio.sleep(1 / 40)


async def gather(server, number):
    """Eight who will ask for hints; then a fifth at shared tables, and the rest alone in the four games."""
    visitors = []
    while len(visitors) < number:
        n = len(visitors)
        if n >= HINTERS and n % 10 == 0:
            owner = await Visitor().come(server, f"table {GAMES[2 + n // 10 % 2]} --set players=2", ready=b"leave")
            code = re.search(rb"join.{1,12}?([A-Z0-9]{6})", owner.output)[1].decode()
            visitors += owner, await Visitor().come(server, f"join {code}")
        else:
            visitors.append(await Visitor().come(server, f"{GAMES[n % 4]} --deal {n + 1}"))
    for visitor in visitors:
        # Off the end of its row, the cursor would have nowhere to go, and a key no answer.
        visitor.keys = await answered_keys(visitor)
    return visitors


async def answered_keys(visitor):
    for keys in ((RIGHT, LEFT), (LEFT, RIGHT)) * 3:
        times = [await visitor.press(key, 0.06) for key in (*keys, *keys)]
        if max(times) < 0.06:
            return keys
    raise AssertionError("no cursor key is answered")


async def load(visitors, seconds):
    hinters, others = visitors[:HINTERS], visitors[HINTERS:]
    played = await asyncio.gather(
        *(each.play([b"H"], seconds) for each in hinters), *(each.play(each.keys, seconds) for each in others)
    )
    return [seconds for times in played[HINTERS:] for seconds in times]


def report(what, times, alone):
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(
        f"{what}: median {1000 * median:.1f} ms ({median / alone:.1f}x), 95th percentile {1000 * slow:.1f} ms"
        f" ({slow / alone:.1f}x), slowest {1000 * max(times):.0f} ms, of {len(times)} keys",
        flush=True,
    )


async def reconnect(server, times):
    key = asyncssh.generate_private_key("ssh-ed25519")
    for n in range(times):
        visitor = await Visitor().come(server, GAMES[n % 4], key)
        visitor.connection.abort()


async def reconnect_to_a_seat(server, times):
    key = asyncssh.generate_private_key("ssh-ed25519")
    for _ in range(times):
        # The same command leads back to the same seat.
        visitor = await Visitor().come(server, "table machiavelli --players 2 --computers 1", key)
        visitor.connection.abort()


async def under_load(number):
    with server() as running:
        first = await Visitor().come(running, "zodiac --deal 1")
        keys = await answered_keys(first)
        alone = statistics.median([await first.press(keys[n % 2], 0.1) for n in range(30)])
        first.connection.close()
        await reconnect(running, 8)
        await asyncio.sleep(1)
        print(f"\n{number} visitors. One alone: a key in {1000 * alone:.1f} ms, {running.mib():.0f} MiB in all")
        mib, cpu = running.mib(), running.cpu()
        visitors = await gather(running, number)
        print(f"Processor time to join and press four keys: {1000 * (running.cpu() - cpu) / number:.0f} ms")
        cpu = running.cpu()
        report("A key each every 2 s, eight asking for hints", await load(visitors, SECONDS), alone)
        print(f"Processor: {100 * (running.cpu() - cpu) / (SECONDS + BETWEEN_KEYS):.0f}% of one core")
        print(f"Memory: {(running.mib() - mib) / number:.2f} MiB a visitor; workers {running.workers_mib():.0f} MiB")
        for what, command, key in FLOODS:
            pest = await Visitor().come(running, command, running.keys[0], ready=READY if command else b"quit")
            pestering = asyncio.create_task(pest.pester(key))
            report(f"The same, while one floods it with {what}", await load(visitors, SECONDS / 2), alone)
            pestering.cancel()
            pest.connection.abort()
        await asyncio.sleep(65)
        cpu = running.cpu()
        await asyncio.sleep(30)
        print(f"Processor in 30 s, once all have been idle for a minute: {1000 * (running.cpu() - cpu):.0f} ms")


async def coming_and_going(where, come_again):
    with server() as running:
        await come_again(running, 20)
        await asyncio.sleep(2)
        mib = running.mib()
        await come_again(running, RECONNECTIONS)
        await asyncio.sleep(2)
        print(
            f"\n{RECONNECTIONS} reconnections {where} after the first 20: {running.mib() - mib:+.1f} MiB on {mib:.0f}"
        )
        await asyncio.sleep(5)
        cpu = running.cpu()
        await asyncio.sleep(10)
        print(f"Processor in 10 s with nobody there: {1000 * (running.cpu() - cpu):.0f} ms")


async def main(numbers):
    random.seed(1)
    for number in numbers:
        await under_load(number)
    await coming_and_going("to games played alone", reconnect)
    await coming_and_going("to a shared seat", reconnect_to_a_seat)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("visitors", nargs="*", type=int, default=[100, 150, 200], help="how many, for each run")
    asyncio.run(main(parser.parse_args().visitors))
