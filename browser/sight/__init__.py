"""What is on the page, and what a person can really see of it."""
