"""The code that chapters 18 and 19 show, but do not run, gives the stored logits."""

import re
from pathlib import Path

import fashion
import numpy as np
import pandas as pd
import pytest
import topics
import torch
from torch.utils.data import DataLoader, TensorDataset

ROOT = Path(__file__).resolve().parents[2]
PICTURES = Path("/usr/share/datasets/fashion-mnist")


def shown(number):
    (path,) = ROOT.glob(f"chapters/{number}-*.md")
    (code,) = re.findall(r"^```python\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)
    exec(code, namespace := {})
    return namespace


def loader(pixels, labels):
    tensors = torch.tensor(pixels / 255, dtype=torch.float32), torch.tensor(labels)
    return DataLoader(TensorDataset(*tensors), batch_size=500)


@pytest.fixture(scope="module")
def pictures():
    return fashion.read(PICTURES, "train")


@pytest.fixture
def network(pictures):
    """The chapter's network after its first epoch."""
    (trained,) = fashion.train([part[: fashion.TRAINING] for part in pictures], 1, seed=0)
    return trained


def test_the_networks_logits_after_one_epoch(network):
    with np.load(ROOT / "data" / "fashion.npz") as stored:
        pixels = stored["test_pixels"]
        batches = loader(pixels, stored["test_labels"][: len(pixels)])
        logits, _ = shown(18)["collect_logits"](network, batches)
        assert logits.numpy() == pytest.approx(stored["history_test"][0, : len(pixels)], abs=0.05)


def test_the_temperature_undoes_inflated_logits(network, pictures):
    code, batches = shown(18), loader(*(part[-2000:] for part in pictures))
    honest = code["calibrate"](network, batches)
    inflated = code["Calibrated"](network, 0.25)
    mended = code["calibrate"](inflated, batches)
    assert float(mended.temperature) == pytest.approx(4 * float(honest.temperature), rel=0.001)
    before, after = (code["evaluate"](each, batches) for each in [inflated, mended])
    assert after["trafność"] == before["trafność"]
    assert after["pewność"] == pytest.approx(after["trafność"], abs=0.03)
    with pytest.raises(ValueError, match="Za mało pomyłek"):
        code["calibrate"](network, loader(*(part[-20:] for part in pictures)))


def test_the_label_words_of_every_prompt():
    ask = shown(19)["ask_model"]
    stored = pd.read_csv(ROOT / "data/topics_logits.csv", encoding="utf-8")
    sentences = pd.read_csv(ROOT / "data/sib200_pl_en.csv", index_col=0, encoding="utf-8")
    for row in stored.groupby(["prompt", "language"]).nth(7).itertuples(index=False):
        question, start, words, _ = topics.PROMPTS[row.prompt]
        text = sentences.loc[row.sentence, f"text_{row.language}"]
        assert ask(text, question, start, words) == pytest.approx(row[3:], abs=2e-3)


def test_a_network_with_one_logit_is_calibrated():
    torch.manual_seed(0)
    logits = 2 * torch.randn(4000, 1)
    labels = torch.bernoulli(torch.sigmoid(logits))
    network = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.constant_(network.weight, 3)
    mended = shown(18)["calibrate"](network, [(logits, labels)])
    assert float(mended.temperature) == pytest.approx(3, rel=0.1)
