"""Time `kurs report` on a hundred thousand and on a million rows, with two models and groups.

The second CSV adds weights, clusters, periods, grades and another prevalence.

python benchmarks/report.py
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
from measure import measure

OPTIONS = ["--label=y", "--proba=a", "--proba=b", "--group=grupa", "--costs", "1", "5"]
MORE = ["--weight=w", "--cluster=klient", "--time=data", "--rating=klasa", "--prevalence=0.05"]


def write(path: Path, rows: int, more: bool) -> None:
    rng = np.random.default_rng(0)
    p = rng.beta(2, 5, rows)
    y, group = np.where(rng.random(rows) < p, "tak", "nie"), rng.choice(["Łódź", "Żory"], rows)
    table = pd.DataFrame({"y": y, "a": p, "b": (p + rng.random(rows)) / 2, "grupa": group})
    if more:
        day = np.datetime64("2025-01-01") + rng.integers(0, 730, rows)
        table = table.assign(w=rng.integers(1, 9, rows), data=day, klasa=(8 * p).astype(int))
        table = table.assign(klient=rng.integers(0, rows // 4, rows))
    if path.suffix == ".csv":
        table.to_csv(path, sep=";", decimal=",", index=False, encoding="cp1250")
        return
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [list(table), *table.itertuples(index=False)]:
        sheet.append(row)
    book.save(path)


def main() -> None:
    for suffix, more in [("csv", []), ("csv", MORE), ("xlsx", [])]:
        times = []
        for rows in (100_000, 1_000_000):
            with tempfile.TemporaryDirectory() as folder:
                write(path := Path(folder, f"data.{suffix}"), rows, bool(more))
                out = path.with_suffix(".html")
                seconds, megabytes = measure(
                    sys.executable, "-m", "kurs", "report", path, *OPTIONS, *more, "--out", out
                )
            print(f"{suffix:4} {rows:9,} rows {seconds:5.1f} s {megabytes:5.0f} MB", flush=True)
            times.append(seconds)
        print(f"{suffix:4} ten times the rows: {times[1] / times[0]:.1f} times the time")


if __name__ == "__main__":
    main()
