"""What can be checked of the GitHub workflows without GitHub."""

import re
import subprocess

import yaml

from kurs._core import paths

WORKFLOWS = sorted(paths.ROOT.glob(".github/workflows/*.yml"))
# The first major version of each action that does not run on the retired Node 20.
NODE_24 = {
    "checkout": 5,
    "configure-pages": 6,
    "deploy-pages": 5,
    "download-artifact": 7,
    "setup-python": 6,
    "upload-artifact": 6,
    "upload-pages-artifact": 5,
}


def test_actionlint_accepts_them(program):
    result = subprocess.run([program("actionlint"), *WORKFLOWS], capture_output=True)
    assert result.returncode == 0, result.stdout


def test_no_action_runs_on_a_retired_node():
    text = "".join(path.read_text(encoding="utf-8") for path in WORKFLOWS)
    used = re.findall(r"uses: actions/(\S+)@v(\d+)", text)
    assert used and [name for name, major in used if int(major) < NODE_24[name]] == []


def test_the_tests_that_a_push_leaves_out_run_every_week():
    workflow = yaml.safe_load((paths.ROOT / ".github/workflows/weekly.yml").read_bytes())
    assert "schedule" in workflow[True]  # YAML reads the key `on` as a truth
    assert {"run": "python run.py test --weekly"} in workflow["jobs"]["platforms"]["steps"]


def test_pages_wait_for_the_books_guards_and_not_for_the_tests():
    text = (paths.ROOT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    jobs = yaml.safe_load(text)["jobs"]
    assert [name for name, job in jobs.items() if "needs" not in job] == ["build"]
    assert re.findall(r"run\.py (\w+)", text) == ["publish"]
    assert [name for name, job in jobs.items() if "uses" in job] == []


def test_the_tests_still_run_on_each_push():
    workflow = yaml.safe_load((paths.ROOT / ".github/workflows/test.yml").read_bytes())
    assert {"push", "pull_request"} <= workflow[True].keys()
