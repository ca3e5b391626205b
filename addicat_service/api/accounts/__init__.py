"""Players, their children and how they sign in, with one module for each resource."""
