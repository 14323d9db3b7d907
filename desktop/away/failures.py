"""Why a server could not be used, in words for the person."""

import ssl

from browser.protocol.failures import RunError
from policies.messages import message


class AwayError(RunError):
    """`lasting` says that trying again soon is of no use, and might lock an account."""

    def __init__(self, words: str, lasting: bool = False) -> None:
        super().__init__(words)
        self.lasting = lasting


def unreachable(host: str, error: BaseException) -> AwayError:
    """A library's own words are left out, since they may quote a secret address."""
    cause: BaseException | None = error
    while cause:
        if isinstance(cause, ssl.SSLError):
            return AwayError(message("{server} could not prove who it is, so nothing was sent to it.", server=host))
        if isinstance(cause, TimeoutError):
            return AwayError(message("{server} is too slow to answer.", server=host))
        cause = cause.__cause__ or cause.__context__
    return AwayError(message("{server} cannot be reached. It may be down, or this computer offline.", server=host))
