"""One errand in one browser. Knows no Qt, SQL or keyring."""
