"""Playwright: launch, tabs, input, waiting and files."""
