"""What the classic patiences share. A game describes itself with the `parts`, and the rest follows from them."""
