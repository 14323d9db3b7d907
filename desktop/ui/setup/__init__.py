"""What a new user goes through: the welcome, the key and the browser."""
