"""The eleven patiences that ship as files."""

import json
from pathlib import Path
from random import Random

import pytest

from cardtui import games
from cardtui.engine import KING, Match, Unreadable
from cardtui.engine.cards import codes
from cardtui.games.patience.safe_moves import safe_home
from cardtui.games.patience.solver.deadlock import is_deadlocked
from cardtui.games.patience_files import SHIPPED
from tests.games.patience.positions import FURTHER, play, position, refusal
from tests.games.patience_files.test_random_files import followed

LINES = (Path(__file__).parents[2] / "data/cases/more-patiences.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [case for case in map(json.loads, LINES) if "winnable" in case["expect"]]
ALL_FACE_UP = games.GROUPS["All face up"]


def coach_of(name):
    game = games.find(name)
    return game.coach(game.rules())


def test_each_is_a_file_and_a_list_of_deals_with_no_python():
    expected = {f"{name}.{ending}" for name in FURTHER[2:] for ending in ("toml", "winnable.txt")}
    assert {path.name for path in SHIPPED.iterdir()} == expected and len(expected) == 22


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_verdicts_are_those_of_fc_solve(case):
    match, _ = games.read_record(case["record"]).replay()
    assert coach_of(match.rules.name).winnable(match.view()) is case["expect"]["winnable"]


def test_only_the_games_that_hide_nothing_have_the_indicator():
    assert tuple(name for name in FURTHER if games.find(name).exact) == ALL_FACE_UP


def test_bakers_game_has_the_deals_of_freecell():
    assert games.find("bakers").rules().deal(617) == games.find("freecell").rules().deal(617)


def test_in_bakers_dozen_no_king_lies_on_another_card():
    rules = games.find("dozen").rules()
    for deal in range(1, 20):
        for name in rules.piles.columns:
            is_king = [card.rank == KING for card in rules.deal(deal)[name]]
            assert len(is_king) == 4 and is_king == sorted(is_king, reverse=True)


def test_an_empty_column_that_takes_only_a_king_adds_no_room_for_a_run():
    cells = {"cell1": "KS", "cell2": "KH", "cell3": "KD", "cell4": "QS"}
    match = position("seahaven", "JC TC", "KC QC", **cells)
    assert refusal(match, "column1 JC TC > column2") == "J♣ to 10♣ is 2 cards: with 0 free cells, only 1 can move."
    assert refusal(match, "column1 > column3") == "Only a king may fill an empty column, not 10♣."


def test_in_bakers_dozen_a_gap_stays():
    match = position("dozen", "KS QS")
    assert refusal(match, "column1 > column2") == "Q♠ cannot go there: an empty column stays empty."


def test_with_two_decks_a_card_may_go_to_either_foundation_that_it_fits():
    match = position("thieves", "2S AS", "2S", "3S", homeS2="AS")
    assert refusal(match, "column1 > homeS2") == "A♠ fits the other ♠ foundation: this one needs 2♠."
    assert refusal(match, "column3 > homeS").endswith("rises from the ace, and needs A♠ or 2♠.")
    play(match, "column1 > homeS", "column1 > homeS2", "column2 > homeS")


def test_with_two_decks_a_card_is_not_safe_while_its_twin_may_need_the_place():
    match = position("thieves", "AS 2S", "2S", homeS="AS")
    assert safe_home(match.rules.piles, match.state) is None


def test_canfield_builds_round_the_corner_and_fills_a_gap_from_the_reserve():
    match = position("canfield", "KH", "AS", "9D", "AD", reserve="4C", downR="5C 6C", homeD="QD KD")
    assert match.state.base == 12
    play(match, "column1 > column2", "column4 > homeD")
    assert [codes(match.state[name]) for name in ("column1", "column4", "reserve", "downR")] == ["4C", "6C", "5C", ""]
    assert (
        refusal(match, "column3 > homeD") == "9♦ cannot go home yet: a foundation rises from the queen, and needs 2♦."
    )


@pytest.mark.parametrize(("base", "rank"), [("7", 7), ("a", 1), ("T", 10), (10, 10), ("K", 13)])
def test_the_base_is_read_as_people_write_it(base, rank):
    assert position("canfield", "5H", fields={"base": base}).state.base == rank


def test_a_canfield_position_with_nothing_home_needs_its_base():
    with pytest.raises(Unreadable, match=r"start\.base: expected the rank on which the foundations begin"):
        position("canfield", "5H")


def test_the_cards_that_a_position_leaves_out_are_finished_runs_in_simple_simon():
    match = position("simon", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "AS")
    assert len(match.state["home"]) == 39 and play(match, "column2 > column1").outcome.winners


def test_scorpion_and_easthaven_deal_onto_empty_columns():
    for name in ("scorpion", "easthaven"):
        match = position(name, "KS QS JS TS 9S 8S 7S 6S")
        assert len(play(match, "draw").state["column2"]) == 1


def test_cards_that_wait_for_each_other_are_a_deadlock_and_no_listed_deal_has_one():
    coach = coach_of("scorpion")
    model = coach.model(coach.rules.deal(1))

    def is_stuck(state):
        return is_deadlocked(model, model.packed(state))

    assert is_stuck(position("scorpion", "9S 4H", "5H 8S").state)
    assert is_stuck(position("scorpion", "9S|8S").state) and not is_stuck(position("scorpion", "9S 8S").state)
    assert not is_stuck(position("scorpion", "9S 4H", "5H 7S").state)
    assert not any(is_stuck(coach.rules.deal(deal)) for deal in games.find("scorpion").listed_deals(coach.rules))


@pytest.mark.parametrize("name", ALL_FACE_UP)
def test_where_nothing_is_hidden_the_hints_win_a_listed_deal(name):
    coach = coach_of(name)
    assert followed(coach, coach.rules.deal(games.find(name).choose_deal(coach.rules, Random(1)))).outcome.winners


@pytest.mark.parametrize("name", sorted(set(FURTHER) - set(ALL_FACE_UP)))
def test_elsewhere_the_hints_get_on_and_never_circle(name):
    game, coach = games.find(name), coach_of(name)
    deals = 2 if name in ("thieves", "canfield") else 8  # Their games are several times as long.
    starts = [coach.rules.deal(deal) for deal in game.listed_deals(coach.rules)[:deals]]
    before = sum(game.distance_to_win(coach.rules, start) for start in starts)
    assert sum(game.distance_to_win(coach.rules, followed(coach, start)) for start in starts) < 0.8 * before


@pytest.mark.parametrize("name", ["bakers", "castle", "russian", "canfield", "pyramid", "tripeaks"])
def test_the_review_of_a_game_that_was_thrown_away_gives_a_better_move_that_wins(name):
    coach, rng = coach_of(name), Random(1)
    match = Match.dealt(coach.rules, games.find(name).listed_deals(coach.rules)[0])
    while not match.outcome and match.at < 150:
        play(match, rng.choice(coach.rules.legal_moves(match.state)))
    [note] = coach.review(match)
    assert "lost the game" in note.text and play(match.up_to(note.at), *note.better).outcome.winners
