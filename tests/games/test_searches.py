"""The shared search loops and the shortening, on a walk along the whole numbers."""

from cardtui.games.searches import Beam, BestFirst, OpenBeam, breadth_first, float_sum
from cardtui.games.shortening import only_what_is_needed, without_detours


def walk(number):
    return [(number + step, step, 1) for step in (1, -1, 5) if 0 <= number + step <= 20]


def test_a_search_says_false_only_when_it_has_run_out_of_positions():
    nowhere = BestFirst(walk, lambda number: number == 99, abs)
    assert nowhere.search(0, 1000).winnable is False and nowhere.search(0, 5).winnable is None


def test_the_stages_take_turns():
    """Alone, the guess would try every low number before a high one."""
    is_end, guess = (lambda number: number == 20), (lambda number: number)
    assert BestFirst(walk, is_end, guess).search(0, 25).winnable is None
    assert BestFirst(walk, is_end, guess, stage=lambda number: number // 5).search(0, 25).winnable


def test_breadth_first_gives_each_position_once_with_its_fewest_moves():
    def steps(number):
        return [(child, step) for child, step, _ in walk(number)]

    reached = list(breadth_first(0, steps))
    assert sorted(number for number, _ in reached) == list(range(21))
    assert all(sum(way) == number for number, way in reached) and len(dict(reached)[14]) == 4
    assert list(breadth_first(0, steps, key=lambda number: number % 2)) == [(0, ()), (1, (1,))]


def test_an_open_beam_keeps_the_best_at_each_depth_and_counts_the_cost_of_their_paths():
    beam = OpenBeam(lambda number: [(child, abs(step) / 10) for child, step, _ in walk(number)], lambda n: -n, 2)
    first, second, *_ = beam.layers(0)
    assert first == [(-4.5, 5), (-0.9, 1)] and second == [(-9, 10), (-5.4, 6)]
    assert beam.path_to(10) == (0, 5, 10)


def test_the_beam_finds_the_shortest_path():
    beam = Beam(walk, (14).__eq__, lambda number: abs(14 - number), 3)
    assert len(beam.search(0, 10, 1000)) == 5 and beam.search(0, 3, 1000) == ()


def test_detours_are_taken_out_even_of_a_path_that_comes_back_to_a_position():
    assert without_detours((0, 1, 2, 1, 6, 11, 10, 11, 10), walk, 1000) == (0, 5, 10)


def test_only_the_moves_that_an_end_needs_are_kept():
    assert only_what_is_needed((0, 1, 6, 7, 12), walk, lambda number: number >= 10) == (0, 5, 10)


def test_floats_add_up_in_the_same_way_on_every_python():
    assert float_sum([0.1] * 10) == 0.9999999999999999
