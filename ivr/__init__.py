"""Everything about a call: SIP, media, the dialogue, configuration and the command line."""
