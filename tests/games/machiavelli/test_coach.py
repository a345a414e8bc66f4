import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardtui.engine import Match, parse_cards
from cardtui.games.machiavelli import GAME
from tests.games.machiavelli.tables import hint, play, table, turn

SPLIT = ("5H KC", "3H 4H 5H 6H 7H")


def test_a_hint_comes_in_steps():
    advice = hint(table(*SPLIT))
    assert advice.teasers == (
        ("You can lay 1 card.", ()),
        ("The idea: split the run 3♥-7♥ with a twin.", ()),
        ("You can lay 5♥ from your hand, rebuilding 1 meld.", parse_cards("5H")),
    )
    assert advice.teased_piles == ((), ("meld1",))
    assert advice.reason == (
        "Lay 5♥ from your hand in 2 moves, rebuilding 1 meld: no turn lays more. "
        "The idea: split the run 3♥-7♥ with a twin."
    )


def test_a_turn_that_rebuilds_nothing_has_no_idea_to_tell():
    advice = hint(table("6H KC", "3H 4H 5H"))
    assert [text for text, _ in advice.teasers] == ["You can lay 1 card.", "You can lay 6♥, breaking no meld."]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["hand1 6H > meld1"], "No more cards can be laid: end the turn."),
        (["hand1 6H KC > meld1"], "Mend the table in 1 move, and take back K♣: no more cards can be laid."),
    ],
)
def test_with_nothing_left_to_lay_there_are_no_teasers(moves, reason):
    advice = hint(play(table("6H KC", "3H 4H 5H"), *moves))
    assert (advice.reason, advice.teasers) == (reason, ())


@pytest.mark.parametrize(
    ("position", "laid"),
    [
        (("9S 9H 9D 6H 7H KC", "3H 4H 5H"), [5, 5, 5]),
        (SPLIT, [0, 1, 1]),
        (("QS QD 2C", "9C TC JC QC"), [0, 2, 2]),
        (("QS 2C", "9C TC JC QC", "9D TD JD QD"), [0, 1, 1]),
        (("5S 5H 5D KC", "6S 6H 6D", "7S 7H 7D"), [3, 3, 3]),
        (("5S KC", "6S 6H 6D", "7S 7H 7D", "8S 8H 8D"), [0, 0, 1]),
    ],
)
def test_what_easy_normal_and_hard_can_see(position, laid):
    def lays(level):
        match = table(*position)
        return len(play(match, *turn(match, level)).states[-2].laid)

    assert [lays(level) for level in ("easy", "normal", "hard")] == laid


def test_the_expert_holds_back_until_it_can_go_out():
    assert list(map(str, turn(table("6H KC", "3H 4H 5H"), "expert"))) == ["end"]
    match = table("5H", "3H 4H 5H 6H 7H")
    assert play(match, *turn(match, "expert")).state.out == (1,)


def test_the_expert_lays_what_it_can_when_the_reserve_runs_out():
    match = table("6H KC", "3H 4H 5H", rest="hand2")
    assert play(match, *turn(match, "expert")).state["hand1"] == parse_cards("KC")


def test_a_table_of_experts_grows():
    match = Match.dealt(GAME.rules(), 3)
    for _ in range(48):
        play(match, *turn(match, "expert"))
    assert not match.state.out
    assert sum(map(len, match.state.melds.values())) >= 18


@pytest.mark.parametrize("level", GAME.levels)
def test_every_level_takes_over_a_broken_table(level):
    match = play(table(*SPLIT), "meld1 5H > new", "hand1 KC > meld1")
    assert play(match, *turn(match, level)).state.turn == 2


@pytest.mark.parametrize("options", [{}, {"preset": "italian"}, {"players": 4, "decks": 2, "hand": 3}], ids=str)
def test_the_four_levels_finish_a_game(options):
    match = Match.dealt(GAME.rules(options), 2)
    while not match.outcome:
        assert play(match, *turn(match, GAME.levels[match.state.turn - 1])).at < 2000
    assert all(len(event.text) < 120 for entry in match.entries for event in entry.events)


def test_advice_is_the_same_whatever_is_unseen_and_on_any_thread():
    position = ("5S 9H KC", "6S 6H 6D", "7S 7H 7D", "8S 8H 8D")
    matches = [table(*position, piles={"hand2": other}) for other in ("2C 9D", "4S 9S", "KH KS")]
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(hint, matches))) == 1
    for level in GAME.levels:
        assert len({turn(match, level) for match in matches}) == 1


def test_casual_opponents_do_not_load_highs():
    script = (
        "import sys; from cardtui.games.machiavelli import GAME; from cardtui.games.simulation import simulate;"
        "game, = simulate(GAME, GAME.rules(), ['easy', 'normal'] * 2, [1]);"
        "print(bool(game.outcome), 'highspy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True False\n"


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("hand1 7S > meld2", "lay 7♠ from your hand onto 7♥ 7♦ 7♣"),
        ("meld1 7S > meld2", "move 7♠ from 4♠ 5♠ 6♠ 7♠ onto 7♥ 7♦ 7♣"),
        ("meld3 7S > meld2", "move 7♠ from its own pile onto 7♥ 7♦ 7♣"),
        ("meld1 7S > hand1", "take 7♠ back from 4♠ 5♠ 6♠ 7♠"),
        ("hand1 3S > meld1", "lay 3♠ onto 4♠ 5♠ 6♠ 7♠"),
    ],
)
def test_a_step_names_its_source_if_a_twin_could_be_meant(move, words):
    match = table("7S 3S", "4S 5S 6S 7S", "7H 7D 7C", "7S", laid="7S")
    assert GAME.layout(match.rules).text.move_in_words(match.view(), match.rules.parse(move)) == words
