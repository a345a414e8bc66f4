"""One visitor's session: from their command to the last line on their terminal."""

from __future__ import annotations

import asyncio
import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

import asyncssh

from cardtui.engine.errors import printable
from cardtui.engine.words import count
from cardtui.play.coaches import Coaches
from cardtui.server.lobby import membership
from cardtui.server.lobby.limits import Limits, RateLimit
from cardtui.server.lobby.lobby import Lobby
from cardtui.server.lobby.room import Room
from cardtui.server.lobby.visit import Visit
from cardtui.server.lobby.visitors import LobbyRefusal, Visitor
from cardtui.server.ssh import club_commands
from cardtui.server.ssh.app import VisitorApp
from cardtui.server.ssh.auth import LoginSession
from cardtui.server.ssh.channel import Channel
from cardtui.server.ssh.driver import ChannelDriver
from cardtui.server.ssh.profiles import Profile, Profiles, exit_messages
from cardtui.server.ssh.requests import CommandOutput, ReadCommand, VisitorRequest
from cardtui.store.errors import SILENT
from cardtui.terminal.capabilities import from_environment
from cardtui.ui.app import CardApp

log = logging.getLogger("cardtui")
REFUSED, UNUSABLE, FAULT = 1, 2, 70
_MOST_WAITING = 2000
_BYTES_FOR_A_KEY, _BURST_SECONDS = 600, 8
"""The limit on bytes is generous, because a mouse reports far more often than a key is pressed."""
_BYTES_FOR_A_RESIZE = 64
_PLAYING_SECONDS = 10
_TIME_TO_SAVE = 15
_MOST_CALLS = 8


class ServerState(NamedTuple):
    """What all the sessions of one server share."""

    lobby: Lobby
    profiles: Profiles
    limits: Limits
    read_command: ReadCommand
    new_coaches: Callable[[], Coaches]
    sessions: set[Session]
    on_departure: Callable[[], object]


class Session(LoginSession):
    """Runs the app for one visitor, and nothing else.

    asyncssh refuses subsystems, such as file transfer, by default.
    """

    def __init__(self, state: ServerState, visitor: Visitor) -> None:
        self._state, self._limits, self._visit = state, state.limits, Visit(state.lobby, visitor)
        self._loop = asyncio.get_running_loop()
        self._app: VisitorApp | None = None
        self._driver: ChannelDriver | None = None
        self.task: asyncio.Task[None] | None = None
        self._typed_ahead = b""
        self._input = RateLimit(
            self._limits.keys_a_second * _BYTES_FOR_A_KEY * _BURST_SECONDS, _BURST_SECONDS, self._loop.time
        )
        self._heard_at, self._ended, self._told_size = self._loop.time(), False, False
        self._counted_at, self._player_count = -inf, 0
        self.loss = ""
        """Once the session has ended, a sentence for the host about anything that could not be saved."""
        self._status, self._has_played, self._gives_rejoin_hint = 0, False, False
        proof = "its code" if visitor.is_guest else "your SSH key or the seat's code"
        replaced = f"Your seat was taken over by a newer connection, which has {proof}."
        visitor.on_replaced = lambda: self.end(replaced, rejoin_hint=False)

    # asyncssh calls these methods.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = Channel(chan, self._limits, self._backlog_cleared)
        self._visit.on_move = lambda: self._channel.watch.set_seated(bool(self._visit.seat_number))
        self._state.sessions.add(self)
        self._timer = self._loop.call_later(self._limits.login_seconds, self.end, self._limits.login_refusal, REFUSED)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self._timer.cancel()
        self._check_idle()
        self.task = self._loop.create_task(self._serve())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._heard_at = self._loop.time()
        if not self._is_within_limit(len(data)):
            return
        if self._driver:
            self._driver.receive(data)
        else:
            self._typed_ahead += data
        if self._driver and self._driver.waiting > _MOST_WAITING:
            self._end_flood()

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._is_within_limit(_BYTES_FOR_A_RESIZE) and self._driver:
            self._driver.resize()
            self._tell_if_too_large()

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()
        if not self.task:
            self._state.sessions.discard(self)

    # Limits.

    def _is_within_limit(self, size: int) -> bool:
        self._input.spend(size)
        if self._input.left < 0:
            self._end_flood()
        return not self._ended

    def _players(self) -> int:
        """How many visitors have sent anything lately. Every frame asks, so they are counted only now and then."""
        now = self._loop.time()
        if now - self._counted_at > _PLAYING_SECONDS / 2:
            lately = (session._heard_at > now - _PLAYING_SECONDS for session in self._state.sessions)
            self._counted_at, self._player_count = now, sum(lately)
        return self._player_count

    def _end_flood(self) -> None:
        limit = count(self._limits.keys_a_second, "key")
        self.end(f"That is too much input: this server takes {limit} a second.", REFUSED)

    def _check_idle(self) -> None:
        seconds = self._limits.idle_seconds
        if (due := self._heard_at + seconds) > self._loop.time():
            self._timer = self._loop.call_at(due, self._check_idle)
        else:
            duration = count(seconds // 60, "minute") if seconds % 60 == 0 else count(seconds, "second")
            self.end(f"You were idle for {duration}, and that is this server's limit.", REFUSED)

    def _tell_if_too_large(self) -> None:
        if self._app and self._channel.is_too_large and not self._told_size:
            self._told_size = True
            largest = f"{self._limits.columns}x{self._limits.rows}"
            self._app.context.tell(f"This server draws at most {largest}, so the rest of your window stays empty.")

    def _backlog_cleared(self) -> None:
        if self._driver:
            self._driver.catch_up()

    # The visit.

    async def _serve(self) -> None:
        state, visitor = self._state, self._visit.visitor
        try:
            profile = await asyncio.to_thread(state.profiles.open, visitor)
            try:
                await self._play(profile)
            except LobbyRefusal as refusal:
                self.end(str(refusal), REFUSED, rejoin_hint=False, for_the_log=refusal.for_the_log)
            except Exception as error:
                self._fail(error)
            await self._save(profile)
            await self._give_rejoin_hint()
        except Exception as error:
            self._fail(error)
        finally:
            self.end()
            self._close()
            state.sessions.discard(self)
            log.info("%s has gone", visitor.name)
            state.on_departure()

    async def _play(self, profile: Profile) -> None:
        request = self._state.read_command(self._channel.command, profile.settings)
        if isinstance(request, CommandOutput):
            self._channel.print(request.text, to_errors=request.is_refusal)
            if request.is_refusal:
                # The refusal repeats what was typed, which could be a seat's code.
                self._log_end("Its command is unknown, or has options that will not do.")
            self.end(status=UNUSABLE if request.is_refusal else 0, rejoin_hint=False)
        elif not isinstance(request, VisitorRequest):
            self._channel.print(await club_commands.answer(request, self._visit, self._state.profiles))
            self.end(rejoin_hint=False)
        elif refusal := self._terminal_refusal():
            self.end(refusal, UNUSABLE, rejoin_hint=False, for_the_log="Playing needs a terminal with a full screen.")
        else:
            await self._run_app(request, profile)

    async def _run_app(self, request: VisitorRequest, profile: Profile) -> None:
        club, visitor = self._state.lobby.club, self._visit.visitor
        notice = await asyncio.to_thread(membership.admit, club, visitor, self._limits.members)
        if self._ended:
            return
        self._go_to_table(request)
        self._app = app = self._new_app(request, profile)
        if notice:
            app.context.tell(notice)
        self._has_played = True
        await app.run_async()
        self.end(on_purpose=True)

    def _terminal_refusal(self) -> str:
        term = self._channel.environment.get("TERM")
        if term is None:
            command = printable(self._channel.command[:60])
            return f"Playing needs a terminal. Add -t, as in: {self._state.lobby.ssh_command} {command}".rstrip()
        return f"Playing needs a full screen, and TERM={term} has none." if term in ("dumb", "unknown") else ""

    def _go_to_table(self, request: VisitorRequest) -> None:
        """This comes before the screen is taken over, so that a refusal stays on the terminal."""
        visit = self._visit
        if request.join:
            visit.join(request.join)
        elif request.watch:
            visit.watch(request.watch)
        elif not (request.start.game or visit.come_back(request.new_table)) and request.new_table:
            visit.open(request.new_table)

    def _new_app(self, request: VisitorRequest, profile: Profile) -> VisitorApp:
        app = VisitorApp(
            request.start,
            settings=profile.settings,
            store=profile.store,
            capabilities=from_environment(self._channel.environment),
            visit=self._visit,
            coaches=self._state.new_coaches(),
        )
        # Textual only ever calls its driver class, so a method can take its place.
        app.driver_class = self._new_driver  # type: ignore[assignment]
        app.on_fault = self._fail
        if not (profile.is_kept or self._visit.visitor.is_guest):
            app.context.tell("This server has no room for more players' saves, so yours last only until you leave.")
        return app

    def _new_driver(self, app: CardApp, **_: object) -> ChannelDriver:
        capabilities, keys_a_second = app.context.capabilities, self._limits.keys_a_second
        self._driver = driver = ChannelDriver(app, self._channel, capabilities, keys_a_second, self._players)
        self._channel.take_screen()
        self._tell_if_too_large()
        self._loop.call_soon(driver.receive, self._typed_ahead)
        return driver

    def _fail(self, error: Exception) -> None:
        log_fault(f"{self._visit.visitor.name}'s session", error)
        self.end("Stopped by a fault of its own.", FAULT)

    # Leaving.

    def send_away(self, why: str) -> None:
        self.end(why, REFUSED, rejoin_hint=False)

    def end(
        self,
        why: str = "",
        status: int = 0,
        *,
        on_purpose: bool = False,
        rejoin_hint: bool = True,
        for_the_log: str = "",
    ) -> None:
        """Restore the terminal, and say why. The channel stays open until the visitor has heard what was saved."""
        if self._ended:
            return
        if self._driver:
            self._driver.disable_input()
        self._ended, self._driver, visit = True, None, self._visit
        self._timer.cancel()
        visit.end(on_purpose)
        visit.visitor.on_change = visit.visitor.on_replaced = lambda: None
        visit.visitor.on_notice = lambda text, code: None
        self._channel.give_screen_back()
        if why:
            self._log_end(for_the_log or why)
            self._channel.print(f"cardtui: {why}", to_errors=True)
        self._status, self._gives_rejoin_hint = status, rejoin_hint
        if self.task:
            self._timer = self._loop.call_later(_TIME_TO_SAVE, self._close)
        else:
            self._close()
        if self._app:
            with suppress(RuntimeError):  # It has ended already.
                self._app.exit()
            self._app = None

    def _log_end(self, cause: str) -> None:
        visitor = self._visit.visitor
        log.info("%s (%s, %s) is told: %s", visitor.name, visitor.address, visitor.fingerprint or "a guest", cause)

    async def _save(self, profile: Profile) -> None:
        name = self._visit.visitor.name
        must_be_saved = self._has_played and profile.is_kept
        # This message remains if the server stops before the disk has answered.
        self.loss = f"the latest changes to {name}'s games may not be saved: {SILENT}" if must_be_saved else ""
        closed = await asyncio.to_thread(self._state.profiles.close, profile)
        self.loss = ""
        if must_be_saved and closed.store_problem:
            self.loss = f"the latest changes to {name}'s games were not saved: {closed.store_problem}"
        elif must_be_saved and closed.settings_problem:
            self.loss = f"{name}'s profile: {closed.settings_problem}"
        if self.loss:
            log.error("%s", self.loss)
        if self._has_played:
            for line in exit_messages(profile, closed, self._visit.visitor.is_guest):
                self._channel.print(line)

    async def _give_rejoin_hint(self) -> None:
        if self._gives_rejoin_hint and self._visit.unfinished_room():
            failures = await asyncio.to_thread(self._state.lobby.archive.queue.flush)
            # The table may have been closed meanwhile.
            if room := self._visit.unfinished_room():
                self._channel.print(_seat_message(self._visit, room, failures.get(room.code)))

    def _close(self) -> None:
        self._timer.cancel()
        self._channel.close(self._status)


def _seat_message(visit: Visit, room: Room, failure: str | None) -> str:
    """Tell a visitor how to come back to their seat. `failure` says why the table is not on the disk, if it is not."""
    if failure and visit.lobby.is_closed:
        news = f"Your table's latest changes were not saved: {failure}."
    elif failure:
        news = f"Your seat is kept while the server runs, but the table is not being saved: {failure}."
    else:
        news = "Your seat is kept." if room.table else "Your seat is kept for an hour."
    return f"{news} To come back: {visit.rejoin_command()}"


def log_fault(whose: str, error: BaseException) -> None:
    """Log an exception's type and call stack, but not its message or any variable, which could name a hidden card."""
    calls = traceback.extract_tb(error.__traceback__)[-_MOST_CALLS:]
    places = (f"{'/'.join(Path(call.filename).parts[-2:])}:{call.lineno}" for call in reversed(calls))
    log.error("fault in %s: %s at %s", whose, type(error).__name__, " < ".join(places))
