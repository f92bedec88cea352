"""Train chapter 18's repeated runs and write data/fashion_runs.npz. See docs/data.md."""

import sys
from pathlib import Path

import numpy as np
import torch
from fashion import (
    DATA,
    EPOCHS,
    HELD_OUT,
    NOISE,
    TESTED,
    TRAINING,
    Pictures,
    read,
    stacked,
    train,
)

SEEDS = 3
CONVOLUTIONAL_EPOCHS = 40
MEMBERS, BRIEF_RUN = 3, 10  # of each ensemble that misses a class, and its epochs
FEWER = 1000  # test pictures, for the arrays that hold many variants


def convolutional(pictures: Pictures, seed: int) -> torch.nn.Module:
    torch.manual_seed(seed)
    network = torch.nn.Sequential(
        torch.nn.Unflatten(1, (1, 28, 28)),
        *[torch.nn.Conv2d(1, 16, 5), torch.nn.MaxPool2d(2), torch.nn.ReLU()],
        *[torch.nn.Conv2d(16, 32, 3), torch.nn.MaxPool2d(2), torch.nn.ReLU()],
        torch.nn.Flatten(),
        *[torch.nn.Linear(800, 128), torch.nn.ReLU(), torch.nn.Linear(128, 10)],
    )
    x = torch.tensor(pictures[0] / 255, dtype=torch.float32)
    y = torch.tensor(pictures[1], dtype=torch.long)
    optimizer = torch.optim.Adam(network.parameters(), lr=0.002, fused=True)
    for _ in range(CONVOLUTIONAL_EPOCHS):
        for batch in torch.randperm(len(x)).split(128):
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(network(x[batch]), y[batch]).backward()
            optimizer.step()
    return network


def without_a_class(pictures: Pictures, missing: int, test: np.ndarray) -> np.ndarray:
    """Return logits by ensemble and member, for networks that never saw one class."""
    others = pictures[1] != missing
    seen = pictures[0][others], pictures[1][others]
    networks = [list(train(seen, BRIEF_RUN, seed))[-1] for seed in range(SEEDS * MEMBERS)]
    return stacked(networks, test).reshape(SEEDS, MEMBERS, len(test), -1)


def main(folder: Path) -> None:
    (pixels, labels), (test, _) = read(folder, "train"), read(folder, "t10k")
    fitted, held_out = (pixels[:TRAINING], labels[:TRAINING]), pixels[-HELD_OUT:]
    test, few = test[:TESTED], test[:FEWER]
    rng = np.random.default_rng(0)
    noisy = [few + rng.normal(0, 255 * sd, few.shape) for sd in NOISE]

    networks = [convolutional(fitted, seed) for seed in range(SEEDS)]
    saved = {
        "conv_cal": stacked(networks, held_out),
        "conv_test": stacked(networks, test),
        "conv_noisy": np.stack([stacked(networks, each) for each in noisy]),
        "conv_clipped": np.stack([stacked(networks, each.clip(0, 255)) for each in noisy]),
    }
    smoothed = [list(train(fitted, EPOCHS[-1], seed, smoothing=0.1))[-1] for seed in range(SEEDS)]
    saved["smoothed_runs_cal"] = stacked(smoothed, held_out)
    saved["smoothed_runs_test"] = stacked(smoothed, test)
    saved["without_class"] = np.stack([without_a_class(fitted, k, few) for k in range(10)])
    np.savez_compressed(DATA / "fashion_runs.npz", allow_pickle=False, **saved)


if __name__ == "__main__":
    torch.set_num_threads(1)  # so that the sums keep their order
    torch.set_flush_denormal(True)  # Adam's averages for dead units would slow every step
    main(Path(sys.argv[1]))
