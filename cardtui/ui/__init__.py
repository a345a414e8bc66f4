"""The full-screen interface, on Textual. Importing this package loads nothing else."""
