"""The usual alternatives to Callsteer's classifier, each trained on texts and labels."""

import functools

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from tokenizers import Tokenizer

from engine.classifier.readings import Query, Row
from engine.classifier.retrieval import RetrievalTraining
from engine.model_store import ModelStore, open_session
from engine.parallel import map_on_cores
from engine.progress import silent
from engine.settings import RetrievalSettings
from engine.text import normalized

PUBLISHED_MINILM = "Xenova/all-MiniLM-L6-v2@751bff37182d3f1213fa05d7196b954e230abad9"


def svm(texts, labels):
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    return make_pipeline(make_union(words, letters), LinearSVC()).fit(texts, labels).predict


@functools.cache
def minilm():
    store = ModelStore()
    session = open_session(store.file(PUBLISHED_MINILM, "onnx/model_quantized.onnx"))
    tokenizer = Tokenizer.from_file(str(store.file(PUBLISHED_MINILM, "tokenizer.json")))
    tokenizer.padding = None
    compiled = tokenizer.compile()

    @functools.cache
    def encode(text):
        ids = np.array([compiled.encode(text).ids])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    return encode


def embeddings(texts):
    return np.array(map_on_cores(minilm(), texts, "", silent) if len(texts) > 1 else [minilm()(texts[0])])


def logistic_model(texts, labels):
    return LogisticRegression(C=30, max_iter=300).fit(embeddings(texts), labels)


def logistic(texts, labels):
    model = logistic_model(texts, labels)
    return lambda some: model.predict(embeddings(some))


def retrieval(texts, labels, **settings):
    names, numbers = np.unique(labels, return_inverse=True)
    rows = [Row(((normalized(text), 1.0),), number, 0) for text, number in zip(texts, numbers, strict=True)]
    classifier = RetrievalTraining(rows, len(names), RetrievalSettings(**settings)).classifier

    def predict(text):
        readings = ((normalized(text), 1.0),)
        best, _, votes = classifier.evidence(Query(readings, readings)).T
        return names[np.lexsort((best, votes))[-1]]

    return lambda some: list(map(predict, some))


def paper(**settings):
    return functools.partial(retrieval, **settings)


BASELINES = {
    "Retrieval: cosine": paper(measure="cosine", self_score=False, votes=1),
    "Retrieval: cosine, self-score": paper(measure="cosine", votes=1),
    "Retrieval: term relevance, self-score": paper(votes=1),
    "Retrieval: the same, 5 votes": paper(),
    "Retrieval: the same, 300 phrases": paper(phrases=300),
    "TF-IDF with an SVM": svm,
    "MiniLM with logistic regression": logistic,
}
