"""Chapter 19's workflow on a reader's labels. tests/book/test_service_reply.py has its client."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax

WORDS = ["sport", "nauka", "podróże"]  # not in the alphabet's order


@pytest.fixture(scope="module")
def workflow(chapter):
    exec(chapter(19).cell("def fit_calibrator"), names := {})
    return names


def reply_with(chances):
    listed = [{"token": token, "logprob": np.log(p)} for token, p in chances.items()]
    return {"choices": [{"logprobs": {"content": [{"top_logprobs": listed}]}}]}


def test_an_unlisted_word_gets_no_more_than_the_list_leaves(workflow):
    reply = reply_with({"Sport": 0.6, "nauka": 0.39})
    logs = workflow["read_reply"](reply, ["SPORT", "Nauka", "podróże"])
    assert np.exp(logs) == pytest.approx([0.6, 0.39, 0.01])


def test_an_empty_list_of_tokens_is_refused(workflow):
    with pytest.raises(ValueError, match="Pierwszy token: None"):
        workflow["read_reply"](reply_with({}), WORDS)


def test_the_calibrator_recovers_the_true_probabilities_from_a_shuffled_table(workflow):
    rng = np.random.default_rng(0)
    truth = pd.DataFrame(softmax(rng.normal(size=(3000, 3)), axis=1), columns=WORDS)
    truth = truth.sample(frac=1, random_state=0)
    labels = pd.Series([rng.choice(WORDS, p=row) for row in truth.to_numpy()], truth.index)
    mass = rng.uniform(-9, -6, (3000, 1))  # of all the words together, which says nothing
    logs = 3 * np.log(truth) + [2, 0, -1] + mass
    calibrate = workflow["fit_calibrator"](logs[:2000], labels[:2000])
    forecasts = calibrate(logs[2000:])[WORDS].to_numpy()
    assert np.abs(forecasts - truth[2000:].to_numpy()).mean() < 0.03


@pytest.mark.parametrize(
    "last",
    [["podróże"] * 4, ["podróże"] * 5 + ["Podróże"] * 5],
    ids=["four texts", "two spellings"],
)
def test_too_few_texts_or_too_many_classes_are_refused(workflow, last):
    labels = ["sport", "nauka"] * 10 + last
    logs = np.random.default_rng(0).normal(size=(len(labels), 3))
    with pytest.raises(ValueError, match="pięciu tekstów"):
        workflow["fit_calibrator"](logs, labels)


@pytest.mark.filterwarnings("ignore:invalid value encountered in cast")
def test_a_text_with_no_label_is_not_a_class(workflow):
    labels = pd.Series([0, 1, 2] * 10 + [np.nan])
    logs = np.random.default_rng(0).normal(size=(len(labels), 3))
    with pytest.raises(ValueError, match="NaN"):
        workflow["fit_calibrator"](logs, labels)
