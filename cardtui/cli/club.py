"""`cardtui club`, the host's commands. They find the server through its folder."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import click

from cardtui import games
from cardtui.cli.host_socket import ask
from cardtui.cli.output import Output
from cardtui.engine import Unreadable
from cardtui.files.records import file_label
from cardtui.terminal.local import server_folder

_LONGEST_TEXT = 1000
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group(short_help="Look after the server that you host.", no_args_is_help=False)
def club() -> None:
    """Look after a running 'cardtui serve'. Use its CARDTUI_HOME, and its account."""


@club.command()
@_json_option
@click.pass_obj
def visitors(out: Output, as_json: bool) -> None:
    """List who is connected."""
    _print_list(out, ask(server_folder(), "visitors"), as_json, "Nobody is connected.")


@club.command()
@_json_option
@click.pass_obj
def tables(out: Output, as_json: bool) -> None:
    """List the shared tables."""
    _print_list(out, ask(server_folder(), "tables"), as_json, "No table is open.")


@club.command()
@click.argument("game", default="")
@_json_option
@click.pass_obj
def standings(out: Output, game: str, as_json: bool) -> None:
    """Print the standings. The JSON has those of all time."""
    from cardtui.server.club import standings
    from cardtui.server.club.database import ClubDatabase, club_file

    home, game = server_folder(), game and games.find(game).name
    try:
        (home / "host_key").stat()
    except OSError as error:
        raise Unreadable(f"{file_label(home)} is no server's folder that you can open: {error.strerror}") from None
    database = ClubDatabase(club_file(home))
    if as_json:
        by_game = database.read(partial(standings.standings, standings.ALL_TIME))
        out.json({name: [row.to_json() for row in rows] for name, rows in by_game.items() if game in ("", name)})
    else:
        _print_lines(out, database.read(partial(standings.as_text, game)).splitlines())


@club.command()
@click.pass_obj
def invite(out: Output) -> None:
    """Make an invitation, which lets one SSH key in."""
    _print_lines(out, ask(server_folder(), "invite"))


@club.command()
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def announce(out: Output, text: Sequence[str]) -> None:
    """Show a line to everybody who is connected."""
    _tell_server(out, "announce", " ".join(text))


@club.command()
@click.argument("code")
@click.pass_obj
def close(out: Output, code: str) -> None:
    """Close a table. Its unfinished game counts for nobody."""
    _tell_server(out, "close", code)


@club.command()
@click.argument("name", nargs=-1, required=True)
@click.pass_obj
def remove(out: Output, name: Sequence[str]) -> None:
    """End somebody's visit, and shut their keys out."""
    _tell_server(out, "remove", " ".join(name))


def _tell_server(out: Output, command: str, text: str) -> None:
    _print_lines(out, ask(server_folder(), command, text[:_LONGEST_TEXT]))


def _print_lines(out: Output, lines: Sequence[str]) -> None:
    for line in lines:
        out.line(line)


def _print_list(out: Output, rows: Sequence[dict[str, Any]], as_json: bool, if_empty: str) -> None:
    if as_json:
        out.json(rows)
    elif rows:
        out.table(list(rows[0]), [[_cell(value) for value in row.values()] for row in rows])
    else:
        out.line(if_empty)


def _cell(value: str | list[str] | None) -> str:
    return (", ".join(value) if isinstance(value, list) else value) or "-"
