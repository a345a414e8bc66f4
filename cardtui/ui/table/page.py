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

    def _decors(self, suits: bool | None) -> dict[Spot, Decor]:
        grip, board = self.grip, self.board
        if self.look or self.view.outcome:
            return {}
        parts: defaultdict[Spot, dict[str, object]] = defaultdict(dict)
        if not self.hints.showing or grip.held:
            for spot, number in grip.numbered.items():
                parts[spot].update(badge=number, light="target" if grip.held else "")
        if not self.status.read:
            for slot in board.showing("", self.at_fault):
                parts[slot.spot]["light"] = "fault"
        for slot in board.showing(self.layout.home, self.hints.cards):
            parts[slot.spot].update(light="hint", badge="►")
        for spot, decor in self.lit_by(self.hints.move).items() if self.hints.move else ():
            parts[spot].update(light=decor.light, badge=parts[spot].get("badge") or decor.badge)
        for slot in grip.held:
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
            pile = self.view[slot.pile]
            squared = slot.depth > 1
            instead[slot.spot] = slot._replace(
                card=pile[-2] if squared else None, depth=max(0, slot.depth - 1), look=""
            )
        return instead

    def _status_lines(self, suits: bool | None, outlook: str, width: int) -> list[tuple[str, str]]:
        shell, status, fill = self.shell, self.status, self.shell.keymap.fill
        guide, ink, urgent = self._guide(suits, outlook)
        news = [fill(text) for text in status.news]
        if shell.news:
            status.say(*shell.news[:3], ink="bad")
            news, urgent = status.news, False
            shell.news.clear()
        if self.grip.held and not news:
            news = [fill(self._holding())]
        elif self.grip.held and status.ink == "text" and len(longer := f"{news[-1]} {self._where()}") <= width:
            news = [longer]
        elif guide and fill(guide) in news:
            guide, ink = self._holding(), "muted"
        lines = status.lines(news, fill(guide), ink, width, urgent)
        if trouble := shell.store.trouble:
            lines[0 if status.read or not lines[0][0] or self.grip.held else 1] = (trouble, "bad")
        return lines

    def _guide(self, suits: bool | None, outlook: str) -> tuple[str, str, bool]:
        """What to do, its ink, and whether it matters more than long news."""
        grip, view = self.grip, self.view
        if self.finder.typing:
            return self.finder.words, "accent", True
        if view.outcome:
            return view.outcome.reason, "accent", True
        if grip.held and (self.status.read or self.status.ink == "text"):
            if suits is None:
                return self._holding() if self.status.news else "Dropping here puts it back.", "muted", True
            return outlook, "good" if suits else "bad", True
        if self.status.read and (detail := self.layout.describe(view, grip.cursor)):
            return detail, "muted", not self.hints.showing
        if self.session.watching:
            return "You are out. Watch the others finish, or press {skip} to skip the rest.", "muted", False
        if self.look or not self.session.to_move:
            return (
                "" if self.look else f"{self.session.match.rules.does(view.turn, 'are', 'is')} to play…",
                "muted",
                False,
            )
        if grip.marked:
            return "{select} or a left click on a marked card takes them together.", "muted", False
        return "" if grip.held else self.layout.prompt(view), "muted", False

    def _holding(self) -> str:
        cards = cards_of(self.grip.held)
        name = "an unseen card" if UNSEEN in cards else spell(cards)
        back = "" if self.layout.forced(self.view) else " {cancel} puts it back."
        return f"Holding {name}. {self._where()}{back}"

    def _where(self) -> str:
        numbers = sorted(filter(None, self.grip.numbered.values()), key=self.grip.keys.index)
        if not numbers:
            return "It fits nowhere now."
        return f"Press {listed(numbers, 'or') if len(numbers) < 7 else 'a lit number'}, or click a place."
