"""Finds what is clipped, overlapping or out of reach in a scene. It draws the cards, but needs no app."""

from itertools import combinations

from rich.cells import cell_len

from cardtui.games.scene import Box
from cardtui.play.board import DIRECTIONS, Board
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas

FELTS = ((60, 14), (60, 15), (50, 20), (50, 23), (79, 18), (80, 14), (80, 19), (80, 20), (120, 36), (200, 51))
"""The sizes of the felt in windows of 60x20, 50x30, 80x23, 80x24, 120x40 and 200x55, with and without a banner."""
_FRAME_LINES = set("╭─╮│╰╯")


def faults_of(scene, width, height):
    felt = Box(0, 0, width, height)
    board = Board(scene, felt)
    return [*_clipped(scene, felt), *_overlapping(scene), *_unreadable(board), *_out_of_reach(board)]


def _contains(outer, inner):
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def _overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def _label_box(label):
    brackets = len("[  ]") if label.action else 0
    return Box(label.x, label.y, cell_len(label.text) + brackets, 1)


def _clipped(scene, felt):
    for area in scene.areas:
        if not _contains(felt, area.box):
            yield f"the area {area.name} at {area.box} leaves the felt"
        for slot in area.slots:
            room = area.box._replace(h=slot.box.bottom) if area.scrolls else area.box
            if not _contains(room, slot.box) or slot.box.h > area.box.h:
                yield f"{slot.card} of {slot.pile} at {slot.box} leaves its area {area.box}"
    for label in scene.labels:
        if label.text and not _contains(felt, _label_box(label)):
            yield f"the label {label.text!r} leaves the felt"


def _overlapping(scene):
    for one, other in combinations(scene.areas, 2):
        if _overlap(one.box, other.box):
            yield f"the areas {one.name} and {other.name} overlap"
    # Words may be written over a frame.
    words = [label for label in scene.labels if set(label.text.strip()) - _FRAME_LINES]
    for one, other in combinations(words, 2):
        if _overlap(_label_box(one), _label_box(other)):
            yield f"the labels {one.text!r} and {other.text!r} overlap"
    shown = [(slot, area) for area in scene.areas for slot in area.slots]
    for label in words:
        # What lies outside its area is scrolled out of sight.
        box = _label_box(label)
        if covering := next(
            (slot for slot, area in shown if _overlap(slot.box, box) and _overlap(area.box, box)), None
        ):
            yield f"the label {label.text!r} lies under {covering.pile}"


def _unreadable(board):
    """A face-up card must show its name, unless it lies exactly beneath another, or is a strip that shows a part."""
    for area in board.scene.areas:
        top, bottom = min([area.box.y, *(s.box.y for s in area.slots)]), max([0, *(s.box.bottom for s in area.slots)])
        canvas = Canvas(Box(area.box.x, top, area.box.w, bottom - top))
        faces.draw_all(canvas, [(slot, faces.BARE) for slot in area.slots])
        for slot in {(slot.box.x, slot.box.y): slot for slot in area.slots}.values():
            if slot.card and slot.card.rank:
                x, y = faces.name_cell(slot)
                name = slot.name[: slot.box.w]
                shown = "".join(char for char, _ in canvas.rows[y - top][max(0, x - area.box.x) :][: len(name)])
                if shown != name:
                    yield f"{slot.card} of {slot.pile} reads {shown!r}"


def _out_of_reach(board):
    stops = [slot for slot in board.scene.slots() if slot.stop]
    for slot in stops:
        scrolled = board.scrolled_to(slot)
        placed = scrolled.slots[slot.spot]
        x, y, w, h = placed.box
        if not any(scrolled.at(x + across, y + down) == placed for down in range(h) for across in range(w)):
            yield f"no click reaches {slot.card} of {slot.pile}"
    reached, waiting = set(stops[:1]), stops[:1]
    while waiting:
        slot = waiting.pop()
        neighbours = {board.neighbour(slot, *direction) for direction in DIRECTIONS.values()} - reached - {None}
        reached |= neighbours
        waiting += neighbours
    for slot in set(stops) - reached:
        yield f"no arrow key reaches {slot.card} of {slot.pile}"
