import pytest

from cardtui.files.records import load_record


def test_the_tally_is_that_of_the_records(cardtui, tmp_path):
    line = "simulate palace --seats normal,easy,easy --games 6 --deal 9 --set reverse=7 --records new/folder --json"
    ran = cardtui(*line.split())
    assert len(list((tmp_path / "new/folder").iterdir())) == 6
    records = [load_record(f"new/folder/shithead-normal-easy-easy-{deal}.json") for deal in range(9, 15)]
    assert [record.start.turn for record in records] == [1, 2, 3, 1, 2, 3]
    assert {record.rules.options["reverse"] for record in records} == {7}
    outcomes = [record.replay()[0].outcome for record in records]
    wins = [sum(seat in outcome.winners for outcome in outcomes) for seat in (1, 2, 3)]
    losses = [sum(seat in outcome.losers for outcome in outcomes) for seat in (1, 2, 3)]
    assert (ran.status, ran.lines) == (0, [{"games": 6, "wins": wins, "losses": losses}])
    assert cardtui(*line.split()) == ran


def test_a_patience_has_one_seat(cardtui):
    ran = cardtui("simulate", "zodiac", "--seats", "hint", "--games", 1, "--json")
    assert ran.lines == [{"games": 1, "wins": [1], "losses": [0]}]


def test_for_people_and_with_the_usual_opponents(cardtui):
    out = cardtui("simulate", "shithead", "--games", 2).out
    assert out.startswith("Shithead: 2 games, from deal 1\n") and out.count("normal") == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("kings --seats hard", 'no level "hard": choose hint'),
        ("kings --seats hint,hint", "needs 1 seat, not 2"),
        ("shithead --seats easy", "needs 2, 3, 4 or 5 seats, not 1"),
        ("shithead --seats easy,expert", "choose easy, normal, hard or hint"),
        ("shithead --seats easy,easy --set players=3", "needs 3 seats, not 2"),
        ("shithead --games 0", "--games: expected a whole number from 1"),
        ("shithead --jobs 0", "--jobs: expected a whole number from 1 to 256"),
        ("shithead --jobs many", "--jobs: expected a whole number from 1 to 256"),
        ("shithead --games 2 --deal 999999999999", "past the last deal"),
        ("shithead --games 1 --records taken/below", "cannot be written"),
        ("shithead --games 1 --records taken", "is a file"),
    ],
)
def test_wrong_usage(cardtui, tmp_path, line, cause):
    (tmp_path / "taken").touch()
    assert cause in cardtui("simulate", *line.split()).complaint


def test_hearts_has_points_in_the_tally_and_in_each_replay(cardtui, tmp_path):
    [tally] = cardtui("simulate", "hearts", "--games", 3, "--records", "hands", "--json").lines
    replays = cardtui("replay", "--json", *(tmp_path / "hands").iterdir()).lines
    by_seat = zip(*(line["outcome"]["points"] for line in replays), strict=True)
    assert tally["points"] == list(map(sum, by_seat)) and sum(tally["points"]) >= 3 * 26
    assert "Points a hand" in cardtui("simulate", "hearts", "--games", 1).out
