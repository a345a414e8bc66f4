"""The rules of Zodiac."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from cardtui.engine import (
    ACE,
    KING,
    PLAYER,
    UNSEEN,
    Card,
    Event,
    Move,
    Outcome,
    Pile,
    Refusal,
    Rules,
    State,
    Suit,
    Unreadable,
    pack,
)
from cardtui.engine.words import count, listed

RING = tuple(f"zodiac{number}" for number in range(1, 25))
"""The Zodiac piles, clockwise from the top left."""
EQUATOR = tuple(f"equator{number}" for number in range(1, 9))
UP = tuple(f"up{suit.letter}" for suit in Suit)
DOWN = tuple(f"down{suit.letter}" for suit in Suit)

FOUNDATIONS: Mapping[str, Pile] = {
    name: tuple(Card(rank, suit) for rank in ranks)
    for names, ranks in ((UP, range(ACE, KING + 1)), (DOWN, range(KING, ACE - 1, -1)))
    for name, suit in zip(names, Suit, strict=True)
}
"""Each foundation as it is when complete."""

DRAW = Move("draw")


def second_phase(state: State) -> bool:
    return not state["stock"] and not state["waste"]


def neighbours(card: Card, top: Card) -> bool:
    """Whether the card can be built on `top`: it must be of the same suit, and one rank higher or lower."""
    return card.suit is top.suit and abs(card.rank - top.rank) == 1 and UNSEEN not in (card, top)


def piles_for(state: State, card: Card) -> list[str]:
    """The Zodiac piles that the card fits."""
    return [name for name in RING if (pile := state.piles[name]) and neighbours(card, pile[-1])]


def next_home(state: State, foundation: str) -> Card | None:
    """The card that the foundation takes next; None once it is complete."""
    whole, have = FOUNDATIONS[foundation], len(state[foundation])
    return whole[have] if have < len(whole) else None


def homes_for(state: State, card: Card) -> list[str]:
    """The foundations that take the card next."""
    return [name for name in (UP[card.suit], DOWN[card.suit]) if next_home(state, name) == card]


def free_cells(state: State) -> list[str]:
    return [name for name in EQUATOR if not state.piles[name]]


class ZodiacRules(Rules[State]):
    name = "zodiac"
    rest = "stock"
    actions = {"draw": 0}  # noqa: RUF012

    @property
    def pack(self) -> Pile:
        return pack(2)

    def pile_names(self) -> Sequence[str]:
        return ("stock", "waste", *EQUATOR, *RING, *UP, *DOWN)

    def lay_out(self, cards: Pile, deal: int) -> State:
        piles: dict[str, Pile] = dict.fromkeys(self.pile_names(), ())
        stock = list(cards)
        for name in (*RING, *EQUATOR, "waste"):
            piles[name] = (stock.pop(),)
        return State(piles | {"stock": tuple(stock)})

    def arrange(self, piles: dict[str, Pile], fields: Mapping[str, object]) -> State:
        for name in EQUATOR:
            if len(piles[name]) > 1:
                raise Unreadable(f"start.piles.{name}: a cell holds one card, not {len(piles[name])}")
        for name, whole in FOUNDATIONS.items():
            if piles[name] != whole[: len(piles[name])]:
                raise Unreadable(f"start.piles.{name}: must run in order from {whole[0].code} towards {whole[-1].code}")
        return State(piles)

    def hides(self, pile: str, seat: int) -> bool:
        return pile == "stock"

    def label(self, pile: str) -> str:
        if pile in FOUNDATIONS:
            return f"the {'rising' if pile in UP else 'falling'} {FOUNDATIONS[pile][0].suit.symbol} foundation"
        if pile in EQUATOR:
            return f"Equator cell {EQUATOR.index(pile) + 1}"
        if pile in RING:
            return f"Zodiac pile {RING.index(pile) + 1}"
        return f"the {pile}"

    def forbid(self, state: State, move: Move) -> Refusal | None:
        if move.action:
            return (
                Refusal("Second phase: there is nothing left to draw.", pile="stock") if second_phase(state) else None
            )
        if move.source == "stock" and state["stock"]:
            return Refusal("A stock card must be drawn before it can be played.", pile="stock")
        if refusal := self.forbid_top(state, move):
            return refusal
        card = state[move.source][-1]
        if move.source in FOUNDATIONS:
            return Refusal(f"{card} is home, and nothing comes back from a foundation.", (card,), move.source)
        if second_phase(state):
            return self._forbid_going_home(state, card, move.target)
        return self._forbid_placing(state, card, move.source, move.target)

    def _forbid_placing(self, state: State, card: Card, source: str, target: str) -> Refusal | None:
        if target in FOUNDATIONS:
            return Refusal(
                "First phase: nothing goes to a foundation until stock and waste are empty.", (card,), target
            )
        if source in RING:
            return Refusal(f"First phase: {card} is on a Zodiac pile, so it stays there.", (card,), source)
        if target in RING:
            return _forbid_building(card, state.top(target), target)
        if target not in EQUATOR:
            return Refusal(f"{card} cannot be put on {self.label(target)}.", (card,), target)
        if source != "waste":
            return Refusal("Only the waste card may go into an Equator cell.", (card,), target)
        if state[target]:
            return Refusal(f"An Equator cell holds one card, and {state.top(target)} is there.", state[target], target)
        return None

    def _forbid_going_home(self, state: State, card: Card, target: str) -> Refusal | None:
        if target not in FOUNDATIONS:
            return Refusal(f"Second phase: building is over, so {card} can only go to a foundation.", (card,), target)
        wanted = next_home(state, target)
        if wanted is None:
            return Refusal(f"{card} cannot go there: {self.label(target)} is complete.", (card,), target)
        if card != wanted:
            return Refusal(f"{card} cannot go there: {self.label(target)} needs {wanted}.", (card,), target)
        return None

    def perform(self, state: State, move: Move) -> tuple[State, list[Event]]:
        if move.action:
            return _draw(self, state)
        card = state[move.source][-1]
        after = state.with_top_moved(move.source, move.target)
        if move.target in RING:
            place = f"on {state.top(move.target)}"
        else:
            place = "in the Equator" if move.target in EQUATOR else f"on {self.label(move.target)}"
        events = [Event("move", f"{self.does(PLAYER, 'put')} {card} {place}.", (card,), move.source, move.target)]
        if move.source == "waste" and second_phase(after):
            events.append(Event("news", "Second phase: building is over. Now send the cards home."))
        return after, events

    def judge(self, state: State) -> Outcome | None:
        if second_phase(state):
            if any(_moves_home(state)):
                return None
            if left := sum(len(state[name]) for name in (*RING, *EQUATOR)):
                return Outcome((), (PLAYER,), f"No card can go to a foundation, with {count(left, 'card')} left.")
            return Outcome((PLAYER,), (), "All 104 cards are on the foundations.")
        if free_cells(state) or _something_fits(state):
            return None
        return Outcome((), (PLAYER,), "The Equator is full, and no card that is left fits a pile.")

    def candidates(self, state: State) -> Iterator[Move]:
        if second_phase(state):
            yield from _moves_home(state)
            return
        yield DRAW
        for source in ("waste", *EQUATOR):
            if card := state.top(source):
                for target in piles_for(state, card):
                    yield Move(source=source, target=target)
        if state["waste"]:
            for cell in free_cells(state):
                yield Move(source="waste", target=cell)


def _forbid_building(card: Card, top: Card | None, pile: str) -> Refusal | None:
    if top is None:
        return Refusal("An empty Zodiac pile takes no card.", (card,), pile)
    if neighbours(card, top):
        return None
    if card.suit is not top.suit:
        return Refusal(f"Piles are built in suit: {card} is not a {top.suit.singular} like {top}.", (card, top), pile)
    takes = listed((Card(rank, top.suit) for rank in (top.rank - 1, top.rank + 1) if ACE <= rank <= KING), "or")
    rule = "King and ace are not neighbours" if {card.rank, top.rank} == {ACE, KING} else "Build one rank up or down"
    return Refusal(f"{rule}: {top} takes {takes}, not {card}.", (card, top), pile)


def _draw(rules: Rules[State], state: State) -> tuple[State, list[Event]]:
    if card := state.top("stock"):
        drawn = Event("move", f"{rules.does(PLAYER, 'draw')} {card}.", (card,), "stock", "waste")
        return state.with_top_moved("stock", "waste"), [drawn]
    said = f"{rules.does(PLAYER, 'turn')} the waste over as the new stock."
    turned = Event("move", said, (UNSEEN,), "waste", "stock")
    return state.with_piles({"stock": state["waste"][::-1], "waste": ()}), [turned]


def _moves_home(state: State) -> Iterator[Move]:
    for source in (*EQUATOR, *RING):
        if card := state.top(source):
            for target in homes_for(state, card):
                yield Move(source=source, target=target)


def wanted_cards(state: State) -> frozenset[Card]:
    """The cards that would fit a Zodiac pile."""
    return _wanted(tuple(pile[-1] for name in RING if (pile := state.piles[name])))


def _something_fits(state: State) -> bool:
    wanted = wanted_cards(state)
    return not all(wanted.isdisjoint(state[name]) for name in ("stock", "waste", *EQUATOR))


@lru_cache(maxsize=4)
def _wanted(tops: Pile) -> frozenset[Card]:
    """The cards that fit these top cards. It is cached, since most moves are draws that leave the ring as it is."""
    near = ((Card(top.rank + step, top.suit), top) for top in tops for step in (-1, 1))
    return frozenset(card for card, top in near if neighbours(card, top))
