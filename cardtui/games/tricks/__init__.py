"""What any game of tricks for four needs: following suit, the table, the keys, and guessing at the hidden hands."""
