"""Why a move is not allowed. Each refusal names the cards and the rule."""

from cardtui.engine import ACE, KING, Card, Move, Pile, Refusal, Rules
from cardtui.engine.cards import RANK_NAMES, spell
from cardtui.engine.words import count, listed
from cardtui.games.patience.parts import Build, Goal, Lift, cards_for, home_of
from cardtui.games.patience.state import PatienceState, Piles

_MOST_NAMED = 4


def named(cards: Pile) -> str:
    """Name the cards: `9♥ 8♠`, or if there are many, `9♥ and the 6 cards on it`."""
    return spell(cards) if len(cards) <= _MOST_NAMED else f"{cards[0]} and the {len(cards) - 1} cards on it"


def a_rank(rank: int) -> str:
    """A rank with its article: `an ace`, `a two`."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {RANK_NAMES[rank]}"


def none_is_free(ranks: list[int]) -> str:
    """Say that none of the ranks can be played: `No seven or nine is free`."""
    return f"No {listed((RANK_NAMES[rank] for rank in ranks), 'or')} is free"


class Refusals:
    def __init__(self, rules: Rules[PatienceState], piles: Piles) -> None:
        self._rules, self._piles, self._patience = rules, piles, piles.patience

    def forbid_drawing(self, state: PatienceState) -> Refusal | None:
        piles, stock = self._piles, self._patience.stock
        assert stock
        if state["stock"]:
            empty = piles.empty_columns(state) if stock.onto_columns else []
            if empty and piles.in_columns(state) >= len(piles.columns):
                label = self._rules.label(empty[0])
                return Refusal(f"No cards are dealt while a column is empty: fill {label} first.", pile=empty[0])
            return None
        if not state["waste"]:
            return Refusal("The stock is empty: there is nothing left to draw.", pile="stock")
        if not piles.may_redeal(state):
            why = "there is no redeal" if stock.passes == 1 else f"all {stock.passes} passes are used"
            return Refusal(f"The stock is empty, and {why}.", pile="stock")
        return None

    def forbid_lifting(self, state: PatienceState, move: Move) -> Refusal | None:
        """Say why the move's cards cannot be picked up, whatever their target is."""
        piles, source = self._piles, move.source
        if state[source] and source == "stock":
            return Refusal("A stock card must be drawn before it can be played.", pile=source)
        if state[source] and source in piles.downs:
            return Refusal("A face-down card cannot move. It turns up by itself once it is uncovered.", pile=source)
        if state[source] and source in piles.columns and move.cards:
            return self._forbid_run(state, move.cards, source)
        if refusal := self._rules.forbid_top(state, move._replace(cards=move.cards[:_MOST_NAMED])):
            return refusal
        card = state[source][-1]
        if source in piles.homes and not self._patience.takes_back:
            return Refusal(f"{card} is home, and nothing comes back from there.", (card,), source)
        if source == "waste" and source not in piles.sources:
            return Refusal(f"{card} is on the waste, and stays there.", (card,), source)
        return None

    def _forbid_run(self, state: PatienceState, cards: Pile, source: str) -> Refusal | None:
        column, label, (_, build, lift, _) = state[source], self._rules.label(source), self._patience.columns
        if column[-len(cards) :] != cards:
            if cards[0] not in column:
                return Refusal(f"There is no {cards[0]} face up in {label}.", cards[:1], source)
            tail = column[max(place for place, card in enumerate(column) if card == cards[0]) :]
            return Refusal(f"Name all that would move: {label} ends in {named(tail)}.", cards[:1], source)
        most = len(self._piles.liftable(state, source))
        if len(cards) <= most:
            return None
        if lift is Lift.TOP_CARD or not build:
            return Refusal(f"{cards[0]} is covered: only the top card, {cards[-1]}, can move.", cards[:1], source)
        lower, upper = column[-most - 1], column[-most]
        run = Build.DOWN_IN_SUIT if lift is Lift.RUN_IN_SUIT else build
        reason = f"{cards[0]} cannot move: {upper} on {lower} is no run {run.value}."
        return Refusal(reason, (lower, upper), source)

    def forbid_placing(self, state: PatienceState, cards: Pile, target: str) -> Refusal | None:
        piles, card = self._piles, cards[0]
        if target in piles.columns:
            return self._forbid_building(state, card, target) or self._forbid_too_many(state, cards, target)
        if target == "waste" and self._patience.goal is Goal.ON_THE_WASTE:
            return self._forbid_discarding(state, card)
        if target == "home":
            return Refusal(f"{card} cannot go home: only a whole suit from king to ace does, by itself.", cards, target)
        if target not in (*piles.cells, *piles.foundations):
            return Refusal(f"{card} cannot be put on {self._rules.label(target)}.", (card,), target)
        if len(cards) > 1:
            place = "A cell" if target in piles.cells else "A foundation"
            return Refusal(f"{place} takes one card at a time, and {cards[1]} lies on {card}.", cards[:2], target)
        if target in piles.foundations:
            return self._forbid_going_home(state, card, target)
        if there := state.top(target):
            others = "" if piles.free_cells(state) else " No cell is free."
            return Refusal(f"A cell holds one card, and {there} is there.{others}", (there,), target)
        return None

    def _forbid_building(self, state: PatienceState, card: Card, column: str) -> Refusal | None:
        if self._piles.column_takes(state, column, card):
            return None
        build, top = self._patience.columns.build, state.top(column)
        if not build:
            return Refusal(f"{card} cannot go there: the columns take no cards.", (card,), column)
        if not top:
            return Refusal(f"Only a king may fill an empty column, not {card}.", (card,), column)
        if top.rank == ACE:
            return Refusal(f"{card} cannot go on {top}: nothing is lower than an ace.", (card, top), column)
        wanted = a_rank(top.rank - 1) if build is Build.DOWN_IN_ANY_SUIT else listed(cards_for(build, top), "or")
        reason = f"{card} cannot go on {top}, which takes {wanted}: build {build.value}."
        return Refusal(reason, (card, top), column)

    def _forbid_too_many(self, state: PatienceState, cards: Pile, column: str) -> Refusal | None:
        most = self._piles.longest_move(state, column)
        if most is None or len(cards) <= most:
            return None
        cells = count(len(self._piles.free_cells(state)), "free cell")
        columns = count(sum(other != column for other in self._piles.empty_columns(state)), "spare column")
        reason = f"{cards[0]} to {cards[-1]} is {len(cards)} cards: with {cells} and {columns}, only {most} can move."
        return Refusal(reason, cards, column)

    def _forbid_going_home(self, state: PatienceState, card: Card, foundation: str) -> Refusal | None:
        if foundation != home_of(card):
            suit = self._piles.suit_of(foundation)
            return Refusal(f"{card} cannot go there: that foundation is for {suit.singular}s.", (card,), foundation)
        if self._piles.can_go_home(state, card):
            return None
        wanted = Card(len(state[foundation]) + 1, card.suit)
        reason = f"{card} cannot go home yet: a foundation rises from the ace, and needs {wanted}."
        return Refusal(reason, (card,), foundation)

    def _forbid_discarding(self, state: PatienceState, card: Card) -> Refusal | None:
        ranks, top = self._piles.ranks_for_the_waste(state), state.top("waste")
        if card.rank in ranks:
            return None
        if not top:
            return Refusal(f"The waste is empty: draw a card before you play {card}.", (card,), "waste")
        if top.rank == KING and not ranks:
            return Refusal(f"{card} cannot go on {top}: nothing goes on a king.", (card, top), "waste")
        rule = f"{card} cannot go on {top}: play one rank up or down"
        if self._piles.free_ranks_for_the_waste(state):
            return Refusal(f"{rule}, which is {listed(map(a_rank, ranks), 'or')}.", (card, top), "waste")
        return Refusal(f"{rule}. {none_is_free(ranks)}.", (card, top), "waste")
