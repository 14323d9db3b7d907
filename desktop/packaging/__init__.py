"""Builds the installers and the translations. Nothing here ships but the launcher."""
