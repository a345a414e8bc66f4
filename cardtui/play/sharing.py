"""The text that tells a friend how a game went, and how to play the same deal. It names no card."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from cardtui import games
from cardtui.engine.options import preset_in, show
from cardtui.engine.words import clock, count, ordinal
from cardtui.play import history
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.settings.settings import Settings

_BARS = "▁▂▃▄▅▆▇█"
_PICTURE_WIDTH = 12


class ShareText(NamedTuple):
    result: str
    command: str
    """The shell command that deals the same game."""
    heading: str = ""
    """Only a daily game has one."""

    @property
    def lines(self) -> list[str]:
        return [self.heading, self.result, self.command] if self.heading else [f"{self.result} {self.command}"]


def share_text(table: Table, seat: int, settings: Settings) -> ShareText | None:
    """There is none if no command deals the game."""
    info, command = table.info, _command(table, settings)
    if not command:
        return None
    if not info.daily:
        return ShareText(f"{_result(table, seat)}:", command)
    heading = f"{table.game.title}, daily {'puzzle' if info.puzzle else 'deal'} of {info.daily}"
    if not info.puzzle and (variant := table.game.variant_name(table.match.rules.options)):
        heading += f" ({variant})"
    return ShareText(f"{_picture(table)} {_result(table, seat)}".lstrip(), command, heading)


def _result(table: Table, seat: int) -> str:
    """For example, `Won in 32 moves, 2 over par, 1:05`."""
    info, match = table.info, table.match
    verdict, moves = history.result_for(match.state, seat), history.moves_by(match, seat)
    if info.puzzle:
        result = "Solved"
    elif match.rules.seats > 2 and match.rules.seat_piles:
        result = f"{ordinal(match.rules.places(match.state)[seat]).title()} of {match.rules.seats}"
    else:
        # A game that has no result is at a dead end.
        result = {"won": "Won", "drawn": "Drew"}.get(verdict or "", "Lost")
    if table.game.counts_moves:
        result += f" in {count(moves, 'move')}"
    elif points := match.rules.round_points(match.state):
        result += f" with {count(points[seat - 1], 'point')}"
    parts = [result]
    if info.par:
        parts.append(_against_par(moves, info.par) if verdict == "won" else f"par {info.par}")
    parts.append(clock(info.seconds))
    if info.assisted:
        parts.append("assisted")
    return ", ".join(parts)


def _against_par(moves: int, par: int) -> str:
    if moves == par:
        return "on par"
    return f"{abs(moves - par)} {'over' if moves > par else 'under'} par"


def _picture(table: Table) -> str:
    """A row of bars for the progress from the first move to the last. The top is reached when nothing is left to do."""
    match = table.match
    moments = [round(match.at * bar / (_PICTURE_WIDTH - 1)) for bar in range(_PICTURE_WIDTH)]
    distances = [table.game.distance_to_win(match.rules, match.states[at]) for at in moments]
    known = [distance for distance in distances if distance is not None]
    farthest, top = max(known, default=0) or 1, len(_BARS) - 1
    return "".join(_BARS[top * (farthest - distance) // farthest] for distance in known)


def _command(table: Table, settings: Settings) -> str:
    match, game, info, setup = table.match, table.game, table.info, table.setup
    if info.puzzle:
        which = f"--daily-puzzle --date {info.daily}" if info.daily else f"--puzzle {info.puzzle}"
        return f"cardtui {game.name} {which}"
    if game.is_own and (not games.has(game.name) or games.as_now_defined(game) is not game):
        return ""
    if match.deal is None or match.states[0] != match.rules.deal(match.deal):
        return ""
    words = [f"cardtui {game.name}", f"--daily --date {info.daily}" if info.daily else f"--deal {match.deal}"]
    words += [f"--set {name}={show(value)}" for name, value in _house_rules_to_name(table, settings).items()]
    if (level := ",".join(setup.levels) or setup.level) != game.default_level:
        words.append(f"--level {level}")
    return " ".join(words)


def _house_rules_to_name(table: Table, settings: Settings) -> dict[str, object]:
    """The rules that differ from the default or from this player's settings, and those that choose the daily deal."""
    rules, own = table.match.rules, settings.house_rules(table.game)
    named: dict[str, object] = {}
    for rule in rules.house_rules:
        is_usual = rules.options[rule.name] == rule.default == own[rule.name]
        if not is_usual or any(_has_another_daily_deal(table, {rule.name: choice}) for choice in rule.choices):
            named[rule.name] = rules.options[rule.name]
    if preset := preset_in(rules.presets, rules.options):
        return {"preset": preset} | {name: value for name, value in named.items() if name not in rules.presets[preset]}
    return named


def _has_another_daily_deal(table: Table, changed_rules: dict[str, object]) -> bool:
    game, day = table.game, table.info.daily
    if not day or len(table.seats) > 1:
        return False
    rules = game.rules({**table.match.rules.options, **changed_rules})
    return game.deal_of_the_day(rules, date.fromisoformat(day)) != table.match.deal
