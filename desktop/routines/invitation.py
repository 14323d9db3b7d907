"""The questions that stay open while a person uses the browser. Their answers end that."""

from policies.messages import message

INVITATION = message(
    "Do the errand once in the browser window, up to the page that confirms it. This is for real: what you book or "
    "pay for is booked or paid for. Then tell Handrail that you have finished."
)
TO_SIGN_IN = message("Sign in to the site in the browser window. Then tell Handrail that you have.")
