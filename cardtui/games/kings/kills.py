"""Whether, and with which cards, a king can still be killed."""

from cardtui.engine import Card, Pile
from cardtui.games.kings.rules import Kill, link, run


def killing_cards(column: Pile, cards: Pile) -> Pile:
    """Some of these cards, in order, that kill a living king; none if they cannot."""
    failed: set[tuple[Card, Kill | None, int, frozenset[Card]]] = set()

    def search(last: Card, plan: Kill | None, length: int, used: frozenset[Card]) -> Pile:
        """Ranks never rise, so `used` need hold only the cards of the last rank."""
        if (last, plan, length, used) in failed:
            return ()
        steps = []
        for card in cards:
            if card.rank <= last.rank and card not in used and (kill := link(last, card)):
                longer = length + 1 if kill is plan else 2
                if longer == kill.needs:
                    return (card,)
                steps.append((card, kill, longer) if length else (card, None, 1))
        for card, kill, longer in sorted(steps, key=lambda step: -step[2]):
            if rest := search(card, kill, longer, used | {card} if card.rank == last.rank else frozenset([card])):
                return (card, *rest)
        failed.add((last, plan, length, used))
        return ()

    return search(column[-1], *run(column), frozenset())


def cards_short(column: Pile) -> int:
    """How many more cards the column's run needs. A column with no run needs as many as the longest."""
    plan, length = run(column)
    return plan.needs - length if plan else Kill.COLOUR.needs


def can_finish_run(column: Pile, cards: Pile) -> bool:
    """Whether these cards can finish the run that the column ends in, with no change of plan."""
    plan, last = run(column)[0], column[-1]
    if plan is Kill.RANK:
        return sum(card.rank == last.rank for card in cards) >= cards_short(column)
    for _ in range(cards_short(column)):
        followers = [card for card in cards if plan and link(last, card) is plan]
        if not followers:
            return False
        last = max(followers, key=lambda card: card.rank)
    return True
