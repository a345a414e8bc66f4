import pytest

from cardtui.engine import Match, Unreadable
from cardtui.engine.cards import codes
from cardtui.games import find
from tests.games.patience.positions import play, position, refusal, up_to

KINGS = "KS KH KD KC"


def klondike(**options):
    return position("klondike", "9H", "AH|8S 7D", "2D|KC", "", "AS", waste="8C", options=options)


def freecell(**cells):
    return position("freecell", "KS QH JS TH 9S", "KD QS", "KC", "KH", "QD", "QC", "JH JD TS", "JC TD TC", **cells)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("column2 7D > column1", "7♦ cannot go on 9♥, which takes 8♠ or 8♣: build down in alternate colours."),
        ("column1 > column4", "Only a king may fill an empty column, not 9♥."),
        ("column1 > column5", "9♥ cannot go on A♠: nothing is lower than an ace."),
        ("column2 8S > column1", "Name all that would move: column 2 ends in 8♠ 7♦."),
        ("column2 AH > homeH", "There is no A♥ face up in column 2."),
        ("down2 > homeH", "A face-down card cannot move. It turns up by itself once it is uncovered."),
        ("column5 > homeH", "A♠ cannot go there: that foundation is for hearts."),
        ("waste > homeC", "8♣ cannot go home yet: a foundation rises from the ace, and needs A♣."),
        ("column2 8S 7D > homeS", "A foundation takes one card at a time, and 7♦ lies on 8♠."),
        ("column1 > waste", "9♥ cannot be put on the waste."),
        ("stock > column1", "A stock card must be drawn before it can be played."),
    ],
)
def test_a_refusal_names_the_cards_and_the_rule(move, reason):
    assert refusal(klondike(), move) == reason


def test_a_run_is_limited_by_the_free_cells_and_the_other_empty_columns():
    match = freecell(cell1="9H", cell2="9D", cell3="9C")
    too_long = "Q♥ to 9♠ is 4 cards: with 1 free cell and 0 spare columns, only 2 can move."
    assert refusal(match, "column1 QH JS TH 9S > column3") == too_long
    play(match, "column5 > column3")
    assert "only 2 can move" in refusal(match, "column1 JS TH 9S > column5")
    assert codes(play(match, "column1 JS TH 9S > column3").state["column3"]) == "KC QD JS TH 9S"


def test_only_klondike_takes_a_card_back():
    assert refusal(freecell(), "homeH > column1") == "9♥ is home, and nothing comes back from there."
    assert play(position("klondike", "3S", **up_to("2", "H")), "homeH > column1").state["homeH"][-1].rank == 1


@pytest.mark.parametrize(("scoring", "scores"), [("standard", [0, 5, 15, 20]), ("vegas", [-52, -52, -47, -47])])
def test_klondike_scores_a_card_from_the_waste_one_home_and_one_turned_up(scoring, scores):
    match = play(klondike(scoring=scoring), "waste > column1", "column5 > homeS", "column3 > column4")
    assert [state.score for state in match.states] == scores


@pytest.mark.parametrize(("scoring", "before", "after"), [("standard", 20, 5), ("vegas", -42, -47)])
def test_a_card_that_is_taken_back_costs_points(scoring, before, after):
    match = position("klondike", "3S", options={"scoring": scoring}, **up_to("2", "H"))
    assert (match.state.score, play(match, "homeH > column1").state.score) == (before, after)


@pytest.mark.parametrize(("draw", "scores"), [(1, [50, 0, 0, 0, 0]), (3, [150, 150, 150, 130, 110])])
def test_redeals_cost_points_but_never_below_nothing(draw, scores):
    match = position("klondike", "KS KH KD", waste="KC", options={"draw": draw}, fields={"score": 150}, **up_to("Q"))
    assert [play(match, "draw", "draw").state.score for _ in scores] == scores


@pytest.mark.parametrize(("passes", "draws", "why"), [(1, 8, "there is no redeal"), (3, 26, "all 3 passes are used")])
def test_passes_run_out(passes, draws, why):
    match = Match.dealt(find("klondike").rules({"draw": 3, "passes": passes}), 1)
    assert refusal(play(match, *["draw"] * draws), "draw") == f"The stock is empty, and {why}."


def test_the_stock_is_known_once_it_has_been_gone_through():
    match = play(Match.dealt(find("klondike").rules({"draw": 3}), 1), "draw")
    assert codes(match.state["waste"]) == "4H AC 4D" and len(match.rules.unseen(match.view())) == 42
    assert not match.view().seen_stock
    play(match, *["draw"] * 8)
    assert match.view().seen_stock == match.states[0]["stock"] and len(match.rules.unseen(match.view())) == 21


def test_a_spider_run_goes_home_by_itself_even_after_a_draw():
    match = position("spider", "5S|KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", *["9S"] * 5, *["4S"] * 4, stock="AS")
    state = play(match, "draw").state
    assert (codes(state["column1"]), len(state["home"]), state.score) == ("5S", 13, 599)


def test_spider_deals_onto_an_empty_column_only_if_the_cards_cannot_fill_all():
    assert "fill column 3 first" in refusal(position("spider", "KS QS JS TS 9S", "KS QS JS TS 9S"), "draw")
    assert len(play(position("spider", "KS QS JS TS 9S", "KS QS JS TS"), "draw").state["column10"]) == 1


def test_spider_lifts_only_a_run_in_suit():
    match = position("spider", "9H 8S", "TS", options={"suits": 2})
    assert refusal(match, "column1 9H 8S > column2") == "9♥ cannot move: 8♠ on 9♥ is no run down in suit."


@pytest.mark.parametrize(
    ("waste", "wrap", "fitting"),
    [("KH", False, ""), ("KH", True, "QS AS"), ("AH", False, "2S"), ("AH", True, "KS 2S"), ("QH", False, "KS")],
)
def test_golf_at_the_ends_of_the_ranks(waste, wrap, fitting):
    match = position("golf", "QS", "KS", "AS", "2S", waste=waste, options={"wrap": wrap})
    assert codes(card for move in match.rules.legal_moves(match.state) for card in move.cards) == fitting


def test_cards_that_no_pile_names_are_home_if_they_can_be():
    assert codes(position("yukon", KINGS, "QH").state["homeH"][-2:]) == "TH JH"
    with pytest.raises(Unreadable, match="KH is not on the table, and it cannot be home while QH is not"):
        position("freecell", "QH")


@pytest.mark.parametrize(
    ("game", "typed", "complaint"),
    [
        ("freecell", {"cell1": KINGS}, "cell1: a cell holds one card, not 4"),
        ("klondike", {"homeH": "2H"}, "homeH: must run in order from AH towards KH"),
        ("yukon", {"column1": "KS", "homeH": "KD"}, "homeH: must run in order"),
        ("spider", {"home": "KS QS"}, "home: must hold whole runs"),
        ("klondike", {"options": {"passes": 3}, "fields": {"redeals": 3}}, "no more than 2, not 3"),
        ("klondike", {"fields": {"score": -5}}, "start.score: expected a whole number from 0"),
    ],
)
def test_a_typed_position_that_cannot_be_says_why(game, typed, complaint):
    with pytest.raises(Unreadable, match=complaint):
        position(game, **typed)


def test_an_uncovered_card_of_a_typed_position_is_turned_up():
    assert codes(position("klondike", "2S 3S|").state["column1"]) == "3S"
