"""IBM Models 1 and 2 of the recognizer as a noisy channel, trained by expectation maximization.

    Pr(noisy | clean) = ε(m | l) · Π_j Σ_i t(noisy_j | clean_i) · a(i | j, l, m)

Position i = 0 is the empty word, which accounts for words that nobody said. Model 1 keeps `a` uniform.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Words = tuple[str, ...]
Pairs = Mapping[tuple[Words, Words], float]  # (clean, noisy) and how often

EMPTY = ""
MAX_WORDS = 60  # longer pairs teach little and cost their length squared
_SMALLEST = 1e-4


def _near_diagonal(clean_length: int, noisy_length: int) -> NDArray[np.float64]:
    """What `a` is smoothed toward: most pairs of lengths are seen rarely or never."""
    expected = (np.arange(noisy_length)[:, None] + 0.5) * clean_length / max(noisy_length, 1)
    weights = np.exp(-np.abs(np.arange(clean_length) + 0.5 - expected))
    table = np.hstack([np.full((noisy_length, 1), 0.1), weights])
    normalized: NDArray[np.float64] = table / table.sum(axis=1, keepdims=True)
    return normalized


@dataclass(frozen=True)
class TranslationModel:
    lexicon: dict[str, dict[str, float]]  # t, as [clean][noisy]
    alignments: dict[str, list[list[float]]]  # a, as ["l m"][j][i]
    length_changes: dict[str, float]  # ε, by m - l

    @classmethod
    def train(cls, pairs: Pairs, model1_rounds: int = 5, model2_rounds: int = 5) -> Self:
        usable = {pair: weight for pair, weight in pairs.items() if max(map(len, pair)) <= MAX_WORDS}
        changes: Counter[int] = Counter(len(noisy) - len(clean) for clean, noisy in usable)
        lengths = {str(change): count / (len(usable) + 1) for change, count in changes.items()}
        ids: dict[str, int] = defaultdict(lambda: len(ids), {EMPTY: 0})
        by_shape: dict[tuple[int, int], list[tuple[list[int], list[int], float]]] = defaultdict(list)
        for (clean, noisy), weight in usable.items():
            if noisy:
                row = [0, *(ids[word] for word in clean)], [ids[word] for word in noisy], weight
                by_shape[len(clean), len(noisy)].append(row)
        if not by_shape:
            return cls({}, {}, lengths)

        # Pairs of one shape are handled as one array [pair, j, i] of indices into the flat table `t`.
        codes, weights = [], []
        for rows in by_shape.values():
            clean_ids, noisy_ids, counts = map(np.array, zip(*rows, strict=True))
            codes.append(clean_ids[:, None, :] * len(ids) + noisy_ids[:, :, None])
            weights.append(counts[:, None, None])
        entries, flat = np.unique(np.concatenate([code.ravel() for code in codes]), return_inverse=True)
        parts = np.split(flat, np.cumsum([code.size for code in codes])[:-1])
        cells = [part.reshape(code.shape) for part, code in zip(parts, codes, strict=True)]
        clean_of, noisy_of = np.divmod(entries, len(ids))

        t = np.ones(len(entries))
        a = [np.full((noisy, clean + 1), 1 / (clean + 1)) for clean, noisy in by_shape]
        priors = [_near_diagonal(*shape) for shape in by_shape]
        for round_number in range(model1_rounds + model2_rounds):
            shares = []
            for index, (cell, count) in enumerate(zip(cells, weights, strict=True)):
                joint = t[cell] * a[index] + 1e-30
                share = joint / joint.sum(axis=2, keepdims=True) * count
                shares.append(share.ravel())
                if round_number >= model1_rounds:
                    expected = share.sum(axis=0) + priors[index]
                    a[index] = expected / expected.sum(axis=1, keepdims=True)
            expected = np.bincount(flat, np.concatenate(shares), len(entries))
            t = expected / np.bincount(clean_of, expected)[clean_of]

        vocabulary = list(ids)
        lexicon: dict[str, dict[str, float]] = defaultdict(dict)
        for entry in np.flatnonzero(t >= _SMALLEST):
            lexicon[vocabulary[clean_of[entry]]][vocabulary[noisy_of[entry]]] = round(float(t[entry]), 6)
        tables = {f"{l} {m}": table.round(6).tolist() for (l, m), table in zip(by_shape, a, strict=True)}  # noqa: E741
        return cls(dict(lexicon), tables, lengths)

    def t(self, noisy: str, clean: str) -> float:
        """Any word can be heard right, also one that training never saw heard so."""
        learned = self.lexicon.get(clean)
        if noisy == clean:
            return 1.0 if learned is None else max(learned.get(noisy, 0.0), 0.1)
        return learned.get(noisy, 1e-7) if learned else 1e-7

    def a(self, clean_length: int, noisy_length: int) -> NDArray[np.float64]:
        table = self.alignments.get(f"{clean_length} {noisy_length}")
        return _near_diagonal(clean_length, noisy_length) if table is None else np.array(table)

    def length_score(self, clean_length: int, noisy_length: int) -> float:
        change = noisy_length - clean_length
        return math.log(self.length_changes.get(str(change), 0.0) + 0.01 ** (abs(change) + 1))
