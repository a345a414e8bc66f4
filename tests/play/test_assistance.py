"""What makes a game assisted, and the warning that comes first."""

import pytest

from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, kings, resume_at, shithead


@pytest.mark.parametrize(
    ("position", "moves", "action"),
    [
        (kings(), [], "hint"),
        (kings(), ["draw"], "undo"),
        (KINGS_TO_LOSE, ["draw"], "undo"),
        (shithead("9H", deck="4C"), ["hand1 9H > pile"], "undo"),
    ],
    ids=["a hint", "undoing a draw", "undoing a loss", "undoing past a card drawn to the hand"],
)
def test_the_player_is_warned_before_a_game_becomes_assisted(start, position, moves, action):
    client = resume_at(start, position).play(*moves)
    before, hints = client.moves, client.controller.hints
    client.do(action)
    assert "makes this game assisted" in client.said and f"Press {{{action}}} again" in client.said
    assert "assisted" not in client.caption and client.moves == before and not hints.advice
    assert "assisted" in client.do(action).caption
    assert hints.advice if action == "hint" else not client.moves


def test_the_warning_lapses_with_any_other_action_and_comes_only_the_first_time(start):
    client = start("kings", deal=4).do("hint redo hint")
    assert "assisted" not in client.caption
    client.do("hint").leave()
    assert "assisted" in start("kings").caption
    assert "assisted" in start("kings", deal=5).do("hint").caption


@pytest.mark.parametrize(
    ("game", "moves", "actions"),
    [
        ("kings", ["draw", "drawn > reserve1"], "undo"),
        ("zodiac", ["draw", "draw"], "undo undo"),
        ("machiavelli", ["hand1 {card} > new"], "undo"),
        ("machiavelli", ["hand1 {card} > new"], "undo-turn"),
    ],
)
def test_an_undo_that_shows_nothing_new_is_no_assistance(start, game, moves, actions):
    client = start(game, deal=4)
    card = client.pile("hand1").split()[0] if game == "machiavelli" else ""
    client.play(*(move.format(card=card) for move in moves)).do(actions)
    assert "assisted" not in client.caption + client.said and client.match.at < len(client.match.entries)


def test_an_assisted_win_counts_apart_and_earns_nothing(start):
    client = resume_at(start, KINGS_TO_WIN).play("draw").do("hint hint hint")
    assert "You won" in client.result and "Renegade" not in client.result
    assert client.results("kings") == [("won", True)] and not client.store.earned("kings")
