"""What each failure of the Messages API means for a run."""

import logging
import math
from typing import TYPE_CHECKING

from browser.protocol.failures import RunError
from policies.messages import message, message_template

if TYPE_CHECKING:
    # The window reads these messages, and never loads the SDK.
    import anthropic

log = logging.getLogger(__name__)
BAD_KEY = message(
    "Anthropic did not accept your key, which may have expired. Make a new one at platform.claude.com, "
    "and paste it in Settings."
)
NO_WORKSPACE = message(
    "Your Anthropic key belongs to no workspace, and Handrail needs one that does. "
    "At platform.claude.com, make a new key and choose one workspace for it. Then paste it in Settings."
)
NOT_ALLOWED = message(
    "Your Anthropic key is not allowed to do this. Check it at platform.claude.com, or paste another in Settings."
)
NO_CREDIT = message(
    "Your Anthropic account has run out of credit, or has reached its spending limit. "
    "Add credit at platform.claude.com, then go on with the errand."
)
NO_MODEL = message("Anthropic does not offer the model named in Settings. Choose another there.")
NOT_UNDERSTOOD = message("Anthropic did not understand Handrail. Check the model in Settings, or update Handrail.")
MENDED_IN_SETTINGS = (BAD_KEY, NO_WORKSPACE, NOT_ALLOWED, NO_MODEL, NOT_UNDERSTOOD)
UNREACHABLE = message("Handrail cannot reach Anthropic. Check your internet connection.")
REDIRECTED = message(
    "This network sent Handrail somewhere other than Anthropic. If it has a sign-in page, use that first."
)
BUSY = message("Claude is very busy at the moment.")
CUT_OFF = message("Claude's answer was cut off.")
ENDLESS = message("Claude's answer was too long to finish, three times. Try the errand in smaller parts.")
GAVE_UP = message("Handrail tried several times. Go on with the errand later.")
TRYING_AGAIN = message_template("Trying again in {seconds} s.")
MONEY_WORDS = ("credit balance", "credit is too low", "spend limit", "usage limit", "billing")
SPEND_LIMIT_CODE = "enforced_spend_limit_reached"
PASSING_TYPES = ("overloaded_error", "api_error", "rate_limit_error", "timeout_error")


class PassingError(Exception):
    """Worth another try. The message is for the person."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class ConversationError(RunError):
    """This conversation cannot go on, but a new one may."""


class TooLongError(ConversationError):
    def __init__(self) -> None:
        super().__init__(message("The errand or its page is too long for Claude to take in. Try it in smaller parts."))


class UnboundError(ConversationError):
    def __init__(self) -> None:
        super().__init__(
            message("Anthropic lost the thread of this errand twice in a row. Try to go on with it later.")
        )


class RefusalError(RunError):
    def __init__(self) -> None:
        super().__init__(
            message("Claude declined to go on with this errand. You can word it differently, or do it yourself.")
        )


def meaning(error: "anthropic.APIStatusError") -> Exception:
    """Logs it. Goes by the error's type as well as its status, since one in mid-stream has the status 200."""
    status, kind, said = error.status_code, error.type, str(error.body).lower()
    log.warning("Anthropic answered %s", f"{status} {kind} {error.response.headers.get('request-id')}")
    if status == 400 and "anthropic-workspace-id" in said:
        return RunError(NO_WORKSPACE)
    # An ordinary rate limit may mention billing too, so for a 429 only the code counts.
    lacks_money = status == 400 and any(words in said for words in MONEY_WORDS)
    if status == 402 or kind == "billing_error" or lacks_money or SPEND_LIMIT_CODE in said:
        return RunError(NO_CREDIT)
    if status == 401 or kind == "authentication_error":
        return RunError(BAD_KEY)
    if status == 403 or kind == "permission_error":
        return RunError(NOT_ALLOWED)
    if status == 404:
        return RunError(NO_MODEL)
    if status == 413 or "prompt is too long" in said:
        return TooLongError()
    if "bound to a different conversation" in said:
        return UnboundError()
    if 300 <= status < 400:
        return RunError(REDIRECTED)
    if status in (408, 409, 429) or status >= 500 or kind in PASSING_TYPES:
        return PassingError(BUSY, seconds(error.response.headers.get("retry-after", "")))
    return RunError(NOT_UNDERSTOOD)


def seconds(header: str) -> float:
    try:
        return float(header) if math.isfinite(float(header)) else 0
    except ValueError:
        return 0
