"""A seat's last move, in the few words that its panel has room for."""

from collections.abc import Sequence

from cardtui.engine import Event
from cardtui.engine.cards import RANK_LABELS, spell
from cardtui.games.scene import fitting


def in_brief(events: Sequence[Event], room: int) -> str:
    first = events[0]
    if first.kind == "news":
        return "ready"
    if first.source == "pile":
        return fitting(room, f"took the pile of {len(first.cards)}", f"took {len(first.cards)}")
    if first.target != "pile":
        return fitting(room, f"put {first.cards[0]} face up", "swapped")
    then = ""
    for event in events[1:]:
        if event.source == "pile":
            then = ", burned" if event.kind == "burn" else f", took {len(event.cards)}"
    verb = "played"
    if first.kind == "reveal":
        verb = "gambled" if first.source == "deck" else "turned up"
    cards, counted = spell(first.cards), f"{len(first.cards)}×{RANK_LABELS[first.cards[0].rank]}"
    return fitting(room, f"{verb} {cards}{then}", f"{cards}{then}", f"{counted}{then}")
