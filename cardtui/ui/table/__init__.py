"""Playing at a table, apart from how it is drawn: cursor, grip, hints and the status lines. No Textual."""
