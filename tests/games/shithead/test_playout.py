from random import Random

from cardtui.engine import Match
from cardtui.engine.chance import pick
from cardtui.games.shithead.opponents import normal
from cardtui.games.shithead.packed import ONE, SHIFT, SIZE
from cardtui.games.shithead.playout import Playouts, Sample
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.sampling import Sampler
from cardtui.games.shithead.search import Search
from tests.games.shithead.tables import EVERY_OPTION, played_out


def sample_of(rules, playouts, state):
    seats = range(1, rules.seats + 1)
    return Sample(
        [playouts.packed(state[f"hand{seat}"]) for seat in seats],
        [playouts.packed(state[f"up{seat}"]) for seat in seats],
        [list(map(playouts.rank, state[f"down{seat}"])) for seat in seats],
        list(map(playouts.rank, state["deck"])),
        playouts.packed(state["pile"]),
        sum(playouts.policy.worth[playouts.rank(card)] for card in state["pile"]),
        playouts.rank(rules.in_force(state)),
        playouts.rank(state.top("pile")),
        rules.on_top(state),
        rules.in_force_run(state),
        state.turn - 1,
        state.idle,
    )


def test_a_playout_ends_as_the_same_game_does_through_the_rules():
    for deal, options in enumerate(EVERY_OPTION):
        rules, rng = ShitheadRules(options), Random(deal)
        playouts = Playouts(rules)
        start = pick([state for state in played_out(rules, deal, "easy").states[:-1] if not state.swapping], rng)
        first = pick([move for move in rules.legal_moves(start) if move.place < 2], rng)
        match, seat = Match(rules, start), start.turn
        match.play(first)
        while not match.outcome and seat not in match.state.out:
            view = match.view()
            moves = Search(rules, playouts, view).choices()[0].moves if view.turn == seat else normal(rules, view)
            assert match.play(*moves) is None
        beaten = rules.seats - len(match.state.out) if seat in match.state.out else 0
        sample = sample_of(rules, playouts, start)
        assert playouts.finish(sample, seat - 1, playouts.play_of(first)) == (beaten, match.at), options


def test_a_guess_keeps_what_is_known_and_deals_the_rest():
    rules = ShitheadRules({"players": 3})
    playouts = Playouts(rules)
    for state in played_out(rules, 2, "easy").states[:-1]:
        if state.swapping:
            continue
        real = sample_of(rules, playouts, state)
        guess = Sampler(rules, playouts, rules.view(state, state.turn)).deal(Random(1))
        assert (guess.ups, guess[4:], guess.hands[real.turn]) == (real.ups, real[4:], real.hands[real.turn])
        assert [hand & SIZE for hand in guess.hands] == [hand & SIZE for hand in real.hands]
        assert hidden(guess) == hidden(real)
        for seat, hand in enumerate(guess.hands, 1):
            known = list(map(playouts.rank, state.seen_in(seat)))
            assert all(hand >> SHIFT[rank] & 7 >= known.count(rank) for rank in known)


def hidden(sample):
    return sum(sample.hands) + sum(ONE[rank] for cards in (sample.deck, *sample.downs) for rank in cards)
