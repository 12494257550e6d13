"""Rebuilds Silero's 8 kHz network with each convolution as one dense product. Runs once.

The published graph convolves each caller's four short frames apart, which costs several times their arithmetic.

    windows[time, streams, VAD_WINDOW], hidden, cell  ->  speech[time, streams, 1], hidden, cell
"""

from pathlib import Path

import numpy as np

from engine.graph import Graph, Weights, weights_by_name
from engine.speech.shapes import VAD_STATE_WIDTH, VAD_WINDOW

_SPAN, _HOP, _SPECTRA = 128, 64, 4
_STRIDES = 1, 2, 2, 1
_ONNX_GATE_ORDER = [0, 3, 1, 2]


def _dense(kernel: Weights, length: int, stride: int) -> Weights:
    """A convolution of three taps, padded by one, over `length` positions that stand in a row."""
    taps = np.arange(length)[:, None] - np.arange(0, length, stride) + 1
    blocks = np.where(((taps >= 0) & (taps < 3))[..., None, None], kernel.T[taps % 3], 0)
    return blocks.transpose(0, 2, 1, 3).reshape(length * kernel.shape[1], -1)


def rebuild(published: Path, path: Path) -> None:
    weights = {name.removeprefix("8k/"): value for name, value in weights_by_name(published).items()}
    net, length = Graph(), _SPECTRA
    positions = np.arange(_SPECTRA)[:, None] * _HOP + np.arange(_SPAN)
    reflected = np.minimum(positions, 2 * (VAD_WINDOW - 1) - positions)
    spans = net.op("Gather", net.input("windows"), reflected.astype(np.int64), axis=2)
    spectra = net.op("MatMul", spans, weights["stft.forward_basis_buffer"][:, 0].T)
    power = net.op("Add", *net.split(net.op("Mul", spectra, spectra), 2))
    value = net.reshape(net.op("Sqrt", power), 0, 0, -1)
    for layer, stride in enumerate(_STRIDES):
        kernel, bias = (weights[f"encoder.{layer}.reparam_conv.{part}"] for part in ("weight", "bias"))
        value = net.op("MatMul", value, _dense(kernel, length, stride))
        length = -(-length // stride)
        value = net.op("Relu", net.op("Add", value, np.tile(bias, length)))

    def gates(name: str) -> Weights:
        given = weights[f"decoder.rnn.{name}"]
        return given.reshape(4, -1)[_ONNX_GATE_ORDER].reshape(1, *given.shape)

    learned = gates("weight_ih"), gates("weight_hh"), np.hstack([gates("bias_ih"), gates("bias_hh")])
    state = net.input("hidden"), net.input("cell")
    value, *after = net.ops("LSTM", 3, value, *learned, "", *state, hidden_size=VAD_STATE_WIDTH)
    value = net.op("Relu", net.op("Squeeze", value, np.array([1], np.int64)))
    value = net.op("MatMul", value, weights["decoder.decoder.2.weight"][0])
    net.save(path, [net.op("Sigmoid", net.op("Add", value, weights["decoder.decoder.2.bias"])), *after])
