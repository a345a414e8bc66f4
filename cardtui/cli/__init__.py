"""The command line. A command's module is imported only when it is run, and the interface only to play."""

from __future__ import annotations

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import click

from cardtui import __version__, games
from cardtui.cli.output import INTERRUPTED, UNUSABLE, Output
from cardtui.cli.own_games import recover, register_files
from cardtui.cli.parameters import ascii_option, plain_option
from cardtui.engine.errors import Unreadable, quoted
from cardtui.engine.words import listed

__all__ = ["main"]

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF, errno.EPIPE)
_COMMANDS = {
    "open": "cardtui.cli.opening:open_record",
    "rules": "cardtui.cli.rules:rules",
    "stats": "cardtui.cli.saved:stats",
    "export": "cardtui.cli.saved:export",
    "replay": "cardtui.cli.records:replay",
    "hint": "cardtui.cli.records:hint",
    "solve": "cardtui.cli.records:solve",
    "simulate": "cardtui.cli.simulate:simulate",
    "serve": "cardtui.cli.serve:serve",
    "club": "cardtui.cli.club:club",
    "completion": "cardtui.cli.completion:completion",
}


class _Commands(click.Group):
    """The group of commands: one for each registered game, and then the fixed ones."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*games.names(), *games.ALIASES, *_COMMANDS]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """The games are only named, which keeps the help short and loads none of them."""
        groups = {title or "Main games": names for title, names in games.GROUPS.items()}
        groups["Your own"] = tuple(name for name in games.names() if not any(name in each for each in groups.values()))
        with formatter.section("Games ('cardtui GAME --help' says more)"):
            formatter.write_dl([(title, ", ".join(names)) for title, names in groups.items() if names])
        commands = {name: command for name in _COMMANDS if (command := self.get_command(ctx, name))}
        with formatter.section("Commands"):
            formatter.write_dl(
                [(name, command.get_short_help_str(formatter.width)) for name, command in commands.items()]
            )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name in _COMMANDS:
            module, _, attribute = _COMMANDS[name].partition(":")
            command: click.Command = getattr(import_module(module), attribute)
            return command
        from cardtui.cli.playing import game_command

        return game_command(name) if games.has(name) else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not (ctx.resilient_parsing or args[0].lower() in _COMMANDS or recover(args[0].lower())):
            from difflib import get_close_matches

            known = self.list_commands(ctx)
            close = get_close_matches(args[0].lower()[:40], known, n=1)
            advice = f"did you mean {close[0]}?" if close else f"choose {listed(known, 'or')}"
            raise click.UsageError(f"there is no game or command called {quoted(args[0])}: {advice}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[GAME | COMMAND] [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message="%(prog)s %(version)s")
@ascii_option
@plain_option
@click.pass_context
def _cardtui(ctx: click.Context) -> int:
    """Card games for the terminal. With no game or command, the menu opens."""
    if ctx.invoked_subcommand:
        return 0
    from cardtui.cli.playing import start
    from cardtui.play.request import Request

    return start(Request(ascii=ctx.obj.asked_for_ascii), ctx.obj)


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Run a command line, by default the program's own, and exit with its status."""
    if "_CARDTUI_COMPLETE" in os.environ:
        import_module("cardtui.cli.completion")
    # numpy reads this when it loads. The coaches' matrices are small, so more threads would only slow them and the
    # screen.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    register_files(_COMMANDS)
    out = Output()
    try:
        status = _cardtui.main(args, prog_name="cardtui", obj=out, standalone_mode=False)
    except click.ClickException as error:
        # Click sets out a list of choices on lines of their own.
        out.error(error.format_message().replace("\n\t", " "))
        status = UNUSABLE
    except Unreadable as error:
        out.error(str(error))
        status = UNUSABLE
    except click.Abort:
        status = INTERRUPTED
    except OSError as error:
        # Click prints the help, the version and completions by itself. Our own writing catches its errors.
        if error.filename or error.errno not in _CANNOT_WRITE:
            raise
        status = out.write_failed(error)
    sys.exit(status or 0)
