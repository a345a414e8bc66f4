import re
from itertools import permutations
from random import Random

import pytest

from cardtui.engine import parse_cards
from cardtui.games.contrast import LONGEST_NOTE, note_text
from cardtui.games.shithead.contrasts import contrasts, swap_contrast
from cardtui.games.shithead.effect import Effect
from cardtui.games.shithead.rules import ShitheadRules
from tests.games.shithead.tables import EVERY_OPTION, played_out, reshuffled, table

BEHIND = {"down1": "3D", "up2": "TH", "down2": "4D"}
DECK = {"deck": "3C 6C 8C 9C JC QC"}


def move(words):
    return words if words in ("take", "deck > pile") else f"hand1 {words} > pile"


def weightiest(piles, worse, better):
    piles = {"hand2": "2H", **BEHIND, **piles}
    match = table(fields={"seen": piles["hand2"]}, **piles)
    effects = (Effect(match.rules, match.view(), match.rules.parse(move(words))) for words in (worse, better))
    return contrasts(*effects)[0]


@pytest.mark.parametrize(
    ("piles", "worse", "better", "fault"),
    [
        ({"hand1": "7S 7H", "down1": ""}, "7S", "7S 7H", "misses the chance to go out"),
        ({"hand1": "4S KS", "hand2": "9H", "up2": "", "down2": ""}, "4S", "KS", "lets the next player go out with 9♥"),
        ({"hand1": "4S KS", "hand2": "9H 6H"}, "4S", "KS", "lets the next player answer with 6♥"),
        ({"hand1": "4S KS", "hand2": "6H 6D AH"}, "4S", "KS", "lets the next player shed 6♥ 6♦"),
        ({"hand1": "7S 8S", "hand2": "7H 7D 2H", "pile": "7C", **DECK}, "7S", "8S", "lets the next player make four"),
        ({"hand1": "2S 9S KS"}, "2S", "9S", "wastes a wild card"),
        ({"hand1": "2S 2D KS", "pile": "AS"}, "2S 2D", "2S", "spends 2 wild cards in one turn"),
        ({"hand1": "2S TS KS", "pile": "AS"}, "TS", "2S", "spends your best wild card"),
        ({"hand1": "6S AS KS"}, "AS", "6S", "spends a higher card than you need"),
        ({"hand1": "AS AD KS"}, "AS AD", "AS", "spends 2 aces in one turn"),
        ({"hand1": "6S 6H KS"}, "6S", "6S 6H", "splits your sixes"),
        ({"hand1": "3S 6S KS", "hand2": "5H", **DECK}, "3S", "6S", "spends a card that could answer a five"),
        ({"hand1": "6S 9S KS", "pile": "6H 6D 6C"}, "9S", "6S", "misses a chance to burn the pile"),
        ({"hand1": "TS KS KH"}, "KS", "TS", "ends your turn too soon"),
        ({"hand1": "9S KS", "pile": "4H 6D"}, "take", "9S", "costs a turn and adds 4♥ 6♦ to your hand"),
        ({"hand1": "4S", "pile": "7H", **DECK}, "take", "deck > pile", "gives up a cheap chance"),
        ({"hand1": "AS", "pile": "7H KH", **DECK}, "deck > pile", "AS", "risks taking 3 cards"),
        ({"hand1": "4S", "pile": "KH AH 2D", **DECK}, "4S", "take", "passes up 2♦ A♥ K♥ in the pile"),
        ({"hand1": "7S 7H 9S", "pile": "7C 7D", **DECK}, "9S", "take", "passes up four sevens"),
    ],
)
def test_the_weightiest_difference_between_two_moves(piles, worse, better, fault):
    assert weightiest(piles, worse, better).fault.startswith(fault)


@pytest.mark.parametrize(
    ("piles", "worse", "better", "merit"),
    [
        ({"hand1": "AS AD KS"}, "AS AD", "AD", "A♠ can answer another pile"),
        ({"hand1": "2S 2D KS", "pile": "AS"}, "2S 2D", "2D", "save 2♠ for when nothing else fits"),
        ({"hand1": "4S KS", "hand2": "9H 6H"}, "4S", "KS", "they must take 1 card"),
        ({"hand1": "4S KS", "hand2": "9H 6H", **DECK}, "4S", "KS", "they must gamble or take 1 card"),
        ({"hand1": "3S KS", "hand2": "", "up2": "", "down2": "4D 6D"}, "3S", "KS", "they must take 2 cards"),
    ],
)
def test_what_is_said_for_the_better_move(piles, worse, better, merit):
    assert weightiest(piles, worse, better).merit == merit


@pytest.mark.parametrize(
    ("worse", "better", "fault"),
    [
        ("4S KS 2S", "AS KH 2S", "saves 4♠ for the end, when you cannot draw"),
        ("3S 6S TS", "4S 4H TS", "takes more turns to play at the end"),
        ("QS KS TS", "6S KS TS", "keeps Q♠ out of play until the end"),
    ],
)
def test_the_difference_between_two_choices_of_face_up_cards(worse, better, fault):
    assert swap_contrast(ShitheadRules(), parse_cards(worse), parse_cards(better)).fault == fault


def test_what_is_said_of_the_next_player_is_true_of_the_hidden_cards_and_blind_to_them():
    checked = set()
    for deal in range(0, len(EVERY_OPTION), 11):
        rules = ShitheadRules(EVERY_OPTION[deal])
        states = [s for s in played_out(rules, deal, "easy").states[:-1] if s.turn == 1 and not s.swapping]
        for state in states[-30::2]:
            view, twin = rules.view(state, 1), rules.view(reshuffled(rules, state, 1, Random(deal)), 1)
            for moves in permutations(rules.legal_moves(view)[-5:], 2):
                worse, better = (Effect(rules, view, each) for each in moves)
                found = contrasts(worse, better)
                assert found == contrasts(*(Effect(rules, twin, each) for each in moves))
                bad, good = (rules.perform(state, each)[0] for each in moves)
                for contrast in found:
                    assert len(note_text(worse.done, better.to_do, contrast, "")) <= LONGEST_NOTE
                    said = re.match(
                        r"lets the next player (go out|answer|shed|make four).* (\w+[♠♥♦♣])$", contrast.fault
                    )
                    if said:
                        assert said[2] in {str(card) for reply in rules.legal_moves(bad) for card in reply.cards}
                        checked.add(said[1])
                    if said and said[1] == "go out":
                        assert any(bad.turn in rules.perform(bad, reply)[0].out for reply in rules.legal_moves(bad))
                    if contrast.merit.startswith(("they must", "the next player cannot")):
                        held = good[rules.playing_from(good, good.turn)]
                        assert not any(rules.fits(good, card) for card in held)
                        checked.add("stuck")
    assert checked >= {"answer", "shed", "stuck"}
