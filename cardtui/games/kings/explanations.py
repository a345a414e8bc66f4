"""A hint's reason: the move in a player's words, and a fact about the position that speaks for it."""

from cardtui.engine import Card, Move, State
from cardtui.engine.words import capitalised, count
from cardtui.games.kings.rules import (
    KINGS,
    Kill,
    KingsRules,
    bust_chance,
    fits,
    free_cells,
    killed_by,
    link,
    reserve_cards,
    run,
)


def phrase(view: State, move: Move) -> str:
    """A move as an instruction: `put 9♥ under Q♣`."""
    if move.action:
        return "draw"
    card = view[move.source][-1]
    return f"put {card} under {view[move.target][-1]}" if move.target in KINGS else f"keep {card} in the reserve"


def reason(rules: KingsRules, view: State, move: Move, certain: bool) -> str:
    """The sentence of a hint. `certain` says that the move begins a win which needs no luck."""
    if move.target in KINGS:
        why = _why_place(rules, view, move, certain)
    elif certain:
        why = "from here you can win for certain"
    else:
        why = _why_draw(rules, view) if move.action else _why_keep(view, view["drawn"][-1])
    return f"{capitalised(phrase(view, move))}: {why}."


def _why_draw(rules: KingsRules, view: State) -> str:
    if free_cells(view):
        return "a reserve cell is free, so it is safe, and you will know one more card"
    busts, left = bust_chance(rules, view)
    risk = f"{busts} of {count(left, 'card')} would lose" if busts else "every card left fits under a king"
    if len(rules.legal_moves(view)) == 1:
        return f"no reserve card fits, and {risk}"
    return f"{risk}, {'but' if busts else 'and'} moving a reserve card now looks no better"


def _why_keep(view: State, card: Card) -> str:
    columns = [view[name] for name in KINGS if fits(card, view[name])]
    if not columns:
        return "it fits under no king"
    if doomed := [column for column in columns if killed_by((*column, card))]:
        return f"it can still kill {doomed[0][0]} from there, so you lose nothing by waiting"
    return "it can still go under a king from there, so you lose nothing by waiting"


def _why_place(rules: KingsRules, view: State, move: Move, certain: bool) -> str:
    after = rules.apply(view, move)[0]
    column = after[move.target]
    king, card = column[0], column[-1]
    if kill := killed_by(column):
        won = after.outcome and after.outcome.winners
        return f"{kill} kills {king} and {'wins the game' if won else 'opens a reserve cell'}"
    if certain:
        return "from here you can win for certain"
    if not view["deck"]:
        return "it fits, though the cards left cannot kill every king"
    if len(rules.legal_moves(view)) == 1:
        return "it has nowhere else to go"
    plan, length = run(column)
    helpers = [other for other in rules.unseen(view) + reserve_cards(after) if link(card, other) is plan]
    # A falling run needs a new rank for each card.
    steps = len(helpers if plan is Kill.RANK else {other.rank for other in helpers})
    if plan and steps >= plan.needs - length:
        return f"that makes {length} towards {plan}, and {count(len(helpers), 'card')} could carry it on"
    why = "it leaves a reserve cell free" if free_cells(after) else "it looks the best place"
    followers = sum(fits(other, column) for other in rules.unseen(view))
    return f"{why}, and {count(followers, 'card')} in the deck could follow it" if followers else why
