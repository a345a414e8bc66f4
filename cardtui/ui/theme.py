"""Building a Textual theme from the inks, so that the stylesheet and the cards take their colours from one place."""

from __future__ import annotations

from pathlib import Path, PurePath

from rich.color import Color
from rich.style import Style
from textual.theme import Theme

from cardtui.ui.art.themes import Inks

PAGE_STYLES: list[str | PurePath] = [Path(__file__).with_name(name) for name in ("pages.tcss", "dialogs.tcss")]

_ANSI = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_EFFECTS = ("bold", "dim", "reverse", "underline")
# Each of these gives the stylesheet three variables, such as $bar-color, $bar-background and $bar-style.
_SURFACES = {
    "table": "",
    "bar": "bar",
    "head": "bar text head",
    "page": "panel",
    "chosen": "panel chosen",
    "button": "button",
    "tip": "tip",
}
# Each of these gives a variable for styling text, such as $ink-good.
_ROLES = ("text", "muted", "place", "accent", "key", "good", "bad", "red", "red-text", "title", "chosen", "button")


def textual_theme(inks: Inks) -> Theme:
    variables = {f"ink-{role}": _css_style(inks.role(role)) for role in _ROLES}
    for name, ink in _SURFACES.items():
        style = inks.style(ink)
        variables[f"{name}-color"] = _colour(style.color)
        variables[f"{name}-background"] = _colour(style.bgcolor)
        variables[f"{name}-style"] = " ".join(_effects(style)) or "none"

    def colour(role: str) -> str:
        return _colour(inks.style(role).color)

    page, scrollbar = variables["page-background"], colour("place")
    variables |= {
        "ansi-background": page,
        "ansi-foreground": colour(""),
        "text": colour("text"),
        "text-muted": colour("muted"),
        "border": colour("accent"),
        "border-blurred": colour("place"),
        "block-cursor-foreground": variables["chosen-color"],
        "block-cursor-background": variables["chosen-background"],
        "block-cursor-text-style": variables["chosen-style"],
        "input-cursor-foreground": colour("text"),
        "input-cursor-background": page,
        "input-cursor-text-style": "reverse",
        "input-selection-foreground": variables["chosen-color"],
        "input-selection-background": variables["chosen-background"],
        **dict.fromkeys(("scrollbar", "scrollbar-hover", "scrollbar-active"), scrollbar),
        **dict.fromkeys(("scrollbar-background", "scrollbar-background-hover", "scrollbar-background-active"), page),
    }
    return Theme(
        inks.name,
        primary=colour("accent"),
        accent=colour("accent"),
        success=colour("good"),
        error=colour("bad"),
        foreground=colour(""),
        background=page,
        surface=page,
        panel=page,
        dark=inks.name != "light",
        variables=variables,
        ansi=True,
    )


def _colour(colour: Color | None) -> str:
    if colour is None or colour.is_default:
        return "ansi_default"
    if colour.number is None or colour.number >= 2 * len(_ANSI):
        return colour.get_truecolor().hex
    bright, number = divmod(colour.number, len(_ANSI))
    return f"ansi_bright_{_ANSI[number]}" if bright else f"ansi_{_ANSI[number]}"


def _effects(style: Style) -> list[str]:
    return [effect for effect in _EFFECTS if getattr(style, effect)]


def _css_style(style: Style) -> str:
    words = _effects(style)
    if style.color:
        words.append(_colour(style.color))
    if style.bgcolor:
        words += "on", _colour(style.bgcolor)
    # A variable cannot be empty.
    return " ".join(words) or "not blink"
