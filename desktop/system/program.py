"""How Handrail starts another of itself."""

import sys


def own_command() -> list[str]:
    return [sys.executable, *([] if getattr(sys, "frozen", False) else ["-P", "-m", "desktop"])]
