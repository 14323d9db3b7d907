"""Handrail while its window is closed."""
