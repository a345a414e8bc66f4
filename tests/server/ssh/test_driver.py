import asyncio
from types import SimpleNamespace

import pytest

from cardtui.server.ssh.driver import ChannelDriver
from cardtui.terminal.capabilities import Capabilities


def keys_let_through_at_once(players):
    async def type_a_flood():
        passed = []
        app = SimpleNamespace(post_message=passed.append, call_later=lambda call: call())
        driver = ChannelDriver(app, SimpleNamespace(size=(80, 24)), Capabilities(True, 256), 15, lambda: players)
        driver.receive(b"l" * 1000)
        for _ in range(100):
            await asyncio.sleep(0)
        return len(passed)

    loop = asyncio.new_event_loop()
    loop.time = lambda: 0
    try:
        return loop.run_until_complete(type_a_flood())
    finally:
        loop.close()


@pytest.mark.parametrize(("players", "keys"), [(1, 300), (25, 300), (50, 150), (100, 75), (200, 75)])
def test_a_visitors_share_shrinks_in_a_crowd(players, keys):
    assert keys_let_through_at_once(players) == keys
