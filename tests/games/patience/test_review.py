"""The patiences' review: which move lost and why, and the grades of a second try."""

import re
from functools import cache
from random import Random

import pytest

from cardtui import games
from cardtui.engine import Match, parse_card
from cardtui.engine.chance import pick
from cardtui.games.coach import Note, Solution
from cardtui.games.patience.harmless import decides_nothing
from cardtui.games.patience.mistakes import fault_of
from cardtui.games.patience.state import DRAW
from tests.games.patience.positions import play, position


def coach_of(match):
    return games.find(match.rules.name).coach(match.rules)


def notes(match):
    return list(coach_of(match).review(match))


def dealt(name, deal, **options):
    return Match.dealt(games.find(name).rules(options), deal)


def golf():
    return position("golf", "6S", "7S", "8S 4S", "5S", waste="5H", fields={"rest": "waste"})


def test_the_review_marks_the_move_that_lost_and_shows_a_win_from_there():
    match = play(golf(), "column3 > waste", "column4 > waste", "column1 > waste", "column2 > waste")
    assert [note.text for note in notes(match)] == ["Every move so far has kept the game winnable."]
    [note] = notes(play(golf(), "column1 > waste", "column2 > waste"))
    why = "It spent 6♠, which the coach keeps to play 7♠ on."
    assert note[:2] == (0, f"Putting 6♠ on 5♥ lost the game. {why} Putting 4♠ on 5♥ kept it winnable.")
    assert note.task == "Keep the game winnable, and mind what each card leads to."
    assert play(golf(), *note.better).outcome.winners == (1,)


def test_a_loss_that_counting_shows_is_not_put_down_to_the_unseen_cards():
    match = position("golf", "KS", "JS", "TS", waste="QH", stock="9D 2C 3C", fields={"rest": "waste"})
    [note] = notes(play(match, "column2 > waste"))
    assert "Now K♠ needs a queen, with none left." in note.text and "unseen" not in note.text


def test_the_review_of_a_hopeless_deal_blames_no_move():
    [note] = notes(play(dealt("klondike", 7, draw=3), "draw"))
    assert note[:3] == (None, "This game was hopeless from the start: no play could have won it.", ())


def unsure_after(match, at):
    """A coach whose solver is sure of nothing after so many moves."""
    coach = coach_of(match)
    solve = coach.solve
    coach.solve = lambda state: solve(state) if state in match.states[: at + 1] else Solution(None)
    return coach


def test_without_proof_the_review_claims_none_and_sets_no_drill():
    match = play(dealt("spider", 1), "draw", "draw", "draw")
    [note] = unsure_after(match, 1).review(match)
    assert note.at == 1 and note.text.startswith("Drawing may have lost the game, as the unseen cards lay. It buried")
    assert note.better and not note.has_drill


def test_a_draw_that_comes_round_again_is_not_blamed_when_the_solver_is_unsure():
    match = play(dealt("klondike", 1), *[DRAW] * 5)
    assert [note.text for note in unsure_after(match, 1).review(match)] == [
        "Every move so far has kept the game winnable."
    ]


def test_a_drill_waits_for_a_move_that_decides_something():
    match = dealt("klondike", 1)
    coach = coach_of(match)
    assert coach.grade(play(match, DRAW, DRAW), Note(0, "", coach.solve(match.states[0]).moves)) is None
    limited = dealt("klondike", 1, passes=3)
    assert not decides_nothing(limited.rules, limited.state, DRAW)


def test_an_attempt_that_the_solver_is_unsure_of_is_not_called_a_loss():
    match = dealt("spider", 1)
    note = Note(0, "", coach_of(match).solve(match.state).moves)
    grade = unsure_after(match, 0).grade(play(match, DRAW), note)
    assert grade == (False, "The coach finds no win after that, though it cannot rule one out.")


THREE = {"options": {"draw": 3}, "fields": {"redeals": 1, "rest": "down7"}}
LIMITED = {"options": {"passes": 3}, "fields": {"redeals": 1, "rest": "down7"}}


@pytest.mark.parametrize(
    ("match", "move", "win", "said"),
    [
        (
            position("klondike", "8S", "AS|7H", "AH|7D"),
            "column2 7H > column1",
            ["column3 7D > column1"],
            "covered the only free black eight, where the coach puts 7♦",
        ),
        (
            position("klondike", "AH|3S", "AD|2H", homeS="AS 2S"),
            "column1 3S > homeS",
            ["column2 2H > column1"],
            "took 3♠ out of play, while the coach keeps it to hold 2♥",
        ),
        (
            position("klondike", "8S", waste="7H", **LIMITED),
            "draw",
            ["waste 7H > column1"],
            "used up pass 2 of 3, while the coach plays 7♥ first",
        ),
        (
            position("klondike", "8S", waste="2C 7H", stock="3C 4C", **THREE),
            "draw",
            [],
            "buried 7♥, which the next pass would not bring to the top, ",
        ),
        (
            position("klondike", "8S", "JH", waste="2C 3C 7H", stock="TS 4C 5C 6C 9C JC", **THREE),
            "waste 7H > column1",
            [],
            "shifted the next pass's draws, ",
        ),
        (
            position("spider", "9S 8S 7S", "8H", options={"suits": 2}),
            "column1 7S > column2",
            [],
            "broke up a run in one suit, ",
        ),
    ],
)
def test_a_fault_says_what_the_move_gave_up(match, move, win, said):
    fault = fault_of(match.rules, match.state, match.rules.parse(move), tuple(map(match.rules.parse, win)))
    assert f"{fault.did}, {fault.coachs_way}" == said


LOST = [
    *(("golf", deal, False) for deal in (2, 5, 12, 15, 18, 19)),
    *(("freecell", deal, False) for deal in (2, 3)),
    ("klondike", 2, True),
    ("klondike", 4, True),
    ("yukon", 1, False),
    ("yukon", 6, False),
]


@cache
def lost_at_random(name, deal, by_threes):
    match, rng = dealt(name, deal, **({"draw": 3} if by_threes else {})), Random(deal)
    while not match.outcome and match.at < 60:
        moves = match.rules.legal_moves(match.state)
        useful = [move for move in moves if move != DRAW and not decides_nothing(match.rules, match.state, move)]
        match.play(pick(useful if useful and rng.random() < 0.75 else moves, rng))
    return match, notes(match)[0]


def marked(game):
    match, note = lost_at_random(*game)
    assert note.at is not None
    return match, note


@pytest.mark.parametrize("game", LOST)
def test_a_note_is_true_of_the_position(game):
    match, note = marked(game)
    rules, (before, after) = match.rules, match.states[note.at : note.at + 2]
    assert len(note.text) <= 130 and len(note.task) <= 130
    assert play(Match(rules, before), *note.better).outcome.winners
    assert ("may have" in note.text) == (not after.outcome and coach_of(match).solve(after).winnable is None)
    if "last free cell" in note.text:
        assert not rules.piles.cells.free(after)
    if "last empty column" in note.text:
        assert len(rules.piles.columns.empty(before)) == 1 and not rules.piles.columns.empty(after)
    for name in re.findall(r"It (?:covered|buried) (\w+[♠♥♦♣])", note.text):
        [pile] = [pile for pile in before.piles if before.top(pile) == parse_card(name)]
        assert after[pile][: len(before[pile])] == before[pile] != after[pile]
    for name in re.findall(r"where the coach puts (\w+[♠♥♦♣])", note.text):
        assert any(move.cards[:1] == (parse_card(name),) for move in note.better)
    if note.has_drill:
        assert ("luck" in note.task) == (len(rules.unseen(rules.view(before, 1))) > 1)
    if "hint was the same" in note.text:
        assert not note.has_drill


@pytest.mark.parametrize("game", LOST)
def test_the_coachs_move_grades_good_and_the_games_poor(game):
    match, note = marked(game)
    coach, attempt = coach_of(match), match.copy()
    attempt.go_to(note.at + 1)
    assert not coach.grade(attempt, note).good
    attempt.go_to(note.at)
    grades = (coach.grade(play(attempt, move), note) for move in note.better)
    assert next(filter(None, grades)).good


@pytest.mark.parametrize("game", [game for game in LOST if game[0] == "golf"])
def test_every_move_that_keeps_the_win_is_as_good(game):
    match, note = marked(game)
    coach, attempt = coach_of(match), match.copy()
    for move in match.rules.legal_moves(match.states[note.at]):
        attempt.go_to(note.at)
        assert coach.grade(play(attempt, move), note).good == coach.solve(attempt.state).winnable


def test_most_of_these_games_give_a_drill_and_a_reason():
    found = [lost_at_random(*game)[1] for game in LOST]
    assert sum(note.has_drill for note in found) >= 4 and sum(" It " in note.text for note in found) >= 10
