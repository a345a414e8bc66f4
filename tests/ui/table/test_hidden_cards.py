"""No byte that a visitor is sent depends on a card that is hidden from them.

A game is played twice with the same moves and keys. The second time, the cards that the viewer never gets to see are
shuffled among their places, also in the moves that name them.
"""

from dataclasses import replace
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from random import Random

import pytest

from cardtui.engine import UNSEEN, Match, Record
from cardtui.games import find
from cardtui.games.layout import Play
from cardtui.games.rounds import Rounds
from cardtui.play.daily import today
from cardtui.play.game_info import GameInfo
from cardtui.play.seats import WATCHER
from cardtui.play.table import Table, TableChange
from cardtui.server.club.past_games import FinishedGame, SeatResult
from cardtui.server.club.ratings import record_game
from cardtui.ui.table import effects
from tests.server.lobby.fake_server import FakeServer

KEYS = ["right", "tab", "left", "down", "H", "escape", "up", "/", "5", "escape", "s", "L", "escape", "c"]


@pytest.fixture(autouse=True)
def fewer_frames(monkeypatch):
    """Ten frames a second still show each card in flight, and take less time to draw."""
    monkeypatch.setattr(effects, "FRAME", 0.1)


def some_game(game, options, seed, turns, level="normal"):
    rules = game.rules(options)
    match, coach, rng = Match(rules, rules.deal(seed), None if level else seed), game.coach(rules), Random(seed)
    for _ in range(turns):
        for move in coach.play(match.view(), level, rng) if level else match.rules.legal_moves(match.state)[:1]:
            assert not match.play(move)
    return match


def known_to(match, seat):
    """Every card that the seat sees at some time in the game, if only for a moment."""
    views = (match.rules.view(state, seat) for state in match.states)
    shown = {card for view in views for pile in view.piles.values() for card in pile}
    shown |= {card for move in match.moves if not match.rules.hides(move.target, seat) for card in move.cards}
    return shown | {
        card for entry in match.entries for event in entry.events if event.kind == "reveal" for card in event.cards
    }


def reshuffled(match, seat):
    start, known = match.states[0], known_to(match, seat) | {UNSEEN}
    hidden = sorted(set(match.rules.pack) - known)
    swaps = dict(zip(hidden, Random(0).sample(hidden, len(hidden)), strict=True))
    others = [name for name in start.piles if name.startswith("hand") and match.rules.hides(name, seat)]
    assert any(swaps.get(card, card) != card for name in others for card in start[name]), "no hand would change"
    again = Match(match.rules, swapped(start, swaps))
    for move in match.moves:
        assert not again.play(move._replace(cards=tuple(swaps.get(card, card) for card in move.cards)))
    return again


def swapped(state, swaps):
    state = state.with_piles(
        {name: tuple(swaps.get(card, card) for card in pile) for name, pile in state.piles.items()}
    )
    if draws := getattr(state, "draws", None):
        return replace(state, draws={seat: swaps.get(card, card) for seat, card in draws.items()})
    return state


def bytes_sent(start_app, folder, match, seat, size):
    server = FakeServer(start_app.folder / folder / "tables")
    visits = server.table(
        names=("Ann", "Ben", "Cy", "Di")[: match.rules.seats], game=match.rules.name, players=3, hints=True
    )
    room = visits[0].room
    room.code = "BCDFGH"
    room.set_match(match.up_to(0), Rounds())
    viewer = visits[seat - 1] if seat else server.visit("Eve")
    if not seat:
        viewer.room = room
        room.admit_watcher(viewer.visitor)
    player = start_app(home=folder, visit=viewer, size=size, animation=True, wait_seconds=1)
    moves = list(zip((state.turn for state in match.states), match.moves, strict=False))
    # Where all choose at once, the last seat chooses first.
    at_once = sum(bool(match.rules.seats_choosing_at_once(state)) for state in match.states)
    turns = [list(turn) for _, turn in groupby(moves[:at_once], itemgetter(0))]
    for number, (mover, move) in enumerate([*chain(*reversed(turns)), *moves[at_once:]]):
        player.call(partial(room.table.play, mover, Play((move,)))).wait(1)
        assert room.table.match.at + sum(map(len, room.table.early_moves.waiting.values())) == number + 1
        player.press(KEYS[number % len(KEYS)]).call(lambda: server.clock.wait(0)).wait(1)
        player.hover((5 + 13 * number % 70, 3 + 5 * number % 15))
    return player.app.sent


@pytest.mark.parametrize(("seat", "size"), [(2, (120, 40)), (WATCHER, (80, 24))], ids=["a player", "a watcher"])
@pytest.mark.parametrize(("name", "turns"), [("shithead", 10), ("machiavelli", 7), ("hearts", 10)])
def test_reshuffling_the_hidden_cards_changes_no_byte(start_app, name, turns, seat, size):
    match = some_game(find(name), {} if name == "hearts" else {"players": 3}, 3, turns)
    first = bytes_sent(start_app, "first", match, seat, size)
    assert first == bytes_sent(start_app, "second", reshuffled(match, seat), seat, size)


def test_the_comparison_notices_a_card_that_is_seen(start_app):
    match = some_game(find("shithead"), {"players": 3}, 3, 0)
    start = match.states[0]
    own, hidden = start["hand2"][0], start["deck"][0]
    sent = [
        bytes_sent(start_app, str(n), Match(match.rules, each), 2, (80, 24))
        for n, each in enumerate((start, swapped(start, {own: hidden, hidden: own})))
    ]
    assert sent[0] != sent[1]


def club_bytes(start_app, folder, match, prepare, keys):
    """What Eve is sent who presses these keys in the menu, once `prepare` has given Ann's game to the club."""
    server = FakeServer(start_app.folder / folder / "tables")
    ann, eve = server.member("Ann"), server.member("Eve")
    later_moves = prepare(server, ann, match) or ()
    player = start_app(home=folder, visit=eve, animation=True, wait_seconds=1).press(keys)
    for play in later_moves:
        player.call(play).wait(1)
    return player.app.sent, player.header


def solo_table(server, ann, match, **info):
    table = Table(find(match.rules.name), match, GameInfo(id="game", **info), scheduler=server.clock)
    ann.solo.follow(table)
    return table


def watched(server, ann, match):
    table = solo_table(server, ann, match.up_to(0), level="normal" if match.rules.seats > 1 else "")
    ann.solo.allow_watching(True)

    def play(move):
        table.match.play(move)
        table._changed(TableChange("moved", 1, table.match.at - 1, table.match.at))

    return [partial(play, move) for move in match.moves]


def kept_as_a_past_game(server, ann, match):
    seats = [SeatResult("", name, "", 1, False, "") for name in ("Ann", "Ben")]
    game = FinishedGame("game", match.rules.name, 1e9, 60, False, True, seats, Record.of(match).to_json())
    server.club.write(partial(record_game, game, 10))


def on_the_board(server, ann, match):
    """Ann gives her try up by beginning another. Eve has not tried the deal."""
    solo_table(server, ann, match, daily=today())
    ann.solo.table.info.id = "second try"
    ann.solo.follow(None)


def with_other_cards(match, *piles):
    """The same moves, with the cards shuffled that lie in these piles to the end."""
    hidden = [card for pile in piles for card in match.state[pile] if card in match.states[0][pile]]
    again = Match(match.rules, swapped(match.states[0], dict(zip(hidden, reversed(hidden), strict=True))), 77)
    assert again.state != match.states[0] and not any(map(again.play, match.moves))
    return again


@pytest.mark.parametrize(
    ("name", "turns", "piles", "prepare", "keys", "title"),
    [
        ("kings", 6, ["deck"], watched, "W enter", "Ann's game"),
        ("shithead", 5, ["deck", "down1", "hand1", "hand2"], watched, "W enter", "Ann's game"),
        ("shithead", 5, ["deck"], kept_as_a_past_game, "S shift+tab enter right right end left", "review"),
        ("kings", 6, None, on_the_board, "B enter t t", "Daily board"),
    ],
    ids=["watching a patience", "watching a game with hands", "a replay", "the daily board"],
)
def test_the_club_sends_no_byte_that_depends_on_a_hidden_card(start_app, name, turns, piles, prepare, keys, title):
    match = some_game(find(name), {}, 3, turns, "normal" if name == "shithead" else "")
    # Before Eve has finished her own try, every card of Ann's is hidden.
    other = with_other_cards(match, *piles) if piles else some_game(find(name), {}, 4, turns, "")
    sent = [club_bytes(start_app, str(n), each, prepare, keys) for n, each in enumerate((match, other))]
    assert sent[0] == sent[1] and title in sent[0][1]
