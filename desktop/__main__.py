"""Picks the window or the command line."""

import sys

from browser.agent.environment import ignore_anthropic_variables


def main() -> None:
    ignore_anthropic_variables()
    if sys.argv[1:] in ([], ["--background"]):
        from desktop.ui.app import main as window

        sys.exit(window(background=bool(sys.argv[1:])))
    if sys.argv[1:] == ["--probe-tray"]:
        from desktop.ui.probe import probe_tray

        sys.exit(probe_tray())
    if sys.argv[1:2] == ["--apart"] and len(sys.argv) == 4:
        from desktop.runs.apart_child import main as child

        sys.exit(child(*sys.argv[2:]))
    from desktop.cli.app import main as command_line

    command_line()


if __name__ == "__main__":
    main()
