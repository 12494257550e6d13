"""The node's control plane: the link to the console's process, cluster state, switches, health and the webhook."""
