"""Where the packaged app starts."""

import os
import sys
from collections.abc import MutableMapping
from importlib import import_module


def restore_environment(env: MutableMapping[str, str]) -> None:
    """Undoes PyInstaller's settings, which would make a browser or a file manager load Handrail's libraries.

    This process no longer needs them: its loader read them at the start, and Qt has a `qt.conf`.
    """
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        env.pop(name, None)
    if original := env.pop("LD_LIBRARY_PATH_ORIG", None):
        env["LD_LIBRARY_PATH"] = original
    # A second Handrail started from this one must then make those settings for itself.
    env["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


if __name__ == "__main__":
    restore_environment(os.environ)
    if sys.argv[1:2] == ["--import"]:
        # For the trial. A module that loads only when it is needed would otherwise fail only then.
        for module in sys.argv[2:]:
            import_module(module)
    else:
        from desktop.__main__ import main

        main()
