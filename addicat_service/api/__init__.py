"""The HTTP API: its conventions in `core`, and one module for each resource in the other folders."""
