"""How much a run may download."""

from policies.messages import message

MEGABYTE = 1_000_000
LARGEST_FILE = 500 * MEGABYTE
LARGEST_TOTAL = 1000 * MEGABYTE


def objection(size: int, others: int) -> str:
    """Why a file may not be kept beside the run's other downloads, if it may not. Sizes are in bytes."""
    if size > LARGEST_FILE:
        return message(
            "A download was stopped, since it is larger than {size} MB. No part of it was kept.",
            size=LARGEST_FILE // MEGABYTE,
        )
    if size + others > LARGEST_TOTAL:
        return message(
            "A download was stopped, since this errand's downloads would be larger than {size} MB together. "
            "No part of it was kept.",
            size=LARGEST_TOTAL // MEGABYTE,
        )
    return ""
