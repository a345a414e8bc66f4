"""The end of a game: the result, its reason and figures, how a match stands, and a line to share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine.options import show
from cardtui.engine.words import clock, count, listed, ordinal
from cardtui.play import history
from cardtui.play.daily import days_of
from cardtui.play.puzzles import Puzzles
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import WATCHER
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store


class Figure(NamedTuple):
    """One number of the result, such as the time."""

    label: str
    value: str
    best: str = ""
    """The player's best in other games, if there is one."""
    is_record: bool = False
    """Whether this game has beaten that."""


class SeatScores(NamedTuple):
    name: str
    by_round: tuple[int, ...]
    total: int
    is_viewer: bool


class ShareLine(NamedTuple):
    text: str
    command: str
    """The shell command that deals the same game."""

    @property
    def whole(self) -> str:
        return f"{self.text} {self.command}"


class Result(NamedTuple):
    headline: str
    ink: str
    reason: str
    figures: Sequence[Figure]
    standings: Sequence[str]
    """A line for each seat in this game, best first."""
    scoreboard: Sequence[SeatScores]
    """Each seat's points in the match, best first. A single game has none."""
    achievements: Sequence[Achievement[Any]]
    """The achievements that this game has earned."""
    notes: Sequence[str]
    share: ShareLine | None

    @property
    def is_a_win(self) -> bool:
        return self.ink == "good"


class Results:
    """Its methods are for a game that is over."""

    def __init__(self, table: Table, viewer: SeatView, store: Store, settings: Settings) -> None:
        self._table, self._viewer, self._store, self._settings = table, viewer, store, settings

    @property
    def are_ready(self) -> bool:
        """After a win, the achievements take a moment."""
        return not self._table.recorder.is_awarding

    def _headline(self) -> tuple[str, str]:
        """The headline and its ink."""
        table, outcome = self._table, self._viewer.view().outcome
        assert outcome
        result = history.result_for(table.match.state, self._viewer.seat)
        ink = {"won": "good", "lost": "bad"}.get(result or "", "accent")
        if table.info.puzzle:
            return "Solved!", "good"
        if table.awaits_next_round:
            number = table.info.rounds.number
            return f"You won round {number}!" if result == "won" else f"Round {number} is over", ink
        if table.info.rounds.is_match:
            return self._match_headline()
        if self._viewer.seat == WATCHER and len(outcome.winners) == 1:
            return f"{self._viewer.rules.seat_name(outcome.winners[0])} won!", "good"
        if result == "drawn":
            return "Game over", ink
        return "You won!" if result == "won" else "You lost", ink

    def _match_headline(self) -> tuple[str, str]:
        viewer = self._viewer
        best, *others = self._table.finished_rounds.scores(viewer.rules.seats)
        if not others:
            return "The match is over", "accent"
        if others[0].points == best.points:
            return "The match is a tie", "accent"
        wins = viewer.rules.does(viewer.own_seat(best.seat), "win")
        if viewer.seat in (best.seat, WATCHER):
            return f"{wins} the match!", "good"
        return f"{wins} the match", "bad"

    def result(self) -> Result:
        table, view = self._table, self._viewer.view()
        assert view.outcome
        ends_a_match = table.info.rounds.is_match and not table.awaits_next_round
        return Result(
            *self._headline(),
            reason=f"This round: {view.outcome.reason}" if ends_a_match else view.outcome.reason,
            figures=self._figures(),
            standings=() if table.info.puzzle else self._viewer.layout.text.standings(view),
            scoreboard=self._scoreboard(),
            achievements=tuple(table.recorder.earned) if self._viewer.seat == table.owner else (),
            notes=list(self._notes()),
            share=self.share_line(),
        )

    def sentences(self) -> Iterator[str]:
        """The result as plain mode tells it."""
        table, result = self._table, self.result()
        yield f"{result.headline.rstrip('!')}."
        yield result.reason
        if result.standings:
            yield " · ".join(" ".join(line.split()) for line in result.standings)
        if result.scoreboard:
            yield match_score(table, self._viewer)
        if result.figures:
            yield " ".join(map(_figure_in_words, result.figures))
        if result.achievements:
            yield f"★ {achievements_text(table)}"
        yield from result.notes
        if result.share:
            yield result.share.whole

    def _figures(self) -> list[Figure]:
        from cardtui.store.statistics import PersonalBests

        table, match, seat = self._table, self._table.match, self._viewer.seat
        if seat == WATCHER:
            return []
        bests = table.recorder.bests or PersonalBests(None, None, None, 0, 0)
        has_won = history.result_for(match.state, seat) == "won"
        # The times are compared as they are shown, in whole seconds.
        seconds, best_seconds = round(table.info.seconds), None if bests.seconds is None else round(bests.seconds)
        moves = history.moves_by(match, seat)
        figures = [
            _figure("Time", seconds, best_seconds, has_won and _is_less(seconds, best_seconds), clock),
            _figure("Moves", moves, bests.moves, has_won and _is_less(moves, bests.moves)),
        ]
        if (score := table.game.score_of(match.rules, match.state)) is not None:
            figures.append(_figure("Score", score, bests.score, _is_less(bests.score, score)))
        if table.recorder.bests and bests.best_streak:
            longer = bests.best_streak if bests.best_streak > bests.streak else None
            figures.append(_figure("Streak", bests.streak, longer, is_record=False))
        return figures

    def _scoreboard(self) -> list[SeatScores]:
        rounds, viewer = self._table.finished_rounds, self._viewer
        if not rounds.is_match:
            return []
        return [
            SeatScores(viewer.name_of(seat), rounds.points_of(seat), points, seat == viewer.seat)
            for seat, points, _ in rounds.scores(viewer.rules.seats)
        ]

    def _notes(self) -> Iterator[str]:
        table, info = self._table, self._table.info
        scores = table.finished_rounds.scores(len(table.seats)) if info.rounds.is_match else ()
        if last := [f"{self._viewer.name_of(seat)} {_times(times)}" for seat, _, times in scores if times]:
            yield f"Came last: {', '.join(last)}."
        if info.puzzle:
            yield f"{Puzzles(self._store, table.game).words}."
        elif info.daily:
            yield f"{days_of(self._store, table.game).words}."
        elif not (info.counted or info.among_people):
            yield "This game is not counted in the statistics."

    def share_line(self) -> ShareLine | None:
        """Tells a friend how the game went and how to play the same deal, if a command deals it."""
        command, day = self._command(), self._table.info.daily
        if not command or self._viewer.seat == WATCHER:
            return None
        daily = f"Daily deal of {day}. " if day else ""
        return ShareLine(f"{daily}{self._effort()}:", command)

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


def _is_less(one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and one < other


def _figure(label: str, value: int, best: int | None, is_record: bool, spell: Callable[[int], str] = str) -> Figure:
    return Figure(label, spell(value), "" if best is None else spell(best), is_record)


def _figure_in_words(figure: Figure) -> str:
    if figure.is_record:
        return f"{figure.label} {figure.value}, a new best (it was {figure.best})."
    return f"{figure.label} {figure.value}{f' (best {figure.best})' if figure.best else ''}."


def achievements_text(table: Table) -> str:
    titles = [achievement.title for achievement in table.recorder.earned]
    return f"{'Achievements' if len(titles) > 1 else 'Achievement'}: {listed(titles)}."


def match_score(table: Table, viewer: SeatView) -> str:
    """For example, `After round 2 of 3: You 5, East 3, West 1.`"""
    rounds = table.finished_rounds
    points = ", ".join(f"{viewer.name_of(score.seat)} {score.points}" for score in rounds.scores(viewer.rules.seats))
    return f"After {rounds.label(len(rounds.places))}: {points}."


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
