"""Tests of where things lie on the table, mostly throughout a game that the computer plays."""

from itertools import combinations, pairwise
from pathlib import Path
from random import Random

import pytest

from cardtui.engine import parse_cards
from cardtui.games import read_record
from cardtui.games.machiavelli import GAME
from cardtui.games.machiavelli.bands import HANDLE
from cardtui.games.machiavelli.grid import band_of
from cardtui.games.machiavelli.melds import places
from cardtui.games.machiavelli.rules import END
from cardtui.games.machiavelli.styles import short_names
from cardtui.games.simulation import simulate
from cardtui.play.keymap import keymap_for
from cardtui.play.seats import WATCHER
from cardtui.settings.settings import Settings
from tests.games.machiavelli.tables import play, table
from tests.ui.scene_checks import FELTS, faults_of
from tests.ui.table.positions import full_table, overflowing_table

RULES = GAME.rules()
FREE_KEYS = keymap_for(Settings(Path()), GAME).numbers
LONG_NAMES = ("Bartholome", "山田太郎子", "Wilhelmina", "Maximilian", "Al")


@pytest.fixture(scope="module")
def match():
    return next(simulate(GAME, RULES, ["hard", "normal", "hard", "normal"], [3]))


def scenes(match, size):
    layout = GAME.layout(RULES)
    layout.free_keys = FREE_KEYS
    return [layout.scene(RULES.view(state, 1), *size) for state in match.states]


def opened(position):
    return read_record({"game": "machiavelli", **position["record"]}).replay()[0]


def melds_in_order(scene):
    return [slot.pile for area in scene.areas if area.zone == "table" for slot in area.slots if slot.n == HANDLE]


def width_of(scene, pile):
    cards = [slot.box for slot in scene.slots(pile) if slot.card]
    return max(card.right for card in cards) - cards[0].x


def words_of(scene):
    return " ".join(label.text for label in scene.labels)


def layout_for(rules, seat, long_names=False):
    names = LONG_NAMES if long_names else ("South", "East", "North", "West", "Corner")
    layout = GAME.layout(rules.with_names(names[: rules.seats], watched=seat == WATCHER))
    layout.free_keys = FREE_KEYS
    layout.levels = dict.fromkeys(range(2, rules.seats + 1), "expert")
    layout.tags = dict.fromkeys(range(1, rules.seats + 1), "12 pts") if long_names else {}
    return layout


def felts(rng, number):
    """Some of the usual felts, and as many of any other size."""
    low = [(rng.randint(60, 130), rng.randint(14, 30)) for _ in range(number // 2)]
    tall = [(rng.randint(50, 300), rng.randint(20, 90)) for _ in range(number // 2)]
    return [*rng.sample(FELTS, number), *low, *tall]


def faults_in(rules, state, seat, sizes, long_names=False):
    layout = layout_for(rules, seat, long_names)
    view = state if state.outcome else rules.view(state, seat)
    return [(size, fault) for size in sizes for fault in faults_of(layout.scene(view, *size), *size)]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_game_fits_every_felt_for_a_player_and_a_watcher(players):
    rules, rng = GAME.rules({"players": players, "finish": "first-wins"}), Random(players)
    states = next(simulate(GAME, rules, ["hard"] * players, [players])).states
    for state in (states[0], states[-1 if players % 2 else len(states) // 2]):
        assert faults_in(rules, state, 1, FELTS) == []
        assert faults_in(rules, state, 1, felts(rng, 2), long_names=True) == []
        assert faults_in(rules, state, WATCHER, felts(rng, 2), long_names=True) == []


@pytest.mark.parametrize("position", [full_table(), overflowing_table()], ids=["full", "overflowing"])
def test_the_fullest_tables_fit_the_smallest_felts_and_a_large_one(position):
    match = opened(position)
    assert faults_in(match.rules, match.state, 1, [(60, 14), (50, 20), (200, 51)]) == []


def test_a_puzzle_fits_every_felt():
    record = GAME.puzzle(1).record
    assert faults_in(record.rules.as_puzzle(), record.start, 1, FELTS) == []


@pytest.mark.parametrize("size", [(60, 14), (50, 20), (120, 36)], ids=str)
def test_a_pile_of_any_length_and_large_open_hands_can_be_read(size):
    jumble = " ".join(rank + suit for rank in "2468TQ" for suit in "SHDC")
    match = table(jumble, "3H 4H 5H", "7S 7H 7C", "9C TC JC", piles={"hand2": f"{jumble} {jumble}"})
    for move in (f"hand1 {jumble} > meld1", f"meld1 {jumble} > new"):
        scene = layout_for(match.rules, 1).scene(play(match, move).state, *size)
        assert faults_of(scene, *size) == []


@pytest.mark.parametrize("seat", [1, WATCHER])
def test_every_seat_shows_its_name_level_and_tag_and_whose_turn_it_is(seat):
    rules = GAME.rules({"players": 5})
    view = rules.view(rules.lay_out(rules.pack, deal=1), seat)
    for size in FELTS:
        words = words_of(layout_for(rules, seat, long_names=True).scene(view, *size))
        assert all(name in words for name in LONG_NAMES[seat:]) and words.count("expert, 12 pts") == 4
        assert f"►{LONG_NAMES[1]}" in words and words.count("►") == 1


def test_a_watcher_sees_all_seats_alike():
    view = RULES.view(RULES.lay_out(RULES.pack, deal=1), WATCHER)
    scene = layout_for(RULES, WATCHER).scene(view, 120, 36)
    assert len({scene.top(f"hand{seat}").box[1:] for seat in (1, 2, 3, 4)}) == 1


@pytest.mark.parametrize(
    ("cards", "names"),
    [("9S TS JS", "9♠ 10 J"), ("TS TH TD TC", "10♠ ♥ ♦ ♣"), ("2S 5S 5H 9H", "2♠ 5 5♥ 9"), ("KD", "K♦")],
)
def test_short_names_leave_out_what_is_repeated(cards, names):
    assert short_names(parse_cards(cards)) == names.split()


@pytest.mark.parametrize("size", [(80, 18), (120, 36), (200, 51)], ids=str)
def test_nothing_moves_during_a_turn_and_no_two_melds_touch(match, size):
    laid, stayed = scenes(match, size), 0
    for at, move in enumerate(match.moves):
        before, after = (
            {slot.pile: slot.box for slot in scene.slots() if slot.n == HANDLE} for scene in laid[at : at + 2]
        )
        if move != END:
            bench = {each.name for each in match.states[at].bench}
            kept = (match.states[at].melds.keys() & match.states[at + 1].melds.keys()) - bench
            assert all(before[name] == after[name] for name in kept), move
            assert [area.box for area in laid[at].areas] == [area.box for area in laid[at + 1].areas]
            stayed += len(kept)
            keys, then = (
                {slot.pile: slot.key for slot in scene.slots() if slot.n == HANDLE} for scene in laid[at : at + 2]
            )
            assert all(key and then.get(name, key) == key for name, key in keys.items() if name in bench | kept)
        for area in laid[at].areas:
            cards = [slot for slot in area.slots if slot.card and slot.pile.startswith("meld")]
            for one, other in combinations(cards, 2):
                apart = one.box.y != other.box.y or one.box.right < other.box.x or other.box.right < one.box.x
                assert apart or one.pile == other.pile
                assert other.box.right <= size[0]
    assert stayed > 500


@pytest.mark.parametrize("size", [(60, 15), (80, 20), (120, 36), (200, 51)], ids=str)
def test_a_longer_meld_is_never_narrower(match, size):
    layout = GAME.layout(RULES)
    for state in (state for state in match.states if state.opening is None):
        scene = layout.scene(RULES.view(state, 1), *size)
        widths = [
            width for _, width in sorted((len(pile), width_of(scene, name)) for name, pile in state.melds.items())
        ]
        assert widths == sorted(widths)


@pytest.mark.parametrize("size", FELTS, ids=str)
def test_a_growing_run_never_narrows_and_its_cards_stay_apart(size):
    match = table("4S 5S 6S 7S 8S 9S TS JS QS KS", "AS 2S 3S", "5H 6H 7H", "7S 7H 7C")
    layout, widths = GAME.layout(match.rules), []
    for card in match.state.hand:
        scene = layout.scene(play(match, f"hand1 {card.code} > meld1").view(), *size)
        widths.append(width_of(scene, "meld1"))
        assert all(slot.box.w > len(slot.name) for slot in scene.slots("meld1") if slot.card)
    assert widths == sorted(widths) and faults_of(scene, *size) == []


def test_runs_lie_by_suit_and_sets_by_rank_and_untouched_melds_keep_their_order(match):
    laid = scenes(match, (80, 20))
    starts = [at + 1 for at, move in enumerate(match.moves) if move == END]
    for earlier, later in pairwise(starts):
        old, new = match.states[earlier].melds, match.states[later].melds
        names = melds_in_order(laid[later])
        order = [(band_of(new[name]), places(new[name])[0]) for name in names]
        assert order == sorted(order) and set(names) == set(new)
        untouched = [name for name in names if old.get(name) == new[name]]
        assert untouched == [name for name in melds_in_order(laid[earlier]) if name in untouched]
    assert len(new) > 15
