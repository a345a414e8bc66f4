"""Positions as players paste them and as other solvers write them."""
