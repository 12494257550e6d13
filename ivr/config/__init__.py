"""What users write: the configuration, the prompts and the word lists."""
