"""Tests of the sentences that the games show at the table."""

from random import Random

import pytest

from cardtui import games
from cardtui.engine import PLAYER, Match
from cardtui.games.text import TableText
from tests.games.conformance import play_at_random
from tests.games.patience.positions import CLASSICS, position


@pytest.mark.parametrize("name", [*CLASSICS, "machiavelli"])
def test_a_move_in_words_reads_like_its_event(name):
    game = games.find(name)
    rules, rng = game.rules(), Random(1)
    match, text, compared = Match.dealt(rules, 4), game.layout(rules).text, 0
    while match.at < 80 and not match.outcome:
        view = match.view()
        for move in rules.legal_moves(view) if view.turn == PLAYER else ():
            if move.cards:
                assert f"You {text.move_in_words(view, move)}." == rules.apply(match.state, move)[1][0].text
                compared += 1
        play_at_random(match, rng)
    assert compared


def test_a_patience_says_which_card_to_build_on():
    match = position("klondike", "9S 8H", "TD", "KS")
    move, rules = match.rules.parse("column1 9S 8H > column2"), match.rules
    assert games.find("klondike").layout(rules).text.move_in_words(match.view(), move) == "put 9♠ 8♥ on 10♦"
    assert TableText(rules).move_in_words(match.view(), move) == "move 9♠ 8♥ to column 2"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("hand1 8S > meld1", "lay 8♠ onto 4♠ 5♠ 6♠ 7♠"),
        ("hand1 8S > new", "lay 8♠ as a new pile"),
        ("meld1 5S 6S 7S > new", "move 5♠ 6♠ 7♠ from 4♠ 5♠ 6♠ 7♠ to a new meld"),
        ("meld1 7S > hand1", "take 7♠ back"),
    ],
)
def test_machiavelli_has_a_verb_for_each_kind_of_step(move, words):
    start = {"piles": {"hand1": "8S 2D", "hand2": "3D", "meld1": "4S 5S 6S 7S"}, "laid": "7S"}
    record = games.read_record({"game": "machiavelli", "options": {"players": 2}, "start": start})
    rules = record.rules
    text = games.find("machiavelli").layout(rules).text
    assert text.move_in_words(rules.view(record.start, PLAYER), rules.parse(move)) == words
