"""Run chapter 19's language models and write data/sentiment_*.csv. See docs/data.md."""

import csv
import json
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from transformers import AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, AutoTokenizer

DATA = Path(__file__).resolve().parents[2] / "data"
EACH_DOMAIN = 600
DOMAINS = {
    "films": "movieReviewSnippets",
    "products": "amazonReviewSnippets",
    "news": "nytEditorialSnippets",
    "tweets": "tweets",
}
TUNED = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
PROMPTED = {"t5-small": "google/flan-t5-small", "t5-base": "google/flan-t5-base"}
REVISIONS = {
    TUNED: "714eb0fa89d2f80546fda750413ed43d93601a13",
    PROMPTED["t5-small"]: "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    PROMPTED["t5-base"]: "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
}
# A question, then the words for the negative and the positive class.
PROMPTS = {
    "positive-negative": ("Is this text positive or negative?", "negative", "positive"),
    "negative-positive": ("Is this text negative or positive?", "negative", "positive"),
    "good-bad": ("Is this good or bad?", "bad", "good"),
    "yes-no": ("Is the writer pleased? Answer yes or no.", "no", "yes"),
}
EXAMPLES = [
    "The soup was cold, but the waiter made us laugh.",
    "This kettle boils fast and looks lovely.",
    "The strap broke on the second day.",
    "I would not call it a bad film.",
    "Great, another update that deletes my notes.",
    "The train leaves at ten past six.",
    "N/A",
    "[MASK]",
    "",
]


def read_sentences(archive: Path) -> pd.DataFrame:
    """Return a random sample of each domain, with its text and the ratings counted by sign."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        inner = folder / "vaderSentiment-3.3.2" / "additional_resources" / "hutto_ICWSM_2014.tar.gz"
        for path in [archive, inner]:
            with tarfile.open(path) as packed:
                packed.extractall(folder, filter="data")
        parts = [_domain(folder / "hutto_ICWSM_2014", domain) for domain in DOMAINS]
    return pd.concat(parts, ignore_index=True)


def _domain(folder: Path, domain: str) -> pd.DataFrame:
    texts, ratings = (
        pd.read_table(
            folder / f"{DOMAINS[domain]}_{kind}.txt",
            names=["id", *columns],
            dtype=str,
            quoting=csv.QUOTE_NONE,
            encoding="utf-8-sig",
        )
        for kind, columns in [
            ("GroundTruth", ["mean", "text"]),
            ("anonDataRatings", ["m", "sd", "all"]),
        ]
    )
    table = texts.merge(ratings, on="id", validate="1:1").sample(EACH_DOMAIN, random_state=0)
    signs = [np.bincount(np.sign(json.loads(each)) + 1, minlength=3) for each in table["all"]]
    table[["negative", "neutral", "positive"]] = signs
    return table.assign(sentence=f"{domain}/" + table["id"], domain=domain)


def batches(texts: list[str]) -> Iterator[np.ndarray]:
    """Yield the positions of texts of similar length, which need little padding."""
    yield from np.array_split(np.argsort([len(text) for text in texts]), len(texts) // 32)


def tuned(texts: list[str]) -> np.ndarray:
    tokenizer = AutoTokenizer.from_pretrained(TUNED, revision=REVISIONS[TUNED])
    model = AutoModelForSequenceClassification.from_pretrained(TUNED, revision=REVISIONS[TUNED])
    answers = np.empty((len(texts), 2))
    for rows in batches(texts):
        inputs = tokenizer([texts[i] for i in rows], padding=True, return_tensors="pt")
        answers[rows] = model(**inputs).logits.log_softmax(-1)
    return answers


class Prompted:
    """A text-to-text model, read at the first token of its answer."""

    def __init__(self, name: str) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(name, revision=REVISIONS[name])
        self.model = AutoModelForSeq2SeqLM.from_pretrained(name, revision=REVISIONS[name])

    def first_token(self, texts: list[str], question: str) -> torch.Tensor:
        prompts = [f"Text: {text} {question}" for text in texts]
        inputs = self.tokenizer(prompts, padding=True, return_tensors="pt")
        start = torch.full((len(texts), 1), self.model.config.decoder_start_token_id)
        return self.model(**inputs, decoder_input_ids=start).logits[:, 0].log_softmax(-1)

    def label_words(self, texts: list[str], question: str, *words: str) -> np.ndarray:
        (first,), (second,) = (self.tokenizer.encode(w, add_special_tokens=False) for w in words)
        answers = np.empty((len(texts), 2))
        for rows in batches(texts):
            answers[rows] = self.first_token([texts[i] for i in rows], question)[:, [first, second]]
        return answers

    def likeliest(self, text: str, question: str) -> pd.DataFrame:
        top = self.first_token([text], question)[0].topk(8)
        tokens = [self.tokenizer.decode([token]) for token in top.indices.tolist()]
        return pd.DataFrame({"token": tokens, "log_probability": top.values.numpy()})


def write(table: pd.DataFrame, name: str) -> None:
    table.to_csv(
        DATA / f"sentiment_{name}.csv",
        index=False,
        float_format="%.4f",
        encoding="utf-8",
        lineterminator="\n",
    )


def tabled(
    answers: dict[tuple[str, str], np.ndarray], rows: slice, **key: list[str]
) -> pd.DataFrame:
    return pd.concat(
        pd.DataFrame(key).assign(
            model=model, prompt=prompt, log_negative=values[rows, 0], log_positive=values[rows, 1]
        )
        for (model, prompt), values in answers.items()
    )


def main(archive: Path) -> None:
    rated = read_sentences(archive)
    texts, n = [*rated["text"], *EXAMPLES], len(rated)
    answers, tokens = {("distilbert", "none"): tuned(texts)}, []
    for label, name in PROMPTED.items():
        model = Prompted(name)
        for prompt, (question, *words) in PROMPTS.items():
            answers[label, prompt] = model.label_words(texts, question, *words)
            tokens.append(model.likeliest(EXAMPLES[0], question).assign(model=label, prompt=prompt))
            print(label, prompt, flush=True)
    write(rated[["sentence", "domain", "negative", "neutral", "positive"]], "ratings")
    write(tabled(answers, slice(n), sentence=list(rated["sentence"])), "logits")
    write(tabled(answers, slice(n, None), text=EXAMPLES), "examples")
    write(pd.concat(tokens)[["model", "prompt", "token", "log_probability"]], "tokens")


if __name__ == "__main__":
    torch.set_num_threads(1)
    with torch.inference_mode():
        main(Path(sys.argv[1]))
