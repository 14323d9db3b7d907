"""What words mean, in each language that Handrail knows."""
