"""How well a router does on labelled examples, in figures and as a report."""
