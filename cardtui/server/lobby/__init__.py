"""Tables that people share from their own terminals. This package uses neither SSH nor Textual."""
