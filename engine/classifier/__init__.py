"""From text to a service and a confidence."""
