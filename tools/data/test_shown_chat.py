"""The code that chapter 19 shows, but does not run, gives the stored log-probabilities."""

import pandas as pd
import pytest
import topics
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError
from shown import run_shown


@pytest.fixture(scope="module")
def ask():
    # Only the hub's refusal of the stored logits' model skips. A wrong name in the chapter fails.
    try:
        hf_hub_download(topics.CHAT, "model.safetensors")
    except (HfHubHTTPError, LocalEntryNotFoundError) as error:
        pytest.skip(f"The hub does not serve {topics.CHAT}: {type(error).__name__}")
    return run_shown(19)["ask_model"]


def test_the_label_words_of_every_prompt(ask):
    stored = pd.read_csv(topics.DATA / "topics_logits.csv", encoding="utf-8")
    sentences = pd.read_csv(topics.DATA / "sib200_pl_en.csv", index_col=0, encoding="utf-8")
    rows = stored.groupby(["prompt", "language"]).nth(7)
    assert set(rows["prompt"]) == set(topics.PROMPTS)
    for row in rows.itertuples(index=False):
        question, start, words, _ = topics.PROMPTS[row.prompt]
        text = sentences.loc[row.sentence, f"text_{row.language}"]
        # Each further token of a word costs a pass through the model, and Polish words have many.
        logs = ask(text, question, start, words[:3])
        assert logs == pytest.approx(row[3:6], abs=0.005)
