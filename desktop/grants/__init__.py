"""Yeses given in advance, and the cap on what Claude may cost."""
