"""The OS keyring, and imports from password managers."""
