"""The screens that fill the window. A screen opens another through the navigator."""
