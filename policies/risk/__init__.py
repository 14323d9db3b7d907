"""Whether an action or a request can be taken back."""
