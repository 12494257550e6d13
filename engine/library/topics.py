"""The library's topics. Each trade has a file, and `common` has those that all trades share."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from engine.files import digest

COMMON = "common"
_FILES = sorted(Path(__file__).with_name("trades").glob("*.yaml"))
TRADES = tuple(file.stem for file in _FILES if file.stem != COMMON)


class Topic(NamedTuple):
    key: str  # trade/topic
    trade: str
    name: str  # as spoken
    keywords: tuple[str, ...]
    examples: tuple[str, ...]


@cache
def topics_of(trade: str) -> Mapping[str, Topic]:
    """Empty for a trade that the library lacks."""
    return {
        f"{trade}/{key}": Topic(
            f"{trade}/{key}", trade, topic["name"], tuple(topic["keywords"]), tuple(topic["examples"])
        )
        for file in _FILES
        if file.stem == trade
        for key, topic in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()
    }


@cache
def load_topics() -> Mapping[str, Topic]:
    return {key: topic for trade in (*TRADES, COMMON) for key, topic in topics_of(trade).items()}


def find_topic(key: str) -> Topic | None:
    return topics_of(key.partition("/")[0]).get(key)


@cache
def library_version() -> str:
    return digest([file.read_bytes() for file in _FILES])
