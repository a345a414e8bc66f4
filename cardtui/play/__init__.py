"""Games in progress: seats, turns, bots, undo, assistance, the clock and saving. No Textual."""
