"""Takes requests off the network, within their limits, and runs them on Django's threads."""
