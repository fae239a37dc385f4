"""The bounds on JSON, held against what a parser finds."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ragward.api import shape
from ragward.errors import BadInput

strings = st.text('\\"[]{},: a', max_size=4)
documents = st.recursive(
    st.none() | st.integers() | strings,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(strings, inner, max_size=3),
)


def inside(value):
    return [*value.values()] if isinstance(value, dict) else value


def measures(value):
    """Its depth, the number of its values, and its longest key as written."""
    if not isinstance(value, list | dict):
        return 0, 1, 0
    depths, counts, keys = zip((0, 0, 0), *map(measures, inside(value)), strict=True)
    own = [len(json.dumps(key)) - 2 for key in value] if isinstance(value, dict) else []
    return 1 + max(depths), 1 + sum(counts), max([*keys, *own])


@given(documents, st.sampled_from([None, 1]))
def test_each_limit_is_exact_whatever_the_strings_hold(document, indent):
    document = {"k": document}
    text = json.dumps(document, indent=indent).encode()
    names = ("MAX_JSON_DEPTH", "MAX_JSON_VALUES", "MAX_JSON_KEY_BYTES")
    for name, size, cause in zip(names, measures(document), ("deep", "values", "key"), strict=True):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(shape, name, size)
            shape.check_shape(text)
            patch.setattr(shape, name, size - 1)
            with pytest.raises(BadInput, match=cause):
                shape.check_shape(text)
