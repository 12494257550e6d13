"""The web console, health and metrics, in a process of their own that also keeps the call log."""
