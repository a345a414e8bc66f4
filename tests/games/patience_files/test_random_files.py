"""Any valid file gives a game that plays, fits every window, and is solved and coached without a false word."""

from collections import Counter
from random import Random

import pytest

from cardtui import games
from cardtui.engine import PLAYER, Match, Record
from cardtui.games.manual import manual
from cardtui.games.patience.keys import PileKeys
from cardtui.games.patience.lookahead import finishing_line
from cardtui.games.patience.progress import is_a_dead_end
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.solver.search import decide, shortened
from cardtui.games.patience.solver.unpacking import moves_for
from cardtui.play.keymap import keymap_for
from tests.games.conformance import check_game
from tests.games.patience.positions import play
from tests.games.patience_files.random_files import near_the_end, random_game, reachable
from tests.play.contexts import default_settings
from tests.ui.scene_checks import faults_of

FILES = 40


def is_won(rules, state):
    return not rules.cards_to_go(state)


@pytest.mark.parametrize("seed", range(FILES))
def test_it_conforms_and_its_record_opens_anywhere(seed):
    game = random_game(seed)
    match = check_game(game, {}, seed, moves=30, closely=15)
    again = games.read_record(Record.of(match).to_json(), "random")
    assert again.replay()[0].states == match.states and games.game_of(again.rules) is game


@pytest.mark.parametrize("seed", range(FILES))
def test_it_has_a_rules_page_a_key_for_each_pile_and_room_in_any_window(seed):
    game = random_game(seed)
    rules = game.rules()
    assert all(heading in manual(game) for heading in ("## The table", "## Play", "## Achievements"))
    keys, free = PileKeys(rules.piles), keymap_for(default_settings(), game).numbers
    given = [keys.of[name] for name in rules.piles.sources] + [key for key in (keys.free_cell, keys.home) if key]
    assert len(set(given)) == len(given) and set(given) - {keys.of.get("waste")} <= set(free)
    view = rules.view(rules.deal(seed), PLAYER)
    for width, height in ((60, 14), (50, 20), (80, 20), (120, 36)):
        assert faults_of(game.layout(rules).scene(view, width, height), width, height) == [], (width, height)


def test_a_win_that_is_found_from_the_deal_can_be_played():
    verdicts = Counter()
    for seed in range(2 * FILES):
        game = random_game(seed)
        rules = game.rules()
        match, model = Match.dealt(rules, seed), game.coach(rules).model(rules.deal(seed))
        found = decide(model, model.packed(match.state), 2_500)
        verdicts[found.winnable] += 1
        if found.winnable:
            path = shortened(model, found.path, is_hasty=True) if seed % 4 == 0 else found.path
            assert play(match, *moves_for(rules, model, match.state, path)).outcome.winners, seed
    assert verdicts[True] >= 5 and verdicts[False] >= 5


def check_against_brute_force(seed):
    """Return the verdict, or None if the positions are too many to try."""
    game = random_game(seed)
    rules = game.rules()
    coach, state = game.coach(rules), near_the_end(rules, seed)
    if state.outcome or not (states := reachable(rules, state)):
        return None
    can_be_won, view = any(is_won(rules, each) for each in states), rules.view(state, PLAYER)
    winnable, moves = coach.solve(state)
    assert winnable == can_be_won, seed
    assert is_won(rules, play(Match(rules, state), *moves).state) == can_be_won, seed
    assert not (can_be_won and is_a_dead_end(rules, view)), seed
    if line := finishing_line(rules, view):
        assert is_won(rules, play(Match(rules, state), *line).state), seed
    if can_be_won and (safe := safe_home(rules.piles, view)):
        assert coach.can_win(rules.perform(state, safe)[0]), seed
    end = followed(coach, state)
    assert rules.unseen(view) or is_won(rules, end) == can_be_won, seed
    return can_be_won


def followed(coach, state):
    """Follow the hints to their end. They must never come back to a position."""
    match, met = Match(coach.rules, state), set()
    while not match.outcome and (moves := coach.hint(view := match.view(), Random(0)).moves):
        position = tuple(view.piles.items()), view.seen_stock
        assert position not in met
        met.add(position)
        play(match, *moves)
    return match.state


def test_near_the_end_the_coach_agrees_with_brute_force():
    verdicts = Counter(map(check_against_brute_force, range(60)))
    assert verdicts[True] >= 10 and verdicts[False] >= 2
