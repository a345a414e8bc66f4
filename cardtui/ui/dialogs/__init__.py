"""Modal screens. Each asks one thing, and is dismissed with the answer."""
