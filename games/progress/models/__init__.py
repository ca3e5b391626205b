"""The tables of evidence, practices and assignments."""

from games.progress.models.assignments import Assignment
from games.progress.models.evidence import Answer, Estimate
from games.progress.models.practices import Practice

__all__ = ["Answer", "Assignment", "Estimate", "Practice"]
