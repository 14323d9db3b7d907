"""The loop, Claude, the context, the agent's own tools, the planner and the checker."""
