"""Prints who wins games with calls, and how many answers a lesson gives. Run: python -m benchmarks.calls"""

from argparse import ArgumentParser
from math import sqrt
from statistics import fmean, stdev

from games.engine.decks import BOX
from tests.games.engine.callers import answers_in_a_lesson, points

CONTESTS = (
    *(("war", {"round_limit": 30}, *pair) for pair in (("weak", "strong"), ("guesser", "weak"))),
    *(("quick", {}, *pair) for pair in (("weak", "strong"), ("guesser", "weak"))),
    *(
        (kind, options, player, "easy")
        for player in ("tapper", "weak")
        for kind, options in (("war", {"round_limit": 20}), ("memory", {"pairs": 8}), ("quick", {}))
    ),
)
ADDITIONS = [card for card in BOX if "+" in card]
LESSONS = (
    ("war", "box", BOX),
    ("war", "additions", ADDITIONS),
    ("memory", "box", BOX),
    ("quick", "box", BOX),
)
PARTNERS = (("weak", "weak"), ("weak", "strong"), ("strong", "strong"))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=2000, help="of each contest; a twentieth as many lessons"
    )
    games = parser.parse_args().games
    if games < 20:
        parser.error("--games must be at least 20")
    for kind, options, first, second in CONTESTS:
        scored = points(kind, first, second, games, **options)
        print(
            f"{kind} {options}, {first} against {second}: won {scored.count(1) / games:.1%}, "
            f"points {fmean(scored):.1%} (standard error {stdev(scored) / sqrt(games):.1%})"
        )
    for kind, deck, cards in LESSONS:
        for names in PARTNERS:
            lessons = [answers_in_a_lesson(kind, names, seed, cards) for seed in range(games // 20)]
            means = " and ".join(f"{fmean(counts):.0f}" for counts in zip(*lessons, strict=True))
            print(f"a lesson of {kind}, {deck}, {' with '.join(names)}: {means} answers")


if __name__ == "__main__":
    main()
