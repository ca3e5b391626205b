"""Prints the figures of docs/progress.md."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from benchmarks.learning import trials
from benchmarks.learning.memories import MEMORIES
from benchmarks.learning.tutors import Decks, MindReader, PercentCorrect, Practices, Released
from tests.games.engine.callers import answers_in_a_lesson

TUTORS = {"Practices": Practices, "Release 0.1.0": Released, "Percent correct": PercentCorrect}


def pooled(trial: Callable[..., list[Any]], tutor: trials.Tutor, seeds: Sequence[int]) -> list[Any]:
    return [outcome for memory in MEMORIES for outcome in trial(tutor, memory, seeds)]


def print_diagnosis(name: str, tutor: trials.Tutor, seeds: Sequence[int]) -> None:
    near, after_one, after_two = map(fmean, zip(*pooled(trials.first_sittings, tutor, seeds), strict=True))
    named = {memory: fmean(trials.gaps_named(tutor, memory, seeds)) for memory in MEMORIES}
    each = ", ".join(f"{memory} {share:.0%}" for memory, share in named.items())
    print(f"{name}: a deep gap named after 60 answers: {fmean(named.values()):.1%} ({each})")
    print(f"{name}: no gap, but given a family: {after_one:.1%} after 30 answers, {after_two:.1%} after 60")
    print(f"{name}: overall accuracy within 10 points after 30 answers: {near:.1%}")


def print_teaching(
    name: str, terms: dict[str, list[trials.Term]], random: dict[str, list[trials.Term]]
) -> None:
    everyone = [term for memory in MEMORIES for term in terms[memory]]
    worst = max(map(fmean, zip(*(term.listed for term in everyone), strict=True)))
    print(f"{name}: no gap, but given a family, in the worst of eight weeks: {worst:.1%}")
    if weak := [term.weak_right for term in everyone if term.weak_right is not None]:
        print(f"{name}: {len(weak)} weak pupils right at the first try after placement: {fmean(weak):.1%}")
    ours, theirs = (
        {key: fmean(term.recalled for term in each[key][: len(terms[key])]) for key in MEMORIES}
        for each in (terms, random)
    )
    each = ", ".join(f"{key} {ours[key] / theirs[key] - 1:+.1%} of {theirs[key]:.0f}" for key in MEMORIES)
    gain = sum(ours.values()) / sum(theirs.values()) - 1
    print(f"{name}: facts recalled, against random questions: {gain:+.1%} ({each})")


def main() -> None:
    parser = ArgumentParser(description="Judge practice and the learner model on simulated pupils.")
    parser.add_argument(
        "--pupils", type=int, default=420, help="for each memory; a seventh play a whole term"
    )
    parser.add_argument(
        "--first-seed", type=int, default=100_000, help="thresholds were chosen on seeds from 0"
    )
    asked = parser.parse_args()
    if asked.pupils < 7:
        parser.error("--pupils must be at least 7")
    seeds = range(asked.first_seed, asked.first_seed + asked.pupils)
    few = seeds[: asked.pupils // 7]

    print("Every figure is SIMULATED, with invented pupils.")
    lessons = [answers_in_a_lesson("war", ["weak", "strong"], seed) for seed in few]
    print(f"Answers in a 15-minute lesson with calls: {fmean(map(fmean, lessons)):.0f}")
    for name, tutor in TUTORS.items():
        print_diagnosis(name, tutor, seeds)
    random = {memory: trials.terms(PercentCorrect, memory, few) for memory in MEMORIES}
    for name, tutor in (TUTORS | {"Adaptive decks": Decks, "Mind reader": MindReader}).items():
        # The mind reader is slow, so it takes a third of the pupils.
        some = few[: len(few) // 3 or 1] if tutor is MindReader else few
        print_teaching(name, {memory: trials.terms(tutor, memory, some) for memory in MEMORIES}, random)


if __name__ == "__main__":
    main()
