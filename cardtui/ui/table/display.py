"""Everything that the felt has to show at one moment, worked out from the presenter."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardtui.games.gestures import NextKey
from cardtui.games.scene import Box, Size, Slot, overlap
from cardtui.play.board import Board, Spot
from cardtui.ui.art.faces import BARE, Decor
from cardtui.ui.table.effects import Spark
from cardtui.ui.table.presenter import TablePresenter

Drawn = tuple[tuple[Slot, Decor], ...]
"""A group of cards to draw, in which each covers those before it."""


class Display(NamedTuple):
    board: Board
    decors: Mapping[Spot, Decor]
    replaced: Mapping[Spot, Slot | None]
    """What to draw in place of some slots. None draws nothing, as for a card that has yet to land."""
    floating: Sequence[Drawn] = ()
    sparks: Sequence[Spark] = ()
    bounced: Sequence[Slot] = ()


def display_of(presenter: TablePresenter, cursor: Slot, fits: bool | None, found: Sequence[Spot] = ()) -> Display:
    """`fits` says whether the place under the held cards would take them. The `found` cards are highlighted."""
    effects, board = presenter.effects, presenter.board
    floating: list[Drawn] = [((slot, BARE),) for slot in effects.flying()]
    if presenter.reveal and (pile := board.scene.top(presenter.reveal.event.target)):
        floating.append(((Slot("", pile.box, presenter.reveal.event.cards[0]), Decor(light="hint")),))
    if presenter.pointer.dragging:
        floating.append(_carried(presenter, fits))
    decors = {} if presenter.is_behind or presenter.shown.view.outcome else _decors(presenter, cursor, fits, found)
    replaced = _replaced_slots(presenter) | effects.not_yet_landed
    return Display(board, decors, replaced, floating, effects.sparks(board.box), effects.bounced)


def _decors(presenter: TablePresenter, cursor: Slot, fits: bool | None, found: Sequence[Spot]) -> dict[Spot, Decor]:
    selection, board, pointer = presenter.selection, presenter.board, presenter.pointer
    hints = presenter.controller.hints
    decors: dict[Spot, Decor] = {}

    def add(spot: Spot, **parts: Any) -> None:
        decors[spot] = decors.get(spot, BARE)._replace(**parts)

    def point_out(spot: Spot, badge: str) -> None:
        slot = board.slots[spot]
        own_key = slot.key if slot.card else ""
        add(spot, light="hint", badge=decors.get(spot, BARE).badge or own_key or badge)

    if selection.next_key:
        decors = _answers(selection.next_key, board)
    elif selection.carried:
        for spot, number in selection.numbered.items():
            add(spot, light="target", badge=number)
            # Where a pile's key is on its handle, its first card lights up too.
            add((board.nearest(spot) or board.slots[spot]).spot, light="target")
        for spot, key in selection.partners.items():
            add(spot, lit=True, badge="" if pointer.dragging else key)
    elif not hints.advice:
        decors = {spot: Decor(badge=number) for spot, number in selection.numbered.items()}
    for spot in found:
        add(spot, lit=True)
    if not presenter.status.is_read:
        for slot in board.showing("", presenter.at_fault):
            add(slot.spot, light="fault")
    if hints.move:
        for spot, lit in presenter.shown.lit_by(hints.move, hints.along).items():
            point_out(spot, lit.badge)
    if not selection.carried:
        for slot in _pointed_out(presenter):
            point_out(slot.spot, "►")
    if not pointer.dragging:
        for slot in selection.held:
            add(slot.spot, held=True)
    for slot in selection.marked:
        add(slot.spot, marked=True)
    if presenter.controller.seated and (not pointer.dragging or pointer.over):
        add(cursor.spot, cursor=True)
        if fits is False:
            add(cursor.spot, light="fault", badge="×")
    return decors


def _answers(asked: NextKey, board: Board) -> dict[Spot, Decor]:
    """The keys that are asked for. Among strips that touch there is no room for them, and none is shown."""
    keys = {spot: key for key, spot in reversed(list(asked.spots.items()))}
    slots = [board.slots[spot] for spot in keys]
    if not all(slot.has_room_for_a_key for slot in slots if slot.card):
        return {}
    return {slot.spot: Decor(badge=slot.key or keys[slot.spot]) for slot in slots}


def _pointed_out(presenter: TablePresenter) -> list[Slot]:
    """The cards that a tutorial's step or a hint's teaser is about."""
    if tutorial := presenter.controller.tutorial:
        moves = tutorial.next_moves()
        return presenter.shown.moved_by(moves[0]) if moves else []
    board, hints = presenter.board, presenter.controller.hints
    piles = [slot for pile in hints.teased_piles for slot in board.scene.slots(pile) if slot.n == 0]
    return [*board.showing(presenter.layout.home, hints.teaser_cards), *piles]


def _replaced_slots(presenter: TablePresenter) -> dict[Spot, Slot | None]:
    replaced = presenter.shown.changed_by(() if presenter.shown.view.outcome else presenter.opponent_events)
    if presenter.pointer.dragging:
        for slot in presenter.selection.held:
            replaced[slot.spot] = _left_behind(presenter, slot) if slot.card else slot
    return replaced


def _left_behind(presenter: TablePresenter, slot: Slot) -> Slot | None:
    """What shows where a dragged card lay: a squared pile's next card or empty place, or a gap in a fan."""
    if not slot.aside and sum(other.pile == slot.pile for other in presenter.board.area_of(slot).slots) > 1:
        return None
    pile = presenter.shown.view[slot.pile]
    beneath = pile[-2] if len(pile) > 1 else None
    return slot._replace(card=beneath, depth=max(0, slot.depth - 1), look="")


def _carried(presenter: TablePresenter, fits: bool | None) -> Drawn:
    """The cards that are being dragged. They cover the target, so they also show whether it takes them."""
    held, (x, y) = presenter.selection.held, presenter.pointer.top_left
    size = Size(held[0].box.w, held[0].box.h)
    downward = presenter.board.area_of(held[0]).downward
    if downward:
        # The cards of a folded column may be drawn smaller, but dragged ones all have the size of the last.
        last = [slot for slot in held if slot.card][-1].box
        size = Size(last.w, last.h)
    decor = Decor(held=fits is None or size.h == 1)
    if fits is not None:
        decor = decor._replace(light="target", badge="+") if fits else decor._replace(light="fault", badge="×")
    drawn = []
    for card in (slot.card for slot in held if slot.card):
        box = Box(x, y, len(str(card)) + 2, 1) if size.h == 1 else size.at(x, y)
        drawn.append((Slot("", box, card, tucked=downward), decor))
        decor = decor._replace(badge="")
        if downward:
            y += 1
        else:
            x += overlap(card, size)
    return tuple(drawn)
