"""Errands that start by themselves."""
