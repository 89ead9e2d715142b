import pytest
from hypothesis import given
from hypothesis import strategies as st

from whichk.audit.highlights import abridged, pieces, spans_of


@pytest.mark.parametrize(
    ("text", "facts", "expected"),
    [
        ("We set top-p 1.0 and temperature 1.0.", {"temperature": 1.0}, ["temperature 1.0"]),
        ("Heron 5 is a model, and we take 5 runs.", {"n": 5}, ["5 runs"]),
        ("We decode greedily (see below).", {"temperature": 0}, ["greedily"]),
        ("It may write up to 32,768 tokens.", {"max_tokens": 32768}, ["32,768 tokens"]),
        ("The score (avg@32) is high.", {"metric": "pass@k", "k": 1, "n": 32}, ["avg@32"]),
        ("🦅 in Terminus 2.", {"scaffold": "Terminus-2"}, ["Terminus 2"]),
        ("We leave out 3 of 89.", {"tasks": 86}, []),
    ],
)
def test_the_fewest_words_that_state_a_fact(text, facts, expected):
    assert pieces(text, spans_of(text, facts))[1::2] == expected


@given(st.text("run 5,.(temp)@", max_size=40))
def test_highlighting_keeps_the_text_whole(text):
    assert "".join(pieces(text, spans_of(text, {"n": 5, "temperature": 5}))) == text


def test_a_long_passage_keeps_its_highlights_and_the_whole_words_around_them():
    far = " filler" * 40
    before, first, between, second, after = abridged([f"{far} ", "a", f"{far} ", "b", far])
    assert (first, second) == ("a", "b")
    assert before == f"…{' filler' * 15} "
    assert between == f"{' filler' * 15} …{' filler' * 15} "
    assert after == f"{' filler' * 15} …"


@pytest.mark.parametrize(
    "whole",
    [["word " * 60, "a", ""], ["word " * 200], ["", "a", " and " * 40] + ["a", " or "] * 50],
)
def test_a_passage_that_is_short_or_has_nothing_far_from_a_highlight_stays_whole(whole):
    assert abridged(whole) is None
