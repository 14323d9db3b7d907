"""What an errand may bring with it."""

from browser.protocol.errand import Errand
from policies.messages import message

MOST_LETTERS, MOST_FILES, MOST_MEGABYTES = 20_000, 100, 200
TOO_LONG = message("That is more than 20,000 characters. Shorten it, or attach the long part as a file.")


def excess(errand: Errand) -> str | None:
    """Why it cannot start, if it cannot. A sheet may name a file in each of its rows."""
    if len(errand.task) > MOST_LETTERS:
        return TOO_LONG
    if len(errand.attachments) > MOST_FILES and errand.kind != "sheet":
        return message("An errand takes at most 100 attached files.")
    for path in errand.attachments:
        if not path.is_file():
            return message("The attached file “{name}” cannot be found.", name=path.name)
        if path.stat().st_size > MOST_MEGABYTES * 1024 * 1024:
            return message("“{name}” is larger than 200 MB, which is more than Handrail takes.", name=path.name)
    if errand.save_to and errand.save_to.exists() and not errand.save_to.is_dir():
        return message("“{name}” is a file, and not a folder to save in.", name=errand.save_to.name)
    return None
