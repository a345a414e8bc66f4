"""Each further patience is won on the screen, and the spreads are played with one key or click for a card."""

import pytest

from tests.games.patience.positions import FURTHER, won_match

SETTINGS = "auto-home = false\nwinnable = false\nanimation = false"


def by_pile_keys(player, move):
    """Press the keys that the table shows for the two piles, and the number of cards if it asks."""
    if move.action:
        return player.press("d")
    gestures, before = player.controller.layout.gestures, player.match.at
    if player.match.rules.piles.columns:
        keys = gestures.keys.of
    else:
        keys = {pile: key for key, pile in gestures.keys(player.match.view()).items()}
    player.press(keys[move.source])
    return player if player.match.at > before else player.press(keys[move.target])


def is_plain(rules, state, move):
    """Whether two keys can mean only this move."""
    same_piles = [other for other in rules.candidates(state) if other[1::2] == move[1::2]]
    return same_piles == [move] and move.target[-1:] != "2"


@pytest.mark.parametrize("name", FURTHER)
def test_it_is_won_on_the_screen_by_keys_and_mouse_in_turn(start_table, start_app, name):
    """The whole app is slow to drive, so it takes over for the last moves."""
    won = won_match(name)
    rules, line = won.rules, won.moves
    player, is_drawn = start_table(name, deal=won.deal, settings=SETTINGS), False
    for number, move in enumerate(line):
        if player.match.outcome:
            break
        if not is_drawn and (number == len(line) - 3 or finishes_within(player, line[number : number + 3])):
            player.leave()
            player, is_drawn = start_app(name), True
        if number % 2 or not is_plain(rules, player.match.state, move):
            player.by_mouse(move)
        else:
            by_pile_keys(player, move)
        assert player.match.moves[number : number + 1] == [move], player.status
    assert is_drawn and player.match.outcome.winners and "You won" in player.text
    assert player.results(name) == [("won", False)]


def finishes_within(player, moves):
    rules, state = player.match.rules, player.match.state
    for move in moves:
        state = rules.apply(state, move)[0]
    return bool(state.outcome or player.controller.layout.finishing_moves(rules.view(state, 1)))


def pyramid(**piles):
    places = {"place22": "KS", "place23": "5H", "place24": "8S", "place25": "9C", "place17": "2D"}
    return {"game": "pyramid", "record": {"start": {"piles": places | piles}}}


def test_one_key_or_click_removes_a_king_and_two_make_a_pair(start_table):
    by_keys, by_clicks = start_table(**pyramid()), start_table(**pyramid(), home="other")
    assert by_keys.press("1").moves == ["place22 KS > home"]
    assert len(by_keys.press("2").moves) == 1 and by_keys.press("3").moves[1:] == ["place23 5H > place24"]
    for place in ("place22", "place23", "place24"):
        by_clicks.click(by_clicks.at(place))
    assert by_clicks.moves == by_keys.moves


def test_a_wrong_second_key_is_answered_with_the_rule_and_puts_the_card_back(start_table):
    player = start_table(**pyramid()).press("2 4")
    assert "5♥ and 9♣ make 14, not 13" in player.status and not player.held
    assert "2♦ is not free: 5♥ and 8♠ must go first." in player.click(player.at("place17")).status


def test_the_waste_has_the_key_8_and_a_freed_card_that_of_the_one_that_lay_on_it(start_table):
    player = start_table(**pyramid(waste="JC")).press("2 3 8 2")
    assert player.moves == ["place23 5H > place24", "waste JC > place17"]


def test_one_key_or_click_plays_a_card_in_tripeaks(start_table):
    piles = {"place19": "6S", "place28": "7D", "place24": "KC", "waste": "5H"}
    player = start_table("tripeaks", record={"start": {"piles": piles}})
    assert "K♣ cannot go on 5♥" in player.press("6").status
    assert player.press("1").click(player.at("place28")).moves == ["place19 6S > waste", "place28 7D > waste"]


def test_freecell_can_have_another_number_of_cells(start_app):
    player = start_app("freecell", deal=1, options={"cells": 6}, settings=SETTINGS).press("1 o")
    assert "6 cells" in player.header and player.moves == ["column1 6S > cell6"]
