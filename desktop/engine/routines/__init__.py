"""Saving, showing and replaying routines."""
