"""Keeping children safe: who may play together, whose words they read, blocks and reports."""
