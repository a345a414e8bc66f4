"""What each role looks like, in each theme and with as many colours as the terminal has."""

from collections.abc import Mapping

from rich.style import Style

Roles = Mapping[str, str]

_PAINTS = {
    "gold": 214,
    "skin": 223,
    "tan": 216,
    "rose": 168,
    "hair": 130,
    "beard": 250,
    "fur": 229,
    "steel": 110,
    "leaf": 35,
    "line": 236,
    "robe-red": 160,
    "robe-black": 25,
    "ash": 241,
    "smoke": 244,
}
"""The colours of the court cards. Each is a role, and so is `on-gold` and the like."""


def _c(number: int) -> str:
    return f"color({number})"


# These roles are for terminals without colours. No meaning is lost, because shapes show everything too.
_NO_COLOURS: Roles = {
    "accent": "bold",
    "title": "bold",
    "key": "bold",
    "bad": "bold",
    "red": "reverse",
    "card-red": "reverse",
    "button": "reverse",
    "chosen": "reverse",
    "tip": "reverse",
    "dim": "dim",
    "shaded": "dim",
    "bare-red": "reverse",
    "muted-place": "dim",
    "fresh": "underline",
    "lit": "underline",
    "next": "underline",
    "hint-frame": "bold reverse",
    "cursor-edge": "bold",
    "cursor-place": "bold",
    "badge": "bold underline",
    "target-badge": "bold reverse",
    "hint-badge": "bold reverse",
    "fault-badge": "bold reverse",
}

# The Linux console has no bright backgrounds, and shows bold as a brighter colour.
_CARDS_16: Roles = {
    "face": "black on white",
    "edge": "bright_black",
    "red": "red",
    "card-red": "red",
    "diamonds-4": "magenta",
    "clubs-4": "blue",
    "back": "white on blue",
    "back-edge": "white on blue",
    "cursor-back": "bright_yellow",
    "dim": "white on black",
    "dim-black": "white",
    "dim-red": "red",
    "shaded": "white on black",
    "shaded-black": "bright_white",
    "shaded-red": "bright_red",
    "fresh": "underline",
    "lit": "underline",
    "next": "underline",
    "hint-frame": "bright_white on magenta",
    "hint-cursor": "bright_yellow",
    "hint-back": "on magenta",
    "marked": "on cyan",
    "held": "on cyan",
    "cursor-edge": "bright_yellow on black",
    "target-edge": "green",
    "fault-edge": "red",
    "badge": "black on yellow",
    "target-badge": "black on green",
    "hint-badge": "bright_white on magenta",
    "fault-badge": "bright_white on red",
    "button": "black on white",
    "chosen": "black on cyan",
    "tip": "black on cyan",
    "flame": "bright_yellow on red",
}
_DARK_DECK_16: Roles = {
    "face": "bright_white on black",
    "edge": "white",
    "card-red": "bright_red",
    "diamonds-4": "bright_magenta",
    "clubs-4": "cyan",
    "dim": "white on black",
    "dim-black": "bright_black",
    "dim-red": "red",
    "dim-edge": "bright_black",
    "shaded-black": "white",
    "shaded-edge": "bright_black",
    "marked": "on blue",
    "held": "on blue",
    "target-edge": "bright_green",
    "fault-edge": "bright_red",
}
_DARK_16: Roles = {
    **_CARDS_16,
    "table": "white on black",
    "head": "bright_white on blue",
    "panel": "white on black",
    "text": "bright_white",
    "muted-place": "bright_black",
    "accent": "bright_yellow",
    "key": "bright_yellow",
    "good": "bright_green",
    "bad": "bright_red",
    "red-text": "bright_red",
    "cursor-place": "bright_yellow",
    "target-place": "bright_green",
    "hint-place": "bright_magenta",
    "fault-place": "bright_red",
}
# These roles are legible on both light and dark backgrounds.
_ON_ANY: Roles = {
    "table": "default on default",
    "bar": "",
    "panel": "",
    "text": "",
    "muted": "",
    "place": "",
    "muted-place": "bright_black",
    "accent": "bold",
    "key": "bold",
    "good": "green",
    "bad": "red",
    "red-text": "red",
    "cursor-place": "bold",
    "target-place": "green",
    "hint-place": "magenta",
    "fault-place": "red",
}
_PALE_16: Roles = {**_CARDS_16, **_ON_ANY, "dim": "", "dim-black": "bright_black", "dim-red": "bright_black"}
_THEMES_16: Mapping[str, Roles] = {
    "felt": {**_DARK_16, "head": "black on green"},
    "dark": _DARK_16,
    "light": {**_PALE_16, "table": "black on white", "head": "black on cyan"},
    "terminal": _PALE_16,
}

_CARDS: Roles = {
    "face": f"{_c(16)} on {_c(231)}",
    "edge": _c(248),
    "red": _c(160),
    "card-red": _c(160),
    # Orange would merge with the red of hearts for red-green colour blindness.
    "diamonds-4": _c(162),
    "clubs-4": _c(27),
    "index": "bold",
    "count": _c(240),
    "mark": _c(25),
    "back": f"{_c(111)} on {_c(25)}",
    "back-edge": f"{_c(153)} on {_c(25)}",
    "cursor-back": _c(227),
    "dim": f"on {_c(248)}",
    "dim-black": _c(238),
    "dim-red": _c(88),
    "dim-edge": _c(243),
    "shaded": f"on {_c(251)}",
    "shaded-red": _c(124),
    "shaded-edge": _c(245),
    "fresh": f"on {_c(193)}",
    "lit": f"on {_c(183)}",
    "next": "underline",
    "hint": f"on {_c(219)}",
    "hint-red": _c(124),
    "hint-frame": f"{_c(231)} on {_c(163)}",
    "hint-cursor": _c(227),
    "hint-back": f"{_c(225)} on {_c(170)}",
    "marked": f"on {_c(153)}",
    "held": f"on {_c(153)}",
    "held-edge": _c(25),
    "cursor": f"on {_c(229)}",
    "cursor-frame": f"on {_c(228)}",
    "fault": f"on {_c(224)}",
    "cursor-edge": _c(166),
    "target-edge": _c(28),
    "fault-edge": _c(160),
    "badge": f"bold {_c(231)} on {_c(240)}",
    "target-badge": f"bold {_c(16)} on {_c(120)}",
    "hint-badge": f"bold {_c(231)} on {_c(163)}",
    "fault-badge": f"bold {_c(231)} on {_c(160)}",
    "button": f"{_c(16)} on {_c(187)}",
    "chosen": f"{_c(16)} on {_c(221)}",
    "tip": f"{_c(16)} on {_c(230)}",
    "flame": f"{_c(226)} on {_c(166)}",
    "title": "bold",
    **{paint: _c(colour) for paint, colour in _PAINTS.items()},
    **{f"on-{paint}": f"on {_c(colour)}" for paint, colour in _PAINTS.items()},
}
_DARK_DECK: Roles = {
    "face": f"{_c(255)} on {_c(238)}",
    "edge": _c(245),
    "card-red": _c(210),
    # On a dark face, pink would merge with the red or the blue for the colour-blind.
    "diamonds-4": _c(220),
    "clubs-4": _c(75),
    "count": _c(250),
    "mark": _c(117),
    "dim": f"on {_c(235)}",
    "dim-black": _c(244),
    "dim-red": _c(131),
    "dim-edge": _c(239),
    "shaded": f"{_c(250)} on {_c(235)}",
    "shaded-red": _c(174),
    "shaded-edge": _c(241),
    "fresh": f"on {_c(23)}",
    "lit": f"on {_c(54)}",
    "hint": f"on {_c(90)}",
    "hint-red": _c(217),
    "marked": f"on {_c(24)}",
    "held": f"on {_c(24)}",
    "held-edge": _c(117),
    "cursor": f"on {_c(58)}",
    "cursor-frame": f"on {_c(58)}",
    "fault": f"on {_c(52)}",
    "cursor-edge": _c(221),
    "target-edge": _c(120),
    "fault-edge": _c(210),
    "badge": f"bold {_c(16)} on {_c(250)}",
    "robe-black": _c(32),
    "on-robe-black": f"on {_c(32)}",
}
_ON_DARK: Roles = {
    **_CARDS,
    "text": _c(231),
    "accent": f"bold {_c(221)}",
    "key": f"bold {_c(221)}",
    "good": _c(120),
    "bad": _c(216),
    "red-text": _c(217),
    "cursor-place": _c(221),
    "target-place": _c(120),
    "hint-place": _c(219),
    "fault-place": _c(210),
}
_THEMES: Mapping[str, Roles] = {
    "felt": {
        **_ON_DARK,
        "table": f"{_c(254)} on {_c(22)}",
        "bar": f"on {_c(234)}",
        "panel": f"on {_c(234)}",
        "muted": _c(151),
        "place": _c(108),
        "muted-place": _c(65),
    },
    "dark": {
        **_ON_DARK,
        "table": f"{_c(252)} on {_c(234)}",
        "bar": f"on {_c(236)}",
        "panel": f"on {_c(236)}",
        "muted": _c(247),
        "place": _c(244),
        "muted-place": _c(240),
        "face": f"{_c(16)} on {_c(255)}",
        "back": f"{_c(140)} on {_c(60)}",
        "back-edge": f"{_c(183)} on {_c(60)}",
    },
    "light": {
        **_CARDS,
        "table": f"{_c(235)} on {_c(253)}",
        "bar": f"on {_c(255)}",
        "panel": f"on {_c(255)}",
        "text": _c(16),
        "muted": _c(240),
        "place": _c(243),
        "muted-place": _c(247),
        "accent": f"bold {_c(25)}",
        "key": f"bold {_c(25)}",
        "good": _c(28),
        "bad": _c(124),
        "red-text": _c(160),
        "cursor-place": _c(166),
        "target-place": _c(28),
        "hint-place": _c(127),
        "fault-place": _c(160),
        "button": f"{_c(231)} on {_c(25)}",
        "back": f"{_c(217)} on {_c(124)}",
        "back-edge": f"{_c(224)} on {_c(124)}",
    },
    "terminal": {
        **_CARDS,
        **_ON_ANY,
        "face": f"{_c(16)} on {_c(255)}",
    },
}
# The pattern's colour, the border's and the background. The classic back has the colours of its theme.
_BACKS = {"lattice": (217, 224, 88), "checks": (97, 183, 54), "waves": (172, 223, 130), "stars": (220, 178, 17)}
_BACKS_16 = {
    "lattice": ("bright_white", "white", "red"),
    "checks": ("black", "black", "cyan"),
    "waves": ("black", "black", "yellow"),
    "stars": ("bright_yellow", "yellow", "black"),
}
# The 256-colour palette has no soft green, so the felt uses true colour where it can.
_TRUE_FELT: Roles = {"table": f"{_c(254)} on #17573a", "bar": "on #0c2f20", "panel": "on #0c2f20"}


class Inks:
    """Turns inks into Rich styles.

    An ink is a list of roles, such as `face hearts`; later roles override earlier ones.
    """

    def __init__(
        self, name: str, colours: int, four_colour: bool = False, dark_deck: bool = False, back: str = "classic"
    ) -> None:
        self.name = name
        themes = _THEMES_16 if colours < 256 else _THEMES
        roles = dict(themes[name] if colours else _NO_COLOURS)
        if name == "felt" and colours > 256:
            roles.update(_TRUE_FELT)
        if dark_deck and colours:
            roles.update(_DARK_DECK_16 if colours < 256 else _DARK_DECK)
        if back in _BACKS and colours:
            pattern, border, ground = _BACKS_16[back] if colours < 256 else map(_c, _BACKS[back])
            roles.update({"back": f"{pattern} on {ground}", "back-edge": f"{border} on {ground}"})
        if four_colour and colours:
            # Only the pips change: the rank stays red or black, and the new colours are warm and cool to match.
            roles.update(diamonds=roles["diamonds-4"], clubs=roles["clubs-4"])
        self._roles = roles
        self._styles: dict[str, Style] = {}

    def style(self, ink: str) -> Style:
        if ink not in self._styles:
            self._styles[ink] = Style.chain(*map(self.role, ("table", *ink.split())))
        return self._styles[ink]

    def role(self, role: str) -> Style:
        return Style.parse(self._roles.get(role) or "none")
