"""`cardtui stats` and `export`: what the store holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from cardtui import games
from cardtui.cli.output import Output, has_terminal, standard_input
from cardtui.cli.own_games import find_played
from cardtui.cli.parameters import ascii_option, complete_game, game_argument, json_option
from cardtui.engine import Record, Unreadable
from cardtui.engine.words import count
from cardtui.games import Game
from cardtui.play.catalogue import games_for
from cardtui.play.report import (
    NO_GAMES,
    Report,
    Trend,
    overview,
    overview_in_words,
    result_as_letter,
)
from cardtui.store.history import History
from cardtui.store.statistics import KEPT_ON_RESET
from cardtui.store.store import Store
from cardtui.terminal.local import data_folder

TIMEOUT = 5.0
"""These commands wait this many seconds for a slow disk, because they have no screen to keep alive."""


@click.command(short_help="Print your statistics and achievements.")
@click.argument("name", metavar="[GAME]", required=False, shell_complete=complete_game)
@json_option
@click.option("--reset", is_flag=True, help="Begin the statistics afresh. It asks first, and keeps a copy.")
@ascii_option
@click.pass_obj
def stats(out: Output, name: str | None, as_json: bool, reset: bool) -> None:
    """Print the statistics and achievements of the games that you have played, or of one. --json gives every game."""
    named = [find_played(name)] if name else []
    if reset and as_json:
        raise click.UsageError("--reset and --json cannot be used together")
    is_overview = not (name or as_json or reset)
    with _opened(out) as store:
        chosen = named or (_played_games(out, store) if is_overview else games_for(store, out.error))
        if reset:
            _reset(out, store, chosen)
            return
        reports = [Report.of(game, store) for game in chosen]
    if as_json:
        out.json({report.game.name: _as_json(report) for report in reports})
        return
    if is_overview:
        all_totals = [report.totals for report in reports]
        out.line(overview_in_words(all_totals))
        if all_totals:
            out.figures(*overview(all_totals))
        out.line("'cardtui stats GAME' also lists a game's achievements.")
    for report in reports:
        if name or report.statistics.recent or any(report.sentences()):
            _print(out, report, in_full=bool(name))


def _played_games(out: Output, store: Store) -> list[Game[Any]]:
    """The other games would fill the window with dashes, and take time to load."""
    stored = {*store.read_history("", History.games_stored), *store.games_played()}
    unplayed = {name for name in games.names() if name not in stored and not store.earned(name)}
    # The player's own games are all loaded, so that a mistake in a file is reported.
    loaded = games_for(store, out.error, leave_out=unplayed.intersection(games.built_in_names()))
    return [game for game in loaded if game.name not in unplayed]


def _reset(out: Output, store: Store, chosen: Sequence[Game[Any]]) -> None:
    from cardtui.store.reset import reset_statistics

    results = sum(store.read_history(game.name, History.tallies).overall.played for game in chosen)
    what = chosen[0].title if len(chosen) == 1 else "every game"
    if not results:
        out.line(f"There are no statistics of {what} to reset.")
        return
    out.line(f"This resets the statistics of {what}: {count(results, 'result')}. {KEPT_ON_RESET}")
    out.write("Reset them? [y/N] ")
    keyboard = standard_input()
    answer = keyboard.readline(100) if keyboard else b""
    if not (answer.endswith(b"\n") and has_terminal()):
        out.line()
    if answer.strip().lower() not in (b"y", b"yes"):
        out.line("Nothing was reset.")
        return
    try:
        copy = reset_statistics(store, chosen)
    except Unreadable as error:
        raise click.ClickException(f"nothing was reset, as {error}") from None
    if not store.flush(TIMEOUT):
        raise click.ClickException(f"nothing was reset, as the store cannot be written: {store.cause}")
    out.line(f"The statistics are reset. A copy of the store as it was is {copy}")


@click.command(short_help="Print a saved game as a record.")
@game_argument
@ascii_option
@click.pass_obj
def export(out: Output, name: str) -> None:
    """Print the game in progress, or else the last one, as a record."""
    from cardtui.files.records import format_record

    game = find_played(name)
    with _opened(out) as store:
        slot = store.last_slot(game.name)
        save = store.current(game.name, slot) or store.current(game.name) or store.last(game.name, slot)
    if save is None:
        raise click.ClickException(f"there is no saved game of {game.title} to export")
    out.write(format_record(Record.of(save.match())))


@contextmanager
def _opened(out: Output) -> Iterator[Store]:
    """Open the store. One that cannot be read is an error, so that it does not pass for an empty one."""
    with Store(data_folder(), TIMEOUT, refresh_wait=0) as store:
        if not store.refresh(TIMEOUT):
            raise click.ClickException(f"the store cannot be read: {store.cause}")
        yield store
        if not store.is_answering:
            raise click.ClickException(f"the store cannot be read: {store.cause}")
        for notice in store.notices():
            out.error(notice)


def _as_json(report: Report) -> dict[str, object]:
    achievements = [
        {"key": one.key, "title": one.title, "description": one.description, "have": have, "need": need, "earned": got}
        for one, have, need, got in report.achievements
    ]
    daily = report.days.to_json() | {"won": report.days_won}
    figures = report.statistics.to_json() | {"achievements": achievements, "daily": daily}
    if report.game.puzzles:
        figures["puzzles"] = {"solved": sorted(report.puzzles.solved), "by_grade": report.puzzles.by_grade}
        figures["daily_puzzle"] = report.puzzle_days.to_json()
    return figures


def _print(out: Output, report: Report, in_full: bool) -> None:
    tallies, recent = report.statistics.tallies, report.statistics.recent
    if not in_full:
        out.line()
    out.line(report.game.title, bold=True)
    out.line(tallies.in_words if recent else NO_GAMES)
    if recent:
        out.figures(*report.table())
        out.line(f"Latest games, the newest last: {' '.join(map(result_as_letter, recent))}")
    if trend := Trend.of(tallies.letters):
        out.line(trend.words)
    for sentence in report.sentences():
        out.line(sentence.replace("✓ ", ""))
    if in_full and report.achievements:
        rows = [
            (one.title, one.description, "earned" if got else f"{have} of {need}")
            for one, have, need, got in report.achievements
        ]
        out.table(("Achievement", "Earned by", "Progress"), rows)
