"""Actions, events, and what a run needs from outside."""
