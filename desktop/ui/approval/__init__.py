"""The dialog that asks for a yes."""
