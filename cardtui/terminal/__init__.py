"""Everything between the app and a real terminal: what it can show, its input, its output."""
