"""When an errand starts by itself."""
