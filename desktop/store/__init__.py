"""The SQLite database and the files of each run."""
