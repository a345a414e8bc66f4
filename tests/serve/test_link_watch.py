"""The watch on a visitor's link, with a stub for the connection."""

import asyncio
import gc
import weakref
from types import SimpleNamespace
from unittest.mock import MagicMock

from cardtui.lobby.limits import Limits
from cardtui.serve import link_watch
from cardtui.serve.channel import Channel


def test_a_seated_visitors_channel_is_freed_as_soon_as_it_is_closed():
    async def visit():
        channel = Channel(MagicMock(), Limits(), lambda: None)
        channel.watch.set_seated(True)
        channel.watch.note_output()
        channel.close(0)
        watch = weakref.ref(channel.watch)
        del channel
        gc.collect()
        return watch()

    assert asyncio.run(visit()) is None


def test_on_macos_the_idle_time_is_set_under_its_own_name(monkeypatch):
    monkeypatch.setattr(link_watch, "socket", SimpleNamespace(IPPROTO_TCP=6, TCP_KEEPALIVE=16))
    connection = MagicMock()

    async def sit_down():
        link_watch.LinkWatch(connection).set_seated(True)

    asyncio.run(sit_down())
    assert [call.args for call in connection.get_extra_info().setsockopt.mock_calls] == [(6, 16, 60), (6, 16, 10)]
