"""The solver confirms that the moves which are called safe never lose the game."""

from random import Random

from cardtui.engine import Match
from cardtui.engine.cards import without
from cardtui.engine.chance import pick, shuffled
from cardtui.games.zodiac import safe_moves
from cardtui.games.zodiac.rules import EQUATOR, piles_for, second_phase
from cardtui.games.zodiac.solver import verdict
from tests.games.zodiac.positions import COACH, RULES, play, small_position


def second_phases():
    for deal in range(1, 13):
        match = Match.dealt(RULES, deal)
        for move in COACH.solve(match.state).moves:
            if second_phase(play(match, move).state):
                yield match.state
                break
    small = (small_position(seed).state for seed in range(600))
    yield from (state for state in small if second_phase(state) and verdict(state).winnable)


def test_no_card_that_is_called_safe_to_send_home_loses_the_game():
    rng, safe, losing = Random(1), 0, 0
    for state in second_phases():
        while not state.outcome:
            good = []
            for move in RULES.legal_moves(state):
                after = RULES.apply(state, move)[0]
                winnable = verdict(after).winnable
                if safe_moves.is_safe_home(state, move.source, move.target):
                    assert winnable, move
                    safe += 1
                losing += not winnable
                good += [after] * winnable
            state = pick(good, rng)
    assert safe > 2000 and losing > 50


def test_no_build_that_is_called_safe_loses_the_game():
    rng, safe = Random(1), 0
    for deal in range(1, 4):
        state = RULES.deal(deal)
        loose = state["stock"] + state["waste"] + tuple(card for cell in EQUATOR for card in state[cell])
        while True:
            builds = [(card, pile) for card in sorted(set(loose)) for pile in piles_for(state, card)]
            after = {(card, pile): state.with_piles({pile: (*state[pile], card)}) for card, pile in builds}
            cells = verdict(state).cells
            for build in builds:
                if safe_moves.is_safe_build(state, loose, *build):
                    assert verdict(after[build]).cells == cells, (deal, build)
                    safe += 1
            chosen = next((build for build in shuffled(builds, rng) if verdict(after[build]).winnable), None)
            if not chosen:
                break
            state, loose = after[chosen], without(loose, chosen[:1])
    assert safe > 100
