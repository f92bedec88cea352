"""Scores that are no probabilities, such as a scorecard's points: the ranking alone."""

from kurs.report.analysis import binary, measures, parts, periods
from kurs.report.analysis.measures import Figures, Scorer
from kurs.report.options import Options
from kurs.report.reading import Rows


def analyse(rows: Rows, options: Options) -> Figures:
    """A scale that falls as the positive class grows likelier is turned round, and said to be."""
    sample, models, figures = rows.sample, {}, {}
    for name, scores in rows.forecasts.items():
        sign = -1 if measures.auc(sample, scores).value < 0.5 else 1
        model = models[name] = Scorer(sample, sign * scores)
        figures[name] = model.figures() | {
            "reversed": sign < 0,
            "thresholds": [r | {"threshold": sign * r["threshold"]} for r in model.thresholds()],
            "groups": {g: parts.ranked(sample.part(i), model.p[i]) for g, i in rows.groups.items()},
            "grades": {
                grade: {"mean_score": sign * found.pop("mean_forecast"), **found}
                for grade, found in parts.grades(sample, model.p, rows.grades, False).items()
            },
            **periods.analyse(sample, model.p, rows.periods, is_forecast=False),
        }
    return measures.counts(sample) | {"models": figures, "comparisons": binary.comparisons(models)}
