"""Reading the files that people give us, and replacing a file safely."""
