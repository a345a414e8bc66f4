"""Tables that people share from terminals of their own. No SSH and no Textual."""
