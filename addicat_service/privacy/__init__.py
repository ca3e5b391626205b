"""Erasing people when they ask, and data when its time is up."""
