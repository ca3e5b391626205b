"""Answers, practices and progress reports, with one module for each resource."""
