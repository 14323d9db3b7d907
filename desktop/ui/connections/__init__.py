"""The page on which mail, calendars, the phone and other programs are connected."""
