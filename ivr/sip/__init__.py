"""SIP signalling. Only `transport` and `locator` do I/O; the rest is handed a network and a clock."""
