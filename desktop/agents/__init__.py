"""Other programs' tools and other agents: plugs, by MCP, and partners, by A2A."""
