"""Voice activity, recognizers behind one protocol, and synthesis."""
