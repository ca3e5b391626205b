"""Schools, their classes, pupils and lessons, with one module for each resource."""
