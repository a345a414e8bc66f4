import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtui.engine import Unreadable
from cardtui.files.text import decode

TEXT = '{\n  "king1": "K♣ Q♣",\n  "note": "Zoë"\n}\n'
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_every_unicode_encoding_and_line_end(encoding, mark, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(encoding)).text == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(text=st.text("♠♥♦♣─ 10KQ#=\né李Ж😀") | st.text(st.characters(exclude_categories=["C"])))
def test_unicode_is_never_taken_for_another_encoding_however_short_or_odd(encoding, text):
    data = text.encode(encoding)
    decoded = decode(data)
    assert decoded.text == text and decoded.text.encode(decoded.encoding) == data


@pytest.mark.parametrize("text", ["Zoë\n", "Åsa\n", 'names = ["Søren", "Œdipe"]', "# coding: koi8-r\né", "a\xa0=\xa01"])
def test_short_files_in_windows_1252(text):
    assert decode(text.encode("cp1252")) == (text, "cp1252")


def test_a_file_from_dos():
    assert decode("# café – “felt”\r\n\x1a".encode("cp1252")).text == "# café – “felt”\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("abc".encode("utf-16")[:-1], "cut short"),
        (b"SQLite format 3\0\x10\0\x01", "this is not a text file"),
    ],
)
def test_what_would_be_misread_is_refused(data, message):
    with pytest.raises(Unreadable, match=message):
        decode(data)
