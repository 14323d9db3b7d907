"""What tests stand on. `tests/conftest.py` offers these as fixtures."""
