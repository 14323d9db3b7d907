"""How much mail and webhooks may start and spend, for one schedule in any 24 hours."""

DAY_SECONDS = 24 * 60 * 60
MOST_USD = 5


def most_runs(vouched: bool) -> int:
    """They are counted apart, so that forged mail cannot use up the turns of the true."""
    return 20 if vouched else 5
