"""What it costs to leave a game for another."""

from __future__ import annotations

from cardtui.engine.words import count, listed
from cardtui.play import history
from cardtui.play.table import Table

LEFT_AS_WON = "The game that you left counts as won: all its cards could go home."


def people_at(table: Table) -> str:
    return listed(seat.name for seat in table.seats if not seat.bot)


def moves_at_stake(table: Table) -> int:
    """None once the owner has a result. Moves that were undone count, or undoing them all would escape the loss."""
    match = table.match
    if history.result_for(match.state, table.owner):
        return 0
    whole = match.copy()
    whole.go_to(len(match.entries))
    return history.moves_by(whole, table.owner)


def is_at_dead_end(table: Table) -> bool:
    """Whether the table says that no useful move is left. Leaving such a game is like leaving a lost one."""
    seat_view = table.seat_view(table.owner)
    view = seat_view.view()
    return seat_view.layout.shows_lost(view) and bool(seat_view.layout.text.warning(view))


def cost_of_leaving(table: Table) -> str:
    """A warning; or nothing, if nothing would be lost."""
    if is_at_dead_end(table):
        return ""
    if table.info.among_people:
        unfinished = table.awaits_next_round or (not table.match.outcome and (table.match.at or table.tally.earlier))
        return f"This ends the game of {people_at(table)}." if unfinished else ""
    moves, rounds = 0 if table.finishing_moves else moves_at_stake(table), table.info.rounds
    begun = moves or table.tally.earlier or table.owner in table.match.state.out
    if rounds.total > 1 and begun and len(table.tally.earlier) < rounds.total:
        loss = " The round counts as a loss." if moves else ""
        return f"This ends a match, in round {rounds.number} of {rounds.total}.{loss}"
    # Undone moves put the game at stake too, but the number that is told is the one in the title bar.
    return cost_of_giving_up(history.moves_by(table.match, table.owner)) if moves else ""


def cost_of_restarting(table: Table) -> str:
    """A match goes on, with this round begun anew."""
    if table.match.outcome and table.info.rounds.total > 1:
        return "This round's points then leave the tally, and the next try is assisted."
    if table.finishing_moves or is_at_dead_end(table) or not moves_at_stake(table):
        return ""
    return "This game then counts as a loss, and the next try is assisted."


def cost_of_giving_up(moves: int) -> str:
    progress = f"after {count(moves, 'move')}" if moves else "with every move undone"
    return f"A game is in progress, {progress}. Giving it up counts as a loss."
