"""Work done in a child process. Python never unloads Playwright or the SDK, and they would double an idle Handrail."""
