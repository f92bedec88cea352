"""The book's data sets, read from disk with no network. data/README.md describes them."""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn import datasets

from kurs._core import paths
from kurs.errors import KursError

__all__ = [
    "load_business_loans",
    "load_chat_answers",
    "load_chat_tokens",
    "load_credit",
    "load_embeddings",
    "load_emotions",
    "load_fashion",
    "load_fashion_runs",
    "load_firms",
    "load_flights",
    "load_forecasts",
    "load_gbsg",
    "load_iris",
    "load_lending_club",
    "load_next_tokens",
    "load_rotterdam",
    "load_sentiment",
    "load_sentiment_examples",
    "load_titanic",
    "load_topics",
]


def load_iris() -> pd.DataFrame:
    """Return 150 flowers: four measurements in centimetres and the name of the `species`."""
    iris = datasets.load_iris()
    columns = ["sepal_length", "sepal_width", "petal_length", "petal_width"]
    return pd.DataFrame(iris.data, columns=columns).assign(species=iris.target_names[iris.target])


def load_titanic() -> pd.DataFrame:
    """Return 891 passengers as published, gaps included. The outcome is `Survived`."""
    return _read("titanic_train.csv")


def load_lending_club() -> pd.DataFrame:
    """Return 9,857 loans as published. The outcome is `Class`: "good" or "bad"."""
    return _read("lending_club.csv")


def load_credit() -> pd.DataFrame:
    """Return 4,454 credit applicants as published. The outcome is `Status`: "good" or "bad"."""
    return _read("credit_data.csv")


def load_business_loans() -> pd.DataFrame:
    """Return 2,101 dated loans to small firms, with plain names. The outcome is `bad`."""
    loans = _read("sba_case.csv")
    return pd.DataFrame(
        {
            "year": pd.to_datetime(loans["ApprovalDate"]).dt.year,
            "amount": loans["GrAppv"] / 1000,
            "guarantee": loans["Portion"],
            "employees": loans["NoEmp"],
            "area": loans["UrbanRural"].map({0: "nieznany", 1: "miasto", 2: "wieś"}),
            "term": loans["Term"],
            "written_off": pd.to_datetime(loans["ChgOffDate"]).dt.year,
            "bad": loans["Default"],
        }
    )


def load_firms() -> pd.DataFrame:
    """Return eight ratios from 5,850 statements of Polish firms. The outcome is `bankrupt`."""
    # A repeated row could fall on both sides of a split.
    statements = _read("polish_bankruptcy_5year.csv.gz").drop_duplicates(ignore_index=True)
    names = {
        "Attr1": "profit",
        "Attr2": "debt",
        "Attr3": "working_capital",
        "Attr4": "liquidity",
        "Attr9": "sales",
        "Attr20": "inventory_days",
        "Attr29": "size",
        "Attr35": "sales_profit",
        "class": "bankrupt",
    }
    return statements[list(names)].rename(columns=names)


def load_forecasts() -> pd.DataFrame:
    """Return three forecasts of each of 506 races of 2018. The outcome is `democrat_won`."""
    return _read("forecast_results_2018.csv")


def load_flights() -> pd.DataFrame:
    """Return 100,000 departures from New York in 2013, by date, with the weather before each."""
    return _read("flights.csv.gz")


def load_fashion() -> dict[str, np.ndarray]:
    """Return pictures from Fashion-MNIST, their labels, and trained networks' logits, by name."""
    return _read_arrays("fashion.npz")


def load_fashion_runs() -> dict[str, np.ndarray]:
    """Return the logits of convolutional networks and of repeated runs on those pictures."""
    return _read_arrays("fashion_runs.npz")


def load_topics() -> pd.DataFrame:
    """Return 1,004 sentences in Polish and English, indexed by their id, with their `topic`."""
    sentences = _read("sib200_pl_en.csv").set_index("index_id").rename_axis("sentence")
    topic = sentences["category"].replace("science/technology", "science")
    return sentences[["text_pl", "text_en"]].assign(topic=topic)


def load_embeddings() -> np.ndarray:
    """Return a vector of 384 numbers for each Polish sentence of `load_topics`, in its order."""
    return np.load(_path("topics_embeddings.npy")).astype(float)


def load_chat_answers() -> pd.DataFrame:
    """Return a chat model's log-probability of each topic, by sentence, prompt and language."""
    stated = _read("topics_stated.csv").assign(prompt="word", language="en")
    return _read("topics_logits.csv").merge(stated, how="left")


def load_chat_tokens() -> pd.DataFrame:
    """Return the likeliest next tokens of the chat model's reply about its first sentence."""
    return _read("topics_tokens.csv", gaps=False)


def load_emotions() -> pd.DataFrame:
    """Return 593 music clips: 72 features of their sound, then six labels of mood."""
    clips = _read("emotions.csv").drop(columns="split")
    moods = [name.split("-")[0] for name in clips.columns[72:]]
    return clips.set_axis([*(f"sound_{k}" for k in range(1, 73)), *moods], axis=1)


def load_sentiment() -> pd.DataFrame:
    """Return people's ratings of 2,400 sentences, a row for each sentence, model and prompt."""
    return _read("sentiment_logits.csv").merge(_read("sentiment_ratings.csv"), on="sentence")


def load_sentiment_examples() -> pd.DataFrame:
    """Return the same models' answers to the book's own sentences, and to three with no content."""
    return _read("sentiment_examples.csv", gaps=False)


def load_next_tokens() -> pd.DataFrame:
    """Return the likeliest first tokens of the answers to the first of the book's sentences."""
    return _read("sentiment_tokens.csv", gaps=False)


def load_rotterdam() -> pd.DataFrame:
    """Return 2,982 breast cancer patients as published. The outcomes are `recur` and `death`."""
    return _read("rotterdam.csv")


def load_gbsg() -> pd.DataFrame:
    """Return 686 breast cancer patients as published. The outcome is `status`."""
    return _read("gbsg.csv")


def _read(name: str, gaps: bool = True) -> pd.DataFrame:
    return pd.read_csv(_path(name), encoding="utf-8", na_filter=gaps)


def _read_arrays(name: str) -> dict[str, np.ndarray]:
    with np.load(_path(name)) as stored:
        arrays = dict(stored)
    # The logits are stored in half precision, in which their exponentials would overflow.
    return {k: v.astype(float) if v.dtype == np.float16 else v for k, v in arrays.items()}


def _path(name: str) -> Path:
    path = paths.ROOT / "data" / name
    if not path.is_file():
        raise KursError(
            f"Brakuje pliku z danymi: {path}\n"
            "Przywróć go poleceniem „git restore data” albo pobierz kurs ponownie."
        )
    return path
