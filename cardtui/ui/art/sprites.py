"""Drawing one card, back or empty place that has a border."""

from typing import NamedTuple

from cardtui.engine import JACK, UNSEEN, Card
from cardtui.engine.cards import RANK_LABELS
from cardtui.games.scene import COMPACT, LARGE, MEDIUM, SMALL, Box, Look, Size
from cardtui.terminal.caches import drawing_cache
from cardtui.ui.art import backs, courts, large_ranks, pips
from cardtui.ui.art.canvas import Canvas, Sprite, cells
from cardtui.ui.art.decor import Decor, name_of, pip_ink, rank_ink

_WIDEST_NAME = len("10♠")


class Deck(NamedTuple):
    """The settings that decide the shapes on the cards. The colours are left to the inks."""

    line_art: bool = False
    """Whether the terminal lacks block characters, or the colours for them."""
    back: str = "classic"
    has_colours: bool = True


class Spec(NamedTuple):
    """All that a sprite depends on. Most of it is as in `Slot`."""

    card: Card | None
    size: Size
    visible: Size
    """How much later cards leave uncovered, from the top left corner."""
    text: str
    depth: int
    look: Look
    tucked: bool
    mark: str
    decor: Decor
    deck: Deck


def name_row(size: Size, tucked: bool) -> int:
    return 0 if tucked or size.h >= LARGE.h or size.w <= COMPACT.w else 1


@drawing_cache(256)
def sprite(spec: Spec) -> Sprite:
    return _Drawing(spec).canvas.rows


class _Drawing:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.decor, (self.w, self.h) = spec, spec.decor, spec.size
        self.canvas = Canvas(spec.size.at(0, 0))
        self.inside = Box(1, 1, self.w - 2, self.h - 2)
        self.is_compact = self.w <= COMPACT.w
        # On a larger card the cursor colours only the border: the whole face would be too many bytes for a slow link.
        self.cursor_fills = self.h < MEDIUM.h
        self.tint = self.decor.tint(spec.look, self.cursor_fills)
        self.face = f"face {self.tint}"
        if spec.card is None:
            count_ink = self._empty_place()
        elif spec.card == UNSEEN:
            count_ink = self._back()
        else:
            count_ink = self._front(spec.card)
        self._sign()
        self.badge_ink = count_ink if self.decor.quiet else self.decor.badge_ink
        if self.is_compact:
            self._compact_numbers(count_ink)
        else:
            self._numbers(count_ink)

    # Each of the three kinds of slot returns the ink for its pile's depth.

    def _empty_place(self) -> str:
        text, role = self.spec.text, self.decor.role
        ink = "muted-place" if self.spec.look in ("dim", "dead") else "place"
        edge = f"{role}-place" if role else ink
        if role == "hint":
            ink = "face hint"
            self.canvas.fill(self.inside, ink)
        edge = self._frame(edge)
        if len(text) <= self.inside.w and self.inside.h:
            self.canvas.centre(self.h // 2, text, ink)
        elif self.is_compact and len(text) <= self.w:
            self.canvas.centre(0, text, edge)
        return edge

    def _back(self) -> str:
        spec, role = self.spec, self.decor.role
        ink = "back hint-back" if role == "hint" else "back"
        rows = backs.pattern(spec.deck.back, Size(self.inside.w, max(1, self.inside.h)), spec.deck.line_art)
        self.canvas.stamp(1, 1, [cells(row, ink) for row in rows])
        edge = self._frame("back-edge cursor-back" if role else "back-edge")
        # Where only edges show and there are no colours, the pattern is all that tells a back from a face.
        if not role and not spec.deck.has_colours and (spec.visible.h == 1 or not self.inside.h):
            for y in (0, self.h - 1):
                self.canvas.write(1, y, rows[0], ink)
        if spec.tucked or self.is_compact:
            self.canvas.write((self.w - len(spec.text) + 1) // 2, 0, spec.text, edge)
        return edge

    def _front(self, card: Card) -> str:
        spec, faded = self.spec, self.tint == "dim"
        blank = f"{self.face} edge"
        edge = f"{blank} {self.decor.role or self.tint}-edge"
        if self.cursor_fills:
            # Blanks in the border's ink save a slow link two changes of colour in every row.
            blank = edge
        elif self.decor.cursor:
            edge += " cursor-frame"
        self.canvas.fill(self.inside, blank)
        self._frame(edge)
        name, row = name_of(card, self.tint), name_row(spec.size, spec.tucked)
        has_picture = self._picture(card, blank)
        if spec.visible == spec.size:
            self._far_corner(card, has_picture)
        elif spec.tucked and not has_picture:
            self._large_rank(card)
        self.canvas.put(1, row, name)
        mark_ink = f"{self.face} {'dim-black' if faded else 'mark'} index"
        self.canvas.write(1, min(self.h - 1, row + 1), spec.mark, mark_ink)
        if spec.look == "dead":
            self.canvas.write(0 if self.is_compact else self.w - 2, 0, "×", f"{self.face} dim-red index")
        return f"{self.face} count"

    def _frame(self, ink: str) -> str:
        """Draw the border, and return its ink. That of a hint is the same on every kind of slot."""
        if self.decor.role == "hint":
            ink = "hint-frame hint-cursor" if self.decor.cursor else "hint-frame"
        self.canvas.frame(self.canvas.whole, self.decor.border(self.spec.card is None), ink)
        return ink

    def _picture(self, card: Card, blank: str) -> bool:
        """Draw the pips or the figure, if they fit in what shows of the card. Returns whether they did."""
        spec, line_art, ink = self.spec, self.spec.deck.line_art, pip_ink(card, self.tint)
        if 3 * spec.visible.w < 2 * self.w or 2 * spec.visible.h <= self.h:
            return False
        margin = _WIDEST_NAME if name_row(spec.size, spec.tucked) else 0
        room = Size(min(self.inside.w, spec.visible.w - 1) - 2 * margin, min(self.inside.h, spec.visible.h - 1))
        if card.rank < JACK:
            art = pips.picture(card, room, ink, blank, line_art)
        elif line_art:
            art = courts.drawn(card, room, ink)
        else:
            art = courts.painted(card, room, self.face, self.tint == "dim")
        if art:
            self.canvas.stamp(1 + margin + (room.w - len(art[0])) // 2, 1 + (room.h - len(art) + 1) // 2, art)
        return bool(art)

    def _large_rank(self, card: Card) -> None:
        """Without it, the covered cards of a large pyramid would be blank but for their corners."""
        visible, (w, h) = self.spec.visible, large_ranks.SIZE
        if visible.w == self.w and self.inside.w > w and visible.h > h and not self.spec.deck.line_art:
            for y, row in enumerate(large_ranks.large_rank(card.rank), 1 + (visible.h - h) // 2):
                self.canvas.centre(y, row, pip_ink(card, self.tint))

    def _far_corner(self, card: Card, has_picture: bool) -> None:
        """Repeat the name at the bottom right. A card with no picture has one pip, and repeats only its rank."""
        name, rank = name_of(card, self.tint), RANK_LABELS[card.rank]
        if has_picture:
            self.canvas.put(self.w - 1 - len(name), self.h - 1, name)
            return
        if self.h > SMALL.h:
            self.canvas.write(self.w // 2, self.h // 2, card.suit.symbol, pip_ink(card, self.tint))
        if self.h >= MEDIUM.h and not self.is_compact:
            self.canvas.write(self.w - 1 - len(rank), self.h - 2, rank, f"{rank_ink(card, self.tint)} index")

    def _sign(self) -> None:
        ink = "hint-badge" if self.decor.marked else f"{self.face} mark index"
        self.canvas.write(0, 0, self.decor.sign(self.spec.look), ink)

    def _numbers(self, count_ink: str) -> None:
        """Write the pile's depth and the slot's key on the edges."""
        spec, badge, h = self.spec, self.decor.badge, self.h
        depth = "" if not spec.depth else f"({spec.depth})" if h >= MEDIUM.h else str(spec.depth)
        self.canvas.write(self.w - 1 - len(depth), h - 1, depth, count_ink)
        if not badge:
            return
        if spec.tucked:
            self._badge_beside_name()
            return
        on_top = h < MEDIUM.h or (depth and h < LARGE.h)
        has_room = on_top or len(badge) + len(depth) + 2 <= self.inside.w
        if has_room and (h >= LARGE.h or (h >= MEDIUM.h and self.decor.light)):
            badge = f" {badge} "
        self.canvas.write(1, 0 if on_top else h - 1, badge, self.badge_ink)

    def _compact_numbers(self, count_ink: str) -> None:
        """The key, the mark and the depth share the bottom edge, and take its corners when they need them."""
        spec, badge, bottom = self.spec, self.decor.badge, self.h - 1
        if badge and spec.visible.h < self.h:
            self._badge_beside_name()
            badge = ""
        depth, mark = str(spec.depth or ""), spec.mark if self.h == COMPACT.h else ""
        crowded = len(depth) > 2 or (mark and depth) or (badge and len(depth) > 1)
        self.canvas.write(self.w - len(depth) - (not crowded), bottom, depth, count_ink)
        self.canvas.write(0 if depth or mark else 1, bottom, badge, self.badge_ink)

    def _badge_beside_name(self) -> None:
        """Write the key at the right of the top edge, or in the left corner if the name reaches the right one."""
        badge = self.decor.badge
        name_ends = 1 + len(str(self.spec.card)) if self.spec.card else 1
        x = max(self.w - 1 - len(badge), name_ends)
        self.canvas.write(x if x + len(badge) <= self.w else 0, 0, badge, self.badge_ink)
