"""How hard each numbered puzzle is."""

_BY_MELDS = {1: "easy", 2: "easy", 3: "medium", 4: "medium", 5: "hard", 6: "hard", 7: "fiendish"}
GRADES = tuple(dict.fromkeys(_BY_MELDS.values()))


def melds_to_break(number: int) -> int:
    """Five puzzles of each difficulty to begin with, then all but the easiest in rotation."""
    hardest = max(_BY_MELDS)
    return (number + 4) // 5 if number <= 5 * hardest else 2 + number % (hardest - 1)


def grade_of(number: int) -> str:
    return _BY_MELDS[melds_to_break(number)]
