"""Where Shithead's cards lie: the opponents' seats along the top, deck and pile in the middle, the player's below."""

from cardtui.engine import PLAYER
from cardtui.games.layout import Layout
from cardtui.games.scene import Area, Box, Label, Scene
from cardtui.games.shithead import middle, sidebar
from cardtui.games.shithead.plan import plan
from cardtui.games.shithead.rules import ShitheadRules
from cardtui.games.shithead.seats import SeatDrawing, title_width
from cardtui.games.shithead.state import ShitheadState

HAND, UP, DOWN = (f"{place}{PLAYER}" for place in ("hand", "up", "down"))
_WIDE = 112
"""From this width on, the burned cards and the log have a column of their own."""
_LARGE_HAND = 10
"""From this many cards on, the player's hand takes room from the rest of the table."""


def scene_of(
    layout: Layout[ShitheadState], rules: ShitheadRules, view: ShitheadState, width: int, height: int
) -> Scene:
    parts: list[Area | Label] = []
    if width >= _WIDE:
        side = min(44, max(31, width // 4))
        width -= side
        parts += sidebar.draw(rules, view["burned"], layout.past, Box(width, 0, side - 1, height))

    opponents = range(rules.seats, PLAYER, -1)
    longest_title = max(title_width(layout, seat) for seat in opponents)
    large_hand = rules.is_viewer(PLAYER) and len(view[HAND]) >= _LARGE_HAND
    places = plan(width, height, len(opponents), longest_title, large_hand)
    anchors = {}
    for seat in opponents:
        place = places.seats[seat - 1]
        parts += SeatDrawing(layout, rules, view, seat).draw(place)
        size = place.table_size
        anchors[f"hand{seat}"] = size.at(place.hand.x + (place.hand.w - size.w) // 2, place.table.y)
    parts += middle.draw(rules, view, places.middle_size, places.middle)
    parts += SeatDrawing(layout, rules, view, PLAYER).draw(places.seats[0])

    areas = [part for part in parts if isinstance(part, Area)]
    labels = [part for part in parts if isinstance(part, Label)]
    return Scene(areas, labels, "" if view.outcome else layout.text.whose_turn(view), anchors)
