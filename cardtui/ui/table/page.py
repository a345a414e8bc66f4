"""The table as the player sees it while playing."""

from __future__ import annotations

from collections import defaultdict
from functools import partial

from cardtui.engine import UNSEEN
from cardtui.engine.cards import spell
from cardtui.engine.words import listed
from cardtui.games.layout import cards_of
from cardtui.games.scene import Slot
from cardtui.ui.drawing import faces
from cardtui.ui.drawing.canvas import Canvas
from cardtui.ui.drawing.faces import Decor
from cardtui.ui.table.board import Spot
from cardtui.ui.table.controls import TableControls
from cardtui.ui.table.painting import paint_dragged, paint_status, paint_tooltip
from cardtui.ui.table.status import Guide

_WAYS_BACK = "Mend it; or {undo} takes back one move, and {undo-turn} the whole turn."
_ALWAYS = (("help", "help"), ("commands", "more"), ("back", "menu"))


class TablePage(TableControls):
    def paint(self, canvas: Canvas) -> None:
        grip, pointer, shell = self.grip, self.pointer, self.shell
        aimed = pointer.over if pointer.dragging else grip.cursor
        suits, outlook = grip.outlook(aimed) if grip.held and aimed else (None, "")

        corner = " · ".join(filter(None, (self.board.scene.headline, self.prospects.words)))
        self.header(canvas, self.session.game.title, self.session.caption, corner)
        if self.prospects.words and not self.prospects.winnable:
            canvas.write(canvas.width - len(self.prospects.words) - 1, 0, self.prospects.words, "bar bad title")
        self.paint_table(canvas, self._decors(suits), self._stand_ins())
        for label in self.board.scene.labels:
            if label.action:
                self.button(canvas, label.x, label.y, label.text, partial(self.do, label.action))
        if self.look and (pile := self.board.scene.top(self.look.events[0].target)):
            faces.draw(canvas, Slot("", pile.box, self.look.events[0].cards[0]), Decor(light="hint"), shell.plain)

        canvas.clip = self.board.box
        self.effects.paint(canvas)
        if pointer.dragging:
            x, y = pointer.at[0] - pointer.grab[0], pointer.at[1] - pointer.grab[1]
            paint_dragged(canvas, grip.held, x, y, suits, shell.plain)
        canvas.clip = canvas.whole
        if self.tooltip and (tip := self.layout.describe(self.view, self.tooltip)):
            paint_tooltip(canvas, shell.keymap.fill(tip), self.tooltip.box)
        paint_status(canvas, self.board.box.bottom, self._status_lines(suits, outlook, canvas.width - 2))
        self.footer(canvas, self.buttons(), _ALWAYS)

    def buttons(self) -> list[tuple[str, str]]:
        if self.view.outcome:
            return [("result", "result"), ("new", "new"), ("undo", "undo"), ("review", "review")]
        if self.session.watching:
            return [("skip", "skip the rest"), ("log", "log"), ("undo", "undo"), ("new", "new")]
        own = [(command.action, command.label) for command in self.layout.commands(self.view) if command.footer]
        lost = [("rewind", "go back")] * bool(self.prospects.words and not self.prospects.winnable)
        more = ("unseen", "cards") if self.layout.unseen_title else ("log", "log")
        return [*lost, *own, ("undo", "undo"), ("hint", "hint"), more, ("new", "new"), ("redo", "redo")]

    def key_for(self, action: str) -> str:
        own = next((command.key for command in self.layout.commands(self.view) if command.action == action), "")
        return super().key_for("cancel" if action == "result" else action) or own

    def pointed_out(self) -> list[Slot]:
        """Cards that the player's eye should go to."""
        return self.board.showing(self.layout.home, self.hints.cards)

    def prompt(self) -> str:
        return self.layout.prompt(self.view)

    def _decors(self, suits: bool | None) -> dict[Spot, Decor]:
        grip, board = self.grip, self.board
        if self.look or self.view.outcome:
            return {}
        parts: defaultdict[Spot, dict[str, object]] = defaultdict(dict)
        if not self.hints.showing or grip.carried:
            for spot, number in grip.numbered.items():
                parts[spot].update(badge=number, light="target" if grip.carried else "")
        if not self.status.read:
            for slot in board.showing("", self.at_fault):
                parts[slot.spot]["light"] = "fault"
        for spot, decor in self.lit_by(self.hints.move).items() if self.hints.move else ():
            parts[spot].update(light=decor.light, badge=parts[spot].get("badge") or decor.badge)
        for slot in () if grip.carried else self.pointed_out():
            parts[slot.spot].update(light="hint", badge=parts[slot.spot].get("badge") or "►")
        for slot in () if self.pointer.dragging else grip.held:
            parts[slot.spot]["held"] = True
        for slot in grip.marked:
            parts[slot.spot]["marked"] = True
        if not self.pointer.dragging or self.pointer.over:
            cursor = parts[(self.cursor_ahead or grip.cursor).spot]
            cursor.update({"cursor": True} | ({"light": "fault", "badge": "×"} if suits is False else {}))
        return {spot: Decor(**each) for spot, each in parts.items()}  # type: ignore[arg-type]

    def _stand_ins(self) -> dict[Spot, Slot | None]:
        instead = self.changed_by(self.changes) if self.changes else {}
        for slot in self.grip.held if self.pointer.dragging else ():
            beneath = self.view[slot.pile][-2] if slot.depth > 1 else None
            alone = sum(other.pile == slot.pile for other in self.board.area_of(slot).slots) == 1
            instead[slot.spot] = slot._replace(card=beneath, depth=max(0, slot.depth - 1), look="") if alone else None
        return instead

    def _status_lines(self, suits: bool | None, outlook: str, width: int) -> list[tuple[str, str]]:
        status, guide, news = self.status, self._guide(suits, outlook), list[str]()
        if self.grip.held and not status.news:
            news = [self._holding()]
        elif self.grip.carried and status.news and status.ink == "text" and not self.look:
            longer = f"{status.news[-1]} {self._where()}"
            news = [longer] if len(longer) <= width else []
        elif guide.text and status.ink == "bad" and any(guide.text in text for text in status.news):
            guide = Guide(self._holding() if self.grip.held else _WAYS_BACK * self.layout.long_turns)
        if trouble := self.shell.store.trouble:
            return [
                status.lines(guide, width, news)[-1 if (status.read and guide.text) or not status.news else 0],
                (trouble, "bad"),
            ]
        return status.lines(guide, width, news)

    def _guide(self, suits: bool | None, outlook: str) -> Guide:
        grip, view, status = self.grip, self.view, self.status
        if self.finder.typing:
            return Guide(self.finder.words, "accent", urgent=True)
        if self.look or self.warned:
            return Guide()
        if view.outcome:
            return Guide("Solved!" if self.session.puzzle else view.outcome.reason, "accent", urgent=True)
        if grip.held and (status.read or status.ink == "text"):
            if suits is None:
                return Guide("" if status.news or self.layout.forced(view) else "Drop it here to put it back.")
            return Guide(outlook, "good" if suits else "bad", urgent=True)
        if grip.held:
            return Guide(self._holding())
        if status.read and (detail := self.layout.describe(view, grip.cursor)):
            return Guide(detail, urgent=not self.hints.showing)
        if self.session.watching:
            out = "You win!" if self.session.result == "won" else "You are out."
            return Guide(f"{out} Watch the others finish, or press {{skip}} to skip the rest.", "accent", urgent=True)
        if self.hints.showing:
            return Guide()
        if not self.session.to_move:
            return Guide(f"{self.session.match.rules.does(view.turn, 'are', 'is')} to play…")
        if grip.marked:
            return Guide("{select} or a left click on a marked card moves them all.")
        prompt = self.prompt()
        # Only a list of faults is longer than a line, and that matters more than the move that made them.
        return Guide(prompt, urgent=status.ink == "text" and len(self.shell.keymap.fill(prompt)) > self.shell.width - 2)

    def _holding(self) -> str:
        cards = cards_of(self.grip.held)
        name = "an unseen card" if UNSEEN in cards else spell(cards)
        if self.pointer.dragging:
            return f"Carrying {name}. {'Let go on a lit place.' if self.grip.numbered else 'It fits nowhere now.'}"
        said = f"Holding {name}. {self._where()}"
        backs = ("{cancel}, or a click on it, puts it back.", "{cancel} puts it back.")
        longer = (self.shell.keymap.fill(f"{said} {back}") for back in backs if not self.layout.forced(self.view))
        return next((text for text in longer if len(text) <= self.shell.width - 2), said)

    def _where(self) -> str:
        numbers = sorted(filter(None, self.grip.numbered.values()), key=self.grip.keys.index)
        if not numbers:
            return "It fits nowhere now."
        return f"Press {listed(numbers, 'or') if len(numbers) < 7 else 'a lit number'}, or click a place."
