"""The end of a game in words: the result, its reason, how a match stands, and a line to share."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from cardtui.engine.options import show
from cardtui.engine.words import clock, count, listed, ordinal
from cardtui.play import history
from cardtui.play.daily import days_of
from cardtui.play.puzzles import Puzzles
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import WATCHER
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store


class ResultLine(NamedTuple):
    text: str
    ink: str = "text"
    optional: bool = False
    """Whether the table shows the same, so that the line can be left out where rows are few."""
    command: str = ""
    """The shell command that follows the text, if any."""

    @property
    def whole(self) -> str:
        return f"{self.text} {self.command}" if self.command else self.text


class Results:
    """Its methods are for a game that is over."""

    def __init__(self, table: Table, viewer: SeatView, store: Store, settings: Settings) -> None:
        self._table, self._viewer, self._store, self._settings = table, viewer, store, settings

    @property
    def are_ready(self) -> bool:
        """After a win, the achievements take a moment."""
        return not self._table.is_awarding

    def _headline(self) -> ResultLine:
        table, outcome = self._table, self._viewer.view().outcome
        assert outcome
        result = history.result_for(table.match.state, self._viewer.seat)
        ink = {"won": "good", "lost": "bad"}.get(result or "", "accent")
        if table.info.puzzle:
            return ResultLine("Solved!", "good")
        if table.awaits_next_round:
            number = table.info.rounds.number
            return ResultLine(f"You won round {number}!" if result == "won" else f"Round {number} is over", ink)
        if table.info.rounds.is_match:
            return self._match_headline()
        if self._viewer.seat == WATCHER and len(outcome.winners) == 1:
            return ResultLine(f"{self._viewer.rules.seat_name(outcome.winners[0])} won!", "good")
        if result == "drawn":
            return ResultLine("Game over", ink)
        return ResultLine("You won!" if result == "won" else "You lost", ink)

    def _match_headline(self) -> ResultLine:
        viewer = self._viewer
        best, *others = self._table.finished_rounds.scores(viewer.rules.seats)
        if not others:
            return ResultLine("The match is over", "accent")
        if others[0].points == best.points:
            return ResultLine("The match is a tie", "accent")
        wins = viewer.rules.does(viewer.own_seat(best.seat), "win")
        if viewer.seat in (best.seat, WATCHER):
            return ResultLine(f"{wins} the match!", "good")
        return ResultLine(f"{wins} the match", "bad")

    def lines(self) -> list[ResultLine]:
        """The headline comes first, and then the reason for the result. The last line is the one to share."""
        table, viewer, view = self._table, self._viewer, self._viewer.view()
        assert view.outcome
        ends_a_match = table.info.rounds.is_match and not table.awaits_next_round
        reason = f"This round: {view.outcome.reason}" if ends_a_match else view.outcome.reason
        lines = [self._headline(), ResultLine(reason)]
        if table.info.puzzle:
            lines.append(ResultLine(f"{Puzzles(self._store, table.game).words}."))
        elif standings := viewer.layout.text.standings(view):
            lines.append(ResultLine(" · ".join(" ".join(line.split()) for line in standings), optional=True))
        if table.info.rounds.is_match:
            lines.append(ResultLine(match_score(table, viewer), "accent"))
        earned = [f"★ {achievements_text(table)}"] if table.earned and viewer.seat == table.owner else []
        if table.info.daily:
            earned.append(f"{days_of(self._store, table.game).words}.")
        if earned:
            lines.append(ResultLine(" ".join(earned), "accent"))
        if viewer.seat != WATCHER:
            counts = "" if table.info.counted or table.info.among_people else ", not counted"
            lines.append(self.share_line() or ResultLine(f"{self._effort()}{counts}.", "muted"))
        return lines

    def share_line(self) -> ResultLine | None:
        """Tells a friend how the game went and how to play the same deal, if a command deals it."""
        command, day = self._command(), self._table.info.daily
        if not command or self._viewer.seat == WATCHER:
            return None
        daily = f"Daily deal of {day}. " if day else ""
        return ResultLine(f"{daily}{self._effort()}:", "muted", command=command)

    def _effort(self) -> str:
        """For example, `Won in 32 moves, 1:05`."""
        info, match, seat = self._table.info, self._table.match, self._viewer.seat
        if info.puzzle:
            result = "Solved"
        elif match.rules.seats > 2 and match.rules.seat_piles:
            result = f"{ordinal(match.rules.places(match.state)[seat]).title()} of {match.rules.seats}"
        else:
            result = {"won": "Won", "lost": "Lost"}.get(history.result_for(match.state, seat) or "", "Drew")
        how = ", assisted" if info.assisted and info.counted else ""
        return f"{result} in {count(history.moves_by(match, seat), 'move')}, {clock(info.seconds)}{how}"

    def _command(self) -> str:
        table = self._table
        match, game, setup = table.match, table.game, table.setup
        if table.info.puzzle:
            return f"cardtui {game.name} --puzzle {table.info.puzzle}"
        if match.deal is None or match.states[0] != match.rules.deal(match.deal):
            return ""
        words = [f"cardtui {game.name} --deal {match.deal}"]
        words += [f"--set {name}={show(value)}" for name, value in self._unusual_house_rules().items()]
        if (level := ",".join(setup.levels) or setup.level) != game.default_level:
            words.append(f"--level {level}")
        return " ".join(words)

    def _unusual_house_rules(self) -> dict[str, object]:
        """The rules that differ from the default, or from this player's own settings."""
        rules, own = self._table.match.rules, self._settings.house_rules(self._table.game)
        unusual: dict[str, object] = {}
        for rule in rules.house_rules:
            if not rules.options[rule.name] == rule.default == own[rule.name]:
                unusual[rule.name] = rules.options[rule.name]
        for preset, values in rules.presets.items():
            if values.items() <= rules.options.items():
                return {"preset": preset} | {name: value for name, value in unusual.items() if name not in values}
        return unusual


def achievements_text(table: Table) -> str:
    return f"{'Achievements' if len(table.earned) > 1 else 'Achievement'}: {listed(table.earned)}."


def match_score(table: Table, viewer: SeatView) -> str:
    """For example, `After round 2 of 3: You 5, East 3, West 1. Came last: West twice.`"""
    rounds = table.finished_rounds
    scores = rounds.scores(viewer.rules.seats)
    points = ", ".join(f"{viewer.name_of(score.seat)} {score.points}" for score in scores)
    last = ", ".join(f"{viewer.name_of(score.seat)} {_times(score.times_last)}" for score in scores if score.times_last)
    return f"After {rounds.label(len(rounds.places))}: {points}." + (f" Came last: {last}." if last else "")


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
