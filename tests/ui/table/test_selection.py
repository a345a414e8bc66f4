"""Picking up and dropping by keys."""

import pytest

from cardtui.games import find
from cardtui.games.layout import Play
from tests.ui.table.positions import GAMES, SIZES, TRAP, fullest, kings, machiavelli, shithead

RESERVED = kings(reserve1="9S", reserve2="5H", king1="KC QC", king2="KH 3H")


def stops(player):
    return {slot.spot for slot in player.board.scene.slots() if slot.stop}


def test_enter_picks_up_and_drops(start_app):
    player = start_app(**RESERVED).go("reserve1").press("enter")
    assert player.held == "9S" and "9♠" in player.status
    player.go("king3").press("enter")
    assert player.moves == ["reserve1 > king3"] and not player.held
    assert "9♠ under K♦" in player.status


def test_holding_numbers_the_targets_that_suit_and_tab_goes_round_them(start_app):
    player = start_app(**RESERVED).press("1")
    assert player.numbers == {"king3": "3", "king4": "4"}
    assert [player.press("tab").cursor.pile for _ in range(3)] == ["king3", "king4", "king3"]
    for pile, number in player.numbers.items():
        assert number in player.within(player.slot(pile).box)


def test_the_cursor_goes_to_the_target_that_kills(start_table):
    player = start_table(**kings(reserve1="9S", king4="KS 9H 9D")).press("1")
    assert player.cursor.pile == "king4"
    assert "kill K♠" in player.status


def test_the_status_says_what_a_drop_would_do_or_why_not(start_table):
    player = start_table(**RESERVED).press("1")
    assert "9♠ under K♦" in player.go("king3").status
    assert "9♠ is black but not a club" in player.go("king1").status
    assert "9♠ is higher than 3♥" in player.go("king2").status
    assert not player.moves


@pytest.mark.parametrize("drop", ["enter", "1"])
def test_a_refusal_names_the_cards_and_the_rule_and_the_card_stays_held(start_table, drop):
    player = start_table(**RESERVED).press("1").go("king1").press(drop)
    assert "9♠ is black but not a club" in player.status
    assert player.held == "9S" and not player.moves


@pytest.mark.parametrize("key", ["escape", "backspace"])
def test_a_held_card_is_put_back(start_table, key):
    player = start_table(**RESERVED).press(f"2 {key}")
    assert not player.held and not player.moves and player.cursor.pile == "reserve2"


def test_a_drawn_card_cannot_be_put_back(start_table):
    player = start_table(**kings(deck="9S")).press("d escape")
    assert player.held == "9S" and "must be placed" in player.status
    assert "Place 9♠ first" in player.press("d").status
    assert player.moves == ["draw"]


def test_a_card_that_never_moves_says_so(start_table):
    player = start_table(**RESERVED).go("king1").press("enter")
    assert "never move" in player.status and not player.held


@pytest.mark.parametrize(("key", "said"), [("7", "7"), ("ñ", "nothing"), ("t", "nothing"), ("U", "nothing to redo")])
def test_a_key_with_no_use_is_answered(start_table, key, said):
    player = start_table(**RESERVED).press(key)
    assert said in player.status and not player.moves


def test_the_cursor_goes_to_the_neighbour_in_the_direction_pressed(start_table):
    for keys in ("right down left up", "l j h k"):
        player = start_table(**kings())
        assert [player.press(key).cursor.pile for key in keys.split()] == ["drawn", "reserve2", "reserve1", "deck"]


@pytest.mark.parametrize("game", GAMES)
def test_tab_goes_round_the_areas_and_back(start_table, game):
    player = start_table(game, deal=4)
    start, seen = player.press("tab").cursor, []
    while player.press("tab").cursor != start:
        seen.append(player.cursor)
        assert len(seen) < 10
    assert len(seen) >= 2
    assert [player.press("shift+tab").cursor for _ in seen] == seen[::-1]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("full", [False, True], ids=["dealt", "fullest"])
@pytest.mark.parametrize("game", GAMES)
def test_arrows_reach_every_stop_and_come_back(start_table, game, full, size):
    player = start_table(**fullest(game) if full else {"game": game, "deal": 4}, size=size)
    start, routes = player.cursor.spot, player.routes()
    assert set(routes) == stops(player)
    farthest = max(routes, key=lambda spot: len(routes[spot]))
    assert player.press(" ".join(routes[farthest])).cursor.spot == farthest
    assert start in player.routes()


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    "position",
    [RESERVED, TRAP, shithead("4C 9H"), machiavelli("7H 2S", "4H 5H 6H", "7S 7C 7D", "9C TC JC")],
    ids=GAMES,
)
def test_arrows_reach_every_pile_while_a_card_is_held(start_table, position, size):
    player = start_table(**position, size=size)
    player.go(next(iter(player.numbers))).press("enter")
    assert player.held
    assert {pile for pile, _ in player.routes()} == {pile for pile, _ in stops(player)}


def alike(move):
    """The move's source and target, without the number of a free cell, since all free cells are alike."""
    return move.source, move.target.rstrip("12345678") if move.target.startswith(
        ("reserve", "equator")
    ) else move.target


@pytest.mark.parametrize(("game", "deal", "steps"), [("kings", 3, 60), ("zodiac", 4, 40), ("zodiac", None, 25)])
def test_any_move_of_a_patience_takes_two_keys_at_most(start_table, game, deal, steps):
    settings = "winnable = false\nauto-home = false\n"
    if deal:
        player = start_table(game, deal=deal, settings=settings)
    else:
        tutorial = find(game).tutorial()
        record = {**tutorial.record, "moves": [step.moves[0] for step in tutorial.steps[:9]]}
        player = start_table(game, record=record, settings=settings)
    match, tried = player.match, 0
    player.info.assisted = True
    for step in range(steps):
        legal = match.rules.legal_moves(match.state)
        for move in {alike(move): move for move in legal if not move.action}.values():
            at = match.at
            if not player.held:
                player.press(player.numbers[move.source])
            if match.at == at:
                keys = player.numbers.items()
                player.press(next(key for pile, key in keys if alike(move._replace(target=pile)) == alike(move)))
            assert match.at == at + 1 and alike(match.moves[-1]) == alike(move)
            player.press("u")
            tried += 1
        if not legal:
            break
        move = legal[step % len(legal)]
        player.by_keys(move) if move.action else player.presenter.play(Play((move,)))
        player.settle()
        if match.outcome:
            break
    assert tried >= 20


def test_undo_and_redo_go_the_whole_way_and_say_what_they_did(start_table):
    player = start_table(**kings(deck="5H 9S")).press("d 3 d 5")
    played = player.moves
    assert "5♥" in player.press("u").status
    assert player.press("u u u").moves == []
    assert "nothing to undo" in player.press("u").status
    assert player.press("U U U U").moves == played


@pytest.mark.parametrize(("typed", "card"), [("7h", "7H"), ("10s", "TS"), ("ts", "TS"), ("QD", "QD"), ("5h", "5H")])
def test_a_card_is_found_by_its_name(start_table, typed, card):
    player = start_table(**machiavelli("2S 7H TS QD", "4H 5H 6H")).type("/" + typed)
    assert player.cursor.card.code == card and not player.moves


def test_finding_again_goes_on_to_the_twin(start_table):
    player = start_table(**machiavelli("2S 5H", "4H 5H 6H"))
    assert [player.type("/5h").cursor.pile for _ in range(3)] == ["hand1", "meld1", "hand1"]


def test_finding_a_card_that_is_not_there_or_giving_up(start_table):
    player = start_table(**machiavelli("2S 5H"))
    assert "No 9♦" in player.type("/9d").status
    player.press("/ e escape")
    assert not player.moves and "Find" not in player.status
