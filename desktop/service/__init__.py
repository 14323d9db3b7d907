"""The service: schedules, the queue and the housekeeping. It imports no Qt, Playwright or SDK."""
