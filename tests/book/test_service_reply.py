"""Chapter 19's client, against a mock that speaks the Chat Completions format on loopback."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest

from kurs._core import paths
from kurs._tools.build import cells

pytestmark = pytest.mark.chapter(19)

WORDS = ["nauka", "podróże", "sport"]


@pytest.fixture(scope="module")
def client():
    (page,) = paths.ROOT.glob("chapters/19-*.md")
    sources = [cell.source for cell in cells.code_cells(cells.read(page))]
    (code,) = [source for source in sources if re.search(r"^def ask_service", source, re.M)]
    exec(code, names := {})
    return names


def reply_with(chances):
    listed = [
        {"token": token, "logprob": np.log(p) if p else -9999.0, "bytes": list(token.encode())}
        for token, p in chances.items()
    ]
    message = {"role": "assistant", "content": listed[0]["token"], "refusal": None}
    logprobs = {"content": [listed[0] | {"top_logprobs": listed}], "refusal": None}
    choice = {"index": 0, "message": message, "logprobs": logprobs, "finish_reason": "stop"}
    return {"object": "chat.completion", "choices": [choice]}


def test_the_request_and_the_reply(client, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    received = {}

    class Service(BaseHTTPRequestHandler):
        def do_POST(self):
            received.update(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            received["key"] = self.headers["Authorization"]
            self.send_response(200)
            self.end_headers()
            chances = {"Podróże": 0.7, " podróże": 0.1, "nauka": 0.15, "To": 0.02}
            self.wfile.write(json.dumps(reply_with(chances), ensure_ascii=False).encode())

    with HTTPServer(("127.0.0.1", 0), Service) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1/chat/completions"
        reply = client["ask_service"](url, "klucz", "model", "Pociąg do Łodzi", "Jaki temat?")

    assert received["logprobs"] is True
    assert received["top_logprobs"] == 20
    assert received["key"] == "Bearer klucz"
    assert received["messages"][0]["content"].endswith("Pociąg do Łodzi")
    assert np.exp(client["read_reply"](reply, WORDS)) == pytest.approx([0.15, 0.8, 0.02])


@pytest.mark.parametrize("chances", [{"sport": 1.0}, {"sport": 1.0, "nauka": 0}])
def test_a_certain_reply_gives_finite_logarithms(client, chances):
    logs = client["read_reply"](reply_with(chances), WORDS)
    assert np.exp(logs) == pytest.approx([1e-9, 1e-9, 1], rel=1e-6, abs=0)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"choices": [{"logprobs": None}]}, "nie zwróciła"),
        ({"choices": [{"logprobs": {"content": None, "refusal": []}}]}, "nie zwróciła"),
        (reply_with({"To": 0.9}), "znikomą masę"),
        (reply_with({"Pod": 0.97, "sport": 0.02}), "Pierwszy token: 'Pod'"),
    ],
)
def test_an_unusable_reply_is_refused(client, reply, message):
    with pytest.raises(ValueError, match=message):
        client["read_reply"](reply, WORDS)


def test_the_calibrator_names_its_columns_and_needs_every_class(client):
    words, rng = np.array(["sport", "nauka", "podróże"]), np.random.default_rng(0)
    topic = np.arange(90) % 3
    logs = 4 * np.eye(3)[topic] + rng.normal(size=(90, 3))
    calibrate = client["fit_calibrator"](logs, words[topic])
    assert list(calibrate([4, 0, 0]).idxmax(axis=1)) == ["sport"]
    with pytest.raises(ValueError, match="pięciu tekstów"):
        client["fit_calibrator"](logs[topic > 0], words[topic[topic > 0]])
