"""From labelled examples to a model."""
