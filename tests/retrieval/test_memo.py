from ragward.retrieval import memo


def test_it_forgets_rather_than_grow_and_keeps_no_long_word(monkeypatch):
    monkeypatch.setattr(memo, "_MOST_WORDS", 3)
    lengths = memo.WordMemo(len)
    assert list(lengths.of_words(f"a bb ccc dddd {'e' * 41} a")) == [1, 2, 3, 4, 41, 1]
    assert lengths == {"dddd": 4, "a": 1}
