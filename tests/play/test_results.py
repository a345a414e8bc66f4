"""How a finished game is counted, and what its result says."""

import pytest

from cardtui.games import find
from tests.games.patience.positions import opened, up_to
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, SHITHEAD_TO_GO_OUT, kings, resume_at

WINNING_MOVES, WIN = ("draw", "drawn > king1"), [("won", False)]


def test_a_win_is_counted_and_its_achievements_are_announced_once(start):
    client = resume_at(start, KINGS_TO_WIN).play(*WINNING_MOVES)
    assert all(title in client.result for title in ("Renegade", "Triple Ninja", "Clean Kill"))
    assert client.results("kings") == WIN
    client.leave()
    assert "Renegade" not in resume_at(start, KINGS_TO_WIN).play(*WINNING_MOVES).result


def test_going_out_first_is_a_win_at_once_and_its_achievement_is_announced(start):
    client = resume_at(start, SHITHEAD_TO_GO_OUT, wait_seconds=0).play("hand1 9H > pile")
    assert client.results("shithead") == WIN and "Achievement" in client.said
    assert "Achievement" in client.do("skip").result and client.results("shithead") == WIN


def test_a_game_counts_once_whatever_undo_and_resume_do(start):
    resume_at(start, KINGS_TO_WIN).play(*WINNING_MOVES).do("undo redo undo").leave()
    client = start("kings").play("drawn > king1")
    assert "You won" in client.result and client.results("kings") == WIN


def test_a_game_counts_by_how_it_finally_ends(start):
    piles = KINGS_TO_LOSE["record"]["start"]["piles"] | {"king1": "KC 3C 3H", "deck": "9S 3S", "reserve7": ""}
    client = resume_at(start, kings(**piles)).play("draw", "drawn > reserve7", "draw")
    assert client.results("kings") == [("lost", False)]
    assert client.do("undo undo").play("drawn > king1").results("kings") == [("won", True)]


def test_a_game_finished_in_two_terminals_counts_once(start):
    for client in (resume_at(start, KINGS_TO_WIN), start("kings")):
        client.play(*WINNING_MOVES).leave()
    assert start().results("kings") == WIN


def test_an_opened_file_counts_for_nothing(start):
    client = start(**KINGS_TO_WIN).play(*WINNING_MOVES)
    assert "You won" in client.result and client.results("kings") == [] and not client.store.earned("kings")


@pytest.mark.parametrize(
    ("asked", "flags"),
    [
        ({}, ""),
        (
            {"options": {"players": 3}, "level": "easy", "levels": ("hard", "easy")},
            " --set players=3 --level hard,easy",
        ),
        ({"options": find("shithead").rules.presets["pub"]}, " --set preset=pub"),
    ],
)
def test_the_result_has_a_line_to_share_with_the_command_for_the_deal(start, asked, flags):
    client = start("shithead", deal=4, **asked).play_to_the_end()
    [line] = client.controller.results.share_text().lines
    assert line.endswith(f": cardtui shithead --deal 4{flags}") and line in client.result


@pytest.mark.parametrize("game", ["shithead", "machiavelli"])
def test_a_match_keeps_its_tally_and_is_resumed_in_and_between_rounds(start, game):
    client = start(game, deal=4, rounds=2, names=("Fox",), options={"players": 3}).play_to_the_end()
    first = client.match.rules.places(client.match.state)
    assert all(words in client.result for words in (f"You {3 - first[1]}", f"Fox {3 - first[2]}", "Came last: "))
    client.leave()
    client = start(game)
    assert "After round 1 of 2" in client.result
    assert "round 2 of 2" in client.do("new").caption and not client.match.outcome
    form = client.do("new").prompt
    assert "ends a match" in form.warning(form.setup)
    client.leave()
    client = start(game).play_to_the_end()
    second = client.match.rules.places(client.match.state)
    assert "After round 2 of 2" in client.result and f"Fox {6 - first[2] - second[2]}" in client.result
    assert "match" in client.result and len(client.results(game)) == 2
    assert "round 1 of 2" in client.do("new").caption and client.controller.table.seats[1].name == "Fox"


def test_restarting_a_round_keeps_the_tally_and_one_that_is_over_asks_first(start):
    client = start("shithead", deal=4, rounds=3).play_to_the_end()
    assert "leave the tally" in client.do("restart").asked
    client.answer("Keep it").do("new").play("ready").do("restart").answer("Restart it")
    assert "round 2 of 3" in client.caption and len(client.info.rounds.places) == 1 and client.info.assisted


def win(start, seconds, position=KINGS_TO_WIN, moves=WINNING_MOVES, hint=False):
    """Win a game that counts, and return its figures by label."""
    client = resume_at(start, position)
    client.info.seconds = seconds
    if hint:
        client.controller.table.mark_assisted()
    figures = {figure.label: figure[1:] for figure in client.play(*moves).controller.results.result().figures}
    client.leave()
    return figures


def test_a_win_is_compared_with_the_best_of_the_other_wins(start):
    first, slower, faster = win(start, 100), win(start, 200), win(start, 30)
    assert first["Time"][1:] == ("", False) and first["Streak"] == ("1", "", False)
    assert slower["Time"][1:] == (f"best {first['Time'][0]}", False) and slower["Moves"] == ("2", "best 2", False)
    assert faster["Time"][1:] == (f"best {first['Time'][0]}", True) and faster["Streak"] == ("3", "", False)


def test_an_assisted_win_sets_no_best_for_an_unassisted_one_but_goes_on_with_the_streak(start):
    first, assisted, later = win(start, 100), win(start, 10, hint=True), win(start, 50)
    assert assisted["Streak"] == ("2", "", False)
    assert later["Time"][1:] == (f"best {first['Time'][0]}", True)


def test_a_quick_loss_is_no_record(start):
    win(start, 100)
    client = resume_at(start, KINGS_TO_LOSE).play("draw")
    assert "Moves 1 (best 2)." in client.result and "new best" not in client.result


def test_bests_are_those_of_the_same_house_rules(start):
    def klondike(draw):
        return opened("klondike", "KS", "KH", "KD", "KC", options={"draw": draw}, **up_to("Q"))

    bests = [win(start, 60, klondike(draw), ["column1 > homeS"])["Score"][1] for draw in (1, 3, 1)]
    assert bests == ["", "", "best 520"]
