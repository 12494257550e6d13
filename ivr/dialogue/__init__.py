"""Turn-taking and the conversation, as state machines with no I/O and no clock."""
