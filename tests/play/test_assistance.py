"""What makes a game assisted, and the question that comes first if a streak is at stake."""

import pytest

from cardtui.engine import Record
from cardtui.games import find
from cardtui.store.saves import Save
from cardtui.store.store import Store
from tests.ui.table.positions import KINGS_TO_LOSE, KINGS_TO_WIN, kings, resume_at, shithead

GOLF = {"game": "golf", "record": {"deal": 2}}
HELP = {
    "a hint": (kings(), [], "hint"),
    "undoing a draw": (kings(), ["draw"], "undo"),
    "undoing past a card drawn to the hand": (shithead("9H", deck="4C"), ["hand1 9H > pile"], "undo"),
    "a peek": (GOLF, [], "peek"),
    "going back to a winnable position": (GOLF, ["draw"], "rewind"),
}


def after_wins(start, name, letters):
    """Store results of this game. Capitals are unassisted wins, and small letters assisted ones."""
    rules = find(name).rules()
    with Store(start.folder / "home", timeout=60) as store:
        for n, letter in enumerate(letters):
            record = Record(rules, rules.deal(100 + n), (), 100 + n)
            store.save(Save(f"win{n}", name, record, 0, moves=1, result="won", over=True, assisted=letter.islower()))
        assert store.flush(60)


@pytest.mark.parametrize("kind", HELP)
def test_help_that_would_end_a_streak_of_two_is_asked_about_every_time(start, kind):
    position, moves, action = HELP[kind]
    after_wins(start, position["game"], "wWW")
    client = resume_at(start, position).play(*moves)
    before = client.moves
    for _ in range(2):
        assert "your streak of 2 unassisted wins" in client.do(action).asked
        assert not client.answer("Keep the streak").info.assisted and client.moves == before
    assert client.do(action).answer("Go ahead").info.assisted
    assert client.do("hint").prompt is None


@pytest.mark.parametrize("letters", ["", "W", "WWwW"])
@pytest.mark.parametrize("kind", HELP)
def test_with_no_streak_at_stake_the_game_is_only_marked(start, kind, letters):
    position, moves, action = HELP[kind]
    after_wins(start, position["game"], letters)
    client = resume_at(start, position).play(*moves).do(action)
    assert client.prompt is None and "assisted" in client.caption


def test_a_loss_has_ended_the_streak_already(start):
    after_wins(start, "kings", "WW")
    client = resume_at(start, KINGS_TO_LOSE).play("draw").do("undo")
    assert client.prompt is None and client.info.assisted and not client.moves


def test_a_deal_that_was_played_before_can_be_left_before_it_ends_a_streak(start):
    after_wins(start, "kings", "WW")
    client = start("kings", deal=100)
    assert "Playing a deal for the second time" in client.asked
    assert not client.answer("Leave this deal").info.assisted and client.store.unassisted_streak("kings") == 2


def test_a_deal_that_was_asked_about_is_resumed_only_once_the_player_has_moved_in_it(start):
    after_wins(start, "kings", "WW")
    start("kings", deal=100).leave()
    assert not start("kings").info.assisted
    start("kings", deal=100).answer("Play it").play("draw").leave()
    assert start("kings").moves == ["draw"]


def test_restarting_a_won_game_asks_too(start):
    after_wins(start, "kings", "W")
    client = resume_at(start, KINGS_TO_WIN).play("draw", "drawn > king1").do("restart")
    assert "your streak of 2" in client.asked and client.answer("Play it").info.assisted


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


def test_an_assisted_win_is_a_win_but_earns_nothing(start):
    client = resume_at(start, KINGS_TO_WIN).play("draw").do("hint hint")
    assert "Won 1 of 1 game (100%)." in client.result and "Renegade" not in client.result
    assert client.results("kings") == [("won", True)] and not client.store.earned("kings")
