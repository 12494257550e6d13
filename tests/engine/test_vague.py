from engine.vague import lone_word, shared_words


def test_only_a_request_of_one_shared_word_is_vague():
    sentences = [
        (f"{word} s {kind}", kind) for kind in ("permit", "fine") for word in ("parking", "parkings")
    ]
    shared = shared_words(sentences, claimed=())
    assert shared[lone_word("it's about parking please")] == ["permit", "fine"]
    assert lone_word("a parking fine") not in shared
    assert "parking" not in shared_words(sentences, claimed={"parking"})
