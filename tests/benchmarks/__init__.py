"""Measurements, which pass or fail nothing. docs/speed.md has the method."""
