"""Taking the needless moves out of a path."""

from collections import deque

from cardtui.games.patience.best_first import path_to
from cardtui.games.patience.packing import SUITS, Step
from cardtui.games.yukon.packed import Parents, Path, Position, is_end, steps_along, successors

MOST_SHIFTED = 40
"""How many positions are searched for the shifts that allow one gain."""


def shortened(path: Path) -> Path:
    """Keep only the shifts that a gain needs, and then only the gains that the end needs."""
    gains = [step for step, is_shift in steps_along(path) if not is_shift]
    stretches = _replayed(path[0], gains)
    if stretches is None:
        return path
    for index in reversed(range(len(gains))):
        if stretches[index]:
            start = _joined(path[0], stretches[:index])[-1]
            rest = _replayed(start, gains[index + 1 :])
            if rest is not None and sum(map(len, rest)) < sum(map(len, stretches[index:])):
                stretches[index:] = rest
                del gains[index]
    return min(_joined(path[0], stretches), path, key=len)


def _joined(start: Position, stretches: list[Path]) -> Path:
    return (start, *(position for stretch in stretches for position in stretch))


def _replayed(position: Position, gains: list[Step]) -> list[Path] | None:
    """Replay the gains, and return the positions that each leads through. None if they no longer reach an end."""
    stretches: list[Path] = []
    for gain in gains:
        card, due = gain[0], position[1]
        stretch = () if card < due[card % SUITS] else way_to(position, gain)[1:]
        if stretch:
            position = stretch[-1]
        elif card >= due[card % SUITS]:
            return None
        stretches.append(stretch)
    return stretches if is_end(position) else None


def way_to(start: Position, gain: Step) -> Path:
    """The path of the fewest shifts that allow the gain, followed by the gain. It is empty if none is found."""
    parents: Parents = {start: None}
    queue = deque([start])
    while queue and len(parents) < MOST_SHIFTED:
        position = queue.popleft()
        for child, step, is_shift in successors(position):
            if step == gain:
                return (*path_to(position, parents), child)
            if is_shift and child not in parents:
                parents[child] = position
                queue.append(child)
    return ()
