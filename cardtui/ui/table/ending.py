"""The end of a game in words: the result, why, how a match stands, and a line to share."""

from __future__ import annotations

from typing import NamedTuple

from cardtui.engine.words import count, listed
from cardtui.play.controller import Controller
from cardtui.play.daily import days_of
from cardtui.play.puzzles import Puzzles
from cardtui.play.seats import WATCHER
from cardtui.play.sharing import command_for, effort, share_line
from cardtui.settings.settings import Settings
from cardtui.store.store import Store
from cardtui.ui.art.canvas import clipped, wrap
from cardtui.ui.table.status import StatusText


class Told(NamedTuple):
    text: str
    ink: str = "text"
    on_the_table: bool = False
    """The table shows as much, so this line is the first to go where rows are few."""
    command: str = ""
    """With which the text ends. It is not broken over two rows if it can have one to itself."""


def verdict(controller: Controller) -> tuple[str, str]:
    """A title, and its ink."""
    table, outcome = controller.table, controller.view().outcome
    assert outcome
    if table.info.puzzle:
        return "Solved!", "good"
    if table.info.rounds.total > 1 and not table.awaits_next_round:
        return _match_verdict(controller)
    if table.awaits_next_round:
        number = table.info.rounds.number
        ink = {"won": "good", "lost": "bad"}.get(controller.result or "", "accent")
        return f"You won round {number}!" if controller.result == "won" else f"Round {number} is over", ink
    if not controller.seated and len(outcome.winners) == 1:
        return f"{controller.rules.seat_name(outcome.winners[0])} won!", "good"
    if controller.result == "won":
        return "You won!", "good"
    if controller.result == "lost":
        return "You lost", "bad"
    return "Game over" if outcome.winners else "A draw", "accent"


def _match_verdict(controller: Controller) -> tuple[str, str]:
    scores = controller.table.tally.scores(controller.rules.seats)
    best = [score.seat for score in scores if score.points == scores[0].points]
    if len(best) > 1:
        return "The match is a tie", "accent"
    won = controller.rules.does(controller.seat_view.own_seat(best[0]), "win")
    return (f"{won} the match!", "good") if controller.seat in (best[0], WATCHER) else (f"{won} the match", "bad")


def summary(controller: Controller, store: Store, settings: Settings) -> list[Told]:
    """Of a game that is over. The first line says why, and the last is the one to share."""
    table, view = controller.table, controller.view()
    assert view.outcome
    ends_a_match = table.info.rounds.total > 1 and not table.awaits_next_round
    lines = [Told(f"This round: {view.outcome.reason}" if ends_a_match else view.outcome.reason)]
    if table.info.puzzle:
        lines.append(Told(f"{Puzzles(store, table.game).words}."))
    elif standings := controller.layout.text.standings(view):
        lines.append(Told(" · ".join(" ".join(line.split()) for line in standings), on_the_table=True))
    if table.info.rounds.total > 1:
        lines.append(Told(tally(controller), "accent"))
    earned = (
        [f"★ Achievement{'s' * (len(controller.earned) > 1)}: {listed(controller.earned)}."]
        if controller.earned
        else []
    )
    if table.info.daily:
        earned.append(f"{days_of(store, table.game).words}.")
    if earned:
        lines.append(Told(" ".join(earned), "accent"))
    if controller.seated:
        counts = "" if table.info.counted or table.info.among_people else ", not counted"
        line = share_line(controller, settings) or f"{effort(controller)}{counts}."
        lines.append(Told(line, "muted", command=command_for(table, settings)))
    return lines


def tally(controller: Controller) -> str:
    """`After round 2 of 3: You 5, East 3, West 1. Came last: West twice.`"""
    rounds = controller.table.tally
    scores = rounds.scores(controller.rules.seats)
    names = {score.seat: controller.rules.seat_name(controller.seat_view.own_seat(score.seat)) for score in scores}
    points = ", ".join(f"{names[score.seat]} {score.points}" for score in scores)
    times = {1: "once", 2: "twice"}
    last = (f"{names[each.seat]} {times.get(each.last) or count(each.last, 'time')}" for each in scores if each.last)
    were_last = f" Came last: {named}." if (named := ", ".join(last)) else ""
    return f"After round {len(rounds.earlier)} of {rounds.total}: {points}.{were_last}"


def result_rows(title: tuple[str, str], lines: list[Told], width: int, most: int) -> list[StatusText]:
    """The summary in at most so many rows, under the table."""
    (words, ink), (reason, *others) = title, lines
    lead = f" {words} "
    reason = reason._replace(text=reason.text.removeprefix(f"{words}: "))
    first, *rest = wrap(reason.text, width - len(lead) - 1)
    head = [StatusText(f" {first}", ink, lead), *(StatusText(row, ink) for row in wrap(" ".join(rest), width) if rest)]
    blocks = [_rows(line, width) for line in others]
    if len(head) + sum(map(len, blocks)) > most:
        blocks = [block for block, line in zip(blocks, others, strict=True) if not line.on_the_table]
    if len(head) + sum(map(len, blocks)) > most:
        head = [StatusText(f" {clipped(reason.text, width - len(lead) - 1)}", ink, lead)]
    if len(head) + sum(map(len, blocks)) > most and (last := lines[-1]).command:
        blocks[-1] = [StatusText(row, last.ink) for row in wrap(last.command, width)]
    while len(blocks) > 1 and len(head) + sum(map(len, blocks)) > most:
        # The line to share can still be copied.
        blocks.pop()
    return [*head, *(row for block in blocks for row in block)][:most]


def _rows(line: Told, width: int) -> list[StatusText]:
    parts = [line.text]
    if line.command and len(line.command) <= width < len(line.text):
        parts = [line.text.removesuffix(line.command), line.command]
    return [StatusText(row, line.ink) for part in parts for row in wrap(part, width)]
