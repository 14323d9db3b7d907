"""The time here and now, on a computer that may have travelled since Handrail started."""

import time
import warnings
from contextlib import suppress
from datetime import datetime

import tzlocal


def local_now() -> datetime:
    """Its `tzinfo` knows the coming changes of the clocks, unless the system's zone has no name."""
    if hasattr(time, "tzset"):
        # The C library would go on using the zone that Handrail started in.
        time.tzset()
    with suppress(KeyError, ValueError, OSError), warnings.catch_warnings(action="ignore"):
        return datetime.now(tzlocal.reload_localzone())
    return datetime.now().astimezone()
