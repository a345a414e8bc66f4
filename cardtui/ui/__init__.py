"""The terminal interface. Importing this package loads nothing else."""
