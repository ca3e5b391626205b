"""What happened to the moves of a lesson, and whether that counts as holding its pupils."""

import math
from dataclasses import dataclass, field

PROMPT_SECONDS = 0.5
PROMPT_SHARE = 0.99


@dataclass
class Delivery:
    """One move, on its way to the partner's stream."""

    sent_at: float
    first_try: bool
    acknowledged: bool = False
    seconds: float = math.inf


@dataclass
class Tally:
    deliveries: list[Delivery] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def delays(self, start: float, end: float) -> list[float]:
        """Of the moves sent in that time. One that has not arrived is endlessly late."""
        return [delivery.seconds for delivery in self.deliveries if start <= delivery.sent_at < end]


def prompt_share(delays: list[float]) -> float:
    return sum(delay <= PROMPT_SECONDS for delay in delays) / len(delays) if delays else 0


def is_held(delays: list[float], errors: list[str]) -> bool:
    return not errors and prompt_share(delays) >= PROMPT_SHARE


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.inf
