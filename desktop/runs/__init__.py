"""The worker: one run in one process, and how other processes reach it."""
