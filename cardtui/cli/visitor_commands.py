"""The commands that a server's visitor can give. None of them reads, writes or names a file."""

from __future__ import annotations

import shlex
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import click

from cardtui import games
from cardtui.cli.output import Output
from cardtui.cli.parameters import Number, ascii_option, game_argument, read_settings, set_option
from cardtui.cli.playing import game_command
from cardtui.engine import Option, Unreadable
from cardtui.engine.errors import printable, quoted
from cardtui.engine.words import count, listed
from cardtui.games.manual import manual
from cardtui.games.rounds import MOST_ROUNDS
from cardtui.play.bots import PACES
from cardtui.play.request import Request
from cardtui.server.lobby.table_options import LONGEST_TURN, SHORTEST_TURN, TableOptions
from cardtui.server.ssh.requests import Command, CommandOutput, LinkRequest, StandingsRequest, VisitorRequest
from cardtui.settings.settings import Settings

_LONGEST = 1000
_HELP = ("-h", "--help", "help")
_INDENT = " " * 16
_OVERVIEW = """Commands, after ssh -t and the address:

  (none)        The menu, with the open tables.
  GAME          Play alone:
{games}.
  table GAME    Open a table for friends: {multiplayer}.
  join CODE     Take a seat at a table, or come back to yours.
  watch CODE    Watch a table.
  standings     Print the standings, of one GAME or of all.
  link          Make a code that links the key of another computer to yours.
  rules GAME    Print the rules and the house rules.

Add --help to a command for its options."""


def read_command(line: str, settings: Settings) -> Command:
    try:
        return _read(_words(line), settings)
    except click.ClickException as error:
        return _refusal(error.format_message().replace("\n\t", " "))
    except Unreadable as error:
        return _refusal(str(error))


def _refusal(why: str) -> CommandOutput:
    return CommandOutput(f"cardtui: {printable(why)}", is_refusal=True)


def _words(line: str) -> list[str]:
    if len(line) > _LONGEST:
        raise Unreadable(f"the command is too long: the limit is {_LONGEST} characters")
    try:
        words = shlex.split(line)
    except ValueError:
        # The visitor's own shell has taken one set of quotes away already, as from O'Neil.
        words = line.split()
    return words[1:] if words[:1] == ["cardtui"] else words


def _read(words: list[str], settings: Settings) -> Command:
    out, requests = Output(), list[VisitorRequest]()
    out.asked_for_ascii = "--ascii" in words
    wants_help = any(word in _HELP for word in words)
    menu = Request(ascii=out.asked_for_ascii)
    if not (words := [word for word in words if word not in ("--ascii", *_HELP)]):
        return CommandOutput(_overview()) if wants_help else VisitorRequest(menu)

    def play(request: Request, _: Output) -> int:
        requests.append(VisitorRequest(request))
        return 0

    name = words[0].lower()
    if name == "rules" and len(words) == 2:
        return CommandOutput(manual(games.find(words[1])))
    if name == "rules":
        raise Unreadable("give rules the name of one game")
    if games.has(name) and name not in _COMMANDS:
        command = game_command(name, play, lambda: settings)
        command.params = [each for each in command.params if each.name != "plain"]
    elif name in _COMMANDS:
        command = _COMMANDS[name]
    else:
        known = listed([*games.names(), *_COMMANDS, "rules", "help"], "or")
        raise Unreadable(f"there is no game or command called {quoted(name)}: choose {known}")
    # Click's own --help would print to the server's terminal.
    if wants_help:
        return CommandOutput(command.get_help(click.Context(command, info_name=name, terminal_width=78)))
    with command.make_context(name, words[1:], obj=out, help_option_names=[]) as ctx:
        ctx.meta["settings"] = settings
        request: Command = command.invoke(ctx)
    if requests:
        return requests[0]
    return replace(request, start=menu) if isinstance(request, VisitorRequest) else request


def _overview() -> str:
    return _OVERVIEW.format(
        games=textwrap.fill(listed(games.names(), "or"), 78, initial_indent=_INDENT, subsequent_indent=_INDENT),
        multiplayer=listed(_multiplayer_games(), "or"),
    )


def _multiplayer_games() -> list[str]:
    return [game.name for game in games.multiplayer_games()]


@click.command()
@game_argument
@set_option
@click.option("--rounds", type=Number(0, MOST_ROUNDS), metavar="N", help="Play a match of so many rounds.")
@click.option("--players", metavar="N", help="How many seats it has; short for --set players=N.")
@click.option("--computers", type=Number(0), default=0, metavar="N", help="Give so many seats to the computer.")
@click.option("--level", metavar="LEVEL", help="How well the computer plays, such as easy, normal or hard.")
@click.option("--pace", metavar="PACE", default="steady", help=f"How fast: {listed(PACES, 'or')}.")
@click.option("--turn-limit", type=Number(SHORTEST_TURN, LONGEST_TURN), metavar="SECONDS", help="The time for a turn.")
@click.option("--hints", is_flag=True, help="Allow hints.")
@click.option("--unlisted", is_flag=True, help="Keep it out of the menu, for those who have its code.")
@ascii_option
@click.pass_context
def _table(ctx: click.Context, /, name: str, settings: Sequence[str], computers: int, **chosen: Any) -> VisitorRequest:
    """Open a table for friends. Play begins when its seats are full."""
    game = games.find(name)
    if not game.is_multiplayer:
        raise Unreadable(f"{game.title} is for one player: a table is for {listed(_multiplayer_games(), 'or')}")
    level = _one_of("--level", game.levels, chosen["level"]) if chosen["level"] else None
    settings = [*settings, f"players={chosen['players']}"] if chosen["players"] else settings
    rounds = None if chosen["rounds"] is None else int(game.rounds_option.parse(chosen["rounds"]))
    request = Request(options=read_settings(game, settings), level=level, rounds=rounds)
    options = TableOptions.like(game, request.setup_for(game, ctx.meta["settings"]))
    _check_computers(game, options.rules.seats, computers)
    pace, limit = _one_of("--pace", PACES, chosen["pace"]), chosen["turn_limit"] or 0
    return VisitorRequest(
        new_table=TableOptions(game, options.setup, computers, not chosen["unlisted"], chosen["hints"], limit, pace)
    )


def _one_of(flag: str, choices: Iterable[str], typed: str) -> str:
    return str(Option(flag, "", tuple(choices), "").parse(typed))


def _check_computers(game: games.Game[Any], seats: int, computers: int) -> None:
    if computers >= seats:
        advice = "ask for fewer, or for more seats with --players N" if game.has_a_choice_of_seats else "ask for fewer"
        raise Unreadable(f"--computers {computers} leaves you none of {count(seats, 'seat')}: {advice}")


@click.command()
@click.argument("code")
@ascii_option
def _join(code: str) -> VisitorRequest:
    """Take a seat at the table with this code, or come back to yours. A guest gives their seat's code."""
    return VisitorRequest(join=code or "?")


@click.command()
@click.argument("code")
@ascii_option
def _watch(code: str) -> VisitorRequest:
    """Watch the table with this code. You see only the cards that all can see."""
    return VisitorRequest(watch=code or "?")


@click.command()
@click.argument("game", default="")
def _standings(game: str) -> StandingsRequest:
    """Print the standings of this month and of all time."""
    return StandingsRequest(game and games.find(game).name)


@click.command()
@click.argument("code", default="")
def _link(code: str) -> LinkRequest:
    """Make a code here, and give it on your other computer. Both keys are then the same person."""
    return LinkRequest(code)


_COMMANDS = {"table": _table, "join": _join, "watch": _watch, "standings": _standings, "link": _link}
