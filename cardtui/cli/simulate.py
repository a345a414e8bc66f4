"""`cardtui simulate`."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import click

from cardtui import games
from cardtui.cli.output import Output
from cardtui.cli.parallel import MOST_JOBS, results_of, usable_cores
from cardtui.cli.parameters import (
    Number,
    ascii_option,
    game_argument,
    game_being_typed,
    json_option,
    read_settings,
    set_option,
)
from cardtui.engine import Options, Record, Rules, Unreadable
from cardtui.engine.chance import LAST_DEAL
from cardtui.engine.errors import quoted
from cardtui.engine.words import count, listed
from cardtui.files.records import file_label, format_record
from cardtui.games import Game, simulation
from cardtui.games.simulation import HINT, Scoreboard


def _complete_seats(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    game = game_being_typed(ctx)
    before, comma, last = typed.rpartition(",")
    return [before + comma + level for level in (*(game.levels if game else ()), HINT) if level.startswith(last)]


@click.command(short_help="Let the computer play many games, and count the results.")
@game_argument
@click.option(
    "--seats",
    metavar="LEVEL,...",
    shell_complete=_complete_seats,
    help="A level or 'hint' for each player. A patience has one seat, 'hint'.",
)
@click.option("--games", "total", type=Number(1), default=100, metavar="N", help="How many to play; 100 by default.")
@click.option("--deal", "first", type=Number(0), default=1, metavar="FIRST", help="The first deal; 1 by default.")
@click.option(
    "--records",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each game's record into this folder.",
)
@click.option(
    "--jobs", type=Number(1, MOST_JOBS), metavar="N", help="How many processes play; one for each core by default."
)
@set_option
@json_option
@ascii_option
@click.pass_obj
def simulate(
    out: Output,
    name: str,
    seats: str | None,
    total: int,
    first: int,
    folder: Path | None,
    jobs: int | None,
    settings: Sequence[str],
    as_json: bool,
) -> None:
    """Let the computer play consecutive deals of GAME, and count each seat's wins and losses."""
    game = games.find(name)
    rules, levels = _seat(game, seats, read_settings(game, settings))
    last = first + total - 1
    if last > LAST_DEAL:
        raise click.UsageError(f"--deal and --games go past the last deal, {LAST_DEAL}")
    tally = Scoreboard.empty(rules.seats)
    table = _Table(games.reference_to(game), dict(rules.options), levels, folder)
    # Another process cannot import a game that lives in the main script.
    jobs = 1 if type(game).__module__ == "__main__" else jobs or usable_cores()
    with closing(results_of(table.play, range(first, last + 1), jobs)) as scores:
        for score in out.tracked(scores, total, "Games"):
            tally.merge(score)
    if as_json:
        out.json({name: value for name, value in asdict(tally).items() if name != "points" or any(value)})
        return
    out.line(f"{game.title}: {count(total, 'game')}, from deal {first}", bold=True)
    results = enumerate(zip(levels, tally.wins, tally.losses, strict=True), 1)
    header = ["Seat", "Level", "Won", "Lost", "Win rate"]
    rows = [[seat, level, wins, losses, f"{wins / total:.1%}"] for seat, (level, wins, losses) in results]
    if any(tally.points):
        header.append(f"Points a {rules.round_name}")
        rows = [[*row, f"{points / total:.2f}"] for row, points in zip(rows, tally.points, strict=True)]
    out.table(header, rows, right=(0, 2, 3, 4, 5))


class _Table(NamedTuple):
    """All that another process needs in order to play a deal."""

    game: str
    """A reference to the game."""
    options: Options
    levels: Sequence[str]
    folder: Path | None

    def play(self, deal: int) -> Scoreboard:
        """Play one deal. It has a new coach, so that it cannot matter which deals this process has played."""
        game = games.from_reference(self.game)
        rules = game.rules(self.options)
        [match] = simulation.simulate(game, rules, self.levels, [deal])
        score = Scoreboard.empty(rules.seats)
        score.add(match)
        if self.folder:
            _save(Record.of(match), self.folder / f"{game.name}-{'-'.join(self.levels)}-{deal}.json")
        return score


def _seat(game: Game[Any], seats: str | None, options: Options) -> tuple[Rules[Any], list[str]]:
    """The rules for as many players as there are seats, and each seat's level."""
    if seats is None:
        rules = game.rules(options)
        return rules, [game.default_level or HINT] * rules.seats
    levels, valid = seats.lower().replace(",", " ").split(), (*game.levels, HINT)
    for level in levels:
        if level not in valid:
            raise Unreadable(f"--seats: {game.title} has no level {quoted(level)}: choose {listed(valid, 'or')}")
    players = next((option for option in game.rules.house_rules if option.name == "players"), None)
    if players and len(levels) in players.choices:
        options = {"players": len(levels), **options}
    rules = game.rules(options)
    if rules.seats != len(levels):
        wanted = f"{players.valid} seats" if players and "players" not in options else count(rules.seats, "seat")
        raise Unreadable(f"--seats: this game of {game.title} needs {wanted}, not {len(levels)}")
    return rules, levels


def _save(record: Record[Any], path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(format_record(record), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{file_label(path)}: cannot be written: {error.strerror}") from None
