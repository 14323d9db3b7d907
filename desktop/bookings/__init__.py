"""What stands at the sites."""
