"""This computer: its clock, starting at login, staying awake, and the support report."""
