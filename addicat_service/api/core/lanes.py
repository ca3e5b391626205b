"""The lanes in which heavy requests run, each on threads of its own, so that no move queues behind them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lane:
    """A share of one worker: how many requests it runs at once, and how many for one client or address."""

    name: str
    threads: int
    each_address: int
    each_client: int = 1
    # Less than the pages' patience, so that they show the refusal and not a lost connection.
    longest_wait_seconds: float = 10


# Any request that carries a password. Hashing one takes a core and 19 MiB.
PASSWORDS = Lane("passwords", threads=1, each_address=1)
# Up to a few seconds of work: a report, a page of frames, one player's export or erasure.
HEAVY = Lane("heavy", threads=2, each_address=2)
# Up to minutes of work on a whole school, which would keep reports waiting. No school gets both threads.
BULK = Lane("bulk", threads=2, each_address=1, longest_wait_seconds=30)
# Waiting for a sign-in provider, which takes neither a core nor a database connection.
PROVIDER = Lane("provider", threads=4, each_address=4, each_client=4)

LANES = (PASSWORDS, HEAVY, BULK, PROVIDER)
CONNECTIONS = PASSWORDS.threads + HEAVY.threads + BULK.threads
