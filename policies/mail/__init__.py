"""What a mail says, who sent it, and who can be believed about that."""
