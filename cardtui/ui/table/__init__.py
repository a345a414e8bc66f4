"""The table, written once for every game."""
