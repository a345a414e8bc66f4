"""Random patience files that are valid, and positions near their ends."""

from random import Random

from cardtui.engine import Card, Suit
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_position
from cardtui.games.patience_files import own_game


def random_file(seed):
    rng = Random(seed)
    decks, goal, count = (
        rng.choice((1, 1, 1, 2)),
        rng.choice(("foundations", "foundations", "runs")),
        rng.randint(1, 13),
    )
    cells = rng.choice((0, 0, 1, 2, 4, 8))
    data = {"decks": decks, "goal": goal, "cells": {"count": cells, "filled": rng.randint(0, cells)}}
    left = 52 * decks - data["cells"]["filled"]
    if goal == "foundations" and (start := rng.choice((None, "aces", "dealt"))):
        data["foundations"] = {"start": start}
        left -= 4 * decks if start == "aces" else 1
    if rng.random() < 0.3:
        data["reserve"] = {"cards": rng.randint(1, 13)}
        left -= data["reserve"]["cards"]
    waste = {"draw": rng.choice((1, 2, 3, 5)), "passes": rng.choice((1, 2, 3, "unlimited"))}
    if stock := rng.choice((None, {"to": "columns"}, waste, waste)):
        data["stock"] = stock
        left -= rng.randint(1, left - 5)
    ups, downs, share_face_down = [0] * count, [0] * count, rng.choice((0, 0, 0.3))
    for _ in range(left):
        (downs if rng.random() < share_face_down else ups)[rng.randrange(count)] += 1
    data["columns"] = {
        "count": count,
        "face-up": ups,
        "face-down": downs,
        "build": rng.choice(("suit", "any") if goal == "runs" else ("alternate", "suit", "any")),
        "lift": rng.choice(("top", "run", "cells", "suit-run", "any")),
        "empty": rng.choice(("any", "king", "none")),
        "kings-under": rng.random() < 0.2,
    }
    return data


def random_game(seed):
    return own_game("random", random_file(seed), "Random")


def near_the_end(rules, seed):
    """A position with so few cards out of order that every position after it can be tried."""
    rng, piles, patience = Random(seed), rules.piles, rules.patience
    base = rng.randint(1, 13) if patience.wraps else 1
    typed, loose = {name: [] for name in rules.pile_names()}, []
    for name in piles.foundations:
        cards = [Card((base + n - 1) % 13 + 1, piles.foundations.suit_of(name)) for n in range(13)]
        out = rng.choice((0, 0, 0, 1, 3) if patience.decks == 2 else (0, 1, 2, 4))
        typed[name], loose = cards[: 13 - out], loose + cards[13 - out :]
    if not piles.foundations:
        *finished, last = [[Card(rank, suit) for rank in range(13, 0, -1)] for suit in [*Suit] * patience.decks]
        typed["home"], typed["column1"], loose = [card for run in finished for card in run], last[:7], last[7:]
    places = [*piles.columns[:3] * 2, *piles.downs[:2], *piles.cells[:2], *piles.under_the_reserve, *piles.stock]
    rng.shuffle(loose)
    for card in loose:
        name = rng.choice([name for name in (*places, *piles.waste) if not (name in piles.cells and typed[name])])
        typed[name].append(card)
    return read_position(rules, {"piles": {name: codes(cards) for name, cards in typed.items()}, "base": base})


def reachable(rules, start, most=150):
    """Every position that the rules can reach, or None if there are more than `most`."""
    piles, met, waiting = rules.piles, {}, [start]
    while waiting:
        state = waiting.pop()
        columns = [(state[name.replace("column", "down")], state[name]) for name in piles.columns]
        is_in_order = state["stock"] and not piles.waste
        key = (
            tuple(columns if is_in_order else sorted(columns)),
            *(tuple(sorted(state[name] for name in kind)) for kind in (piles.cells, piles.homes)),
            *(state[name] for name in ("stock", "waste", "reserve", "downR")),
            state.redeals if rules.passes else 0,
        )
        if key not in met:
            if len(met) == most:
                return None
            met[key] = state
            waiting += [rules.perform(state, move)[0] for move in rules.candidates(state)]
    return list(met.values())
