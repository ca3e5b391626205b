"""Games and what surrounds them, with one module for each resource."""
