"""A board as players paste it and as fc-solve and PySolFC write it: a column a line, and perhaps moves under it."""

from collections.abc import Callable
from typing import Any

from cardtui.engine import Record, Rules, Unreadable, parse_card
from cardtui.engine.cards import codes, is_card
from cardtui.games.boards.columns import place_cards
from cardtui.games.boards.lines import Kind, Line, is_face_down, names_a_card, on_line, read_lines
from cardtui.games.boards.moves import is_notation, moves_on, refuse_moves_above
from cardtui.games.boards.piles import BoardPiles

_COLUMNS = {"freecell": 8, "klondike": 7, "yukon": 7, "golf": 7}
_GOLF_COLUMN = 5
_KLONDIKE_DEAL = [1, 2, 3, 4, 5, 6, 7]


def read_text_board(text: str, rules_of: Callable[[str], type[Rules[Any]]]) -> Record[Any] | None:
    """Read a pasted board. Returns None if the text is not a board, and raises `Unreadable` if it is a faulty one."""
    lines = read_lines(text)
    if text.lstrip().startswith(("{", '["', "[{")) or not _is_board(lines):
        return None
    headings = _headings(lines)
    game = _game(lines, headings)
    rules = rules_of(game)()
    board = BoardPiles()
    _read_headings(board, game, headings)
    above, table, under = _split(rules, [line for line in lines if line.kind not in headings], board)
    for line in above:
        refuse_moves_above(rules, line)
    board.read_columns(place_cards(table, _COLUMNS[game], _follows_a_blank(lines, table)))
    start: dict[str, object] = {"piles": {name: codes(pile) for name, pile in board.piles.items()}}
    if game == "golf":
        start["rest"] = "waste"  # A board shows only the waste's top card.
    else:
        board.refuse_missing(may_be_home="foundations" not in headings and game != "klondike")
    moves = [move for line in under for move in moves_on(rules, line)]
    return Record.from_json({"game": game, "start": start, "moves": moves}, rules_of)


def _is_board(lines: list[Line]) -> bool:
    headings = [line for line in lines if line.kind in ("foundations", "cells", "talon")]
    columns = [line for line in lines if line.kind == "column" and any(map(names_a_card, line.words))]
    return len(headings) + len(columns) > 1


def _headings(lines: list[Line]) -> dict[Kind, Line]:
    headings: dict[Kind, Line] = {}
    for line in lines:
        if line.kind in headings:
            given = "talon is" if line.kind == "talon" else f"{line.kind} are"
            raise Unreadable(f"line {line.number}: the {given} given a second time: paste one board only")
        if line.kind in ("foundations", "cells", "talon"):
            headings[line.kind] = line
    return headings


def _game(lines: list[Line], headings: dict[Kind, Line]) -> str:
    """Work out the game from the board's piles, since no board names its game."""
    columns = [line.words for line in lines if line.kind == "column"]
    has_face_down = any(is_face_down(word) for column in columns for word in column)
    talon, cells, foundations = headings.get("talon"), headings.get("cells"), headings.get("foundations")
    if cells and (talon or has_face_down) and any(map(is_card, cells.words)):
        raise Unreadable(f"line {cells.number}: only FreeCell has cells, and it has no talon and no face-down cards")
    if not talon:
        return "yukon" if has_face_down else "freecell"
    if has_face_down:
        return "klondike"
    lengths = [len(column) for column in columns]
    if lengths == _KLONDIKE_DEAL:
        raise Unreadable(f"line {talon.number}: in a Klondike board, write each face-down card like <7D>")
    has_waste_card = foundations and len(foundations.words) == 1 and is_card(foundations.words[0])
    return "golf" if has_waste_card and max(lengths, default=0) <= _GOLF_COLUMN else "klondike"


def _read_headings(board: BoardPiles, game: str, headings: dict[Kind, Line]) -> None:
    readers = {
        "foundations": board.read_waste if game == "golf" else board.read_foundations,
        "cells": board.read_cells,
        "talon": board.read_talon,
    }
    for kind, line in headings.items():
        with on_line(line):
            readers[kind](line)


def _split(rules: Rules[Any], lines: list[Line], board: BoardPiles) -> tuple[list[Line], list[Line], list[Line]]:
    """Split the lines into those above the columns, the columns, and those below. Words in between are a bad column."""
    columns: list[Line] = []
    for line in lines:
        if columns and is_notation(rules, line) and not _may_be_a_column(line, columns, board):
            break
        if line.kind == "column":
            columns.append(line)
    if not columns:
        return lines, [], []
    first, end = lines.index(columns[0]), lines.index(columns[-1]) + 1
    return lines[:first], lines[first:end], lines[end:]


def _may_be_a_column(line: Line, columns: list[Line], board: BoardPiles) -> bool:
    """Whether a line like `4h 3c` is cards and not moves. It must look like the columns above, and hold new cards."""
    if line.kind != "column" or not all(map(is_card, line.words)) or len(columns) >= _COLUMNS["freecell"]:
        return False
    if line.label or columns[0].label:
        return bool(line.label and columns[0].label)
    earlier = [word for column in columns for word in column.words]
    has_the_same_case = any(word[-1].islower() == line.words[0][-1].islower() for word in earlier)
    on_the_table = {parse_card(word) for word in earlier if is_card(word)}
    is_new = not any(card in on_the_table or board.holds(card) for card in map(parse_card, line.words))
    return has_the_same_case and is_new


def _follows_a_blank(lines: list[Line], table: list[Line]) -> bool:
    """Whether a blank line above the columns may be an empty column. One after words only ends their paragraph."""
    above = [line.kind for line in lines[: table[0].number - 1]] if table else []
    return above[-1:] == ["blank"] and above[-2:] != ["words", "blank"]
