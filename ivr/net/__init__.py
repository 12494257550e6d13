"""Sockets and addresses."""
