"""The question that stays open while a person shows an errand. Its answer ends the recording."""

from policies.messages import message

INVITATION = message(
    "Do the errand once in the browser window, up to the page that confirms it. This is for real: what you book or "
    "pay for is booked or paid for. Then tell Handrail that you have finished."
)
