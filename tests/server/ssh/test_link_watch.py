"""The watch on a visitor's link, with a stub for the connection; and what timers keep in memory."""

import asyncio
import contextvars
import gc
import weakref
from types import SimpleNamespace
from unittest.mock import MagicMock

from cardtui.play.scheduler import Scheduler
from cardtui.server.lobby.limits import Limits
from cardtui.server.ssh import link_watch
from cardtui.server.ssh.channel import Channel

ACTIVE_APP = contextvars.ContextVar("active_app")


class App:
    """Stands for the running app, which Textual keeps in a context variable."""


def is_freed(work):
    """Whether the app in whose context `work` ran, and all that `work` returned, are freed while the loop runs on."""

    def in_the_app():
        ACTIVE_APP.set(app := App())
        return [weakref.ref(each) for each in (app, *work())]

    async def run():
        references = contextvars.Context().run(in_the_app)
        gc.collect()
        return not any(reference() for reference in references)

    return asyncio.run(run())


def test_a_seated_visitors_app_and_channel_are_freed_as_soon_as_that_is_closed():
    def visit():
        channel = Channel(MagicMock(), Limits(), lambda: None)
        channel.watch.set_seated(True)
        channel.watch.note_output()
        channel.close(0)
        return [channel.watch]

    assert is_freed(visit)


def test_a_tables_timer_does_not_keep_the_app_whose_move_set_it():
    def move():
        Scheduler().later(30, lambda: None)
        return []

    assert is_freed(move)


def test_on_macos_the_idle_time_is_set_under_its_own_name(monkeypatch):
    monkeypatch.setattr(link_watch, "socket", SimpleNamespace(IPPROTO_TCP=6, TCP_KEEPALIVE=16))
    connection = MagicMock()

    async def sit_down():
        link_watch.LinkWatch(connection).set_seated(True)

    asyncio.run(sit_down())
    assert [call.args for call in connection.get_extra_info().setsockopt.mock_calls] == [(6, 16, 60), (6, 16, 10)]
