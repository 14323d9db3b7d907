"""Takes a secret from a hidden prompt or from standard input: an argument would stay in the shell's history."""

import getpass
import sys

from desktop.cli.output import fail
from desktop.language.formats import translated
from policies.messages import message


def read_secret(prompt: str) -> str:
    """One line, exactly as given but for its line ending."""
    if sys.stdin.isatty():
        return getpass.getpass(f"{translated(prompt)}: ")
    try:
        line = sys.stdin.buffer.readline().decode("utf-8-sig")
    except UnicodeDecodeError:
        fail(message("Standard input is not UTF-8 text, so nothing was saved."))
    return line.removesuffix("\n").removesuffix("\r")
