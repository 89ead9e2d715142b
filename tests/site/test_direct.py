import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup

from whichk.site.direct import DirectEnvironment

_OPTIONS = {"autoescape": True, "undefined": StrictUndefined}
_TEMPLATE = """
{% macro boxed(text, tag="b") %}<{{ tag }} title="{{ text }}">{{ caller() }}</{{ tag }}>{% endmacro %}
{% set held %}<i>{{ value }}</i>{% endset %}
{% for each in (value, held) %}{% call boxed(each, tag="p") %}{{ each ~ loop.index }}{% endcall %}{% endfor %}
{{ "<{}>".format(value).upper() }} {{ (value | string ~ "&").title() }} {{ (1 + 2).real }}
"""  # noqa: E501
_STOCK = Environment(**_OPTIONS).from_string(_TEMPLATE)
_DIRECT = DirectEnvironment(**_OPTIONS).from_string(_TEMPLATE)
_TEXT = st.text("a<>&\"' ", max_size=4)


@given(_TEXT | _TEXT.map(Markup) | st.lists(_TEXT, max_size=2) | st.integers() | st.none())
def test_it_renders_and_escapes_as_stock_jinja_does(value):
    assert _DIRECT.render(value=value) == _STOCK.render(value=value)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("{{ absent }}", UndefinedError),
        ("{{ absent.key }}", UndefinedError),
        ("{{ absent() }}", UndefinedError),
        ("{{ given.key }}", AttributeError),
    ],
)
def test_what_is_missing_is_an_error(source, error):
    with pytest.raises(error):
        DirectEnvironment(**_OPTIONS).from_string(source).render(given={"key": 1})
