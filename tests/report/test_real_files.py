"""Each kind of file that people bring gives its right result, or names the option that would."""

import bz2
import csv
import gzip
import json
import lzma
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

from kurs._core.tables import SizeLimits
from kurs._tools.cli import main
from kurs.errors import KursError
from kurs.report import report
from kurs.report.page import as_json
from kurs.report.reading import sources

FILES = Path(__file__).parent / "files"


def judged(file, *arguments, **options):
    result = report(FILES / f"{file}.csv", *arguments, **options)
    return result.figures, next(iter(result.figures.get("models", {0: None}).values())), result


def test_three_classes():
    figures, *_ = judged("three-classes", "truth", classes=["V", "F", "N"])
    assert figures["log_loss"] == pytest.approx(0.984052, abs=1e-6)
    assert figures["classes"]["F"]["roc"]["auc"] == pytest.approx(0.73125)
    with pytest.raises(KursError, match=r"klasa „V” \(liczba wierszy: 13\) nie ma kolumny"):
        judged("three-classes", "truth", classes=["F", "N"])
    with pytest.raises(KursError, match="W wierszu 2 prawdopodobieństwa klas dają razem 0,955"):
        judged("three-classes", "truth", classes=["F", "N"], ignore_label="V")
    prefixed = pd.read_csv(FILES / "three-classes.csv").add_prefix(".pred_")
    again = report(prefixed, ".pred_truth", classes=[".pred_V", ".pred_F", ".pred_N"]).figures
    assert again["classes"] == figures["classes"]


def test_the_probability_of_the_predicted_class():
    figures, _, _ = judged("confidence", "y", "score")
    assert "predicted" in figures["warnings"][-1]
    assert figures["verdict"][0]["finding"] == "doubtful"
    figures, model, _ = judged("confidence", "y", "score", predicted="predicted")
    assert model["roc"]["auc"] == pytest.approx(0.811652, abs=1e-6)
    assert "predicted" not in str(figures["warnings"])


def test_repeated_rows_give_the_clients_interval():
    _, model, _ = judged("repeated", "y", "p", cluster="client")
    clients = pd.read_csv(FILES / "repeated.csv").drop_duplicates("client")
    theirs = report(clients, "y", "p").figures["models"]["p"]
    assert [model["roc"]["low"], model["roc"]["high"]] == pytest.approx(
        [theirs["roc"]["low"], theirs["roc"]["high"]], abs=0.012
    )
    assert model["roc"]["standard_error"] == pytest.approx(theirs["roc"]["standard_error"])
    for name, ours in model["intervals"].items():
        assert ours["standard_error"] == pytest.approx(theirs["intervals"][name]["standard_error"])


def test_weights():
    assert judged("weights", "y", "p", weight="w")[1]["brier"]["score"] == pytest.approx(
        0.125233, abs=1e-6
    )


@pytest.mark.parametrize(
    ("file", "options", "refusal", "rows", "brier", "said"),
    [
        (
            "missing",
            {"drop_missing": True, "group": "region"},
            "wiersz 6: „NA” to brak danych .*brakami: 3.*drop_missing=True",
            57,
            0.216198,
            "z brakami: 3",
        ),
        (
            "draws",
            {"ignore_label": "0,50"},
            'klas: 2.*ignore_label="0.5"',
            58,
            0.134408,
            "etykietą: 2",
        ),
    ],
)
def test_rows_are_dropped_only_when_asked_and_counted(file, options, refusal, rows, brier, said):
    with pytest.raises(KursError, match=refusal):
        judged(file, "y", "p")
    figures, model, result = judged(file, "y", "p", **options)
    assert (figures["rows"], model["brier"]["score"]) == (rows, pytest.approx(brier, abs=1e-6))
    assert said in result._repr_html_()
    assert list(model["groups"]) == (["pd", "pn", "(brak)"] if "group" in options else [])


def test_points():
    with pytest.raises(KursError, match="score="):
        judged("points", "bad", "points")
    _, model, result = judged("points", "bad", score="points")
    assert model["roc"]["auc"] == pytest.approx(0.695773, abs=1e-6) and "brier" not in model
    table, row = pd.read_csv(FILES / "points.csv"), model["thresholds"][-2]
    assert row["precision"] == pytest.approx(
        table["bad"][table["points"] < row["threshold"]].mean()
    )
    assert "Skala biegnie odwrotnie" in (page := result._repr_html_()) and "Brier" not in page


def test_just_over_one():
    figures, model, _ = judged("just-over-one", "y", "p")
    assert model["brier"]["score"] == pytest.approx(0.147216, abs=1e-6)
    assert "1.00001 w wierszu 5" in figures["warnings"][0]


def test_the_command_passes_every_option(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    table = pd.read_csv(FILES / "confidence.csv")
    table = table.assign(
        w=1 + table.index % 3, c=table.index // 2, t="2026-03-05", r=table.index % 2
    )
    table["y"] = [np.nan, 7, *table["y"][2:]]
    table.to_csv("dane.csv.gz")
    words = "dane.csv.gz --label y --proba score --predicted predicted --weight w --cluster c "
    words += "--time t --period year --rating r --prevalence 2,5% --drop-missing --ignore-label 7"
    assert main(["report", *words.split(), "--json"]) == 0
    options = {"weight": "w", "cluster": "c", "time": "t", "period": "year", "rating": "r"}
    options |= {"prevalence": 0.025, "drop_missing": True, "ignore_label": 7}
    expected = report(table, "y", "score", predicted="predicted", **options).figures
    sentences = dict.fromkeys(["verdict", "warnings"])  # they name flags, or arguments
    printed = json.loads(capsys.readouterr().out)
    assert printed | sentences == json.loads(as_json(expected)) | sentences
    page = Path("dane-raport.html").read_text(encoding="utf-8")
    assert (
        "Plik dane.csv.gz" in page and "--prevalence 0,025 --ignore-label 7 --drop-missing" in page
    )


def test_two_columns_after_one_option_get_a_hint(capsys):
    with pytest.raises(SystemExit):
        main(["report", "dane.csv", "--label", "y", "--proba", "a", "b"])
    message = capsys.readouterr().err
    assert "--proba a --proba b" in message
    assert '--proba "a b"' in message


TABLE = pd.DataFrame(
    {"y": [1, 0, 1, 0], "p": [0.9, 0.45, 0.3, 0.05], "g": ["a b", "a b", "ż", "ż"]}
)
R_ROWS = '"1" TRUE 0.9 "a b"\n"2" FALSE 0.45 "a b"\n"3" TRUE 0.3 "ż"\n"4" FALSE 5e-02 "ż"\n'
WRITE_TABLE = f'"y" "p" "g"\n{R_ROWS}'
PSQL = " y |  p   |  g  \n---+------+-----\n t |  0.9 | a b\n f | 0.45 | a b\n t |  0.3 | ż\n"
PSQL += " f | 0.05 | ż\n(4 rows)\n\n"
RULE = "+---+------+-----+\n"
MYSQL = f"{RULE}| y | p | g |\n{RULE}| 1 | 0.9 | a b |\n| 0 | 0.45 | a b |\n| 1 | 0.3 | ż |\n"
MYSQL += f"| 0 | 0.05 | ż |\n{RULE}"
SQLCMD = "y,p,g\n-,--,---\n1,.9,a b\n0,.45,a b\n1,.3,ż\n0,.05,ż\n\n(4 rows affected)\n"


def numbers(data, names="ypg"):
    return as_json(
        list(report(data, names[0], names[1], group=names[2]).figures["models"].values())
    )


@pytest.mark.parametrize(
    "text",
    [
        *(WRITE_TABLE.replace(" ", mark).replace(f"a{mark}b", "a b") for mark in " \t,;"),
        *[WRITE_TABLE.replace("0.", "0,"), PSQL, MYSQL, SQLCMD],
        TABLE.to_csv(quoting=csv.QUOTE_NONNUMERIC),
        TABLE.to_csv(sep=" ", index=False),
    ],
)
def test_what_r_pandas_and_databases_write(tmp_path, text):
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    assert numbers(tmp_path / "a.txt") == numbers(TABLE)


def test_a_row_that_lost_a_field_is_not_shifted(tmp_path):
    (tmp_path / "a.txt").write_text(WRITE_TABLE.replace('"3" ', ""), encoding="utf-8")
    with pytest.raises(KursError, match="Wiersz 4 ma mniej pól"):
        numbers(tmp_path / "a.txt")


@pytest.mark.parametrize("suffix", ["csv.gz", "csv.bz2", "csv.xz", "ZIP", "parquet"])
def test_compressed_files_and_parquet(tmp_path, suffix):
    path = tmp_path / f"wyniki [1].{suffix}"
    if suffix == "parquet":
        pl.DataFrame(TABLE.to_dict("list")).write_parquet(path)
    else:
        TABLE.to_csv(path)
    assert numbers(path) == numbers(TABLE)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(KursError, match="uszkodzony"):
        numbers(path)


@pytest.mark.parametrize("suffix", ["gz", "bz2", "xz", "zip", "parquet"])
def test_the_limit_is_on_what_is_unpacked(tmp_path, monkeypatch, suffix):
    monkeypatch.setattr(sources, "LIMITS", SizeLimits(text_mb=1))
    path, content = tmp_path / f"a.{suffix}", b"y,p,g\n" + b"0" * 3_000_000
    if suffix == "parquet":
        pl.DataFrame(dict.fromkeys("ypg", ["0" * 1000] * 3000)).write_parquet(path)
    elif suffix == "zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("a.csv", content)
    else:
        path.write_bytes({"gz": gzip, "bz2": bz2, "xz": lzma}[suffix].compress(content))
    with pytest.raises(KursError, match="do 1 MB"):
        numbers(path)


def test_other_tables_in_a_notebook():
    arrays = {name: column.to_numpy() for name, column in TABLE.items()}
    frame = pl.DataFrame(TABLE.to_dict("list"))
    assert numbers(arrays) == numbers(frame) == numbers(frame.lazy()) == numbers(TABLE)
    assert numbers(TABLE.set_axis([2, 1, 0], axis=1), [2, 1, 0]) == numbers(TABLE)
    with pytest.raises(KursError, match="tę samą długość"):
        numbers(arrays | {"p": [0.5]})


@pytest.mark.parametrize(
    "names",
    [["1", "2", "10"], ["-1", "0,5", "3"], ["lubuskie", "łódzkie", "małe"], ["A2", "A10", "B"]],
)
def test_groups_are_in_a_poles_order(names):
    table = {"y": [0, 1, 1], "p": [0.1, 0.2, 0.3], "g": names[::-1]}
    assert list(report(table, "y", "p", group="g").figures["models"]["p"]["groups"]) == names


def periods(*dates, **options):
    table = {"y": [0, 1], "p": [0.1, 0.2], "t": list(dates)}
    return list(report(table, "y", "p", time="t", **options).figures["models"]["p"]["periods"])


@pytest.mark.parametrize(
    "written",
    [
        *["2026-03-25", "2026/3/25", "20260325", "25.03.2026", "25.3.2026", "25-03-2026 r."],
        *["25/03/2026", "3/25/2026 1:05 PM", "2026-03-25T23:59:00+01:00", "25.03.2026, 14:05"],
        *["25 marca 2026", "25 III 2026", "25-Mar-26", "25MAR2026", "March 25, 2026"],
        *["46106", "1774440000", pd.Timestamp("2026-03-25 08:00")],
    ],
)
def test_dates_as_people_write_them(written):
    assert periods(written, "2025-12-31", period="day") == ["2025-12-31", "2026-03-25"]


@pytest.mark.parametrize(
    "written",
    [
        *["2 kw. 2024", "2 kw 2024", "2 kwartał 2024", "2. kwartal 2024 r.", "2kw2024", "2 kw. 24"],
        *["II kw. 2024", "II kwartał 2024", "kw. 2 2024", "2024 kw. II", "2024 2 kw.", "2Q2024"],
        *["2Q24", "Q2 2024", "Q2/2024", "2024-Q2"],
    ],
)
def test_quarters_as_people_write_them(written):
    assert periods(written, "1 kw. 2024") == ["2024-Q1", "2024-Q2"]


def test_april_is_no_quarter():
    assert periods("1 kwietnia 2024", "2 kwi 2024") == ["2024-04-01", "2024-04-02"]


def test_longer_periods():
    assert (
        periods("marzec 2026", "02.2026") == periods("202603", "2026-2") == ["2026-02", "2026-03"]
    )
    assert periods("2026Q2", "I kw. 2026") == ["2026-Q1", "2026-Q2"]
    assert periods(10, 9) == ["9", "10"]
    with pytest.raises(KursError, match="03.04.2026 .*dmy.* albo 04.03.2026 .*mdy"):
        periods("03/04/2026", "05/06/2026")
    with pytest.raises(KursError, match="wiersz 1: „31.02.2026” nie wygląda na datę"):
        periods("01.02.2026", "31.02.2026")
