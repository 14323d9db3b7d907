"""The one door that every action and every request goes through."""
