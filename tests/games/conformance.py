"""What every game must do, checked by random play. A new game needs only `check_game(game, options, deal)`."""

import json
from collections import Counter
from random import Random

from cardtui.engine import PLAYER, UNSEEN, Match, Move, Record
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position, write_position


def check_game(game, options, deal, moves=300, closely=10, advice=0):
    """Play at random to the end, or for so many moves, and return the match.

    Every move is checked, every `closely`-th position in depth, and the coach at `advice` positions.
    """
    rules, rng = game.rules(options), Random(deal)
    match = Match.dealt(rules, deal)
    assert match.state == rules.deal(deal), "a deal is not repeatable"
    check_cards(rules, match.state)
    while not match.outcome and match.at < moves:
        if match.at % closely == 0:
            check_position(rules, match.state)
            check_views(rules, match.state, rng)
            check_wild_moves(match, rng)
        play_at_random(match, rng)
    check_position(rules, match.state)
    check_views(rules, match.state, rng)
    check_end(match)
    check_history(match)
    check_record(game, match)
    for number in range(advice):
        check_advice(game, rules, match.states[number * match.at // advice], rng)
    return match


def play_at_random(match, rng):
    rules, before = match.rules, match.state
    candidates = shuffled(rules.candidates(before), rng)
    move = next((move for move in candidates if rules.check(before, move) is None), None)
    assert move, f"no legal move, but the game is not over: {write_position(rules, before)}"
    assert rules.parse(str(move)) == move, f"{move} does not read back"
    assert rules.check(match.view(), move) is None, f"{move} is refused on the view alone"
    piles = dict(before.piles)
    assert match.play(move) is None
    assert before.piles == piles, f"{move} changed the state before it"
    check_cards(rules, match.state)
    check_events(rules, before, match.state, match.entries[-1].events)


def check_cards(rules, state):
    have, whole = Counter(card for pile in state.piles.values() for card in pile), Counter(rules.pack)
    assert have == whole, f"cards lost: {whole - have}; doubled: {have - whole}"
    assert all(isinstance(pile, tuple) for pile in state.piles.values()), "a pile can be changed in place"
    assert 1 <= state.turn <= rules.seats


def check_events(rules, before, after, events):
    """An event may name a card only if the player could see one like it before or after, or it is turned up."""
    known = {UNSEEN, *(card for event in events if event.kind == "reveal" for card in event.cards)}
    for state in (before, after):
        known.update(card for name, pile in state.piles.items() if not rules.hides(name, PLAYER) for card in pile)
    if before.turn != PLAYER:
        # An opponent's cards are shown as they go into the open, even if they go straight on out of sight.
        known.update(card for event in events if not rules.hides(event.target, PLAYER) for card in event.cards)
    secret = set(rules.pack) - known
    for event in events:
        assert event.text.isprintable() and len(event.text) <= 150, event
        assert not secret & set(event.cards), f"{event} carries a hidden card"
        assert not [card for card in secret if str(card) in event.text], f"{event} names a hidden card"


def check_position(rules, state):
    printed = json.loads(json.dumps(write_position(rules, state)))
    assert read_position(rules, printed) == state, f"a printed position reads back as another: {printed}"


def check_views(rules, state, rng):
    for seat in range(1, rules.seats + 1):
        view = rules.view(state, seat)
        for name, pile in state.piles.items():
            assert len(view[name]) == len(pile), f"the view miscounts {name}"
            if rules.hides(name, seat):
                assert set(view[name]) <= {UNSEEN}, f"seat {seat} can see into {name}"
            else:
                assert view[name] == pile, f"seat {seat} sees {name} wrongly"
        assert rules.view(reshuffled(rules, state, seat, rng), seat) == view, f"seat {seat}'s view tells the order"


def reshuffled(rules, state, seat, rng):
    """The same position for all that the seat knows: the cards that it cannot place have changed places."""
    loose = Counter(rules.unseen(rules.view(state, seat)))
    piles = {name: list(pile) for name, pile in state.piles.items() if rules.hides(name, seat)}
    places = []
    for name, pile in piles.items():
        for index, card in enumerate(pile):
            if loose[card]:
                loose[card] -= 1
                places.append((name, index))
    for (name, index), card in zip(places, shuffled([piles[name][index] for name, index in places], rng), strict=True):
        piles[name][index] = card
    return state.with_piles({name: tuple(pile) for name, pile in piles.items()})


def wild_move(rules, state, rng):
    """Anything that parses: a near miss of a sensible move, or any cards from anywhere to anywhere."""
    names = [*state.piles, "nowhere"]
    source = pick(names, rng)
    cards = tuple(pick(pick([state[source] or rules.pack, rules.pack], rng), rng) for _ in range(pick([0, 1, 2], rng)))
    near = pick(list(rules.candidates(state)), rng)
    action = pick([*rules.actions, "dance"], rng)
    moves = [
        Move(action, cards=tuple(pick(rules.pack, rng) for _ in range(rules.actions.get(action, 0)))),
        Move(source=source, cards=cards, target=pick(names, rng)),
        Move(source=source, target=pick(names, rng), place=pick([1, 2, 9], rng)),
        near,
    ]
    if not near.action:
        moves += [near._replace(target=pick(names, rng)), near._replace(source=source), near._replace(cards=cards)]
    return pick(moves, rng)


def check_wild_moves(match, rng, tries=12):
    rules, state, view = match.rules, match.state, match.view()
    for _ in range(tries):
        move, trial = wild_move(rules, state, rng), match.copy()
        refusal = trial.play(move)
        assert rules.check(view, move) == refusal, f"the view and the state disagree about {move}"
        if refusal:
            assert refusal.reason.isprintable() and 0 < len(refusal.reason) <= 150, refusal
            assert (trial.at, trial.states, trial.entries) == (match.at, match.states, match.entries)
        else:
            check_cards(rules, trial.state)
            check_position(rules, trial.state)


def check_end(match):
    if outcome := match.outcome:
        assert outcome.reason and not set(outcome.winners) & set(outcome.losers), outcome
        assert all(1 <= seat <= match.rules.seats for seat in (*outcome.winners, *outcome.losers)), outcome
        assert all(match.rules.check(match.state, move) for move in match.moves), "a move is allowed after the end"


def check_history(match):
    states, moves = list(match.states), match.moves
    for state in reversed(states[:-1]):
        assert match.undo() and match.state == state
    assert not match.undo() and match.moves == []
    for state in states[1:]:
        assert match.redo() and match.state == state
    assert not match.redo() and match.moves == moves


def check_record(game, match):
    data = json.loads(json.dumps(Record.of(match).to_json()))
    again, refused = Record.from_json(data, lambda name: game.rules).replay()
    assert refused is None
    assert (again.states, again.entries) == (match.states, match.entries), "a record replays as another game"
    del data["start"]
    assert Record.from_json(data, lambda name: game.rules).start == match.states[0]


def check_advice(game, rules, state, rng):
    """Each answer comes from a new coach, so that none is merely remembered."""
    views = [rules.view(one, state.turn) for one in (state, reshuffled(rules, state, state.turn, rng))]
    first, second = (game.coach(rules).hint(view, Random(1)) for view in views)
    assert first == second, "the hint depends on unseen cards"
    assert first.reason
    lines = [first.moves]
    for level in game.levels:
        lines += [game.coach(rules).play(view, level, Random(1)) for view in views]
        assert lines[-1] == lines[-2] != (), f"{level} depends on unseen cards, or has no move"
    for line in lines:
        trial = Match(rules, state)
        assert [trial.play(move) for move in line] == [None] * len(line), f"illegal advice: {line}"
