"""The key of each pile. It never changes during a game, so players can learn it."""

from cardtui.games.patience.piles import Piles

_DIGITS = "1234567890"
_FEW_CELLS = 4
_LETTERS = "wertiopgbBEGIJK"
"""These have no action by default. The first ones lie side by side on the keyboard."""


class PileKeys:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._taken = set(_DIGITS[: len(piles.columns)])
        self.of = dict(zip(piles.columns, _DIGITS, strict=False))
        """The key of each pile that has one. The foundations share theirs."""
        if "waste" in piles.sources:
            self.of["waste"] = self._take("8w")
            self._taken.add("w")  # It is also the key of the command that picks up the waste card.
        self.of |= {name: self._take() for name in (*piles.columns[len(_DIGITS) :], *piles.cells)}
        self.free_cell = self._take("9") if piles.cells else ""
        """The key that stands for any free cell."""
        self.of |= {name: self._take("9r") for name in piles.reserve}
        self.home = self._take("0f") if piles.foundations else ""
        self.of |= dict.fromkeys(piles.foundations, self.home)

    def _take(self, wanted: str = "") -> str:
        """No file has so many piles that the keys run out, but a game in Python may."""
        key = next((key for key in wanted + _LETTERS if key not in self._taken), "")
        self._taken.add(key)
        return key

    def in_words(self) -> str:
        """The keys for a prompt: `1-7 columns, 8 waste, 0 home`."""
        piles, columns = self._piles, len(self._piles.columns)
        if columns < len(_DIGITS):
            words = [f"1-{columns} columns" if columns > 1 else "1 column"]
        else:
            words = [f"1-9 {' '.join(self.of[name] for name in piles.columns[9:])} columns"]
        if piles.cells:
            # With spaces between many keys, the prompt would take a second line.
            between = " " if len(piles.cells) <= _FEW_CELLS else ""
            words.append(f"{between.join(self.of[cell] for cell in piles.cells)} cells, {self.free_cell} any cell")
        words += [f"{self.of[name]} {name}" for name in (*piles.waste, *piles.reserve) if name in self.of]
        if self.home:
            words.append(f"{self.home} home")
        return ", ".join(words)
