"""The code that chapter 18 shows, but does not run, gives the stored logits and calibrates."""

from pathlib import Path

import fashion
import numpy as np
import pytest
import torch
from shown import run_shown
from torch.utils.data import DataLoader, TensorDataset

PICTURES = Path("/usr/share/datasets/fashion-mnist")


def loader(pixels, labels):
    tensors = torch.tensor(pixels / 255, dtype=torch.float32), torch.tensor(labels)
    return DataLoader(TensorDataset(*tensors), batch_size=500)


@pytest.fixture(scope="module")
def code():
    return run_shown(18)


@pytest.fixture(scope="module")
def pictures():
    if not PICTURES.is_dir():
        pytest.skip("Debian's dataset-fashion-mnist is not installed")
    return fashion.read(PICTURES, "train")


@pytest.fixture(scope="module")
def network(pictures):
    """The chapter's network after its first epoch."""
    (trained,) = fashion.train([part[: fashion.TRAINING] for part in pictures], 1, seed=0)
    return trained


def test_the_networks_logits_after_one_epoch(code, network):
    with np.load(fashion.DATA / "fashion.npz") as stored:
        pixels = stored["test_pixels"]
        labels = stored["test_labels"][: len(pixels)]
        expected = stored["history_test"][0, : len(pixels)]
    with_dropout = torch.nn.Sequential(network, torch.nn.Dropout())  # which the code must turn off
    z, y = code["collect_logits"](with_dropout, loader(pixels, labels))
    assert y.tolist() == labels.tolist()
    assert z.numpy() == pytest.approx(fashion.logits(network, pixels).astype(float), abs=0.01)
    # Training magnifies a processor's rounding to about 0.002 on average. Another seed gives 0.6.
    assert np.abs(z.numpy() - expected).mean() < 0.1


def test_the_temperature_undoes_inflated_logits(code, network, pictures):
    batches = loader(*(part[-2000:] for part in pictures))
    honest = code["calibrate"](network, batches)
    inflated = code["Calibrated"](network, 0.25)
    mended = code["calibrate"](inflated, batches)
    assert float(mended.temperature) == pytest.approx(4 * float(honest.temperature), rel=0.001)
    before, after = (code["evaluate"](each, batches) for each in [inflated, mended])
    assert after["trafność"] == before["trafność"]
    assert after["pewność"] == pytest.approx(after["trafność"], abs=0.03)
    with pytest.raises(ValueError, match="Za mało pomyłek"):
        code["calibrate"](network, loader(*(part[-20:] for part in pictures)))


def test_a_network_with_one_logit_is_calibrated(code):
    torch.manual_seed(0)
    logits = 2 * torch.randn(4000, 1)
    labels = torch.bernoulli(torch.sigmoid(logits))
    network = torch.nn.Linear(1, 1, bias=False)
    torch.nn.init.constant_(network.weight, 3)
    mended = code["calibrate"](network, [(logits, labels)])
    assert float(mended.temperature) == pytest.approx(3, rel=0.1)
