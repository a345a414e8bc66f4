"""`cardtui replay`, `hint` and `solve`: a result for each file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import click

from cardtui import games
from cardtui.cli.output import ILLEGAL, UNUSABLE, Output, standard_input
from cardtui.cli.parameters import FILE, ascii_option, json_option
from cardtui.engine import PLAYER, Match, Move, Refused, Unreadable
from cardtui.engine.cards import spell
from cardtui.engine.positions import write_position
from cardtui.engine.words import count
from cardtui.files.records import file_label, load_record
from cardtui.games.coach import past_of


class Result(NamedTuple):
    """What a command reports about one record. `data` is printed for `--json`, and the other fields for people."""

    data: dict[str, object]
    sentence: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()
    lines: Sequence[str] = ()


Analysis = Callable[[Match[Any], Refused | None], Result]

_MOVES_A_LINE = 10
_files = click.argument("files", metavar="FILE...", nargs=-1, required=True, type=FILE)


@click.command(short_help="Check records and print where they end.")
@_files
@json_option
@ascii_option
@click.pass_obj
def replay(out: Output, files: Sequence[str], as_json: bool) -> int:
    """Check each record's moves and print the position that they lead to. FILE may be - for standard input."""
    return _report_each(out, files, as_json, _replayed)


@click.command(short_help="Advise the seat to move in a record.")
@_files
@json_option
@ascii_option
@click.pass_obj
def hint(out: Output, files: Sequence[str], as_json: bool) -> int:
    """Advise the seat to move, from what that seat can know. FILE may be - for standard input."""
    return _report_each(out, files, as_json, _advised)


@click.command(short_help="Look for a win with every card known.")
@_files
@json_option
@click.option("--notation", is_flag=True, help="Write a FreeCell win in standard notation, one card a move.")
@ascii_option
@click.pass_obj
def solve(out: Output, files: Sequence[str], as_json: bool, notation: bool) -> int:
    """Look for a win from the end of each record, with every card known. FILE may be - for standard input."""
    return _report_each(out, files, as_json, _solved_in_notation if notation else _solved)


def _report_each(out: Output, files: Sequence[str], as_json: bool, analyse: Analysis) -> int:
    """Print the result for each file, going on after a bad one. Returns the worst exit status of any file."""
    status = 0
    for file in out.tracked(files, len(files), "Records"):
        try:
            record = load_record(file, standard_input())
        except Unreadable as error:
            out.error(str(error))
            status = UNUSABLE
            continue
        match, refused = record.replay()
        try:
            result = analyse(match, refused)
        except Unreadable as error:
            out.error(f"{file_label(file)}: {error}")
            status = UNUSABLE
            continue
        if refused:
            status = max(status, ILLEGAL)
        if as_json:
            out.json(result.data | ({"refused": refused._asdict()} if refused else {}))
            continue
        deal = "" if record.deal is None else f", deal {record.deal}"
        title = games.game_of(record.rules).title
        out.line(f"{file_label(file)}: {title}{deal}, after {count(match.at, 'move')}", bold=True)
        if result.rows:
            out.pairs(result.header, result.rows)
        for line in result.lines:
            out.line(line)
        out.line(f"Then {record.explain(refused)}" if refused else result.sentence)
    return status


def _replayed(match: Match[Any], refused: Refused | None) -> Result:
    rules, outcome = match.rules, match.outcome
    ending = outcome._asdict() if outcome else None
    sentence = outcome.reason if outcome else f"{rules.does(match.state.turn, 'are', 'is')} to move."
    if ending and rules.seats > 1 and (points := rules.round_points(match.state)):
        ending["points"] = list(points)
        by_seat = ", ".join(f"{rules.seat_name(seat)} {own}" for seat, own in enumerate(points, 1))
        sentence += f" Points: {by_seat}."
    data: dict[str, object] = {"position": write_position(rules, match.state), "outcome": ending, "refused": None}
    rows = [(name, spell(pile)) for name, pile in match.state.piles.items() if pile]
    return Result(data, sentence, ("Pile", "Cards, bottom first"), rows)


def _advised(match: Match[Any], refused: Refused | None) -> Result:
    moves: Sequence[Move] = ()
    if refused:
        reason = f"Move {refused.move} is refused: {refused.reason}"
    elif match.outcome:
        reason = f"The game is over. {match.outcome.reason}"
    else:
        coach = games.game_of(match.rules).coach(match.rules)
        advice = coach.hint_after(past_of(match), match.view(), match.rng())
        moves, reason = advice.moves, advice.reason
    return _with_moves({"moves": [], "reason": reason}, reason, moves)


def _solved(match: Match[Any], refused: Refused | None) -> Result:
    if refused:
        return _with_moves({"winnable": None}, "", ())
    if outcome := match.outcome:
        return _with_moves({"winnable": PLAYER in outcome.winners}, f"The game is over. {outcome.reason}", ())
    winnable, moves = games.game_of(match.rules).coach(match.rules).solve(match.state)
    if winnable is None:
        sentence = "Undecided: no win was found, and none was ruled out."
    elif match.rules.seats == 1:
        sentence = f"It can be won, in {count(len(moves), 'move')}." if winnable else "It cannot be won."
    else:
        can = match.rules.does(match.state.turn, "can", "can")
        sentence = f"{can} go out like this." if winnable else f"{can}not go out this turn; this gets furthest."
    return _with_moves({"winnable": winnable}, sentence, moves)


def _solved_in_notation(match: Match[Any], refused: Refused | None) -> Result:
    game = games.game_of(match.rules)
    if game.notation_of(match.rules, match.state, ()) is None:
        raise Unreadable(f"--notation: {game.title} has no standard notation")
    result = _solved(match, refused)
    moves = [match.rules.parse(str(text)) for _, text in result.rows]
    written = game.notation_of(match.rules, match.state, moves) or []
    lines = [" ".join(written[start : start + _MOVES_A_LINE]) for start in range(0, len(written), _MOVES_A_LINE)]
    sentence = f"It can be won, in {count(len(written), 'single-card move')}." if written else result.sentence
    return Result(result.data | {"notation": written}, sentence, lines=lines)


def _with_moves(data: dict[str, object], sentence: str, moves: Sequence[Move]) -> Result:
    texts = [str(move) for move in moves]
    return Result(data | {"moves": texts}, sentence, ("Step", "Move"), list(enumerate(texts, 1)))
