"""`cardtui stats` and `export`: what the store holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from cardtui import games
from cardtui.cli.output import Output
from cardtui.cli.parameters import ascii_option, complete_game, game_argument, json_option
from cardtui.engine import Record
from cardtui.games import Game
from cardtui.store.awards import Progress, progress
from cardtui.store.files import format_record
from cardtui.store.statistics import Statistics, Tally, summarise
from cardtui.store.store import Store
from cardtui.terminal.local import data_folder

PATIENCE = 5.0
"""Seconds to wait for a slow disk: here there is no screen to keep alive."""

_HEADER = ("Games", "Played", "Won", "Lost", "Streak", "Best streak", "Best time", "Fewest moves")


@click.command(short_help="Print your statistics and achievements.")
@click.argument("name", metavar="[GAME]", required=False, shell_complete=complete_game)
@json_option
@ascii_option
@click.pass_obj
def stats(out: Output, name: str | None, as_json: bool) -> None:
    """Print the statistics and achievements of every game, or of one."""
    chosen = [games.find(each) for each in ([name] if name else games.names())]
    with _opened(out) as store:
        reports = [(game, summarise(store.results(game.name)), progress(game, store)) for game in chosen]
    if as_json:
        out.json({game.name: _as_json(statistics, standings) for game, statistics, standings in reports})
        return
    for number, (game, statistics, standings) in enumerate(reports):
        if number:
            out.line()
        _report(out, game, statistics, standings, in_full=bool(name))


@click.command(short_help="Print a saved game as a record.")
@game_argument
@ascii_option
@click.pass_obj
def export(out: Output, name: str) -> None:
    """Print the game in progress, or else the last one, as a record."""
    game = games.find(name)
    with _opened(out) as store:
        save = store.current(game.name) or store.last(game.name)
    if save is None:
        raise click.ClickException(f"there is no saved game of {game.title} to export")
    out.write(format_record(Record.of(save.match())))


@contextmanager
def _opened(out: Output) -> Iterator[Store]:
    """A store that cannot be read is an error, lest it pass for an empty one."""
    with Store(data_folder(), PATIENCE) as store:
        if not store.refresh(PATIENCE):
            raise click.ClickException(f"the store cannot be read: {store.cause}")
        yield store
        if not store.is_answering:
            raise click.ClickException(f"the store cannot be read: {store.cause}")
        for notice in store.notices():
            out.complain(notice)


def _as_json(statistics: Statistics, standings: Sequence[Progress]) -> dict[str, object]:
    achievements = [
        {"key": one.key, "title": one.title, "description": one.description, "have": have, "need": need, "earned": got}
        for one, have, need, got in standings
    ]
    return statistics.to_json() | {"achievements": achievements}


def _report(out: Output, game: Game[Any], statistics: Statistics, standings: Sequence[Progress], in_full: bool) -> None:
    out.line(game.title, bold=True)
    if statistics.recent:
        levels = [(f"vs {level}", statistics.by_level[level]) for level in game.levels if level in statistics.by_level]
        tallies = [("unassisted", statistics), *levels, ("assisted", statistics.assisted)]
        out.table(_HEADER, [(label, *_figures(tally)) for label, tally in tallies], right=range(1, len(_HEADER)))
        out.line(f"Recent form, latest last: {' '.join(one.result[0].upper() for one in statistics.recent)}")
    else:
        out.line("No game finished yet.")
    if standings and (statistics.recent or in_full):
        rows = [
            (one.title, one.description, "earned" if got else f"{have} of {need}") for one, have, need, got in standings
        ]
        out.table(("Achievement", "Earned by", "Progress"), rows)
    elif standings:
        earned = sum(standing.earned for standing in standings)
        out.line(f"Achievements: {earned} of {len(standings)}. 'cardtui stats {game.name}' lists them.")


def _figures(tally: Tally) -> tuple[object, ...]:
    time = "-" if tally.best_seconds is None else "{}:{:02}".format(*divmod(round(tally.best_seconds), 60))
    moves = "-" if tally.fewest_moves is None else tally.fewest_moves
    return tally.played, tally.won, tally.lost, tally.streak, tally.best_streak, time, moves
