"""The techniques that hints name, and the order of their steps."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from cardtui.engine import Move
from cardtui.engine.cards import without
from cardtui.games.machiavelli import GAME
from cardtui.games.machiavelli.melds import could_grow, is_meld, is_run, named
from cardtui.games.machiavelli.state import turns_of
from cardtui.games.machiavelli.techniques import Technique, steps_of
from tests.games.machiavelli.tables import casual_game, hint, table

RULES = GAME.rules()


@pytest.mark.parametrize(
    ("position", "idea", "steps"),
    [
        (
            ("5H", "3H 4H 5H 6H 7H"),
            "split the run 3♥-7♥ with a twin",
            ["Split a run: drop 5♥ from your hand into 3♥-7♥, to make 3♥ 4♥ 5♥ and 5♥ 6♥ 7♥."],
        ),
        (
            ("3H 5H 7H", "4H 5H 6H"),
            "split the run 4♥-6♥ with a twin",
            [
                "Extend a meld: lay 3♥ 7♥ onto 4♥ 5♥ 6♥.",
                "Split a run: drop 5♥ from your hand into 3♥-7♥, to make 3♥ 4♥ 5♥ and 5♥ 6♥ 7♥.",
            ],
        ),
        (
            ("5H 7H", "3H 4H 5H 6H 7H 8H 9H"),
            "split the run 3♥-9♥ with a twin",
            [
                "Split a run: drop 7♥ from your hand into 3♥-9♥, to make 3♥-7♥ and 7♥ 8♥ 9♥.",
                "Split a run: drop 5♥ from your hand into 3♥-7♥, to make 3♥ 4♥ 5♥ and 5♥ 6♥ 7♥.",
            ],
        ),
        (
            ("8H 9H", "7S 7H 7D 7C"),
            "borrow from the set of four sevens",
            ["Borrow from a set of four: move 7♥ from 7♠ 7♥ 7♦ 7♣, with your 8♥ 9♥, to a new meld."],
        ),
        (
            ("QS QD", "9C TC JC QC"),
            "borrow from the end of the run 9♣-Q♣",
            ["Borrow from the end of a run: move Q♣ from 9♣ 10♣ J♣ Q♣, with your Q♠ Q♦, to a new meld."],
        ),
        (
            ("6S 6D", "3H 4H 5H 6H 7H 8H 9H"),
            "borrow from the middle of the run 3♥-9♥",
            [
                "Borrow from the middle of a run: move 7♥ 8♥ 9♥ from 3♥-9♥ to a new meld.",
                "Borrow from the middle of a run: move 6♥ from 3♥ 4♥ 5♥ 6♥, with your 6♠ 6♦, to a new meld.",
            ],
        ),
        (
            ("6C 7H 8H", "6S 6H 6D"),
            "swap cards with the set of sixes",
            [
                "Swap cards: lay 6♣ onto 6♠ 6♥ 6♦, which can then spare 6♥.",
                "Swap cards: move 6♥ from 6♠ 6♥ 6♦ 6♣, with your 7♥ 8♥, to a new meld.",
            ],
        ),
        (
            ("4H 6H", "5H 6H 7H", "8H 9H TH"),
            "swap through a twin in the run 5♥-7♥",
            [
                "Swap through a twin: move 6♥ 7♥ from 5♥ 6♥ 7♥ onto 8♥ 9♥ 10♥; 4♥ 6♥ will fill the place.",
                "Swap through a twin: lay 4♥ 6♥ from your hand onto 5♥.",
            ],
        ),
    ],
)
def test_each_technique_is_named_in_the_idea_and_in_its_steps(position, idea, steps):
    advice = hint(table(*position))
    assert advice.teasers[1][0] == f"The idea: {idea}."
    assert [step.text for step in advice.steps] == steps


@cache
def hints():
    """Positions from games and puzzles, and from the middle of tangled turns, each with its hint and its steps."""
    match, rng = casual_game(1), Random(1)
    views = [RULES.view(match.states[start], seat) for seat in (1, 2, 3) for start, _ in turns_of(match, seat)]
    views += [GAME.puzzle(number).record.start for number in (1, 6, 11)]
    for view in views[5::5]:
        for _ in range(3):
            source = rng.choice([name for name in (f"hand{view.turn}", *view.melds) if view[name]])
            target = rng.choice([name for name in ("new", *view.melds) if name != source])
            view, _ = RULES.apply(view, Move(source=source, cards=(rng.choice(view[source]),), target=target))
        views.append(view)
    advices = [GAME.coach(RULES).hint(view, rng) for view in views]
    return [(view, advice, steps_of(RULES, view, advice.moves)) for view, advice in zip(views, advices, strict=True)]


def check_technique(view, steps, at):
    """Check the step's name against the piles before it, after it and at the end of the turn."""
    step, final = steps[at], steps[-1].gesture.after
    gesture, technique = step.gesture, step.technique
    source, cards = gesture.drop.source, gesture.drop.cards
    gives, left = gesture.before[source], gesture.after[source]
    gets, made = gesture.before[gesture.target], gesture.after[gesture.target]
    meld = source if source in view.melds else gesture.target
    match technique:
        case Technique.SPLIT:
            upper = gesture.after[gesture.moves[1].target]
            assert all(is_meld(pile) and is_run(pile) and cards[0] in pile for pile in (gets, made, upper))
        case Technique.BORROW_FROM_SET:
            assert len(gives) == 4 and not is_run(gives) and is_meld(gives) and is_meld(left)
        case Technique.BORROW_FROM_END | Technique.CUT:
            assert is_run(gives) and is_meld(gives) and is_meld(left)
        case Technique.BORROW_FROM_MIDDLE:
            assert is_run(gives) and is_meld(left)
            assert is_meld(made) or not {view[source][0], view[source][-1]} & set(cards) or len(view[source]) == 14
        case Technique.SWAP | Technique.SWAP_TWIN:
            taken = [card for other in steps if other.gesture.drop.source == meld for card in other.gesture.drop.cards]
            given = [card for other in steps if other.gesture.target == meld for card in other.gesture.cards]
            assert taken and given and is_meld(final[meld]) and not is_meld(without(view[meld], taken))
            assert technique is Technique.SWAP or set(taken) & set(given)
        case Technique.BREAK_UP:
            taken = [card for other in steps if other.gesture.drop.source == meld for card in other.gesture.drop.cards]
            assert is_meld(view[meld]) and len(taken) >= len(view[meld]) - 1
        case Technique.LAY | Technique.EXTEND | Technique.COMPLETE:
            assert is_meld(made) and bool(gets) == (technique is not Technique.LAY)
            assert is_meld(gets) == (technique is Technique.EXTEND)
        case Technique.MEND:
            assert not is_meld(view[source])


def test_what_a_step_says_is_true():
    seen = Counter()
    for view, advice, steps in hints():
        assert RULES.check_moves(view, advice.moves) is None
        assert tuple(move for step in advice.steps for move in step.moves) == advice.moves[:-1]
        for at, step in enumerate(steps):
            check_technique(view, steps, at)
            seen[step.technique] += 1
            assert all(is_meld(view[name]) for name in step.rebuilds)
            assert all(is_run(view[name]) for name, used in step.rebuilds.items() if used is Technique.SPLIT)
            target, later = step.gesture.target, [other.gesture for other in steps[at + 1 :]]
            assert not step.makes or step.makes in [gesture.after[target] for gesture in later]
            assert not step.frees or is_meld(without(step.gesture.after[target], step.frees))
            assert not step.replaced_by or is_meld(step.gesture.after[step.gesture.drop.source] + step.replaced_by)
            assert advice.steps[at].text.startswith(step.technique.value)
            assert named(step.gesture.drop.cards) in advice.steps[at].text
    assert len(seen) >= 10 and seen[Technique.REARRANGE] < seen.total() / 50


def test_the_idea_points_to_melds_that_the_turn_does_take_cards_from():
    ideas = [(view, advice) for view, advice, _ in hints() if advice.teased_piles]
    assert len(ideas) > 30
    for view, advice in ideas:
        assert set(advice.teased_piles[1]) <= {move.source for move in advice.moves} & set(view.melds)


def test_no_step_mixes_cards_that_cannot_make_a_meld():
    for view, _, steps in hints():
        if all(map(is_meld, view.melds.values())):
            piles = [pile for step in steps for pile in step.gesture.after.melds.values()]
            assert all(is_meld(pile) or could_grow(pile) for pile in piles)


def test_every_sentence_fits_the_status_line():
    for _, advice, _ in hints():
        assert all(len(f"{text} Press H for more.") <= 145 for text, _ in advice.teasers)
        assert all(len(f"Step 10 of 20. {step.text} H plays it.") <= 145 for step in advice.steps)
