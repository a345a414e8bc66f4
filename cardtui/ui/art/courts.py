"""The pictures on jacks, queens and kings."""

from cardtui.engine import JACK, KING, QUEEN, Card
from cardtui.ui.art.canvas import Cell, cells

# Each letter is a pixel, and a cell holds two: g is gold, s skin, h hair, w white beard, k a dark line and r the robe.
# A full stop is the bare card.
_SMALL = {
    JACK: "....gg. .rrrrg. rrrrrrr .hsssh. .sksks. .sssss. ..sss.. .rgggr. rrrgrrr rrrgrrr",
    QUEEN: ".g.g.g. .ggggg. hsssssh hsksksh hsssssh hssrssh h.sss.h hrrgrrh rrrrrrr rrgrgrr",
    KING: "g..g..g gg.g.gg ggggggg .sssss. .sksks. .wsssw. rwwwwwr rrwwwrr rgrwrgr rgrrrgr",
}
_LARGE = {
    JACK: "......gg... ...rrrrgg.w ..rrrrrrr.w ..hhhhhhhww ..hsssssh.h ..hsksksh.h ...sssss..h "
    "...ssrss..h ....sss...h ..rgggggr.h .rrrrgrrrrs rrrrrgrrrrh rrggrgrggrh rrrrrgrrr.h",
    QUEEN: "...g.g.g... ...ggggg... ..hgrgrgh.. ..hsssssh.. ..hsksksh.. ..hsssssh.r ..hssrsshrg "
    ".hh.sss.hhr .hrrsssrrhk .rrrgsgrrrk rrrrrgrrrrs rrrrrrrrrrr rrgrrgrrgrr rgrgrrrgrgr",
    KING: "..g..g..g.. w.gg.g.gg.. w.ggggggg.. w.grgrgrg.. w.wsssssw.. w.wsksksw.. w.wsssssw.. "
    "w.wwwswww.. ggrwwwwwrr. srrrwwwrrrr rrgrrwrrgrr rrgrrrrrgrr rrgrrgrrgrr rrgrrrrrgrr",
}
_LINES = {
    JACK: (r"  __/, ", r" /___| ", r" (. .) ", r"  \-/  ", r" /|@|\ "),
    QUEEN: (r"  ooo  ", r" (\_/) ", r"((. .))", r" )\-/( ", r" /(@)\ "),
    KING: (r" \\|// ", r" |___| ", r" (o o) ", r"  WWW  ", r" /[@]\ "),
}
_PAINTS = {"g": "gold", "s": "skin", "h": "hair", "w": "beard", "k": "line"}
_FADED = {"g": "ash", "s": "beard", "h": "ash", "w": "ash", "k": "line", "r": "ash"}


def painted(card: Card, width: int, face: str, faded: bool) -> list[list[Cell]]:
    """A court card's picture in coloured half blocks, 7 by 5 or 11 by 7 cells."""
    pixels = (_LARGE if width >= 11 else _SMALL)[card.rank].split()
    paints = _FADED if faded else {**_PAINTS, "r": f"robe-{card.colour}"}

    def cell(upper: str, lower: str) -> Cell:
        if upper == lower:
            return " ", face if upper == "." else f"{face} on-{paints[upper]}"
        if "." in (upper, lower):
            return ("▄", f"{face} {paints[lower]}") if upper == "." else ("▀", f"{face} {paints[upper]}")
        return "▀", f"{face} {paints[upper]} on-{paints[lower]}"

    return [list(map(cell, upper, lower)) for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)]


def drawn(card: Card, ink: str) -> list[list[Cell]]:
    """A court card's picture in ASCII lines, 7 by 5 cells."""
    return [list(cells(line.replace("@", card.suit.symbol), ink)) for line in _LINES[card.rank]]
