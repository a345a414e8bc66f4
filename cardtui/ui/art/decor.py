"""The highlights on a slot, and the borders, signs and inks that show them."""

from typing import Literal, NamedTuple

from cardtui.engine import Card
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import Look
from cardtui.ui.art.canvas import DASHED, DOUBLE, HEAVY, LIGHT, Cell, cells

Light = Literal["", "target", "hint", "fault"]

_HINT_AND_CURSOR = "┏═┓║┗┛"
_SIGNS = {"fresh": "»", "laid": "↓", "next": "↑", "next-shaded": "↑"}
_TINTS = {"dead": "dim", "laid": "fresh", "next": "", "next-shaded": "shaded"}


class Decor(NamedTuple):
    """The highlights on a slot, which show what the player is doing. Each shows by shape as well as by colour."""

    cursor: bool = False
    light: Light = ""
    held: bool = False
    marked: bool = False
    badge: str = ""
    lit: bool = False
    """Whether the card matches a search, or could join the held cards."""
    quiet: bool = False
    """Whether the badge is only the slot's own key, which does not say that its card can move."""

    @property
    def badge_ink(self) -> str:
        return f"{self.light}-badge" if self.light else "badge"

    @property
    def role(self) -> str:
        """The highlight that colours the border. A fault and a hint come before the cursor."""
        if self.cursor and self.light in ("", "target"):
            return "cursor"
        return self.light or ("held" if self.held or self.marked else "")

    def border(self, is_empty: bool) -> str:
        if self.cursor:
            return _HINT_AND_CURSOR if self.light == "hint" else HEAVY
        if self.light:
            return DOUBLE
        return DASHED if self.held or is_empty else LIGHT

    def sign(self, look: Look) -> str:
        """The character that stands before the card's name, if any."""
        if self.marked:
            return "*"
        return "+" if self.lit else _SIGNS.get(look, "")

    def tint(self, look: Look, cursor_fills: bool) -> str:
        """The role that colours the whole face."""
        if self.held:
            return "held"
        if self.marked:
            return "marked"
        if self.light == "hint":
            return "hint"
        own = _TINTS.get(look, look)
        if own == "dim":
            return own
        if self.cursor and cursor_fills:
            return "cursor"
        return "lit" if self.lit else own


BARE = Decor()


def rank_ink(card: Card, tint: str) -> str:
    """A theme may give red or black another shade on any tint, with a role such as `shaded-red`."""
    return f"face {tint} card-{card.colour} {tint}-{card.colour}"


def pip_ink(card: Card, tint: str) -> str:
    rank = rank_ink(card, tint)
    return rank if tint == "dim" else f"{rank} {card.suit.name.lower()}"


def name_of(card: Card, tint: str) -> tuple[Cell, ...]:
    rank = cells(RANK_LABELS[card.rank], f"{rank_ink(card, tint)} index")
    return rank + cells(card.suit.symbol, f"{pip_ink(card, tint)} index")
