"""What Handrail may do without asking, and what Claude may cost."""
