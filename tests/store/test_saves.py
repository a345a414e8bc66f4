import json
from random import Random

import pytest

from cardtui import games
from cardtui.engine import Match, Record, Unreadable
from cardtui.store.saves import Save, decode, new_id
from tests.store.games import game, standing


@pytest.mark.parametrize("name", games.names())
def test_every_game_resumes_with_its_undo_and_redo_history(name, terminal):
    rng, match = Random(1), Match.dealt(games.find(name).rules(), 12)
    while match.at < 30 and not match.outcome:
        match.play(rng.choice(match.rules.legal_moves(match.state)), joined=match.at % 3 == 1)
    record = Record.of(match)
    match.undo()
    joined = frozenset(index for index, entry in enumerate(match.entries) if entry.joined)
    save = Save(new_id(), name, record, match.at, joined, "hard", 12.5, True, extras={"hand": ["7♥"]}, moves=4)
    first = terminal()
    first.save(save)
    assert first.close(10)

    resumed = terminal().current(name)
    assert standing(resumed) == standing(save)
    again = resumed.match()
    assert (again.at, again.entries, again.states) == (match.at, match.entries, match.states)


def test_a_save_has_no_limit_on_its_moves():
    assert len(decode(game(moves=100_001).encoded).record.moves) == 100_001


def test_playing_on_a_match_does_not_change_the_save():
    save = game(moves=3)
    save.match().undo()
    assert save.match().at == 3


def test_extras_that_are_not_json_do_not_cost_the_game():
    assert standing(decode(game(extras={"hand": object()}).encoded)) == standing(game())


@pytest.mark.parametrize(
    "change",
    [
        *({"at": at} for at in ("3", -1, 4)),
        *({"seconds": seconds} for seconds in (-1, 1e300, float("inf"), float("nan"))),
        {"result": "fled"},
        {"record": 5},
        {"joined": 1},
        {"extras": []},
        {"game": "kings"},
        {"moves": 2**70},
        {"feats": [1, "a"]},
    ],
    ids=str,
)
def test_a_wrong_field_is_unreadable(change):
    with pytest.raises(Unreadable):
        decode(json.dumps(json.loads(game().encoded) | change))


def test_a_save_cut_short_anywhere_is_unreadable():
    whole = game().encoded
    for length in range(0, len(whole), 7):
        with pytest.raises(Unreadable):
            decode(whole[:length])
