"""The end of a game: the result, its reason and figures, how a match stands, and a text to share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtui.engine import PLAYER
from cardtui.engine.words import clock, count, listed
from cardtui.play import history
from cardtui.play.daily import days_of
from cardtui.play.puzzles import Puzzles
from cardtui.play.scorecard import Scorecard
from cardtui.play.seat_view import SeatView
from cardtui.play.seats import WATCHER
from cardtui.play.sharing import ShareText, share_text
from cardtui.play.table import Table

if TYPE_CHECKING:
    from cardtui.games.achievements import Achievement
    from cardtui.games.rounds import Score
    from cardtui.settings.settings import Settings
    from cardtui.store.store import Store


class Figure(NamedTuple):
    """One number of the result, such as the time."""

    label: str
    value: str
    compared_with: str = ""
    """The player's best in other games, as in `best 1:05`, or else the par."""
    is_record: bool = False
    """Whether this game has beaten that best."""


class SeatScores(NamedTuple):
    name: str
    by_round: tuple[int, ...]
    total: int
    is_viewer: bool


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
    share: ShareText | None
    round_name: str = "round"

    @property
    def is_a_win(self) -> bool:
        return self.ink == "good"


class Results:
    """Its methods are for a game that is over."""

    def __init__(self, table: Table, viewer: SeatView, store: Store, settings: Settings, scorecard: Scorecard) -> None:
        self._table, self._viewer, self._store, self._settings = table, viewer, store, settings
        self._scorecard = scorecard

    @property
    def are_ready(self) -> bool:
        """After a win, the achievements take a moment."""
        return not self._table.recorder.is_awarding

    def _headline(self) -> tuple[str, str]:
        """The headline and its ink."""
        table, outcome = self._table, self._viewer.view().outcome
        assert outcome
        seat, ruling = self._viewer.seat, table.info.ruling
        result = history.result_for(table.match.state, seat)
        if ruling:
            result = "won" if seat in ruling.winners else "lost" if seat in ruling.losers else "drawn"
        ink = {"won": "good", "lost": "bad"}.get(result or "", "accent")
        if table.info.puzzle:
            return "Solved!", "good"
        if table.awaits_next_round:
            this_round = f"{table.info.rounds.name} {table.info.rounds.number}"
            return f"You won {this_round}!" if result == "won" else f"{this_round.title()} is over", ink
        if table.info.rounds.is_match:
            return self._match_headline()
        winners = list((ruling or outcome).winners)
        if seat == WATCHER and len(winners) == 1:
            return f"{self._viewer.rules.seat_name(winners[0])} won!", "good"
        if result == "drawn":
            return "Game over", ink
        return "You won!" if result == "won" else "You lost", ink

    def _match_headline(self) -> tuple[str, str]:
        viewer, rounds = self._viewer, self._table.finished_rounds
        if viewer.rules.seats == 1:
            return f"{sum(rounds.points_of(PLAYER))} after {count(len(rounds.places), rounds.name)}", "accent"
        winner, *others = rounds.leaders(viewer.rules.seats)
        if others:
            return "The match is a tie", "accent"
        wins = viewer.rules.does(viewer.own_seat(winner), "win")
        if viewer.seat in (winner, WATCHER):
            return f"{wins} the match!", "good"
        return f"{wins} the match", "bad"

    def result(self) -> Result:
        table, view = self._table, self._viewer.view()
        assert view.outcome
        ends_a_match = table.info.rounds.is_match and not table.awaits_next_round
        reason = (table.info.ruling or view.outcome).reason
        standings = table.info.ruling.standings if table.info.ruling else self._viewer.layout.text.standings(view)
        return Result(
            *self._headline(),
            reason=f"This {table.info.rounds.name}: {reason}" if ends_a_match else reason,
            figures=self._figures(),
            standings=() if table.info.puzzle else standings,
            scoreboard=self._scoreboard(),
            achievements=tuple(table.recorder.earned) if self._viewer.seat == table.owner else (),
            notes=list(self._notes()),
            share=self.share_text(),
            round_name=table.info.rounds.name,
        )

    def sentences(self) -> Iterator[str]:
        """The result as plain mode tells it."""
        table, result = self._table, self.result()
        yield f"{result.headline.rstrip('!')}."
        yield result.reason
        if result.standings:
            yield " · ".join(" ".join(line.split()) for line in result.standings)
        if len(result.scoreboard) > 1 or table.awaits_next_round:
            yield match_score(table, self._viewer)
        if result.figures:
            yield " ".join(map(_figure_in_words, result.figures))
        if result.achievements:
            yield f"★ {achievements_text(table)}"
        yield from result.notes
        if result.share:
            yield from result.share.lines

    def _figures(self) -> list[Figure]:
        table, match, seat = self._table, self._table.match, self._viewer.seat
        if seat == WATCHER:
            return []
        bests = table.recorder.bests
        best_time, best_moves, best_score = (bests.seconds, bests.moves, bests.score) if bests else (None, None, None)
        has_won = history.result_for(match.state, seat) == "won"
        # The times are compared as they are shown, in whole seconds.
        seconds, best_seconds = round(table.info.seconds), None if best_time is None else round(best_time)
        moves = history.moves_by(match, seat)
        against_best = _figure("Moves", moves, best_moves, has_won and _is_less(moves, best_moves))
        figures = [
            _figure("Time", seconds, best_seconds, has_won and _is_less(seconds, best_seconds), clock),
        ]
        if table.game.counts_moves:
            figures.append(Figure("Moves", str(moves), f"par {table.info.par}") if table.info.par else against_best)
        if (score := table.game.score_of(match.rules, self._viewer.view())) is not None:
            is_record = _is_less(score, best_score) if match.rules.fewest_points_win else _is_less(best_score, score)
            figures.append(_figure("Score", score, best_score, is_record))
        if bests and (wins := bests.tallies.overall).best_streak:
            longer = wins.best_streak if wins.best_streak > wins.streak else None
            figures.append(_figure("Streak", wins.streak, longer, is_record=False))
        return figures

    def _scoreboard(self) -> list[SeatScores]:
        rounds, viewer = self._table.finished_rounds, self._viewer
        if not rounds.is_match:
            return []
        return [
            SeatScores(viewer.name_of(seat), rounds.points_of(seat), points, seat == viewer.seat)
            for seat, points, *_ in rounds.scores(viewer.rules.seats)
        ]

    def _notes(self) -> Iterator[str]:
        table, info = self._table, self._table.info
        scores = table.finished_rounds.scores(len(table.seats)) if info.rounds.is_match else ()
        if len(scores) > 1 and not table.awaits_next_round:
            yield from _tiebreak(*scores[:2])
        last = [f"{self._viewer.name_of(each.seat)} {_times(each.times_last)}" for each in scores if each.times_last]
        # Where a game has points of its own, the places decide nothing.
        if last and not table.finished_rounds.points:
            yield f"Came last: {', '.join(last)}."
        yield from filter(None, info.notes)
        if self._scorecard.bankroll is not None:
            yield f"Bankroll: {self._scorecard.bankroll}."
        if bests := table.recorder.bests:
            yield bests.tallies.in_words
        if info.daily:
            yield f"{days_of(self._store, table.game, bool(info.puzzle)).words}."
        elif info.puzzle:
            yield f"{Puzzles(self._store, table.game).words}."
        elif not (info.counted or info.among_people):
            yield "This game is not counted in the statistics."

    def share_text(self) -> ShareText | None:
        return None if self._viewer.seat == WATCHER else share_text(self._table, self._viewer.seat, self._settings)


def _tiebreak(best: Score, second: Score) -> Iterator[str]:
    if best.points != second.points:
        return
    if best.times_first != second.times_first:
        yield "Level on points, so the match goes to whoever was first more often."
    elif best.last_place != second.last_place:
        yield "Level on points and first places, so the last round decides."


def _is_less(one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and one < other


def _figure(label: str, value: int, best: int | None, is_record: bool, spell: Callable[[int], str] = str) -> Figure:
    return Figure(label, spell(value), "" if best is None else f"best {spell(best)}", is_record)


def _figure_in_words(figure: Figure) -> str:
    words = f"{figure.label} {figure.value}"
    if figure.is_record:
        return f"{words}, a new best (old {figure.compared_with})."
    return f"{words} ({figure.compared_with})." if figure.compared_with else f"{words}."


def achievements_text(table: Table) -> str:
    titles = [achievement.title for achievement in table.recorder.earned]
    return f"{'Achievements' if len(titles) > 1 else 'Achievement'}: {listed(titles)}."


def match_score(table: Table, viewer: SeatView) -> str:
    """For example, `After round 2 of 3: You 5, East 3, West 1.`"""
    rounds = table.finished_rounds
    if viewer.rules.seats == 1:
        return f"After {rounds.label(len(rounds.places))}, your total is {sum(rounds.points_of(PLAYER))}."
    points = ", ".join(f"{viewer.name_of(score.seat)} {score.points}" for score in rounds.scores(viewer.rules.seats))
    return f"After {rounds.label(len(rounds.places))}: {points}."


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
