"""Saved games, results, achievements and flags, kept in one SQLite file for each player."""
