"""Every number of the report, as plain data, and then what it means."""

from kurs.report.analysis import binary, classes, scores
from kurs.report.analysis.measures import Figures
from kurs.report.options import Options
from kurs.report.reading import Rows
from kurs.report.words import verdict, warnings


def analyse(rows: Rows, options: Options) -> Figures:
    sample = rows.sample
    kind, module = ("score", scores) if options.score else ("proba", binary)
    kind, module = ("classes", classes) if options.classes else (kind, module)
    figures: Figures = {"label": rows.label, "positive": rows.positive, "rows": len(sample.y)}
    figures |= module.analyse(rows, options) | {
        "kind": kind,
        "dropped": rows.dropped,
        "weighted": options.weight is not None,
        "clusters": None if sample.cluster is None else sample.units,
    }
    figures["warnings"] = [*rows.warnings, *warnings.about(figures)]
    return figures | {"verdict": list(verdict.on(figures))}
