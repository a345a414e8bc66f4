"""Checks, by random play, of what every game must do. A new game needs only `check_game(game, options, deal)`."""

import json
from collections import Counter
from functools import partial
from random import Random

from cardtui.engine import PLAYER, UNSEEN, Match, Move, Record
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position, write_position
from cardtui.games.layout import Play
from cardtui.play.seats import WATCHER, Seat
from cardtui.play.table import Table
from tests.play.contexts import controller_of
from tests.play.manual_scheduler import ManualScheduler


def check_game(game, options, deal, moves=300, closely=10, advice=0, line=()):
    """Play the `line`, and then at random, to the end or for so many moves, and return the match.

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
        if match.at < len(line):
            play_one_of([line[match.at]], match)
        else:
            play_at_random(match, rng)
    check_position(rules, match.state)
    check_views(rules, match.state, rng)
    check_end(match)
    check_history(match)
    check_record(game, match)
    check_every_seat(game, match, closely, rng)
    for number in range(advice):
        check_advice(game, rules, match.states[number * match.at // advice], rng)
    return match


def play_at_random(match, rng):
    """Play one random legal move, and check its notation, its events and that no card is lost."""
    play_one_of(shuffled(match.rules.candidates(match.state), rng), match)


def play_one_of(candidates, match):
    rules, before = match.rules, match.state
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
        known.update(cards_visible_to(PLAYER, rules, state))
    if before.turn != PLAYER:
        # An opponent's cards are shown as they go into the open, even if they go straight on out of sight.
        known.update(card for event in events if not rules.hides(event.target, PLAYER) for card in event.cards)
    secret = set(rules.pack) - known
    for event in events:
        assert event.text.isprintable() and len(event.text) <= 150, event
        assert not secret & set(event.cards), f"{event} carries a hidden card"
        assert not named(secret, event.text), f"{event} names a hidden card"


def check_position(rules, state):
    printed = json.loads(json.dumps(write_position(rules, state)))
    assert read_position(rules, printed) == state, f"a printed position reads back as another: {printed}"


def check_views(rules, state, rng):
    for seat in range(1, rules.seats + 1):
        view = rules.view(state, seat)
        for name, pile in state.piles.items():
            assert len(view[name]) == len(pile), f"the view miscounts {name}"
            if name in rules.hidden_piles(state, seat):
                assert set(view[name]) <= {UNSEEN}, f"seat {seat} can see into {name}"
            else:
                assert view[name] == pile, f"seat {seat} sees {name} wrongly"
        assert rules.view(reshuffled(rules, state, seat, rng), seat) == view, f"seat {seat}'s view tells the order"


def reshuffled(rules, state, seat, rng):
    """Return a position that looks the same to the seat, with the cards that it cannot locate shuffled."""
    loose = Counter(rules.unseen(rules.view(state, seat)))
    piles = {name: list(state[name]) for name in rules.hidden_piles(state, seat)}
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
    """Return a well-formed move that is probably illegal: a near miss, or any cards between any two piles."""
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


def check_every_seat(game, match, closely, rng):
    """Play the match again at a table of people, with a watcher. None may learn of a card that is hidden from them."""
    rules = match.rules
    if rules.seats > 1 and not rules.seat_piles:
        return  # Such a game seats a person in the first seat only.
    people = range(1, rules.seats + 1)
    seats = [Seat(f"P{seat}") for seat in people]
    table = Table(game, Match(rules, match.states[0], match.deal), seats=seats, scheduler=ManualScheduler())
    controllers, heard = [controller_of(table, seat) for seat in (WATCHER, *people)], {}
    for controller in controllers:
        controller.listener = partial(heard.__setitem__, controller.seat)
        controller.resume()
    secrets = {controller.seat: [] for controller in controllers}
    for at, move in enumerate(match.moves):
        before, after = match.states[at : at + 2]
        if at % closely == 0:
            for controller in controllers:
                check_seat(controller, before, rng)
        mover = controllers[before.turn]
        assert mover.play(Play((table.seat_view(mover.seat).own_move(move),))) is None
        assert table.match.state == after, f"{move} is another move from seat {before.turn}"
        for controller in controllers:
            news = heard.pop(controller.seat)
            secrets[controller.seat].append(
                cards_hidden_from(controller.seat, rules, before, after, match.entries[at].events)
            )
            check_news(controller, (*news.own_events, *news.other_events), secrets[controller.seat][-1])
    for controller in controllers:
        for logged, secret in zip(controller.log(), secrets[controller.seat], strict=True):
            assert not named(secret, logged.text), f"seat {controller.seat}'s log names a hidden card: {logged.text}"


def cards_visible_to(seat, rules, state):
    hidden = rules.hidden_piles(state, seat)
    return {card for name, pile in state.piles.items() if name not in hidden for card in pile}


def cards_hidden_from(seat, rules, before, after, events):
    """Return the cards of which the seat saw no copy before the move, during it or after it."""
    shown = (event for event in events if event.kind == "reveal" or not rules.hides(event.target, seat))
    on_the_way = {card for event in shown if event.target for card in event.cards}
    return set(rules.pack) - cards_visible_to(seat, rules, before) - cards_visible_to(seat, rules, after) - on_the_way


def named(cards, text):
    return [card for card in cards if str(card) in text] if text else []


def check_news(controller, events, secret):
    """Check that the events give no hidden card away. In them, seat 1 is the viewer's, unless they only watch."""
    rules, viewer = controller.rules, PLAYER if controller.seated else WATCHER
    for event in events:
        assert not secret & set(event.cards), f"seat {controller.seat}'s news carries a hidden card: {event}"
        assert not named(secret, event.text), f"seat {controller.seat}'s news names a hidden card: {event}"
        # This holds even with so many decks that one of each card lies open.
        unseen_all_the_way = rules.hides(event.source, viewer) and rules.hides(event.target, viewer)
        if event.kind == "move" and event.source.rstrip("0123456789") not in rules.seat_piles and unseen_all_the_way:
            assert set(event.cards) <= {UNSEEN}, f"seat {controller.seat} is told what another has drawn: {event}"


def check_seat(controller, state, rng):
    table, seat, view = controller.table, controller.seat, controller.view()
    rules = table.match.rules
    secret = set(rules.pack) - cards_visible_to(seat, rules, state)
    assert not secret & {card for pile in view.piles.values() for card in pile}, f"seat {seat} sees a hidden card"
    other_table = Table(table.game, Match(rules, reshuffled(rules, state, seat, rng)), seats=table.seats)
    other = controller_of(other_table, seat)
    assert other.view() == view, f"seat {seat}'s view tells the order of hidden cards"
    assert controller.layout.scene(view, 80, 20).areas
    for _ in range(4):
        play = Play((wild_move(controller.rules, view, rng),))
        if refusal := controller.out_of_turn() or table.seat_view(seat).refusal(play.moves):
            assert controller.play(play) == other.play(play) == refusal, (
                f"a refusal to seat {seat} rests on hidden cards"
            )
            # Its words may say which cards would fit, wherever those are; the comparison shows that they tell no more.
            assert not secret & set(refusal.cards) - set(play.moves[0].cards), f"{refusal} points at a hidden card"
    assert table.match.state == state and controller.to_move == (seat == state.turn)


def check_advice(game, rules, state, rng):
    """Check that advice is legal and ignores hidden cards. Each answer comes from a new coach, so none is cached."""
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
