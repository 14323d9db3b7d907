"""Runs a routine once for each row of a spreadsheet."""
