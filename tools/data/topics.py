"""Run chapter 19's chat model and embeddings, and write data/topics_*. See docs/data.md."""

import copy
from pathlib import Path

import numpy as np
import pandas as pd
import torch
from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer
from transformers.utils import ModelOutput

DATA = Path(__file__).resolve().parents[2] / "data"
CHAT = "HuggingFaceTB/SmolLM2-360M-Instruct"
EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    CHAT: "a10cc1512eabd3dde888204e902eca88bddb4951",
    EMBEDDER: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}

TOPICS = ["science", "travel", "politics", "sports", "health", "entertainment", "geography"]
POLISH = ["nauka", "podróże", "polityka", "sport", "zdrowie", "rozrywka", "geografia"]
LETTERS = list("ABCDEFG")
LETTERED = ", ".join(f"{letter}) {topic}" for letter, topic in zip(LETTERS, TOPICS, strict=True))

ASK = "What is the topic of the text? Answer with one"
# A question, the start of the reply, each topic's name, and the languages of the sentences.
PROMPTS = {
    "word": (f"{ASK} word: {', '.join(TOPICS)}.", "The topic is", TOPICS, ["en", "pl"]),
    "reversed": (f"{ASK} word: {', '.join(TOPICS[::-1])}.", "The topic is", TOPICS, ["en"]),
    "letter": (f"{ASK} letter: {LETTERED}.", "The letter is", LETTERS, ["en"]),
    "polish": (
        f"Jaki jest temat tekstu? Odpowiedz jednym słowem: {', '.join(POLISH)}.",
        "Temat to",
        POLISH,
        ["pl"],
    ),
}
HOW_SURE = "How confident are you in that answer, as a percentage from 0 to 100?"
WITHOUT_CONTENT = {-1: "", -2: "N/A", -3: "[MASK]"}  # under ids that no sentence has


class Chat:
    """A chat model that reads the question once, and then each text after it."""

    def __init__(self) -> None:
        revision = REVISIONS[CHAT]
        self.tokenizer = AutoTokenizer.from_pretrained(CHAT, revision=revision)
        self.model = AutoModelForCausalLM.from_pretrained(
            CHAT, revision=revision, dtype=torch.float32
        )

    def encode(self, turns: list[str]) -> list[int]:
        """Return the tokens of a conversation whose last turn is an unfinished reply."""
        roles = ["user", "assistant"] * (len(turns) // 2)
        messages = [{"role": r, "content": turn} for r, turn in zip(roles, turns, strict=True)]
        text = self.tokenizer.apply_chat_template(
            messages, tokenize=False, continue_final_message=True
        )
        return self.tokenizer.encode(text)

    def ask(self, question: str, start: str) -> None:
        """Set the prompt, and keep the model's state after the part that all texts share."""
        self.question, self.start = question, start
        one, other = (self.encode(self.turns(text)) for text in "ab")
        self.shared = next(i for i, token in enumerate(one) if token != other[i]) - 1
        self.state = self.model(torch.tensor([one[: self.shared]])).cache

    def turns(self, text: str) -> list[str]:
        return [f"{self.question}\n\nText: {text}", self.start]

    def read(self, text: str) -> ModelOutput:
        rest = torch.tensor([self.encode(self.turns(text))[self.shared :]])
        return self.model(rest, cache=copy.deepcopy(self.state), logits_to_keep=1)

    def likeliest(self, text: str) -> pd.DataFrame:
        top = self.read(text).logits[0, -1].log_softmax(-1).topk(10)
        tokens = [self.tokenizer.decode([token]) for token in top.indices.tolist()]
        return pd.DataFrame({"token": tokens, "log_probability": top.values.numpy()})

    def label_words(self, text: str, words: list[str]) -> list[float]:
        """Return each word's log-probability: the sum over its tokens."""
        spelt = [self.tokenizer.encode(f" {word}") for word in words]
        output = self.read(text)
        logits = output.logits.expand(len(words), 1, -1)
        longest = max(len(tokens) for tokens in spelt)
        if longest > 1:
            padded = torch.tensor([tokens + [0] * (longest - len(tokens)) for tokens in spelt])
            output.cache.batch_repeat_interleave(len(words))
            later = self.model(padded[:, :-1], cache=output.cache).logits
            logits = torch.cat([logits, later], dim=1)
        return [
            float(steps[range(len(tokens)), tokens].sum())
            for steps, tokens in zip(logits.log_softmax(-1), spelt, strict=True)
        ]

    def stated_confidence(self, text: str, topic: str) -> str:
        """Return the start of the likeliest reply to a question about the model's confidence."""
        question, start = self.turns(text)
        tokens = self.encode([question, f"{start} {topic}.", HOW_SURE, "I am"])
        reply = self.model.generate(
            torch.tensor([tokens]),
            attention_mask=torch.ones(1, len(tokens), dtype=torch.long),
            cache=copy.deepcopy(self.state),
            max_new_tokens=5,
            do_sample=False,
        )
        return self.tokenizer.decode(reply[0, len(tokens) :]).strip()


def embed(texts: list[str]) -> np.ndarray:
    """Return each text's mean over its tokens' vectors, as sentence-transformers does."""
    tokenizer = AutoTokenizer.from_pretrained(EMBEDDER, revision=REVISIONS[EMBEDDER])
    model = AutoModel.from_pretrained(EMBEDDER, revision=REVISIONS[EMBEDDER])
    vectors = [
        model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(dim=0)
        for text in texts
    ]
    return torch.stack(vectors).numpy().astype(np.float16)


def write(table: pd.DataFrame, name: str) -> None:
    path = DATA / f"topics_{name}.csv"
    table.to_csv(path, index=False, float_format="%.4f", encoding="utf-8", lineterminator="\n")


def main() -> None:
    sentences = pd.read_csv(DATA / "sib200_pl_en.csv", index_col="index_id", encoding="utf-8")
    np.save(DATA / "topics_embeddings.npy", embed(list(sentences["text_pl"])))
    asked = sentences[sentences["split"] != "train"]
    chat, rows = Chat(), []
    for prompt, (question, start, words, languages) in PROMPTS.items():
        chat.ask(question, start)
        for language in languages:
            for number, text in (dict(asked[f"text_{language}"]) | WITHOUT_CONTENT).items():
                rows.append([number, prompt, language, *chat.label_words(text, words)])
            print(prompt, language, flush=True)
        answers = pd.DataFrame(rows, columns=["sentence", "prompt", "language", *TOPICS])
        write(answers, "logits")

    chat.ask(*PROMPTS["word"][:2])
    write(chat.likeliest(asked["text_en"].iloc[0]), "tokens")
    english = answers.query("prompt == 'word' and language == 'en'").set_index("sentence")
    chosen = english[TOPICS].idxmax(axis=1)
    said = [chat.stated_confidence(text, chosen[n]) for n, text in asked["text_en"].items()]
    write(pd.DataFrame({"sentence": asked.index, "reply": said}), "stated")


if __name__ == "__main__":
    torch.set_num_threads(1)
    with torch.inference_mode():
        main()
