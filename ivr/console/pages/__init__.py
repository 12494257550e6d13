"""The pages, a module each. A template of the same name draws each."""
