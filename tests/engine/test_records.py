import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine import Record, Refused, Unreadable, pack
from cardtui.engine.cards import codes
from cardtui.engine.positions import write_position
from cardtui.games import names, read_record
from tests.games.conformance import check_cards, check_position

FORMATS = Path(__file__).parents[1] / "data/formats"
RECORDS = [path for path in sorted(FORMATS.glob("*.json")) if not path.name.startswith("table-")]
SAMPLES = {path.name: json.loads(path.read_text()) for path in RECORDS}
KINGS = {"king1": "KC QC", "king2": "KH", "king3": "KD", "king4": "KS", "deck": "TC TS TH"}


def kings(**fields):
    return {"game": "kings", "start": {"piles": KINGS}, **fields}


def shithead(**fields):
    return {"game": "shithead", "start": {"piles": {"hand1": "3H", "hand2": "4H"}, **fields}}


@pytest.mark.parametrize("name", [*names(), "custom"])
def test_a_record_in_format_1_opens_for_ever(name):
    """The samples must never be edited: they stand for the files that players have."""
    sample = SAMPLES[f"{name}-1.json"]
    match, refused = read_record(sample).replay()
    assert (refused, match.at) == (None, len(sample["moves"]))
    assert write_position(match.rules, match.state)["piles"] == sample["leads to"]


def test_cards_that_no_pile_names_go_in_order_to_the_bottom_of_the_rest():
    deck = read_record(kings()).start["deck"]
    assert (len(deck), codes(deck[:3]), codes(deck[-5:])) == (47, "AS 2S 3S", "9C JC TC TS TH")
    start = read_record(shithead(rest="Burned")).start
    assert (len(start["burned"]), start["deck"]) == (50, ())


def test_the_start_counts_and_not_the_deal():
    record = read_record(kings(deal=7))
    assert (record.deal, record.start) == (7, read_record(kings()).start)


def test_replay_stops_before_the_first_illegal_move():
    record = read_record(kings(moves=["draw", "drawn > king1", "take", "draw"]))
    match, refused = record.replay()
    assert (match.at, refused) == (2, Refused(3, "This game has no move called take."))
    assert record.explain(refused) == "move 3 (take) is refused: This game has no move called take."


def test_a_record_leaves_out_moves_undone():
    match, _ = read_record(kings(moves=["draw", "drawn > king1"])).replay()
    match.undo()
    assert Record.of(match).to_json()["moves"] == ["draw"]


def test_case_blanks_lists_and_nulls_read_like_a_clean_record():
    piles = {" KING1": ["k♣", "q♣"], "king2": "kh", "king3": " KD ", "king4": "KS", "Deck": "10c,10s  10♥"}
    untidy = {"Game": " Kings", "FORMAT": "1", "deal": 7.0, "options": None, "Start": {"Piles": piles}}
    assert read_record(untidy).to_json() == read_record(kings(deal=7)).to_json()


@pytest.mark.parametrize("field", ["name", "note", "notes", "date", "started", "stats", "player", "level"])
def test_an_unknown_field_is_allowed(field):
    assert read_record(kings(**{field: 1})).start == read_record(kings()).start
    assert read_record(shithead(**{field: 1})).start == read_record(shithead()).start


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "the record: expected names and values"),
        ({}, "game: missing"),
        ({"game": 3}, "game: expected a game's name"),
        ({"game": "kigns"}, 'game: there is no game called "kigns": did you mean kings?'),
        ({"game": "kings"}, "deal: missing"),
        (kings(format=2), "format: 2 is from a newer cardtui"),
        (kings(format=2, move=[]), "format: 2 is from a newer cardtui"),
        (kings(deal=-1), "deal: expected a whole number"),
        (kings(deal=True), "deal: expected a whole number"),
        (kings(deal=1.5), "deal: expected a whole number"),
        (kings(deal=float("inf")), "deal: expected a whole number"),
        (kings(Game="kings"), 'the record: "game" is given twice'),
        (kings(options={"players": 2}), 'options: there is no option "players"'),
        (kings(moves="draw"), "moves: expected a list"),
        (kings(moves=["draw", 5]), "moves: move 2: expected a move in quotes"),
        (kings(moves=["draw", "drawn king1"]), 'moves: move 2: "drawn king1" is not a move'),
        (kings(mvoes=["draw"]), 'the record: there is no field "mvoes": did you mean "moves"?'),
        (kings(option={}), 'the record: there is no field "option": did you mean "options"?'),
        ({"game": "kings", "deal": 1, "strat": {}}, 'the record: there is no field "strat": did you mean "start"?'),
        ({"game": "kings", "deal": 1, "piles": KINGS}, 'the record: "piles" belongs inside "start"'),
        (kings(start={"pile": KINGS}), 'start: there is no field "pile": did you mean "piles"?'),
        (kings(start={"piles": KINGS, "drawn": "2H"}), 'start: "drawn" belongs inside "piles"'),
        (kings(start={"piles": KINGS, "moves": []}), 'start: "moves" belongs beside "start"'),
        (kings(start={"piles": KINGS | {"attic": ""}}), 'start.piles: kings has no pile called "attic"'),
        (kings(start={"piles": KINGS | {"drawn": "0H"}}), 'start.piles.drawn: "0H" is not a card'),
        (kings(start={"piles": KINGS | {"drawn": 7}}), "start.piles.drawn: expected cards in quotes"),
        (kings(start={"piles": KINGS | {"drawn": "QC"}}), "start.piles: QC stands 2 times (drawn, king1)"),
        (shithead(trun=2), 'start: there is no field "trun": did you mean "turn"?'),
        (shithead(swaping=2), 'start: there is no field "swaping": did you mean "swapping"?'),
        (shithead(turn=3), "start.turn: expected a whole number from 1 to 2"),
        (shithead(out=1), "start.out: expected a list"),
        (shithead(out=[1, 1]), "start.out: a seat is listed twice"),
        (shithead(rest="attic"), 'start.rest: shithead has no pile called "attic"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_record_names_the_field_and_the_cause(data, message):
    with pytest.raises(Unreadable) as caught:
        read_record(data)
    assert str(caught.value).startswith(message)


def places(data, path=()):
    yield path
    if isinstance(data, dict):
        for key, value in data.items():
            yield from places(value, (*path, key))


WORDS = st.sampled_from(["", "new", "pile", "meld1", "hand1", "drawn", "upS", "deck", "turn", "out", "rest", "laid"])
PILES = st.lists(st.sampled_from(pack()), max_size=4).map(codes)
SCALARS = st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | st.text() | WORDS | PILES
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(WORDS, SCALARS, max_size=3)


# The classics share their reading, so two stand for all.
@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"spider-1.json", "yukon-1.json", "golf-1.json"}))
@settings(max_examples=60)
@given(data=st.data())
def test_a_damaged_record_is_playable_or_gets_one_harmless_line(name, data):
    sample = json.loads(json.dumps(SAMPLES[name] | {"moves": SAMPLES[name]["moves"][:8], "leads to": None}))
    for _ in range(data.draw(st.integers(1, 2))):
        *way, key = data.draw(st.sampled_from([path for path in places(sample) if path]))
        holder = reduce(getitem, way, sample)
        if data.draw(st.booleans()):
            holder[key] = data.draw(VALUES)
        else:
            holder[data.draw(WORDS)] = holder.pop(key)
    try:
        record = read_record(sample)
    except Unreadable as error:
        assert str(error).isprintable()
        return
    match, _ = record.replay()
    check_cards(record.rules, match.state)
    check_position(record.rules, match.state)
    assert match.outcome or record.rules.legal_moves(match.state)
