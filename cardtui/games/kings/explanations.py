"""A hint's reason: the move in a player's words, and a fact about the position that speaks for it."""

from cardtui.engine import Card, Move, State
from cardtui.engine.cards import spell
from cardtui.engine.words import count
from cardtui.games.coach import Advice
from cardtui.games.contrast import Reason, advice_for
from cardtui.games.kings.choice import Choice
from cardtui.games.kings.contrasts import contrasts
from cardtui.games.kings.kills import can_finish_run, cards_short
from cardtui.games.kings.rules import KINGS, KingsRules, fits, killed_by, link, run

WORTH_A_WARNING = 4
"""The least weight of a contrast for which a hint speaks against another move."""


def explain(rules: KingsRules, view: State, move: Move, certain: bool) -> Advice:
    """The hint for a move. `certain` says that the move begins a win which needs no luck."""
    choice = Choice(rules, view, (move,))
    return advice_for(move, choice.to_do, reasons(rules, choice, certain))


def reasons(rules: KingsRules, choice: Choice, certain: bool) -> list[Reason]:
    """What speaks for a choice, the most telling first."""
    merit = Reason(_merit(rules, choice, certain))
    warning = None if certain or choice.target in choice.kills_in_hand else _warning(rules, choice)
    return [warning, merit] if warning else [merit]


def _merit(rules: KingsRules, choice: Choice, certain: bool) -> str:
    if choice.kills:
        column = choice.after[choice.target]
        return (
            f"{killed_by(column)} kills {column[0]} and {'opens a reserve cell' if choice.living else 'wins the game'}"
        )
    if certain:
        return "from here you can win for certain"
    if choice.card:
        return _why_place(rules, choice, choice.card)
    return _why_keep(choice, choice.kept) if choice.kept and not choice.draws else _why_draw(choice)


def _warning(rules: KingsRules, choice: Choice) -> Reason | None:
    """What is wrong with the most tempting other place for a card, if the choice is a real one."""
    if not (choice.card or (choice.draws and choice.is_full)):
        return None
    others = [Choice(rules, choice.view, (move,)) for move in rules.legal_moves(choice.view) if move.target in KINGS]
    rivals = [other for other in others if (other.card, other.target) != (choice.card, choice.target)]
    rival = max(rivals, key=_temptation, default=None)
    found = contrasts(rival, choice) if rival else []
    if not rival or not found or found[0].weight < WORTH_A_WARNING:
        return None
    card = "it" if rival.card == choice.card else rival.card
    return Reason(f"putting {card} under {choice.view[rival.target][-1]} instead {found[0].fault}", found[0].task)


def _temptation(choice: Choice) -> tuple[bool, int, int]:
    """A kill is the most tempting, and then the smallest step down."""
    *_, last, card = column = choice.after[choice.target]
    return choice.kills, card.rank - last.rank, -cards_short(column)


def _why_draw(choice: Choice) -> str:
    if not choice.is_full:
        return "a reserve cell is free, so it is safe, and you will know one more card"
    busts, left = len(choice.without_place(choice.unseen)), len(choice.unseen)
    risk = f"{busts} of {count(left, 'card')} would lose" if busts else "every card left fits under a king"
    if choice.without_place(choice.reserve) == choice.reserve:
        return f"no reserve card fits, and {risk}"
    return f"{risk}, {'but' if busts else 'and'} moving a reserve card now looks no better"


def _why_keep(choice: Choice, card: Card) -> str:
    columns = [column for column in choice.living.values() if fits(card, column)]
    if not columns:
        return "it fits under no king"
    if doomed := [column for column in columns if killed_by((*column, card))]:
        return f"it can still kill {doomed[0][0]} from there, so you lose nothing by waiting"
    return "it can still go under a king from there, so you lose nothing by waiting"


def _why_place(rules: KingsRules, choice: Choice, card: Card) -> str:
    column = choice.after[choice.target]
    if not choice.unseen:
        return "it fits, though the cards left cannot kill every king"
    if len(rules.legal_moves(choice.view)) == 1:
        return "it has nowhere else to go"
    if cards := choice.kills_in_hand.get(choice.target):
        return f"{spell(cards)} from the reserve can then kill {column[0]}"
    if can_finish_run(column, choice.cards_left):
        plan, length = run(column)
        helpers = sum(link(card, other) is plan for other in choice.cards_left)
        return f"that makes {length} towards {plan}, and {count(helpers, 'card')} could carry it on"
    why = "it looks the best place" if choice.is_full else "it leaves a cell free for a safe draw"
    followers = sum(fits(other, column) for other in choice.unseen)
    return f"{why}, and {count(followers, 'card')} in the deck could follow it" if followers else why
