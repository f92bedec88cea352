import hashlib
import re

import numpy as np
import pytest

from kurs import data
from kurs._core import paths
from kurs.errors import KursError

DATA = paths.ROOT / "data"


def test_files_match_their_checksums():
    recorded = (DATA / "SHA256SUMS").read_text(encoding="utf-8").splitlines()
    files = sorted(set(DATA.iterdir()) - {DATA / "README.md", DATA / "SHA256SUMS"})
    assert recorded == [f"{hashlib.sha256(f.read_bytes()).hexdigest()}  {f.name}" for f in files]


@pytest.mark.parametrize("loader", data.__all__)
def test_the_data_page_gives_the_size_and_every_column(loader):
    sections = (DATA / "README.md").read_text(encoding="utf-8").split("\n## ")
    (section,) = [section for section in sections if f"`{loader}()`" in section]
    table = getattr(data, loader)()
    assert isinstance(table, dict) or f" {len(table)} " in section
    names = [] if isinstance(table, np.ndarray) else list(table)
    numbered = [name for name in names if re.search(r"_\d+$", name)]  # given by the first and last
    described = [name for name in names if name not in numbered[1:-1]]
    assert [name for name in described if f"`{name}`" not in section] == []


def test_the_data_stay_small():
    assert sum(file.stat().st_size for file in DATA.iterdir()) < 20e6


def test_a_missing_file_says_what_to_do(monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "ROOT", tmp_path)
    with pytest.raises(KursError, match="(?s)Brakuje pliku.*titanic_train.csv.*git restore"):
        data.load_titanic()
