"""`handrail mcp`: lets the person's own assistant drive, through the same workers as any errand."""
