from random import Random

import pytest

from cardtui.engine import Match
from cardtui.engine.chance import pick, shuffled
from cardtui.engine.positions import read_position
from cardtui.games.shithead.coach import ShitheadCoach
from cardtui.games.shithead.explanations import COLLECT, explain
from cardtui.games.shithead.rules import READY, ShitheadRules
from cardtui.games.shithead.swapping import explain_swap
from tests.games.shithead.tables import EVERY_OPTION, played_out, reshuffled, table

QUICK = 5_000


def choice(match, level):
    return [str(move) for move in ShitheadCoach(match.rules, QUICK).play(match.view(), level, match.rng())]


@pytest.mark.parametrize(
    ("hand", "pile", "move"),
    [
        ("9S 9H 4S KS 2S", "7D", "hand1 9S 9H > pile"),
        ("AS 5S", "", "hand1 AS > pile"),
        ("TS 2S 5S 5H 4S", "7D", "hand1 5S > pile"),
        ("TS 2S 2H 4S", "7D", "hand1 2S > pile"),
        ("TS TH 4S", "7D", "hand1 TS > pile"),
        ("4S 6S", "7D", "take"),
    ],
)
def test_normal_plays_by_its_rule(hand, pile, move):
    assert choice(table(hand1=hand, pile=pile, hand2="4H", deck="3C"), "normal") == [move]


def test_normal_puts_its_best_cards_face_up_and_easy_never_swaps():
    match = table(fields={"swapping": 2}, hand1="2S AS KS", up1="4S TS AH", hand2="4H")
    assert choice(match, "normal") == ["swap 2S 4S", "ready"]
    assert choice(match, "easy") == ["ready"]


def test_easy_plays_any_one_card_that_fits():
    match = table(hand1="4S 9S 9H 2S", pile="7D", hand2="4H", deck="3C")
    moves = {str(ShitheadCoach(match.rules).play(match.view(), "easy", Random(seed))[0]) for seed in range(40)}
    assert moves == {"hand1 9S > pile", "hand1 9H > pile", "hand1 2S > pile"}


def test_hard_stops_an_opponent_who_is_about_to_go_out():
    match = table(hand1="4S KS", up2="9H")
    assert choice(match, "normal") == ["hand1 4S > pile"]
    advice = ShitheadCoach(match.rules).hint(match.view(), match.rng())
    assert advice.reason == "Play K♠: nothing in the next player's face-up cards fits on that."
    assert advice.teasers == (("Think what the next player can do after your move.", ()),)


@pytest.mark.parametrize(("seen", "move"), [("3H", "KS"), ("AH", "5S")])
def test_hard_uses_what_it_remembers(seen, move):
    match = table(fields={"seen": seen}, hand1="KS 5S", down1="TH", hand2=seen)
    assert choice(match, "hard") == [f"hand1 {move} > pile"]


@pytest.mark.parametrize(("idle", "move"), [(0, "hand1 KS > pile"), (199, "hand1 TS > pile")])
def test_hard_spends_a_ten_only_to_avoid_the_draw(idle, move):
    match = table(fields={"idle": idle}, hand1="KS TS", up1="2S", hand2="3H 4H 6H 7H")
    assert choice(match, "hard") == [move]


@pytest.mark.parametrize("deal", range(0, len(EVERY_OPTION), 13))
def test_hard_finishes_a_game(deal):
    assert played_out(ShitheadRules(EVERY_OPTION[deal]), deal, "hard", "easy").outcome.winners


@pytest.mark.parametrize("deal", [1, 30, 71])
def test_advice_is_unchanged_when_unseen_cards_are_reshuffled(deal):
    rules = ShitheadRules(EVERY_OPTION[deal])
    coach, changed = ShitheadCoach(rules, 1), 0
    for state in played_out(rules, deal, "easy").states[:-1:9]:
        twin = reshuffled(rules, state, state.turn, Random(deal))
        changed += twin != state
        first, second = (coach.hint(rules.view(each, state.turn), Random(1)) for each in (state, twin))
        assert first == second
        assert coach.solve(state) == coach.solve(twin)
    assert changed > 3


@pytest.mark.parametrize("deal", range(6))
def test_swap_hints_lead_where_hard_goes_without_circling(deal):
    match = Match.dealt(ShitheadRules(), deal)
    coach = ShitheadCoach(match.rules, QUICK)
    planned = coach.play(match.view(), "hard", match.rng())
    for _ in planned:
        match.play(*coach.hint(match.view(), match.rng()).moves)
    assert match.moves[-1] == READY
    assert match.state.swapping == 1


def test_any_typed_position_gets_legal_moves_and_short_reasons():
    rng, asked = Random(5), 0
    for _ in range(150):
        rules = ShitheadRules(pick(EVERY_OPTION, rng))
        names = shuffled(rules.pile_names(), rng)[: pick(range(4, 12), rng)]
        piles = {name: [] for name in names}
        for card in rules.pack:
            piles[pick(names, rng)].append(card.code)
        state = read_position(rules, {"piles": piles, "swapping": pick((0, 0, 1, 2), rng)})
        if state.outcome:
            continue
        asked += 1
        view = rules.view(state, state.turn)
        for level in ("easy", "normal", "hard"):
            match = Match(rules, state)
            assert not any(map(match.play, ShitheadCoach(rules, 1).play(view, level, rng)))
        for move in rules.legal_moves(view):
            reason = explain_swap(rules, view, (move,)) if view.swapping else explain(rules, view, move).reason
            assert len(reason) < 120
    assert asked > 100


@pytest.mark.parametrize(
    ("move", "piles", "words"),
    [
        ("hand1 4S > pile", {"hand1": "4S"}, "takes you out"),
        ("hand1 4S > pile", {"hand1": "4S KS", "pile": "4H 4D 4C"}, "burns the pile"),
        ("hand1 4S > pile", {"hand1": "4S 4H KS"}, "keeps 4♥ for later"),
        ("hand1 4S > pile", {"hand1": "4S KS"}, "lowest"),
        ("hand1 KS > pile", {"hand1": "4S KS", "pile": "7S"}, "no other rank"),
        ("hand1 KS > pile", {"hand1": "4S KS"}, "playing 4♠ instead lets the next player go out"),
        ("hand1 2S > pile", {"hand1": "4S 2S TS", "pile": "7S"}, "only wild cards fit"),
        ("take", {"hand1": "2S", "pile": "AS KS AH"}, "playing 2♠ instead passes up A♥ A♠ K♠"),
        ("take", {"hand1": "4S", "pile": "7S"}, "nothing that you may play fits."),
        ("take", {"hand1": "KS", "pile": "7S"}, "although a card fits"),
        ("deck > pile", {"hand1": "4S", "pile": "7S", "deck": "2D 3D"}, "2 of 3 unseen cards"),
    ],
)
def test_reasons_are_true(move, piles, words):
    match = table(hand2="9H", **piles)
    assert words in explain(match.rules, match.view(), match.rules.parse(move)).reason


@pytest.mark.parametrize(
    ("move", "words"), [("take", "playing K♠ K♥ instead gives up 2 high cards"), ("deck > pile", "collects the pile")]
)
def test_a_hint_to_collect_the_pile_gives_the_idea_first(move, words):
    match = table(hand1="KS KH 3C", pile="9S", hand2="9H", deck="4D 3D 6D")
    advice = explain(match.rules, match.view(), match.rules.parse(move))
    assert words in advice.reason and COLLECT in str(advice)


def test_solve_gives_a_move_but_no_verdict():
    match = table(hand1="4S", hand2="9H")
    coach = ShitheadCoach(match.rules)
    solution = coach.solve(match.state)
    assert solution == (None, (match.rules.parse("hand1 4S > pile"),))
    match.play(*solution.moves)
    assert coach.solve(match.state) == (None, ())
