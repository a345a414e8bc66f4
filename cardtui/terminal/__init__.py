"""The layer between the app and a real terminal: what the terminal can show, its input and its output."""
