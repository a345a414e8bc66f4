import pytest

from cardtui.engine import Move, Record
from cardtui.games import find, read_record
from cardtui.store.awards import award, feats_of, progress
from cardtui.store.reset import reset_statistics
from cardtui.store.saves import Save, new_id

KINGS = find("kings")
RULES = KINGS.rules()
RECORD = Record(RULES, RULES.deal(1), (Move("draw"),), 1)


def play(store, letters, feats=()):
    """W is a win, L a loss, G a game given up, and a small letter an assisted game. Returns what each one earned."""
    earned = []
    for letter in letters:
        result = {"W": "won", "L": "lost", "G": None}[letter.upper()]
        fields = {"assisted": letter.islower(), "result": result, "over": bool(result), "feats": frozenset(feats)}
        store.save(save := Save(new_id(), "kings", RECORD, 1, moves=1, **fields))
        if letter in "Gg":
            store.give_up(save.id)
        earned.append({achievement.title for achievement in award(KINGS, store)})
    return earned


def standing(store, title):
    listed = store.read_history("kings", lambda history: progress(KINGS, history, store.earned("kings")))
    return next(each[1:] for each in listed if each.achievement.title == title)


@pytest.mark.parametrize(
    ("title", "earns", "misses"),
    [
        ("Renegade", "LW", "Lw"),
        ("Revolutionary", "WLWLWWGW", "WLWLWWGw"),
        ("Bastille My Heart", "LW" * 14, "LW" * 13 + "w"),
        ("Threvolution", "WWLWWW", "WWLWWGWWwWWlWW"),
        ("Seven Up", "WL" + "W" * 7, "W" * 6 + "L" + "W" * 6),
    ],
)
def test_a_run_earns_it_with_its_last_game_and_another_just_misses(terminal, tmp_path, title, earns, misses):
    assert [title in titles for titles in play(terminal(), earns)] == [False] * (len(earns) - 1) + [True]
    other = terminal(tmp_path / "other")
    assert not any(title in titles for titles in play(other, misses))
    have, need, earned = standing(other, title)
    assert (have, earned) == (need - 1, False)


def test_progress_counts_wins_and_the_present_streak(terminal):
    store = terminal()
    play(store, "WWLW")
    assert standing(store, "Renegade") == (1, 1, True)
    assert standing(store, "Revolutionary") == (3, 5, False)
    assert standing(store, "Threvolution") == (1, 3, False)


def test_a_feat_needs_an_unassisted_win(terminal):
    assert play(terminal(), "wLWW", {"clean-kill"}) == [set(), set(), {"Renegade", "Clean Kill"}, set()]


def test_an_achievement_is_kept_and_announced_once_even_if_its_win_is_undone(terminal):
    first = terminal()
    play(first, "W")
    first.save(Save(first.last("kings").id, "kings", RECORD, 0, result="lost", over=True))
    assert first.close(10)
    second = terminal()
    assert standing(second, "Renegade") == (1, 1, True)
    assert play(second, "W") == [set()]


def test_a_reset_keeps_an_achievement_that_was_earned_but_not_yet_recorded(terminal):
    store = terminal()
    store.save(Save(new_id(), "kings", RECORD, 1, moves=1, result="won", over=True))
    reset_statistics(store, [KINGS])
    assert store.close(10)
    assert (terminal().results("kings"), terminal().earned("kings")) == ([], {"renegade"})


def test_feats_are_asked_only_of_a_won_match():
    piles = {"king1": "KS 2S 2H 2D", "king2": "KH 3S 3H 3D", "king3": "KD 4S 4H 4D", "king4": "KC 5S 5H", "deck": "5D"}
    match, refused = read_record(
        {"game": "kings", "start": {"piles": piles}, "moves": ["draw", "drawn > king4"]}
    ).replay()
    assert refused is None
    assert feats_of(KINGS, match, "") == {"triple-ninja", "clean-kill", "show-of-force", "far-far-better"}
    match.undo()
    assert feats_of(KINGS, match, "") == set()
