"""RTP audio. Only `pump` does I/O; the rest is handed packets and the time."""
