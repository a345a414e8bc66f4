"""What the table screen shows and how it takes input, apart from its widgets. No Textual."""
