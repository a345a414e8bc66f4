"""Cells, colours and card faces. Nothing here knows Textual."""
