"""What outlasts a run: saved games, results, achievements and settings."""
