"""The benchmarks are too slow to run here, but a rename must not break them unnoticed."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

import benchmarks
from benchmarks import tables
from benchmarks.kings_coach import luck_of_draw
from benchmarks.klondike_coach import luck_of_cards
from benchmarks.plans import GAMES, plan_for
from benchmarks.report import FLOOR, Case, Report
from benchmarks.speed import PARTS, PLACES, SIZES, choice_of
from cardtui import games
from cardtui.engine import Move
from cardtui.games.kings.rules import KingsRules
from cardtui.games.klondike.rules import KlondikeRules
from cardtui.games.patience_files import FileGame
from tests.games.klondike.positions import typed


@pytest.mark.parametrize("name", [module.name for module in iter_modules(benchmarks.__path__)])
def test_a_benchmark_can_be_imported(name):
    assert import_module(f"benchmarks.{name}").__doc__


def test_the_speed_benchmark_has_keys_for_every_game_with_code_of_its_own():
    assert set(GAMES) >= {game.name for game in games.load_all() if not isinstance(game, FileGame)}


@pytest.mark.parametrize("game", GAMES)
def test_the_speed_benchmarks_keys_make_a_move_at_its_table(game, tmp_path):
    tables.save_in(tmp_path / "home", game, tables.fullest(game))
    plan = plan_for(game, tmp_path / "home", (80, 24))
    assert len(set(plan.cursor)) == 2


def test_words_select_a_part_of_the_speed_benchmark():
    assert choice_of([]) == (PARTS, list(GAMES), PLACES, SIZES)
    assert choice_of(["served", "pages"]) == (["pages"], list(GAMES), ["served"], SIZES)
    assert choice_of(["golf", "60x20"]) == (("games", "details"), ["golf"], PLACES, [(60, 20)])
    assert choice_of(["starts", "golf"]) == (["starts"], ["golf"], PLACES, SIZES)
    with pytest.raises(ValueError, match="no part 'gulf'"):
        choice_of(["gulf"])


def test_the_report_gives_ratios_to_the_bare_app_and_lists_the_worst_miss_first():
    size = (80, 24)
    report = Report(["local"], [size])
    report.add(Case(FLOOR, "local", size), [("key", 0.002)])
    report.add(Case("golf", "local", size), [("key", 0.004), ("key", 0.005), ("key", 0.9), ("move", 0.021)])
    report.add(Case("pages", "local", size), [("menu", 0.12)])
    *_, golf, _, worst = (
        [row.replace(" ", "") for row in table.splitlines()[2:]] for table in str(report).split("\n\n")
    )
    assert golf == ["|golf|2.5|**10.5**|"]
    assert worst == [
        "|Menu(≤20×)|pages,local,80x24|120.0ms(60×)|3.0|",
        "|Move(≤7×)|golf,local,80x24|21.0ms(10.5×)|1.5|",
    ]


def test_the_luck_of_a_draw_in_kings_averages_zero_over_the_deck():
    state = KingsRules().deal(1)
    deck = state["deck"]
    lucks = [luck_of_draw(state.with_piles({"deck": deck[cut:] + deck[:cut]})) for cut in range(len(deck))]
    assert sum(lucks) == pytest.approx(0, abs=1e-4)
    assert min(lucks) < 0 < max(lucks)


def test_the_luck_of_a_card_that_turns_up_in_klondike_averages_zero():
    rules, lucks = KlondikeRules({"draw": 3, "passes": 3}), []
    hidden = ["9H", "TH", "JH", "JS", "QS", "KS"]
    for cut in range(len(hidden)):
        before = typed(rules, down1=" ".join(hidden[cut:] + hidden[:cut]), column1="QH", column2="KC", column3="KH")
        after, _ = rules.apply(before, Move("", "column1", before["column1"], "column2"))
        lucks.append(luck_of_cards(rules, rules.view(before, 1), rules.view(after, 1)))
    assert sum(lucks) == pytest.approx(0, abs=1e-4)
    assert min(lucks) < 0 < max(lucks)
