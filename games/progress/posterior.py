"""The posterior: how likely each ability is, with or without a gap in one family, given the answers."""

from collections.abc import Mapping, Sequence
from itertools import product
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from games.progress.facts import GRID, GRID_FAMILIES, fact_of
from games.progress.tallies import Tally

Array = NDArray[np.float64]

GUESS, SLIP = 0.02, 0.05
ABILITY = NormalDist(1.2, 1.3)
# How much harder large facts are, and what a gap leaves of the chance in its family, each with its prior.
STEEPNESS = {0.3: 0.4, 0.7: 0.5, 1.3: 0.1}
CUT = 0.3
GAPS = (None, *GRID_FAMILIES)
PLACES = {fact: place for place, fact in enumerate(GRID)}


def _hypotheses() -> list[Array]:
    """Gives each hypothesis's prior, its place in `GAPS`, and its chances without that gap and with it."""
    sizes = np.array([fact_of(fact).size for fact in GRID])
    sizes = (sizes - sizes.mean()) / sizes.std()
    rows = []
    for ability, steepness, gap in product(np.linspace(-2, 4, 13), STEEPNESS, GAPS):
        # Half of the prior is on having no gap.
        prior = ABILITY.pdf(ability) * STEEPNESS[steepness] / (len(GRID_FAMILIES) if gap else 1)
        known = (1 - GUESS - SLIP) / (1 + np.exp(steepness * sizes - ability))
        cuts = [CUT if gap in fact_of(fact).families else 1 for fact in GRID]
        rows.append((prior, GAPS.index(gap), GUESS + known, GUESS + known * cuts))
    return [np.array(column, float) for column in zip(*rows, strict=True)]


_PRIORS, _GAP_OF, _WITHOUT_GAP, CHANCES = _hypotheses()
_IS_GAP = np.equal.outer(np.arange(len(GAPS)), _GAP_OF).astype(float)
_LOG_PRIOR, _LOG_RIGHT, _LOG_WRONG = np.log(_PRIORS), np.log(CHANCES), np.log(1 - CHANCES)


def given(tallies: Mapping[str, Tally], facts: Sequence[str] = GRID) -> Array:
    """The probability of each hypothesis, by its place in `CHANCES`, from the answers to these facts."""
    right, wrong = np.zeros((2, len(GRID)))
    for fact in facts:
        if tally := tallies.get(fact):
            right[PLACES[fact]], wrong[PLACES[fact]] = tally.right, tally.wrong
    log_odds = _LOG_PRIOR + _LOG_RIGHT @ right + _LOG_WRONG @ wrong
    odds: Array = np.exp(log_odds - log_odds.max())
    return odds / float(odds.sum())


def gap_chances(posterior: Array) -> dict[str | None, float]:
    """The probability of a gap in each family, and under None of no gap."""
    return dict(zip(GAPS, (_IS_GAP @ posterior).tolist(), strict=True))


def chance_below(posterior: Array, share: float, facts: Sequence[str]) -> float:
    """The probability that the player would get less than this share of the facts right, even with no gap."""
    return float(posterior @ (_WITHOUT_GAP[:, [PLACES[fact] for fact in facts]].mean(axis=1) < share))


def told_by(posterior: Array, placing: bool) -> dict[str, float]:
    """How much an answer to each fact would reveal: of anything if `placing`, or else of a gap."""
    if placing:
        left = posterior @ _doubt(CHANCES)
    else:
        gaps = _IS_GAP @ posterior
        left = gaps @ _doubt((_IS_GAP * posterior) @ CHANCES / gaps[:, None])
    return dict(zip(GRID, (_doubt(posterior @ CHANCES) - left).tolist(), strict=True))


def _doubt(chances: Array) -> Array:
    """The entropy of an answer that is right with each of these chances."""
    return -chances * np.log(chances) - (1 - chances) * np.log(1 - chances)
