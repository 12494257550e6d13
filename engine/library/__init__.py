"""What people ring about, by trade, and which of it a line serves."""
