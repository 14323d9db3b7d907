"""The agent's own records."""

from browser.protocol.records import HandOff, Preliminaries

__all__ = ["HandOff", "Preliminaries"]
