"""The running service: its calls, its prompts, and reloading."""
