"""How hints are shown at the table, and played."""

from random import Random

import pytest

from cardtui.engine import Match, Record
from cardtui.games import find
from tests.games.conformance import play_at_random, reshuffled
from tests.games.zodiac.positions import blockers
from tests.ui.table.positions import GAMES, kings, machiavelli, zodiac_ending

REBUILD = machiavelli("5H QS QD 2C", "3H 4H 5H 6H 7H", "9C TC JC QC")
SPLIT = machiavelli("5H 2C", "3H 4H 5H 6H 7H")
BORROW = machiavelli("QS QD 2C", "9C TC JC QC")


def mid_game(game):
    rules, rng = find(game).rules(), Random(1)
    match = Match.dealt(rules, 4)
    while match.at < 8 or match.state.turn != 1:
        play_at_random(match, rng)
    return match


def opened(match):
    return {"game": match.rules.name, "record": Record.of(match).to_json()}


@pytest.mark.parametrize("game", GAMES[:3])
def test_a_hint_shows_the_coachs_move_and_reason_and_again_plays_it(start_app, game):
    match = mid_game(game)
    advice = find(game).coach(match.rules).hint(match.view(), match.rng())
    player = start_app(**opened(match))
    assert "►" not in player.text
    player.press("H " * (len(advice.teasers) + 1))
    assert advice.reason in player.status and player.match.at == match.at
    assert "►" in player.text or advice.moves[0].action in ("ready", "take")
    assert player.press("H").match.moves[match.at] == advice.moves[0]


def test_a_hint_lights_the_card_and_its_place(start_app):
    player = start_app(**zodiac_ending(zodiac1="KS QS"), colours=0).press("H")
    for pile, sign in (("zodiac1", "►"), ("upS", "▼")):
        card = player.slot(pile).box
        assert sign in player.within(card._replace(x=card.x - 1, w=card.w + 1))
    assert "►" not in player.press("escape").text


def test_a_hint_leaves_the_count_of_a_pile_readable(start_app):
    player = start_app(**kings()).press("H")
    assert "48" in player.within(player.slot("deck").box)


def test_a_hint_is_forgotten_when_another_move_is_made(start_app):
    player = start_app(**kings(reserve1="9S", reserve2="5H", king4="KS 9H 9D")).press("H 2 2")
    assert player.moves == ["reserve2 > king2"] and "►" not in player.text
    assert len(player.press("H").moves) == 1


def test_a_hint_to_draw_turns_cards_until_the_one_that_is_wanted(start_table):
    player = start_table(**zodiac_ending(zodiac1="KS", stock="QS 9S TS JS", **blockers(8))).press("H H H")
    assert player.moves == ["draw"] * 4
    assert player.press("u").moves == []


def test_machiavelli_hints_come_in_steps_how_many_the_idea_which_and_how(start_table):
    player = start_table(**REBUILD)
    advice = find("machiavelli").coach(player.match.rules).hint(player.match.view(), player.match.rng())
    assert "3 cards" in player.press("H").status and "Q♠" not in player.status
    assert "split the run 3♥-7♥" in player.press("H").status and "borrow from the end of the run 9♣-Q♣" in player.status
    assert player.cursor.pile in ("meld1", "meld2")
    player.press("H")
    assert all(card in player.status for card in ("5♥", "Q♠", "Q♦"))
    assert not player.press("H").moves
    for number, step in enumerate(advice.steps, 1):
        assert f"Step {number} of 3. {step.text}" in player.status
        assert player.press("H").match.moves == list(advice.moves[: 2 * number])
    assert player.pile("hand1") == "2C" and "Step 3 of 3: end the turn" in player.status
    assert player.press("u").match.moves == list(advice.moves[:2])


def test_a_machiavelli_hint_works_in_mid_turn_on_a_broken_table(start_table):
    player = start_table(**REBUILD).by_keys("hand1 2C > meld1")
    for _ in range(15):
        if "end" not in player.moves:
            player.press("H")
    assert "end" in player.moves and player.pile("hand1").split()[0] == "2C"


def test_a_split_is_hinted_as_the_one_drop_that_makes_it(start_table):
    player = start_table(**SPLIT).press("H H H H")
    assert "Step 1 of 2. Split a run: drop 5♥" in player.status and player.cursor.pile == "hand1"
    assert player.press("enter").cursor.pile == "meld1"
    (key,) = (key for (pile, _), key in player.presenter.selection.numbered.items() if pile == "meld1")
    assert "Step 2 of 2" in player.press(key).status
    assert player.pile("meld2") == "5H 6H 7H"


@pytest.mark.parametrize(
    ("position", "first", "rest", "second"),
    [
        (SPLIT, "meld1 6H 7H > new", "lay 5♥ from your hand onto 6♥ 7♥", "hand1 5H > meld2"),
        (BORROW, "meld1 QC > new", "lay Q♠ Q♦ onto Q♣", "hand1 QD QS > meld2"),
        (BORROW, "hand1 QS QD > new", "move Q♣ from 9♣ 10♣ J♣ Q♣ onto Q♠ Q♦", "meld1 QC > meld2"),
    ],
)
def test_a_step_that_is_made_in_two_drops_leads_on_to_the_next(start_table, position, first, rest, second):
    player = start_table(**position).press("H H H H")
    assert f"Step 1 of 2: {rest}." in player.by_mouse(first).status
    assert "Step 2 of 2" in player.by_mouse(second).status


def test_another_move_ends_a_hint_that_has_steps(start_table):
    player = start_table(**BORROW).press("H H H H").by_mouse("meld1 9C > new")
    assert not player.controller.hints.advice


@pytest.mark.parametrize("game", GAMES)
def test_neither_screen_nor_hint_changes_when_unseen_cards_are_reshuffled(start_app, game):
    match = mid_game(game)
    states = match.state, reshuffled(match.rules, match.state, 1, Random(2))
    assert states[0] != states[1]
    screens = []
    for state in states:
        player = start_app(**opened(Match(match.rules, state, 4)))
        keys = ["c", "escape", "tab", "right", "tab", "up", "1", "down", "left", "escape", "H"]
        screens.append([player.rows, *(player.press(key).rows for key in keys)])
    assert screens[0] == screens[1]


@pytest.mark.parametrize("game", ["zodiac", "shithead", "machiavelli", "klondike", "spider", "freecell", "golf"])
def test_the_cursor_goes_to_each_hinted_card(start_table, game):
    player, seen = start_table(game, deal=4), 0
    for _ in range(14):
        move = player.press("H").controller.hints.move
        if move and move.source:
            seen += 1
            assert player.cursor == player.presenter.shown.moved_by(move)[0]
    assert seen


def test_picking_up_the_hinted_card_offers_the_hinted_place(start_table):
    player = start_table("spider", deal=4).press("H")
    move = player.controller.hints.move
    assert player.press("enter").cursor.pile == move.target and player.press("enter").match.moves[0] == move
