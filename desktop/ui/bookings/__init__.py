"""The screens of what stands at the sites."""
