"""Starting errands, following them, and what they leave behind."""
