from rich.cells import cell_len

from cardtui.terminal.filter import to_ascii


def test_cards_stay_readable():
    assert to_ascii("\x1b[1m│10♥ K♠ 2♦ A♣│") == "\x1b[1m|10h Ks 2d Ac|"


def test_the_kinds_of_border_stay_apart():
    assert [to_ascii(border) for border in ("╭─│", "╭╌╎", "┏━┃", "╔═║")] == ["+-|", "+.:", "###", "==H"]


def test_every_character_becomes_ascii_of_the_same_width():
    for character in map(chr, [*range(0xA0, 0x3100), 0x1F0A1, 0x1F600]):
        plain = to_ascii(character)
        assert plain.isascii()
        assert len(plain) == cell_len(character), repr(character)
