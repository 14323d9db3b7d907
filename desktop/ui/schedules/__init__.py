"""The screens for schedules, for what was allowed in advance, and for spending."""
