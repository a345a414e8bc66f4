"""The best way on, for a player who cannot see the face-down cards."""

from collections import deque

from cardtui.games.yukon.packed import DOWN, Parents, Path, Position, path_to, successors

BUDGET = 3_000


def best_way(start: Position) -> Path:
    """To the nearest card that can be turned up, or else to the nearest gain."""
    parents: Parents = {start: None}
    queue, gain = deque([start]), None
    while queue and len(parents) < BUDGET:
        position = queue.popleft()
        for child, _, is_shift in successors(position):
            if child not in parents:
                parents[child] = position
                if b"".join(child[0]).count(DOWN) < b"".join(start[0]).count(DOWN):
                    return path_to(child, parents)
                if not (gain or is_shift):
                    gain = child
                queue.append(child)
    return path_to(gain or start, parents)
