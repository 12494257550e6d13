"""Rebuilds Moonshine's published weights as two lean, quantized graphs. Runs once for each model.

The published decoder spends most of a step outside its arithmetic: a thousand shape operations, an output
matrix that is dequantized every time, and a copy of the audio's keys for each beam. Here every weight matrix
is one integer product with the preceding norm's gain folded in, and all beams attend to one copy of the audio.

    encoder: windows[frames, MOONSHINE_WINDOW], taps[n, 3]  ->  audio keys and values of each decoder layer
    decoder: tokens[beams, 1], parents[beams], position[1], past…, audio…  ->  scores, tokens, present…
"""

from pathlib import Path

import numpy as np

from engine.graph import INT64, Graph, Weights, weights_by_node
from engine.speech.shapes import MOONSHINE_MARGIN, MOONSHINE_WINDOW

_FIRST_STRIDE = 32  # of the first convolution, in samples at 8 kHz
HEADS = 8
CANDIDATES = 12  # next tokens returned for each beam
MAX_POSITIONS = 2048  # 49 s of audio


class _Network(Graph):
    def __init__(self, weights: dict[str, list[Weights]], prefix: str) -> None:
        super().__init__()
        self._weights, self._prefix = weights, prefix
        self.width = len(self.weight("layers.0/input_layernorm/Mul"))
        self.layers = sum(name.endswith("/input_layernorm/Mul") for name in weights)
        angles = (
            np.arange(MAX_POSITIONS, dtype=np.float32)[:, None] * self.weight("rotary_emb/MatMul").ravel()
        )
        self._rotated = 2 * angles.shape[1]
        self._angles = self.constant(np.cos(angles)), self.constant(np.sin(angles))
        self._unit_gain = self.constant(np.ones(self.width, np.float32))

    def weight(self, node: str, index: int = 0) -> Weights:
        return self._weights[self._prefix + node][index]

    def normed(self, value: str, gain: Weights, matrix: Weights, bias: Weights | None = None) -> str:
        unit = self.op("LayerNormalization", value, self._unit_gain, epsilon=1e-5)
        return self.linear(unit, gain[:, None] * matrix, bias)

    def project(self, value: str, layer: str, norm: str, *matrices: str, bias: str | None = None) -> str:
        matrix = np.hstack([self.weight(f"{layer}/{name}/MatMul") for name in matrices])
        offset = self.weight(f"{layer}/{bias}/Add") if bias else None
        return self.normed(value, self.weight(f"{layer}/{norm}/Mul"), matrix, offset)

    def add_back(self, residual: str, value: str, node: str, biased: bool = False) -> str:
        bias = self.weight(f"{node}/Add") if biased else None
        return self.op("Add", residual, self.linear(value, self.weight(f"{node}/MatMul"), bias))

    def self_attention(self, value: str, layer: str, position: str, past: list[str]) -> list[str]:
        """The new value, followed by the keys and values so far if there is a past."""
        names = [f"self_attn/{part}_proj" for part in "qkv"]
        query, key, content = self.split(self.project(value, layer, "input_layernorm", *names), 3)
        rotation = {"interleaved": 1, "num_heads": HEADS, "rotary_embedding_dim": self._rotated}
        query, key = (
            self.op("RotaryEmbedding", x, position, *self._angles, **rotation) for x in (query, key)
        )
        cache = ["", "", "", *past] if past else []
        attended, *present = self.ops(
            "MultiHeadAttention", 1 + len(past), query, key, content, *cache, num_heads=HEADS
        )
        return [self.add_back(value, attended, f"{layer}/self_attn/dense"), *present]


def _front_end(net: _Network) -> str:
    """The three convolutions, each as one product with its window's frames in a row.

    The tanh after the first is all but linear on speech. Without it, upsampling to 16 kHz, that convolution,
    the group norm's gain and the second convolution are one matrix, with a seventh of their arithmetic.
    """
    lag = np.arange(127) - 2 * (np.arange(MOONSHINE_WINDOW - 6 * _FIRST_STRIDE)[:, None] - MOONSHINE_MARGIN)
    upsampling = np.sinc(lag / 2) * np.cos(np.pi / 2 * np.clip(lag / (2 * MOONSHINE_MARGIN), -1, 1))
    first = upsampling @ net.weight("conv1/Conv")[:, 0].T
    kernel, bias = net.weight("conv2/Conv"), net.weight("conv2/Conv", 1)
    both = sum(
        np.pad(first, ((tap * _FIRST_STRIDE, (6 - tap) * _FIRST_STRIDE), (0, 0)))
        @ (net.weight("groupnorm/Mul") * kernel)[:, :, tap].T
        for tap in range(7)
    )
    bias = bias + (kernel * net.weight("groupnorm/Add")).sum(axis=(1, 2))
    # The group norm divides by the first convolution's deviation, which this narrower matrix has too.
    vectors, strengths, _ = np.linalg.svd(first, full_matrices=False)
    gauge = vectors * strengths * np.sqrt(len(strengths) / net.width)
    gauge = np.pad(gauge, ((3 * _FIRST_STRIDE, 3 * _FIRST_STRIDE), (0, 0)))

    windows = net.input("windows")
    gauged = net.op("MatMul", windows, gauge.astype(np.float32))
    variance = net.op("Add", net.op("ReduceMean", net.op("Mul", gauged, gauged)), np.array(1e-5, np.float32))
    # Floats: speech is too loud and too quiet within one segment for a common scale.
    level = net.op("Div", windows, net.op("Sqrt", variance))
    value = net.op("Gelu", net.op("Gemm", level, np.asarray(both, np.float32), bias))
    rows = net.reshape(net.op("Gather", value, net.input("taps", INT64)), 0, -1)
    kernel, bias = net.weight("conv3/Conv"), net.weight("conv3/Conv", 1)
    value = net.op("Gelu", net.op("Gemm", rows, kernel.transpose(2, 1, 0).reshape(-1, len(kernel)), bias))
    return net.reshape(value, 1, -1, net.width)


def _write_encoder(net: _Network, decoder: _Network, path: Path) -> None:
    value = _front_end(net)
    start = net.constant(np.zeros(1, np.int64))
    for layer in (f"layers.{index}" for index in range(net.layers)):
        (value,) = net.self_attention(value, layer, start, [])
        hidden = net.project(value, layer, "post_attention_layernorm", "mlp/fc1", bias="mlp/fc1")
        value = net.add_back(value, net.op("Gelu", hidden), f"{layer}/mlp/fc2", biased=True)

    matrices = [
        decoder.weight(f"layers.{index}/encoder_attn/{part}_proj/MatMul")
        for index in range(decoder.layers)
        for part in "kv"
    ]
    parts = net.split(net.normed(value, net.weight("layer_norm/Mul"), np.hstack(matrices)), len(matrices))
    heads = (net.reshape(part, 1, -1, HEADS, net.width // HEADS) for part in parts)
    net.save(path, [net.op("Transpose", part, perm=[0, 2, 1, 3]) for part in heads])


def _write_decoder(net: _Network, writable: list[int], path: Path) -> None:
    tokens, parents, position = (net.input(name, INT64) for name in ("tokens", "parents", "position"))
    past = [net.op("Gather", net.input(f"past{index}"), parents) for index in range(2 * net.layers)]
    audio = [net.input(f"audio{index}") for index in range(2 * net.layers)]
    embeddings = net.weight("embed_tokens/Gather")
    value = net.lookup(embeddings, tokens)

    presents: list[str] = []
    for index in range(net.layers):
        layer, pair = f"layers.{index}", slice(2 * index, 2 * index + 2)
        value, *present = net.self_attention(value, layer, position, past[pair])
        presents += present
        # The beams pose as positions of one sequence, so that they share the audio.
        query = net.project(value, layer, "post_attention_layernorm", "encoder_attn/q_proj")
        attended = net.op(
            "MultiHeadAttention", net.reshape(query, 1, -1, net.width), *audio[pair], num_heads=HEADS
        )
        value = net.add_back(value, net.reshape(attended, -1, 1, net.width), f"{layer}/encoder_attn/dense")
        hidden, gate = net.split(
            net.project(value, layer, "final_layernorm", "mlp/up_proj", bias="mlp/up_proj"), 2
        )
        gated = net.op("Mul", hidden, net.op("QuickGelu", gate, alpha=1.0))
        value = net.add_back(value, gated, f"{layer}/mlp/down_proj", biased=True)

    logits = net.normed(net.reshape(value, -1, net.width), net.weight("norm/Mul"), embeddings[writable].T)
    every_score = net.op("LogSoftmax", logits)
    scores, columns = net.ops("TopK", 2, every_score, np.array([CANDIDATES], np.int64))
    chosen = net.op("Gather", np.array(writable, np.int64), columns)
    net.save(path, [scores, chosen, every_score, *presents], integer_outputs=(chosen,))


def rebuild(published: tuple[Path, Path], rebuilt: tuple[Path, Path], writable: list[int]) -> None:
    """Both pairs are (encoder, decoder). The output layer keeps only the `writable` tokens."""
    decoder = _Network(weights_by_node(published[1]), "/model/decoder/")
    _write_encoder(_Network(weights_by_node(published[0]), "/"), decoder, rebuilt[0])
    _write_decoder(decoder, writable, rebuilt[1])
