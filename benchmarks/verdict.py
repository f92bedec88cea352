"""Measure how often the report's verdict is wrong, in scenarios whose truth is known.

python benchmarks/verdict.py            all scenarios; rewrites the tables of docs/verdict.md
python benchmarks/verdict.py WORD...    only prints those with one of the words in their names

It exits with 1 if a rate breaks its limit by more than the simulation's error.
"""

import sys
import time
import zlib
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from scipy.stats import binom
from verdict_scenarios import SCENARIOS
from verdict_truth import Truth
from verdict_worlds import Scenario, World

from kurs.metrics import consistency
from kurs.report.analysis import analyse

MOST_FALSE, LEAST_COVERED, MOST_MISSED = 0.05, 0.9, 0.2
BY_CHANCE = 0.005  # a rate breaks its limit if the limit would give it less often than this
SECOND_RUN = 3  # times as many samples
LEAST_SHOWN = 50  # a rarer interval is checked, but its rate is too rough for the tables
HIDDEN_DRIFT = "and called no_alarms"
DOC = Path(__file__).parents[1] / "docs" / "verdict.md"
MARK = "<!-- benchmarks/verdict.py writes everything below this line. -->"


@dataclass
class Tally:
    """What happened in all the samples of one scenario."""

    scenario: Scenario
    samples: int
    events: float = 0
    stated: Counter[str] = field(default_factory=Counter)
    false: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)
    shown: Counter[str] = field(default_factory=Counter)
    uncovered: Counter[str] = field(default_factory=Counter)

    @property
    def due(self) -> list[str]:
        """The findings that the scenario's large faults call for."""
        return [f"{topic}: {finding}" for topic, finding in self.scenario.faults.items()]

    def coverage(self) -> dict[str, float]:
        """Return the coverage of each kind of interval that was shown often enough."""
        return {k: 1 - self.uncovered[k] / n for k, n in self.shown.items() if n >= LEAST_SHOWN}

    def broken(self, by_chance: float = BY_CHANCE) -> list[str]:
        """Return a line for each rate past its limit, unless it is as likely as `by_chance`."""
        if self.scenario.persistence:  # the monitor assumes there is none, so this is only measured
            return []
        missed = self.missed
        if self.scenario.may_miss:
            missed = Counter({HIDDEN_DRIFT: missed[HIDDEN_DRIFT]})
        rates = [
            *((f"false {k}", n, self.samples, MOST_FALSE) for k, n in self.false.items()),
            *((f"missed {k}", n, self.samples, MOST_MISSED) for k, n in missed.items()),
            *(
                (f"uncovered {k}", n, self.shown[k], 1 - LEAST_COVERED)
                for k, n in self.uncovered.items()
            ),
        ]
        return [
            f"{self.scenario.name}: {what} in {count} of {out_of}"
            for what, count, out_of, limit in rates
            if count > limit * out_of + 1e-9 and binom.sf(count - 1, out_of, limit) < by_chance
        ]


def simulate(scenario: Scenario, samples: int) -> Tally:
    """Report on that many `samples` of a `scenario`. Its name and that number are the seed."""
    world, tally = World(scenario), Tally(scenario, samples)
    truth = Truth(world)
    rng = np.random.default_rng([zlib.crc32(scenario.name.encode("utf-8")), samples])
    for _ in range(samples):
        rows = world.draw(rng)
        figures = analyse(rows, world.options)
        tally.events += (rows.sample.y == 1).sum() / samples
        claims = dict(truth.claims(figures))
        if scenario.has_shocks:  # the rows are dependent, which only the drift findings allow for
            claims = {claim: is_true for claim, is_true in claims.items() if "drift" in claim}
        else:
            for kind, covers in truth.intervals(figures):
                tally.shown[kind] += 1
                tally.uncovered[kind] += not covers
        tally.stated.update(list(claims))
        tally.false.update(claim for claim, is_true in claims.items() if not is_true)
        tally.missed.update(claim for claim in tally.due if claim not in claims)
        if scenario.may_miss and "drift" in scenario.faults:  # it may miss, but has to admit it
            findings = [entry["finding"] for entry in figures["verdict"]]
            tally.missed[HIDDEN_DRIFT] += "no_alarms" in findings
    return tally


def settled(scenario: Scenario) -> Tally:
    """Simulate a `scenario`. If a rate is past its limit, a larger, fresh run decides."""
    tally = simulate(scenario, scenario.samples)
    if tally.broken(by_chance=1):
        return simulate(scenario, SECOND_RUN * scenario.samples)
    return tally


def scenario_row(tally: Tally) -> list[str]:
    """Return the cells that sum up one `tally`."""
    false, coverage = tally.false.most_common(1), tally.coverage()
    worst = min(coverage, key=coverage.__getitem__, default=None)
    missed = [*tally.due, HIDDEN_DRIFT] if HIDDEN_DRIFT in tally.missed else tally.due
    return [
        tally.scenario.name,
        f"{tally.samples}",
        f"{tally.events:,.0f}",
        f"{false[0][1] / tally.samples:.1%} ({false[0][0]})" if false else "0",
        f"{coverage[worst]:.1%} ({worst})" if worst else "",
        "; ".join(f"{tally.missed[claim] / tally.samples:.0%} ({claim})" for claim in missed),
    ]


def finding_rows(tallies: list[Tally]) -> list[list[str]]:
    """Return a row for each finding that was stated or due in the `tallies`."""
    rows = []
    for claim in sorted({claim for tally in tallies for claim in [*tally.stated, *tally.due]}):
        worst = max(tallies, key=lambda tally: tally.false[claim] / tally.samples)
        due = [tally for tally in tallies if claim in tally.due]
        missed = [tally.missed[claim] / tally.samples for tally in due]
        rate = worst.false[claim] / worst.samples
        rows.append(
            [
                claim,
                f"{sum(tally.stated[claim] for tally in tallies):,}",
                f"{rate:.1%} ({worst.scenario.name})" if rate else "0",
                f"{max(missed):.0%}" if missed else "",
            ]
        )
    return rows


def interval_rows(tallies: list[Tally]) -> list[list[str]]:
    """Return a row for each kind of interval that was shown in the `tallies`."""
    rows = []
    for kind in sorted({kind for tally in tallies for kind in tally.coverage()}):
        shown = sum(tally.shown[kind] for tally in tallies)
        uncovered = sum(tally.uncovered[kind] for tally in tallies)
        worst = min(tallies, key=lambda tally: tally.coverage().get(kind, 2))
        lowest = f"{worst.coverage()[kind]:.1%} ({worst.scenario.name})"
        rows.append([kind, f"{shown:,}", f"{1 - uncovered / shown:.1%}", lowest])
    return rows


def tables(tallies: list[Tally]) -> str:
    """Return the three tables of docs/verdict.md for the `tallies`, in Markdown."""
    parts = {
        "By finding": (
            ["Finding", "Times stated", "Falsely stated, at worst", "Missed, at worst"],
            finding_rows(tallies),
        ),
        "By interval": (
            ["Interval", "Times shown", "Coverage in all", "Coverage at worst"],
            interval_rows(tallies),
        ),
        "By scenario": (
            ["Scenario", "Samples", "Events", "Most often false", "Lowest coverage", "Missed"],
            list(map(scenario_row, tallies)),
        ),
    }
    lines = []
    for title, (header, rows) in parts.items():
        lines += ["", f"### {title}", ""]
        lines += [f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows]]
    return "\n".join(lines) + "\n"


def main(words: list[str]) -> int:
    """Run the scenarios named by one of the `words`, or all of them. Return the exit code."""
    consistency.BAND_DRAWS = 2  # the band is only drawn, and takes a fifth of the time
    tallies = []
    for scenario in SCENARIOS:
        if not words or any(word in scenario.name for word in words):
            tally = settled(scenario)
            tallies.append(tally)
            print(f"{time.process_time():4.0f} s", *scenario_row(tally), sep=" | ", flush=True)
    if not words:
        text = DOC.read_text(encoding="utf-8").partition(MARK)[0]
        DOC.write_text(f"{text}{MARK}\n{tables(tallies)}", encoding="utf-8")
    broken = [line for tally in tallies for line in tally.broken()]
    print(*broken, sep="\n")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
