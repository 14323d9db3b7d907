"""Starts runs, routes commands and approvals, and keeps schedules."""
