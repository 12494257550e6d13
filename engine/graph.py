"""A small writer of ONNX graphs, for rebuilding published networks in a form that runs fast on one core."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import external_data_helper, helper, numpy_helper

from engine.files import replacing

Weights = NDArray[np.float32]

FLOAT, INT64 = onnx.TensorProto.FLOAT, onnx.TensorProto.INT64
_RUNTIME_OPS = {"DynamicQuantizeMatMul", "FastGelu", "MultiHeadAttention", "QuickGelu", "RotaryEmbedding"}
# Seven bits: the byte product of processors without VNNI saturates on full eight-bit weights.
_LARGEST_WEIGHT = 63


class Graph:
    """Values are names; an array given where a name is expected becomes a constant."""

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._tables: list[onnx.TensorProto] = []

    def input(self, name: str, kind: int = FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def ops(self, kind: str, count: int, *inputs: str | NDArray[Any], **attributes: Any) -> list[str]:
        outputs = [f"v{len(self._nodes)}_{index}" for index in range(count)]
        names = [value if isinstance(value, str) else self.constant(value) for value in inputs]
        domain = "com.microsoft" if kind in _RUNTIME_OPS else None
        self._nodes.append(helper.make_node(kind, names, outputs, domain=domain, **attributes))
        return outputs

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def reshape(self, value: str, *shape: int) -> str:
        return self.op("Reshape", value, np.array(shape, np.int64))

    def split(self, value: str, count: int) -> list[str]:
        return self.ops("Split", count, value, axis=-1, num_outputs=count)

    def linear(self, value: str, matrix: Weights, bias: Weights | None = None) -> str:
        """One integer product, with a scale for each output column."""
        scale = np.maximum(np.abs(matrix).max(axis=0), 1e-12) / _LARGEST_WEIGHT
        integers = np.rint(matrix / scale).astype(np.int8)
        extra: list[str | Weights] = [] if bias is None else ["", bias]
        return self.op("DynamicQuantizeMatMul", value, integers, scale.astype(np.float32), *extra)

    def lookup(self, table: Weights, rows: str) -> str:
        """The table gets a file of its own, which the runtime maps: processes share the few rows in use."""
        name = self.constant(table.astype(np.float16))
        self._tables.append(self._constants[-1])
        return self.op("Cast", self.op("Gather", name, rows), to=FLOAT)

    def save(self, path: Path, outputs: list[str], integer_outputs: tuple[str, ...] = ()) -> None:
        for table in self._tables:
            location = path.with_suffix(f".{table.name}")
            with replacing(location) as file:
                file.write(table.raw_data)
            external_data_helper.set_external_data(table, location.name)
            table.ClearField("raw_data")
        results = [
            helper.make_tensor_value_info(name, INT64 if name in integer_outputs else FLOAT, None)
            for name in outputs
        ]
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        with replacing(path) as file:
            file.write(helper.make_model(graph, opset_imports=opsets, ir_version=10).SerializeToString())


def _read(path: Path) -> tuple[list[onnx.GraphProto], dict[str, onnx.TensorProto]]:
    """The graph with its branches, and their float constants."""
    graph = onnx.load(path).graph
    parts = [graph, *(a.g for node in graph.node if node.op_type == "If" for a in node.attribute)]
    return parts, {t.name: t for part in parts for t in part.initializer if t.data_type == FLOAT}


def weights_by_name(path: Path) -> dict[str, Weights]:
    return {name: numpy_helper.to_array(constant) for name, constant in _read(path)[1].items()}


def weights_by_node(path: Path) -> dict[str, list[Weights]]:
    """The float constants that each node reads. Some exporters number the constants but name the nodes."""
    parts, constants = _read(path)
    found: dict[str, list[Weights]] = {}
    for node in (node for part in parts for node in part.node):
        if node.name not in found:
            found[node.name] = [numpy_helper.to_array(constants[x]) for x in node.input if x in constants]
    return found
