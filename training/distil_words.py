"""Distils weights/words.bin, one small vector a word, from all-MiniLM-L6-v2. See docs/training.md."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from scipy import sparse
from tokenizers import Tokenizer

ROOT = Path(__file__).resolve().parent.parent
TEACHER = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 128
# The teacher lists its words by frequency, so these are the common ones.
TEACHER_WORDS = 14_000
MAX_TOKENS = 48
BATCH = 128
# How hard a word is held to what it means alone, against what it adds to sentences.
PULL = 0.25
SOLVER_STEPS = 40
# Detection is measured on these, so their words teach nothing here.
MEASURED = "pairs.jsonl"
# Requests are quoted; a question or a reading fills the rest of its line.
CATALOGUE_SENTENCE = re.compile(r'"(?:[^"\\\n]|\\.)+"|(?<=: )[A-Z].+[.?]$', re.MULTILINE)


def words_of(text: str) -> list[str]:
    """As `toWords` in src/detect/cues.ts splits them."""
    spaced = re.sub(r"([a-z\d])([A-Z])", r"\1 \2", text).lower()
    return re.findall(r"[a-z\d]+", re.sub("['’]", "", spaced))


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def read_sentences() -> list[str]:
    sources: list[object] = []
    for path in sorted((ROOT / "catalogue").glob("*/*.yaml")):
        sources += CATALOGUE_SENTENCE.findall(path.read_text("utf-8"))
    for path in sorted((ROOT / "training" / "data").glob("*.jsonl")):
        if path.name != MEASURED:
            sources += [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    # Text in other languages stays unknown: that is one way in which it is recognised.
    pieces = (words_of(text)[:40] for text in strings_in(sources) if text.isascii())
    return sorted({" ".join(words) for words in pieces if len(words) >= 5})


def teach(tokenizer: Tokenizer, texts: list[str]) -> np.ndarray:
    """The teacher's unit vector for each text."""
    session = onnxruntime.InferenceSession(hf_hub_download(TEACHER, "onnx/model_quantized.onnx"))
    order = sorted(range(len(texts)), key=lambda index: len(texts[index]))
    vectors = np.zeros((len(texts), session.get_outputs()[0].shape[-1]), np.float32)
    for start in range(0, len(order), BATCH):
        rows = order[start : start + BATCH]
        encoded = tokenizer.encode_batch([texts[row] for row in rows])
        ids = np.array([each.ids for each in encoded], np.int64)
        mask = np.array([each.attention_mask for each in encoded], np.int64)
        (states,) = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})
        vectors[rows] = (states * mask[..., None]).sum(1)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def bags_of(sentences: list[str], vocabulary: list[str]) -> sparse.csr_matrix:
    column = {word: index for index, word in enumerate(vocabulary)}
    cells = [
        (len(words) ** -0.5, row, column[word])
        for row, words in enumerate(map(str.split, sentences))
        for word in words
        if word in column
    ]
    values, rows, columns = zip(*cells, strict=True)
    return sparse.csr_matrix((values, (rows, columns)), (len(sentences), len(vocabulary)), np.float32)


def solve(bags: sparse.csr_matrix, targets: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """Ridge regression towards `prior`, by conjugate gradients with a diagonal preconditioner."""
    diagonal = np.asarray(bags.power(2).sum(0)).T + PULL
    vectors = prior.copy()
    residual = bags.T @ (targets - bags @ vectors)
    direction = residual / diagonal
    size = (residual * direction).sum(0)
    for _ in range(SOLVER_STEPS):
        change = bags.T @ (bags @ direction) + PULL * direction
        step = size / (direction * change).sum(0)
        vectors += step * direction
        residual -= step * change
        last, size = size, (residual * residual / diagonal).sum(0)
        direction = residual / diagonal + size / last * direction
    return vectors


def main() -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download(TEACHER, "tokenizer.json"))
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.enable_padding()
    sentences = read_sentences()
    counts = Counter(word for sentence in sentences for word in set(sentence.split()))
    known = {word: rank for word, rank in tokenizer.get_vocab().items() if re.fullmatch("[a-z]+", word)}
    common = {word for word, rank in known.items() if rank < TEACHER_WORDS or word in counts}
    vocabulary = sorted(common | {word for word, count in counts.items() if count >= 2 and len(word) <= 20})
    print(f"{len(vocabulary)} words, {len(sentences)} sentences", file=sys.stderr)

    targets = teach(tokenizer, sentences)
    targets -= targets.mean(0)
    axes = np.linalg.eigh(targets.T @ targets)[1][:, -DIMENSIONS:]
    alone = teach(tokenizer, vocabulary)
    rarity = np.array([[1 / (1 + 100 * counts[word] / len(sentences))] for word in vocabulary], np.float32)
    vectors = solve(bags_of(sentences, vocabulary), targets @ axes, (alone - alone.mean(0)) @ axes * rarity)

    scaled = np.clip(np.round(vectors * 127 / np.quantile(np.abs(vectors), 0.9999)), -127, 127)
    (ROOT / "weights" / "words.bin").write_bytes(f"{' '.join(vocabulary)}\n".encode() + scaled.astype("i1").tobytes())


if __name__ == "__main__":
    main()
