"""What the table screen shows and how it takes input, apart from its widgets. This package does not use Textual."""
