"""The command for each game, and the choice between the full screen and plain mode."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from cardtui import games
from cardtui.cli.output import Output, has_terminal
from cardtui.cli.parameters import (
    Day,
    Levels,
    Names,
    Number,
    People,
    ascii_option,
    plain_option,
    read_settings,
    set_option,
)
from cardtui.engine.errors import quoted
from cardtui.engine.words import count, listed
from cardtui.games import Game
from cardtui.games.difficulty import DIFFICULTY
from cardtui.games.rounds import MOST_ROUNDS, TO_THE_TARGET
from cardtui.settings.settings import Settings

if TYPE_CHECKING:
    from cardtui.play.request import Request


def start(request: Request, out: Output) -> int:
    """Play, and return the exit status."""
    from cardtui.terminal.local import has_other_driver, is_dumb

    if out.line_by_line or (is_dumb() and not has_other_driver()):
        from cardtui.cli.launch_plain import launch_plain

        out.line_by_line = True
        return launch_plain(request, out)
    if not (has_terminal() or has_other_driver()):
        advice = "over SSH, use ssh -t; or play line by line with --plain"
        raise click.ClickException(f"playing needs a terminal on both input and output ({advice})")
    from cardtui.cli.launch import launch

    return launch(request)


def _local_settings() -> Settings:
    from cardtui.terminal.local import settings_file

    return Settings.load(settings_file())


def game_command(
    name: str, play: Callable[[Request, Output], int] = start, own_settings: Callable[[], Settings] = _local_settings
) -> click.Command:
    """`cardtui GAME`, with those options that the game has a use for. A server has its own way to `play`."""
    game = games.find(name)
    about = f"{game.title}. {game.blurb.rstrip('.')}."

    @click.command(
        name,
        help=f"{about}\n\nResumes the game in progress, or deals.",
        short_help=f"Play {game.title}." if name == game.name else f"Another name for {game.title}.",
    )
    @click.option("--deal", type=Number(0), metavar="N", help="Start afresh with this numbered deal.")
    @click.option("--daily", is_flag=True, help="Play today's deal, the same for everyone.")
    @click.option("--date", type=Day(), metavar="YYYY-MM-DD", help="With --daily: play an earlier day's deal.")
    @click.option("--new", is_flag=True, help="Start afresh with a new deal.")
    @click.option("--tutorial", is_flag=True, help="Learn the game by playing it.")
    @set_option
    @ascii_option
    @plain_option
    @click.pass_obj
    def command(
        out: Output,
        deal: int | None,
        daily: bool,
        date: str | None,
        new: bool,
        tutorial: bool,
        settings: Sequence[str],
        level: tuple[str, ...] = (),
        names: tuple[str, ...] | None = None,
        rounds: int | None = None,
        people: tuple[str, ...] | None = None,
        puzzle: int | None = None,
        daily_puzzle: bool = False,
        difficulty: str | None = None,
    ) -> int:
        from cardtui.play.request import Request

        prepared = {"--tutorial": tutorial, "--puzzle": puzzle is not None, "--daily-puzzle": daily_puzzle}
        _at_most_one({"--deal": deal is not None, "--daily": daily, "--new": new, **prepared})
        _at_most_one({"--set": bool(settings), **prepared})
        _at_most_one({"--rounds": rounds is not None, "--daily": daily, **prepared})
        _at_most_one({"--people": bool(people), "--daily": daily, **prepared})
        _at_most_one({"--difficulty": bool(difficulty), "--deal": deal is not None, "--daily": daily, **prepared})
        if tutorial and not game.tutorial():
            raise click.UsageError(f"{game.title} has no tutorial: 'cardtui rules {game.name}' prints its rules")
        if date and not (daily or daily_puzzle):
            flags = "--daily or --daily-puzzle" if game.puzzles else "--daily"
            raise click.UsageError(f"--date chooses the day of a daily game: add {flags}")
        request = Request(
            game.name,
            deal=deal,
            daily=daily,
            daily_puzzle=daily_puzzle,
            date=date or "",
            new=new or bool(difficulty),
            difficulty=difficulty,
            options=read_settings(game, settings),
            level=level[-1] if level else None,
            levels=level if level and len(level) > 1 else (),
            names=names,
            rounds=rounds,
            people=people or (),
            tutorial=tutorial,
            puzzle=puzzle,
            ascii=out.asked_for_ascii,
        )
        _check_seats(game, request, own_settings)
        return play(request, out)

    if game.levels:
        how_well = "How well the opponents play: one level for all, or one each, parted by commas."
        click.option("--level", type=Levels(game.levels), help=how_well)(command)
        click.option("--names", type=Names(), metavar="NAME,...", help="What the opponents are called.")(command)
    if game.has_matches:
        rounds = Number(int(game.rounds_option.default), MOST_ROUNDS)
        how_many = f"Play a match of so many {game.rules.round_name}s."
        if game.rounds_option.default == TO_THE_TARGET:
            how_many += " With 0, the default, it ends on a score."
        click.option("--rounds", type=rounds, metavar="N", help=how_many)(command)
    if game.is_multiplayer:
        who = "Several people at this keyboard. The computer takes the other seats."
        click.option("--people", type=People(), metavar="NAME,...", help=who)(command)
    if game.puzzles:
        click.option("--puzzle", type=Number(1), metavar="N", help="Play this numbered puzzle.")(command)
        click.option("--daily-puzzle", is_flag=True, help="Play today's puzzle, or that of --date.")(command)
    if game.has_difficulty:
        grades = click.Choice(list(map(str, DIFFICULTY.choices)), case_sensitive=False)
        click.option("--difficulty", type=grades, help="Start afresh with a winnable deal of this grade.")(command)
    return command


def _check_seats(game: Game[Any], request: Request, settings: Callable[[], Settings]) -> None:
    """Refuse a level or a name for a seat that is not there, which would otherwise be dropped unnoticed."""
    given, people = {"--level": len(request.levels), "--names": len(request.names or ())}, request.people
    if len(people) > (players := int(request.options.get("players", len(people)))):
        raise click.UsageError(f"--people fills {len(people)} seats, but --set asks for {players} players")
    if not game.has_a_choice_of_seats and len(people) > game.rules().seats:
        raise click.UsageError(f"--people fills {len(people)} seats, but {game.title} has {game.rules().seats}")
    for name in filter(None, request.names or ()):
        if name.casefold() in map(str.casefold, people):
            raise click.UsageError(f"--people and --names cannot both have {quoted(name)}")
    if max(given.values()) < 2:
        return
    setup = request.setup_for(game, settings())
    seats = setup.seats(game.rules(setup.options))
    opponents = sum(seat.bot for seat in seats)
    for flag, number in given.items():
        if number > opponents:
            problem = f"{flag} gives {number}, but there is room for {count(opponents, 'opponent')}"
            advice = f": add --set players={len(seats) + number - opponents}" if game.has_a_choice_of_seats else ""
            raise click.UsageError(problem + advice)


def _at_most_one(flags: dict[str, bool]) -> None:
    given = [flag for flag, on in flags.items() if on]
    if len(given) > 1:
        raise click.UsageError(f"{listed(given)} cannot be used together")
