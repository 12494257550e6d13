"""Rebuilds a sentence encoder of the BERT or MPNet family as a lean, quantized graph. Runs once for each model.

tokens[sentences, length], positions[length]  ->  vectors[sentences, length, width]
"""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from engine.errors import CallsteerError
from engine.graph import INT64, Graph, Weights

# Within a layer: the query, key, value and output matrices of attention, and the norm after it.
_ATTENTION = {
    "bert": ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm"),
    "mpnet": ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm"),
}


def _distance_bias(table: Weights, length: int) -> Weights:
    """MPNet's [heads, from, to] bias: 16 buckets a direction, exact up to 8 apart, then logarithmic."""
    offset = np.arange(length)[None] - np.arange(length)[:, None]
    distance = np.abs(offset)
    far = 8 + (2 * np.log2(np.maximum(distance, 8) / 8)).astype(int)
    bias: Weights = table[np.where(distance < 8, distance, np.minimum(far, 15)) + 16 * (offset > 0)]
    return bias.transpose(2, 0, 1)


def rebuild(config_file: Path, weights_file: Path, path: Path, max_tokens: int) -> None:
    config = json.loads(config_file.read_bytes())
    family = config.get("model_type")
    if family not in _ATTENTION:
        raise CallsteerError(
            f"The encoder in {config_file.parent} is of type {family!r}: choose one of type 'bert' or 'mpnet', "
            "such as sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2."
        )
    weights: dict[str, Weights] = {
        name.removeprefix(f"{family}."): value.astype(np.float32)
        for name, value in load_file(weights_file).items()
    }
    graph = Graph()

    def dense(value: str, *names: str) -> str:
        matrix = np.vstack([weights[f"{name}.weight"] for name in names]).T
        # Each token gets a scale of its own. MPNet has a few huge activations, and under one common scale
        # its vectors keep a cosine of only 0.9 with the true ones.
        peak = graph.op("ReduceMax", graph.op("Abs", value), np.array([-1]))
        product = graph.op("Mul", graph.linear(graph.op("Div", value, peak), matrix), peak)
        return graph.op("Add", product, np.concatenate([weights[f"{name}.bias"] for name in names]))

    def add_and_norm(value: str, other: str, norm: str) -> str:
        gain, shift = weights[f"{norm}.weight"], weights[f"{norm}.bias"]
        total = graph.op("Add", value, other)
        return graph.op("LayerNormalization", total, gain, shift, epsilon=config["layer_norm_eps"])

    tokens, positions = graph.input("tokens", INT64), graph.input("positions", INT64)
    places = weights["embeddings.position_embeddings.weight"]
    bias: list[str] = []
    if family == "bert":
        places = places + weights["embeddings.token_type_embeddings.weight"][0]
    else:
        places = places[2:]  # positions count on from the padding token's
        table = _distance_bias(weights["encoder.relative_attention_bias.weight"], max_tokens)[None]
        bias = ["", "", graph.op("Gather", graph.op("Gather", table, positions, axis=2), positions, axis=3)]
    vocabulary = weights["embeddings.word_embeddings.weight"]
    value = graph.lookup(vocabulary, tokens)
    value = add_and_norm(value, graph.op("Gather", places[:max_tokens], positions), "embeddings.LayerNorm")

    for layer in (f"encoder.layer.{index}" for index in range(config["num_hidden_layers"])):
        *projections, output, norm = (f"{layer}.attention.{name}" for name in _ATTENTION[family])
        parts = graph.split(dense(value, *projections), 3)
        attended = graph.op("MultiHeadAttention", *parts, *bias, num_heads=config["num_attention_heads"])
        value = add_and_norm(value, dense(attended, output), norm)
        hidden = graph.op("Gelu", dense(value, f"{layer}.intermediate.dense"))
        value = add_and_norm(value, dense(hidden, f"{layer}.output.dense"), f"{layer}.output.LayerNorm")
    graph.save(path, [value])
