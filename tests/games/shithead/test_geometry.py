"""Where Shithead's cards lie, on felts of every size."""

from itertools import groupby, pairwise
from random import Random

import pytest

from cardtui.engine import Match, Move
from cardtui.engine.cards import pack
from cardtui.engine.chance import shuffled
from cardtui.games.layout import Played
from cardtui.games.scene import HUGE, MEDIUM, SMALL, fan
from cardtui.games.shithead import GAME
from tests.games.shithead.tables import played_out, table
from tests.ui.scene_checks import FELTS, faults_of

NAMES = ("Ann", "Wwwwwwwwww", "山田太郎様", "Bo", "Northwest")


def scene(rules, view, felt, watched=False, past=()):
    layout = GAME.layout(rules.with_names(NAMES[: rules.seats], watched))
    layout.levels = dict.fromkeys(range(2, rules.seats + 1), "normal")
    layout.tags = dict.fromkeys(range(1, rules.seats + 1), "12 pts")
    layout.past = past
    return layout.scene(view, *felt)


def with_hand(cards, players=2, seat=1):
    """A game in which one seat holds so many cards. What is left goes to the pile and the other seats."""
    left = [card.code for card in shuffled(pack(), Random(cards))]
    piles = {f"hand{seat}": " ".join(left[:cards])}
    seats = [other for other in range(1, players + 1) if other != seat]
    places = [*(f"down{other}" for other in seats), "pile", *(f"up{other}" for other in (seat, *seats))]
    piles |= dict(zip(places, left[cards:], strict=False))
    return table(options={"players": players}, **piles)


def scenes(players, felt, game):
    rules = game.rules
    for at in (0, game.at // 4, game.at * 7 // 8):
        state = game.states[at]
        past = [Played(game.states[n].turn, game.entries[n].events) for n in range(max(0, at - players), at)]
        yield scene(rules, rules.view(state, 1), felt, past=past)
    yield scene(rules, rules.view(state, 0), felt, watched=True, past=past)
    # The end and the review show every card.
    yield from (scene(rules, state, felt) for state in (game.states[players], game.state))
    for seat in (1, 2):
        crowded = with_hand(52 - players, players, seat)
        yield scene(crowded.rules, crowded.state, felt)
        yield scene(crowded.rules, crowded.rules.view(crowded.state, 0), felt, watched=True)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_nothing_is_clipped_overlapping_or_out_of_reach(players):
    rng = Random(players)
    game = played_out(GAME.rules({"players": players, "preset": "pub"}), players)
    others = [(rng.randint(60, 240), rng.randint(14, 60)), (rng.randint(50, 79), rng.randint(20, 50))]
    for felt in (*FELTS, *others):
        for each in scenes(players, felt, game):
            assert faults_of(each, *felt) == [], felt


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_computer_shows_its_level_and_tag(players):
    match = Match.dealt(GAME.rules({"players": players}), 1)
    match.play(Move("ready"))
    for felt in FELTS:
        texts = [label.text for label in scene(match.rules, match.view(), felt).labels]
        assert sum("normal" in text and "12 pts" in text for text in texts) == players - 1, felt


@pytest.mark.parametrize("cards", [6, 14, 18, 24, 36])
def test_the_cards_of_a_rank_lie_together_with_felt_between_the_ranks(cards):
    match = with_hand(cards, players=5)
    for felt in FELTS:
        laid = scene(match.rules, match.view(), felt)
        assert faults_of(laid, *felt) == [], felt
        ranks = [[slot.box for slot in each] for _, each in groupby(laid.slots("hand1"), lambda slot: slot.card.rank)]
        assert all(len({box.x for box in boxes}) == 1 or len({box.y for box in boxes}) == 1 for boxes in ranks)
        assert all(after[0].x > before[-1].right or after[0].y > before[0].y for before, after in pairwise(ranks))


def test_the_areas_keep_their_boxes_while_the_hand_is_not_large():
    game = played_out(GAME.rules({"players": 3}), 1)
    views = [game.rules.view(state, 1) for state in game.states[::5] if len(state["hand1"]) < 10]
    for felt in ((60, 14), (80, 20), (200, 51)):
        assert len({tuple(area.box for area in scene(game.rules, view, felt).areas) for view in views}) == 1


def test_the_cards_grow_with_the_felt():
    match = Match.dealt(GAME.rules(), 1)
    felts = ((60, 15), (80, 20), (200, 51))
    small, usual, large = (scene(match.rules, match.view(), felt).top("hand1").box[2:] for felt in felts)
    assert (small, usual) == (SMALL, MEDIUM) and large > HUGE


@pytest.mark.parametrize("cards", range(1, 50, 6))
def test_a_fan_wraps_into_even_rows(cards):
    hand = [card for card in pack() if card.rank != 10][:cards]
    places = fan(hand, SMALL, 41)
    lengths = [len(list(row)) for _, row in groupby(places, lambda place: place[1])]
    assert len(lengths) == -(-len(hand) // 13) and max(lengths) - min(lengths) <= 1
    assert all(x + SMALL.w <= 41 for x, _ in places)
