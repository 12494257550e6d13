"""Repairs a recognizer's errors by translating what was heard into what was said."""
