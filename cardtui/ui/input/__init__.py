"""Keys and mouse events on their way to a screen."""
