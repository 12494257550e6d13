"""The loop from calls to a better model: review, topics, retraining, and the choice of the live model."""
