"""The web client, which uses the public API alone."""
