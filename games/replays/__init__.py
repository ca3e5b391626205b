"""Playing a stored game again from its log, to show it or to check it."""
