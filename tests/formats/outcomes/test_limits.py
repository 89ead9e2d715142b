import gzip
import io
import zipfile

import pytest

from tests.formats.outcomes import samples
from whichk.formats.archives import Archive
from whichk.formats.files import parse_json, read_bytes
from whichk.schema import WhichkError, limits


def zipped(data, method=zipfile.ZIP_DEFLATED, name="header.json"):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        archive.writestr(name, data)
    return stream.getvalue()


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "sparse").open("wb") as stream:
        stream.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(WhichkError, match="limit of 1,024 MB"):
        read_bytes(path)


def test_a_stream_is_read_up_to_its_limit_and_no_further():
    assert limits.read_bounded(io.BytesIO(b"abc"), "f", 3) == b"abc"
    with pytest.raises(WhichkError):
        limits.read_bounded(stream := io.BytesIO(b"abcdefgh"), "f", 3)
    assert stream.tell() == 4


@pytest.mark.parametrize("depth", [limits.MAX_DEPTH + 1, 100_000])
def test_deep_nesting_is_refused(depth):
    assert parse_json("[" * limits.MAX_DEPTH + "]" * limits.MAX_DEPTH + " ", "f")
    with pytest.raises(WhichkError, match="nests deeper"):
        parse_json("[" * depth + "]" * depth, "f")


@pytest.mark.parametrize("pack", [zipped, gzip.compress])
def test_an_archive_that_expands_too_far_is_refused(figures, monkeypatch, pack):
    monkeypatch.setattr(limits, "FREE_EXPANSION_BYTES", 0)
    with pytest.raises(WhichkError, match="the limit of"):
        figures(pack(bytes(4 * limits.MB)))


def test_a_member_is_not_read_past_the_size_that_it_declares(figures):
    with pytest.raises(WhichkError, match="larger than it declares"):
        figures(samples.zstandard_zip({"header.json": bytes(limits.MB)}, declared=10))


def test_a_method_that_cannot_be_bounded_is_refused(figures):
    with pytest.raises(WhichkError, match="zip method 12"):
        figures(zipped(b"{}", zipfile.ZIP_BZIP2))


def test_a_member_name_is_never_a_path(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    assert Archive(zipped(b"1", name="../out.json"), "f").json("../out.json") == 1
    assert [path.name for path in tmp_path.rglob("*")] == ["here"]


@pytest.mark.parametrize(
    "content", [{"1/1": 10**9}, "system,passes,tasks\na,1,999999999", samples.swe_report(10**11)]
)
def test_a_few_bytes_cannot_ask_for_a_billion_tasks(figures, content):
    with pytest.raises(WhichkError, match="limit of 1,000,000"):
        figures(content)
