"""Every game passes the conformance check, and the check catches games that are faulty on purpose."""

from dataclasses import replace
from itertools import combinations, product
from random import Random
from types import SimpleNamespace

import pytest

from cardtui import games
from cardtui.engine import UNSEEN, Event, Match, Refusal
from cardtui.games.kings.rules import KingsRules
from cardtui.games.machiavelli import GAME as MACHIAVELLI
from cardtui.games.machiavelli.rules import MachiavelliRules
from tests.games.conformance import check_end, check_game, play_at_random
from tests.games.patience.positions import CLASSICS, FURTHER, won_match
from tests.games.shithead.tables import EVERY_OPTION

SHITHEAD_SAMPLE = EVERY_OPTION[::3]


def each_option_value():
    for name in sorted(set(games.names()) - set(CLASSICS)):
        rules = games.find(name).rules
        for option in rules.house_rules:
            yield from ((name, {option.name: choice}) for choice in option.choices if choice != option.default)
        yield from ((name, {"preset": preset}) for preset in rules.presets)


def label(value):
    return ",".join(f"{name}={choice}" for name, choice in value.items()) if isinstance(value, dict) else None


@pytest.mark.parametrize("name", [name for name in games.names() if name not in CLASSICS + FURTHER])
def test_whole_games(name):
    # One random game of Machiavelli has over 700 moves.
    deals = [1] if name == "machiavelli" else [1, 2, 3]
    matches = [check_game(games.find(name), {}, deal, moves=1200, closely=50) for deal in deals]
    assert any(match.outcome for match in matches), "random play never reached the end"


def each_set_of_house_rules():
    for name in CLASSICS:
        rules = games.find(name).rules.house_rules
        for choices in product(*(option.choices for option in rules)):
            yield name, {option.name: choice for option, choice in zip(rules, choices, strict=True)}


@pytest.mark.parametrize(("name", "options"), list(each_set_of_house_rules()), ids=label)
def test_a_classic_under_every_set_of_house_rules(name, options):
    check_game(games.find(name), options, 7, moves=50, closely=25)


@pytest.mark.parametrize("name", FURTHER)
def test_a_further_patience_at_random(name):
    check_game(games.find(name), {}, 7, moves=50, closely=25)


@pytest.mark.parametrize("name", CLASSICS + FURTHER)
def test_a_patience_played_to_a_win(name):
    """A known win is played, because random play would go round for ever."""
    won = won_match(name)
    played = check_game(games.find(name), dict(won.rules.options), won.deal, closely=40, line=won.moves)
    assert played.outcome.winners == (1,)


@pytest.mark.parametrize("name", games.names())
def test_advice_is_legal_and_blind_to_unseen_cards(name):
    check_game(games.find(name), {}, 11, moves=20, closely=20, advice=2)


@pytest.mark.parametrize(("name", "options"), list(each_option_value()), ids=label)
def test_each_option_value(name, options):
    check_game(games.find(name), options, 7, moves=40, closely=20)


def pairs_of_choices(option_sets):
    return {pair for options in option_sets for pair in combinations(options.items(), 2)}


def test_the_sample_of_shitheads_house_rules_has_every_pair_of_choices():
    assert pairs_of_choices(SHITHEAD_SAMPLE) == pairs_of_choices(EVERY_OPTION)


@pytest.mark.parametrize(("deal", "options"), list(enumerate(SHITHEAD_SAMPLE)), ids=label)
def test_shithead_conforms_under_every_pair_of_house_rules(deal, options):
    check_game(games.find("shithead"), options, deal, moves=60, closely=60)


@pytest.mark.parametrize(("deal", "options"), list(enumerate(EVERY_OPTION)), ids=label)
def test_shitheads_moves_are_sound_under_house_rules_in_combination(deal, options):
    match, rng = Match.dealt(games.find("shithead").rules(options), deal), Random(deal)
    while not match.outcome and match.at < 90:
        play_at_random(match, rng)
    check_end(match)


class LosesACard(KingsRules):
    def perform(self, state, move):
        after, events = super().perform(state, move)
        return after.with_piles({"deck": after["deck"][1:]}), events


class ShowsTheDeck(KingsRules):
    def view(self, state, seat):
        return state


class TellsTheNextCard(KingsRules):
    def perform(self, state, move):
        after, events = super().perform(state, move)
        return after, [*events, Event("news", f"Next comes {after.top('deck')}.")]


class PeeksToRefuse(KingsRules):
    def forbid(self, state, move):
        return super().forbid(state, move) and Refusal(f"No, as {state.top('deck')} is next.")


class ForgetsAField(KingsRules):
    def perform(self, state, move):
        after, events = super().perform(state, move)
        return replace(after, out=(1,)), events


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (LosesACard, "cards lost"),
        (ShowsTheDeck, "can see into deck"),
        (TellsTheNextCard, "names a hidden card"),
        (PeeksToRefuse, "disagree"),
        (ForgetsAField, "reads back as another"),
    ],
)
def test_a_faulty_game_is_caught(rules, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(SimpleNamespace(rules=rules), {}, 1)


class TellsTheWatcher(MachiavelliRules):
    def is_viewer(self, seat):
        return seat == 1


class ShowsTheWatcherAHand(MachiavelliRules):
    def view(self, state, seat):
        return super().view(state, seat or 1)


class TellsAllButTheFirstSeat(MachiavelliRules):
    def perform(self, state, move):
        after, events = super().perform(state, move)
        told = [event._replace(cards=state["reserve"][-1:]) if UNSEEN in event.cards else event for event in events]
        return after, told if self._seat_names else events


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (TellsTheWatcher, "seat 0"),
        (ShowsTheWatcherAHand, "seat 0 sees a hidden card"),
        (TellsAllButTheFirstSeat, "news carries a hidden card|told what another has drawn"),
    ],
)
def test_a_game_that_leaks_to_another_seat_or_a_watcher_is_caught(rules, complaint):
    game = SimpleNamespace(name="leaky", rules=rules, layout=MACHIAVELLI.layout, default_level="", exact=False)
    with pytest.raises(AssertionError, match=complaint):
        check_game(game, {}, 1, moves=150)
