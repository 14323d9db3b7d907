"""The "Logins and details" page."""
