"""This computer and its person. Internal: the command line and the stored formats are what is public."""
