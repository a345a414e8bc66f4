"""Plays Machiavelli as a person does who knows no key but those that the screen shows."""

import re
from itertools import pairwise

from cardtui.games.machiavelli.bands import HANDLE
from cardtui.games.machiavelli.melds import is_meld, is_run
from cardtui.ui.art import faces
from cardtui.ui.art.canvas import Canvas
from cardtui.ui.table.display import display_of


class Reader:
    def __init__(self, player):
        self.player, self.pressed = player, []

    def press(self, keys):
        assert keys, "no key is shown"
        self.pressed += keys
        self.player.press(" ".join(keys))

    # Reading.

    def key_on(self, slot):
        """The key that is drawn on a card or a handle, or "" if there is none or it is out of sight."""
        board = self.player.board
        decors = display_of(self.player.presenter, self.player.cursor, None).decors
        area = board.area_of(slot)
        canvas = Canvas(area.box)
        faces.draw_all(canvas, [(each, decors.get(each.spot, faces.BARE)) for each in area.slots])
        x, y, w, h = board.slots[slot.spot].box.moved(-area.box.x, -area.box.y)
        if not 0 <= y < area.box.h:
            return ""
        if slot.n == HANDLE:
            return "".join(char for char, _ in canvas.rows[y][x : x + w - 1]).strip()
        key = decors.get(slot.spot, faces.BARE).badge or slot.key
        # A strip's key lies beneath it or just after it.
        drawn = " ".join("".join(char for char, _ in row[x : x + w + 1]) for row in canvas.rows[y : y + h + 1])
        return key if key in drawn else ""

    def key_of_group(self, pile):
        """The key that the line under the bench gives for the runs of this suit, or for the sets of this rank."""
        cards = self.player.match.state[pile]
        labels = self.player.board.scene.labels
        legend = [(key.text, title.text) for key, title in pairwise(labels) if key.ink == "accent"]
        first = self.player.slot(pile, HANDLE).key[0]
        title = dict(legend)[first]
        assert title == cards[0].suit.symbol if is_run(cards) else re.fullmatch(r"\w+(-\w+)?", title)
        return first

    def key_in_pile(self, pile, card):
        """A card's rank chooses it from a run, and its suit from a set. Of other piles, the status line tells."""
        cards = self.player.match.state[pile]
        if named := re.search(rf"(\w) {card}[,.]", self.player.status.partition("press")[2]):
            return named[1]
        by_suit = len({card.rank for card in cards}) == 1
        assert ("its suit" if by_suit else "its rank") in self.player.status, self.player.status
        return card.suit.letter.lower() if by_suit else str(card)[-2].lower()

    # Playing.

    def press_pile(self, pile):
        handle = self.player.slot(pile, HANDLE)
        if key := self.key_on(handle):
            self.press(key)
        else:
            self.press(self.key_of_group(pile))
            self.press(self.key_on(handle)[1:])

    def take_from_pile(self, pile, card):
        self.press_pile(pile)
        if len(self.player.selection.held) > 1:
            self.press(self.key_in_pile(pile, card))

    def take(self, pile, card):
        if key := self.key_on(self.player.slot(pile, card.code)):
            self.press(key)
        else:
            self.take_from_pile(pile, card)

    def play(self, text):
        """Make a move of hand cards, of one table card, or of several that lie together in a run."""
        move = self.player.match.rules.parse(text)
        pile = self.player.match.state[move.source]
        if move.source.startswith("meld") and is_meld(pile) and move.cards == pile[-len(move.cards) :] != pile[-1:]:
            self.take(move.source, move.cards[0])
            self.press(self.player.keymap.first("group"))
        elif move.source.startswith("meld"):
            for card in move.cards[:-1]:
                self.take(move.source, card)
                self.press_pile(move.target)
            self.take(move.source, move.cards[-1])
        else:
            for card in move.cards:
                self.take(move.source, card)
        self.press_pile(move.target)
