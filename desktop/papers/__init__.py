"""Files that go into a run, and files that come out of one."""
