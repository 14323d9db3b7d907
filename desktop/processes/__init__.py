"""How Handrail's processes find and talk to each other, and what each leaves behind."""
