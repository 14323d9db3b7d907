"""Tries an installed Handrail from outside, as a person and their other programs use it."""
