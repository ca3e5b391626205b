"""Judges practice and the learner model on simulated pupils. Run: python -m benchmarks.learning"""
