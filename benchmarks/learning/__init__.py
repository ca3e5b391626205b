"""Judges practice and the learner model on simulated pupils. Run: python -m benchmarks.learning"""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "addicat_service.settings")
django.setup()
