"""A scripted telephone, for trying the server and for loading it."""
