"""Picks what this process is: the window, a worker, the service, the reader of a file or the command line."""

import sys
from typing import TYPE_CHECKING, cast

from browser.agent.environment import ignore_anthropic_variables
from desktop.processes.loading import loading

if TYPE_CHECKING:
    from desktop.processes.addresses import Origin


def main() -> None:
    ignore_anthropic_variables()
    match sys.argv[1:]:
        case [] | ["--background"]:
            with loading():
                from desktop.ui.app import main as window

            sys.exit(window(background=bool(sys.argv[1:])))
        case ["--probe-tray"]:
            from desktop.ui.probe import probe_tray

            sys.exit(probe_tray())
        case ["--worker", origin]:
            with loading():
                from desktop.runs.worker_process import main as worker

            sys.exit(worker(cast("Origin", origin)))
        case ["--read-file", path, page]:
            from desktop.papers.reading import main as read_file

            sys.exit(read_file(path, page))
        case ["--service"]:
            with loading():
                from desktop.service.service import main as service

            sys.exit(service())
    with loading():
        from desktop.cli.app import main as command_line

    command_line()


if __name__ == "__main__":
    main()
