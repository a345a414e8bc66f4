import io
import json
import os
import textwrap
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine import Unreadable
from cardtui.files.records import MOST_BYTES, format_record, load_record, parse_record
from cardtui.files.text import decode

TEXT = """{
  "game": "kings",
  "start": {"piles": {"king1": "K♣ Q♣", "king2": "KH", "king3": "KD", "king4": "KS", "deck": "10♣"}},
  "moves": ["draw", "drawn > king1"]
}
"""
FAULTS = Path(__file__).parents[1] / "data" / "faults"
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(data):
        (tmp_path / "game.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return load_record("game.json")

    return load


def cause(call, *args):
    with pytest.raises(Unreadable) as caught:
        call(*args)
    return str(caught.value)


@pytest.mark.parametrize("encoding", ["cp1251", "cp850", "mac-roman"])
def test_a_note_in_any_old_code_page_does_no_harm(load, encoding):
    note = "Привет" if encoding == "cp1251" else "Grüße, Åsa"
    assert load(f'{{"game": "kings", "note": "{note}", "deal": 7}}'.encode(encoding)).deal == 7


def test_a_record_reads_back_from_its_file(load):
    record = load(TEXT)
    assert [str(move) for move in record.moves] == ["draw", "drawn > king1"]
    assert load(format_record(record)).to_json() == record.to_json()


ONE_LINE = " ".join(TEXT.split())


@pytest.mark.parametrize(
    "untidy",
    [
        TEXT.replace("  ", "\xa0\xa0"),
        TEXT.replace("K♣ ", "K♣\n\t"),
        f"\n```json\n{TEXT}```\n",
        f'Here is "my" game {{sigh}}:\n\n```\n{TEXT}```\nthanks! "bye',
        f"~~~json5\n{TEXT}~~~",
        f'```` json title="a.json"\n{TEXT}````',
        f"```{{.json}}\n{TEXT}```",
        f"[10:32] ann: ```{ONE_LINE}``` see?",
        f"try `cardtui open` on `{ONE_LINE}`.",
        f"```sh\ncardtui export kings\n```\ngives\n```json\n{TEXT}```\nand then `d`",
        f"```json\n{TEXT}",
        f"[12:01] Ann: {TEXT.strip()}, can it be won?",
        f"// mine\n{TEXT}",
        textwrap.indent(f"Ann: {TEXT}", "> "),
        f"{TEXT}```\nthanks",
        "1. Open this:\n" + textwrap.indent(f"```\n{TEXT}```", "    "),
        "You wrote:\n" + textwrap.indent(f"```\n{TEXT}```", "> "),
        textwrap.indent(f"```\n{TEXT}```", "> > "),
        "```\n" + TEXT.replace("{", '{"note": "``` ~~~ \\" `", ', 1) + "```",
        *(TEXT.replace(">", arrow) for arrow in ("->", "→", "-->", "=>", "–>", "➡️", "&gt;", "-&gt;")),
    ],
    ids=lambda text: ascii(text[:12] + text[-22:]),
)
def test_a_record_pasted_from_elsewhere(load, untidy):
    assert load(untidy).to_json() == load(TEXT).to_json()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("hello", 'line 1, column 1: a record is JSON and begins with {, not "hello"'),
        (TEXT[: TEXT.index("Q♣")], "start.piles.king1: line 3, column 32: the record is cut short"),
        (TEXT[: TEXT.index('"drawn')], "moves: line 4, column 21: the record is cut short"),
        (TEXT.replace('"draw",', '"draw"'), "moves: line 4, column 20: expecting ',' delimiter"),
        (TEXT.replace('"kings"', "“kings”"), "game: line 2, column 11: names and values need straight double quotes"),
        (TEXT.replace('"kings",', '"kings", // mine'), "game: line 2, column 20: JSON has no comments"),
        ('{"game": "kings", "deal": 1}, "moves": []}', "line 1, column 29: there is more after the end"),
        (TEXT[2:], "line 1, column 9: there is more after the end"),
        (f"[{TEXT}]", "the record: expected names and values"),
        (TEXT + TEXT, "line 6, column 1: there is more after the end of the record"),
        (f"```\n{TEXT}```\nor\n```\n{TEXT}```", "line 7, column 1: there is more after the end"),
        ("see\n```\n" + TEXT.replace('"draw",', '"draw"') + "```", "moves: line 6, column 20: expecting ',' delimiter"),
        ("`" * 200_000, "line 1, column 1: a record is JSON"),
        (TEXT.replace("king2", "king1"), '"king1" is given twice'),
        ('{"game": "kings", "deal": ' + "9" * 5000 + "}", "deal: expected a whole number"),
        ('{"game": "kings", "deal": NaN}', "deal: expected a whole number"),
        ('{"game": "kings", "deal": 1e999}', "deal: expected a whole number"),
        ("[" * 100_000, "brackets are nested too deeply; the limit is 20 levels"),
        (" " * (MOST_BYTES + 1), "too large: the limit is 64 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unreadable_file_gets_its_name_the_field_and_the_cause(load, text, message):
    assert cause(load, text).startswith(f"game.json: {message}")


@pytest.mark.parametrize("name", ["arrow.json", "words-after-fence.json"])
def test_samples_from_a_chat(name):
    assert load_record(FAULTS / name).to_json()["moves"] == ["draw", "drawn > reserve1"]


def test_a_house_rule_outside_its_brackets_is_not_lost():
    complaint = cause(load_record, FAULTS / "players-outside-options.json")
    assert complaint.endswith('the record: "players" belongs inside "options"')


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"game": "shithead", "deal": 1, "Eights_Skip": True}, 'the record: "eights_skip" belongs inside "options"'),
        ({"game": "machiavelli", "deal": 1, "preset": "italian"}, 'the record: "preset" belongs inside "options"'),
        ({"game": "shithead", "start": {"players": 3}}, 'start: "players" belongs inside "options"'),
        ({"game": "shithead", "start": {"deal": 3}}, 'start: "deal" belongs beside "start", not inside it'),
        ({"game": "kings", "deal": 1, "deck": "2C"}, 'the record: "deck" belongs inside the "piles" of "start"'),
        ({"game": "shithead", "deal": 1, "options": {"turn": 2}}, 'options: there is no option "turn"'),
        *(
            ({"game": game, "deal": 1, field: 1}, f'the record: "{field}" belongs inside "start"')
            for game, fields in {
                "shithead": "rest turn out swapping idle seen",
                "machiavelli": "laid passes drawn",
            }.items()
            for field in fields.split()
        ),
    ],
    ids=str,
)
def test_a_field_in_the_wrong_place_is_refused_by_name(record, message):
    assert cause(parse_record, json.dumps(record)).startswith(message)


def test_a_field_that_is_in_its_place_may_stand_elsewhere_too():
    record = {"game": "shithead", "deal": 1, "options": {"players": 3}, "players": ["a", "b", "c"], "level": "hard"}
    assert parse_record(json.dumps(record)).rules.seats == 3


def test_a_trailing_comma(load):
    assert cause(load, TEXT.replace('1"]', '1",]')).endswith("a comma too many before the closing bracket")


def test_every_truncation_is_refused(load):
    data = TEXT.strip().encode()
    for length in range(1, len(data)):
        assert "cut short" in cause(load, data[:length]), data[:length]


def test_input_right_at_the_limits_is_read(load):
    def nested(levels):
        return '{"game": "kings", "deal": 1, "x": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"

    assert load(nested(20).ljust(MOST_BYTES)).deal == 1
    assert "nested too deeply" in cause(load, nested(21))


def test_the_export_of_a_very_long_game_is_read_again(load):
    record = parse_record('{"game": "freecell", "deal": 1, "moves": ["1a", "ab", "ba"]}')
    text = format_record(replace(record, moves=record.moves[:1] + record.moves[1:] * 125_000))
    assert len(text) > 5 * 2**20
    assert len(load(text).moves) == 250_001


def test_what_is_not_a_file(tmp_path):
    assert cause(load_record, tmp_path) == f"{tmp_path}: this is a folder, not a file"
    assert cause(load_record, "no\x1b[2J\nfile").startswith(r"no\x1b[2J\nfile: ")
    assert cause(load_record, "a\0b") == r"a\x00b: no file can have this name"


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="needs /dev/zero")
def test_an_endless_stream_is_refused():
    assert cause(load_record, "/dev/zero") == "/dev/zero: too large: the limit is 64 MB"
    with open("/dev/zero", "rb") as zeros:
        assert cause(partial(load_record, stdin=zeros), "-") == "standard input: too large: the limit is 64 MB"


def test_standard_input_is_decoded_like_a_file():
    assert load_record("-", io.BytesIO(TEXT.encode("utf-16"))).to_json() == parse_record(TEXT).to_json()


@given(st.sampled_from(["utf-8", *WIDE]), st.integers(0, 200), st.integers(0, 200), st.binary(max_size=6))
def test_damaged_bytes_are_a_record_or_get_one_harmless_line(encoding, at, lost, noise):
    data = TEXT.encode(encoding)
    try:
        record = parse_record(decode(data[:at] + noise + data[at + lost :]).text)
    except Unreadable as error:
        assert str(error).isprintable()
    else:
        assert parse_record(format_record(record)).start == record.start
