import pytest

from cardtui.engine import Option, Unreadable
from cardtui.engine.options import chosen, resolve

KNOWN = (
    Option("hand", 7, tuple(range(3, 16)), ""),
    Option("reverse", 5, (5, 7, "none"), ""),
    Option("eights-skip", False, (True, False), ""),
)
PRESETS = {"big": {"hand": 15, "reverse": 7}}


def test_defaults_then_the_preset_then_what_is_given():
    assert resolve(KNOWN, PRESETS, {"hand": 9, "preset": "Big"}) == {"hand": 9, "reverse": 7, "eights-skip": False}


def test_chosen_leaves_out_the_defaults():
    assert chosen(KNOWN, PRESETS, {"preset": "big"}) == {"hand": 15, "reverse": 7}


@pytest.mark.parametrize(
    ("raw", "name", "value"),
    [
        ({" Eights_Skip ": "Yes"}, "eights-skip", True),
        ({"eights skip": 0}, "eights-skip", False),
        ({"reverse": " 7 "}, "reverse", 7),
        ({"reverse": "None"}, "reverse", "none"),
        ({"hand": 10.0}, "hand", 10),
    ],
)
def test_options_as_people_type_them(raw, name, value):
    [(read_name, read)] = chosen(KNOWN, {}, raw).items()
    assert (read_name, read, type(read)) == (name, value, type(value))


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        ({"hand": 16}, 'hand cannot be "16": choose 3 to 15'),
        ({"hand": 7.5}, 'hand cannot be "7.5": choose 3 to 15'),
        ({"reverse": True}, 'reverse cannot be "True": choose 5, 7 or none'),
        ({"preset": "small"}, 'preset cannot be "small": choose big'),
        ({"jokers": 2}, 'there is no option "jokers": the options are hand, reverse, eights-skip and preset'),
    ],
)
def test_a_wrong_option_names_the_valid_ones(raw, message):
    with pytest.raises(Unreadable) as caught:
        resolve(KNOWN, PRESETS, raw)
    assert str(caught.value) == message
