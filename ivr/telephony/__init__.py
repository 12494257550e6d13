"""Joins signalling and media into calls that can be answered, transferred and bridged."""
