"""Files that ship with Handrail: icons, the practice site and translations."""

from pathlib import Path

ASSETS = Path(__file__).parent
