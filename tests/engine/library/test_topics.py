from collections import Counter

from engine.library.topics import TRADES, load_topics
from engine.text import normalized


def test_the_library_covers_eight_trades_and_keeps_no_sentence_twice():
    topics = load_topics().values()
    assert len(TRADES) >= 8 and len(topics) >= 200
    assert all(topic.name and topic.keywords and len(topic.examples) >= 20 for topic in topics)
    sentences = Counter(normalized(text) for topic in topics for text in topic.examples)
    assert [text for text, count in sentences.items() if count > 1] == []
