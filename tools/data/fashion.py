"""Train chapter 18's networks on Fashion-MNIST and write data/fashion.npz. See docs/data.md."""

import gzip
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

DATA = Path(__file__).resolve().parents[2] / "data"
EPOCHS = [1, 2, 4, 8, 15, 30, 60, 100, 150]
NOISE = [0.1, 0.2, 0.3, 0.5]
SIZES = [500, 5000, 50_000]
SHORT_RUN = 30  # epochs, for the ensembles that compare training sets
MEMBERS = 5
BAG = 8
TRAINING, HELD_OUT, TESTED, KEPT_PICTURES = 10_000, 2000, 3000, 2000

Pictures = tuple[np.ndarray, np.ndarray]


def read(folder: Path, part: str) -> Pictures:
    """Return the pixels, 784 a row from 0 to 255, and the labels of "train" or "t10k"."""
    pixels, labels = (
        np.frombuffer(gzip.decompress((folder / name).read_bytes()), np.uint8, offset=header)
        for name, header in [
            (f"{part}-images-idx3-ubyte.gz", 16),
            (f"{part}-labels-idx1-ubyte.gz", 8),
        ]
    )
    return pixels.reshape(-1, 784), labels


def train(
    pictures: Pictures, epochs: int, seed: int, smoothing: float = 0
) -> Iterator[torch.nn.Module]:
    """Yield one network after each epoch. It has an output for each label that it sees."""
    torch.manual_seed(seed)
    x = torch.tensor(pictures[0] / 255, dtype=torch.float32)
    classes, y = torch.tensor(pictures[1]).unique(return_inverse=True)
    layers = torch.nn.Linear(784, 256), torch.nn.ReLU(), torch.nn.Linear(256, len(classes))
    network = torch.nn.Sequential(*layers)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.001, fused=True)
    loss = torch.nn.CrossEntropyLoss(label_smoothing=smoothing)
    for _ in range(epochs):
        for batch in torch.randperm(len(x)).split(128):
            optimizer.zero_grad()
            loss(network(x[batch]), y[batch]).backward()
            optimizer.step()
        yield network


def logits(network: torch.nn.Module, pixels: np.ndarray) -> np.ndarray:
    with torch.inference_mode():
        return network(torch.tensor(pixels / 255, dtype=torch.float32)).numpy().astype(np.float16)


def accuracy(network: torch.nn.Module, pictures: Pictures) -> float:
    return np.mean(logits(network, pictures[0]).argmax(axis=1) == pictures[1])


def ensemble(pictures: Pictures, epochs: int) -> list[torch.nn.Module]:
    return [list(train(pictures, epochs, seed))[-1] for seed in range(MEMBERS)]


def stacked(networks: list[torch.nn.Module], pixels: np.ndarray) -> np.ndarray:
    return np.stack([logits(network, pixels) for network in networks])


def main(folder: Path) -> None:
    (pixels, labels), (test, test_labels) = read(folder, "train"), read(folder, "t10k")
    test, test_labels = test[:TESTED], test_labels[:TESTED]
    fitted, held_out = (pixels[:TRAINING], labels[:TRAINING]), pixels[-HELD_OUT:]
    rng = np.random.default_rng(0)
    noisy = [(test + rng.normal(0, 255 * sd, test.shape)).clip(0, 255).round() for sd in NOISE]
    saved = {
        "train_pixels": pixels[:KEPT_PICTURES],
        "train_labels": labels[:KEPT_PICTURES],
        "test_pixels": test[:KEPT_PICTURES],
        "test_labels": test_labels,
        "cal_labels": labels[-HELD_OUT:],
        "epochs": np.array(EPOCHS),
        "noise": np.array(NOISE),
        "sizes": np.array(SIZES),
        "noisy_pixels": np.array([each[:10] for each in noisy], dtype=np.uint8),
    }
    history = [
        (logits(network, held_out), logits(network, test), accuracy(network, fitted))
        for epoch, network in enumerate(train(fitted, EPOCHS[-1], seed=0), 1)
        if epoch in EPOCHS
    ]
    names = ["history_cal", "history_test", "history_train_accuracy"]
    saved |= dict(zip(names, map(np.stack, zip(*history, strict=True)), strict=True))

    networks = ensemble(fitted, EPOCHS[-1])
    saved["ensemble_cal"] = stacked(networks, held_out)
    saved["ensemble_test"] = stacked(networks, test)
    saved["ensemble_noisy"] = np.stack([stacked(networks, each) for each in noisy])

    *_, smoothed = train(fitted, EPOCHS[-1], seed=0, smoothing=0.1)
    saved["smoothed_cal"], saved["smoothed_test"] = (
        logits(smoothed, held_out),
        logits(smoothed, test),
    )

    others = fitted[1] != BAG
    saved["without_bags"] = stacked(
        ensemble((fitted[0][others], fitted[1][others]), SHORT_RUN), test
    )
    saved["by_size"] = np.stack(
        [stacked(ensemble((pixels[:n], labels[:n]), SHORT_RUN), test) for n in SIZES]
    )
    np.savez_compressed(DATA / "fashion.npz", allow_pickle=False, **saved)


if __name__ == "__main__":
    torch.set_num_threads(1)  # so that the sums keep their order
    torch.set_flush_denormal(True)  # Adam's averages for dead units would slow every step
    main(Path(sys.argv[1]))
