"""Positions and ways of playing that Zodiac's tests share."""

from collections import Counter
from random import Random

from cardtui.engine import Match, Suit, pack, parse_cards
from cardtui.engine.cards import codes
from cardtui.engine.positions import read_position
from cardtui.games.zodiac import GAME
from cardtui.games.zodiac.rules import DOWN, DRAW, EQUATOR, FOUNDATIONS, RING, UP, ZodiacRules, neighbours

RULES = ZodiacRules()
COACH = GAME.coach(RULES)


def table(**piles):
    """Return a match from these piles, with every other card in the stock."""
    return Match(RULES, read_position(RULES, {"piles": piles}))


def ending(**piles):
    """Return a match from these piles, with every other card home. Rising foundations are left short first."""
    out = Counter(card for cards in piles.values() for card in parse_cards(cards))
    for name in (*UP, *DOWN):
        if name not in piles:
            home = list(FOUNDATIONS[name])
            while home and out[home[-1]]:
                out[home.pop()] -= 1
            piles[name] = codes(home)
    match = table(**piles)
    assert match.state["stock"] == parse_cards(piles.get("stock", "")), "these cards leave a gap in a foundation"
    return match


def blockers(number):
    """Return Equator cells filled with clubs that have no pile to go on."""
    return {cell: card.code for cell, card in zip(EQUATOR[::-1][:number], pack()[::-1], strict=False)}


def play(match, *moves):
    for move in moves:
        assert match.play(RULES.parse(move) if isinstance(move, str) else move) is None, move
    return match


def played_carelessly(deal):
    """Return a match in which every card that fitted was built."""
    match = Match.dealt(RULES, deal)
    while match.at < 150 and not match.outcome:
        play(match, next((move for move in RULES.legal_moves(match.state) if move.target in RING), DRAW))
    return match


def won(match):
    return bool(match.outcome and match.outcome.winners)


def follow_hints(match):
    """Follow the hints to the end, checking that what each one says is true, and return them."""
    given = []
    while not match.outcome:
        advice = COACH.hint(match.view(), match.rng())
        (move,) = advice.moves
        assert len(advice.reason) <= 136 and advice.reason.endswith("."), advice.reason
        assert "winnable" not in advice.reason
        assert bool(move.action) == bool(advice.until)
        assert not (given and given[-1].until and advice.until), "the card drawn for was not played"
        given.append(advice)
        play(match, move)
        if advice.until:
            assert advice.until[1] and advice.until[1] <= set(match.state["stock"] + match.state["waste"])
            while match.state.top("waste") not in advice.until[1]:
                play(match, move)
    return given


def small_position(seed, mixed=False):
    """Return a match with a crowded Equator that is small enough for brute force. Every third has duplicate cards."""
    rng = Random(seed)
    lacking = {"upS": rng.randint(7, 9), "downS": rng.randint(6, 8)}
    if seed % 3:
        lacking = {name: rng.randint(1, 4) for name in ("upS", "downS", "upH")}
    home = {name: FOUNDATIONS[name][: 13 - number] for name, number in lacking.items()}
    cards = [card for name in lacking for card in FOUNDATIONS[name][len(home[name]) :]]
    rng.shuffle(cards)
    to_come = [cards.pop() for _ in range(min(rng.randint(0, 4), len(cards) - 1))]
    held = [cards.pop() for _ in range(min(rng.randint(0, 3), len(cards) - 1))]
    ring = []
    for card in cards:
        fitting = [pile for pile in ring if neighbours(card, pile[-1]) or (mixed and rng.random() < 0.2)]
        if fitting and rng.random() < 0.5:
            rng.choice(fitting).append(card)
        else:
            ring.append([card])
    piles = {name: codes(pile) for name, pile in zip(RING, ring, strict=False)}
    piles |= {cell: card.code for cell, card in zip(EQUATOR, held, strict=False)}
    blocked = 8 - len(held) - rng.choice((0, 0, 1, 2))
    home[UP[Suit.CLUBS]] = FOUNDATIONS[UP[Suit.CLUBS]][: 13 - blocked]
    split = rng.randint(0, len(to_come))
    piles |= blockers(blocked) | {"stock": codes(to_come[:split]), "waste": codes(to_come[split:])}
    return table(**piles, **{name: codes(home.get(name, whole)) for name, whole in FOUNDATIONS.items()})
