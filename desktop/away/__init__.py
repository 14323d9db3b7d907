"""The person's mail, calendars and phone."""
