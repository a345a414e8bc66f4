"""The warnings that are given before a game is abandoned. Each is "" if nothing would be lost."""

from __future__ import annotations

from cardtui.engine.words import count, listed
from cardtui.play import history
from cardtui.play.table import Table


def people_at(table: Table) -> str:
    return listed(seat.name for seat in table.seats if not seat.bot)


def would_be_a_loss(table: Table) -> bool:
    """Whether the owner has moved and has no result. Undone moves count, or undoing them all would escape a loss."""
    match = table.match
    return history.has_moved(match, table.owner) and not history.result_for(match.state, table.owner)


def is_at_dead_end(table: Table) -> bool:
    """Whether the table says that no useful move is left. Leaving such a game is like leaving a lost one."""
    viewer = table.seat_view(table.owner)
    view = viewer.view()
    return viewer.layout.shows_lost(view) and bool(viewer.layout.text.warning(view))


def leaving_warning(table: Table) -> str:
    if is_at_dead_end(table):
        return ""
    rounds = table.finished_rounds
    if table.info.among_people:
        unfinished = table.awaits_next_round or (not table.match.outcome and (table.match.at or rounds.places))
        return f"This ends the game of {people_at(table)}." if unfinished else ""
    is_loss = would_be_a_loss(table) and not table.finishing_moves
    begun = is_loss or rounds.places or table.owner in table.match.state.out
    if rounds.is_match and begun and not rounds.is_over:
        loss = f" The {rounds.name} counts as a loss." if is_loss else ""
        return f"This ends a match, in {rounds.label(table.info.rounds.number)}.{loss}"
    return giving_up_warning(history.moves_by(table.match, table.owner)) if is_loss else ""


def restart_warning(table: Table) -> str:
    """A match is not ended by a restart. Only its present round begins again."""
    if not table.info.counted:
        return ""
    if table.match.outcome and table.info.rounds.is_match:
        return f"This {table.info.rounds.name}'s points then leave the tally, and the next try is assisted."
    if table.finishing_moves or is_at_dead_end(table) or not would_be_a_loss(table):
        return ""
    return "This game then counts as a loss, and the next try is assisted."


def giving_up_warning(moves: int) -> str:
    progress = f"after {count(moves, 'move')}" if moves else "with every move undone"
    return f"A game is in progress, {progress}. Giving it up counts as a loss."
