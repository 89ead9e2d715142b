import gzip

import pytest

from tests.audit.files import docx, paragraph, pdf, zipped
from whichk.audit.readers import files
from whichk.schema import WhichkError

RESULT = "GPT-5 scores 61.5% on MBPP."
NOTES = (
    f"# Notes\n\n{RESULT}\n\nWe use **temperature**\n`0.2` (see [docs](https://x.test/pass@5)).\n"
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_markdown_however_it_is_saved(audited, encoding, newline):
    items = audited((NOTES + "Café.").replace("\n", newline).encode(encoding)).items
    assert (items["sampling"].value, items["sampling"].quote.line) == (0.2, 6)
    assert items["sampling"].quote.text.startswith("We use **temperature** `0.2`")
    assert items["k"].status == "undisclosed"


def test_a_ligature_does_not_move_the_quotation(audited):
    quote = (
        audited(f"{RESULT} It is ﬁne².\nWe use temperature 0. So be it.").items["sampling"].quote
    )
    assert (quote.text, quote.line) == ("We use temperature 0.", 2)


def test_html_reads_what_is_seen(audited):
    report = audited(
        "<html><script>x = 'pass@5'</script><!-- 5 runs per task --><h2>Results</h2>\n"
        "<table><tr><th rowspan=2>Model<th colspan=2>MBPP</tr><tr><th>pass^2<th>Cost</tr>\n"
        "<tr><td>GPT-5<td><b>61.5</b><td>3.5</table>\n<p>We use temperature&nbsp;<i>0.2</i>.",
        "page.html",
    )
    assert [(h.value, h.benchmark, h.metric) for h in report.headlines] == [
        ("61.5%", "MBPP", "pass^2")
    ]
    assert (report.items["sampling"].value, report.items["sampling"].quote.line) == (0.2, 4)
    assert report.items["n"].status == "undisclosed"


def test_word_with_translated_styles_a_table_a_footnote_and_a_deletion(audited):
    cells = "".join(f"<w:tc>{paragraph(text)}</w:tc>" for text in ("Runs per task", "3"))
    note = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    deleted = "<w:del><w:r><w:delText>We report pass@5.</w:delText></w:r></w:del>"
    report = audited(
        docx(
            paragraph(RESULT, more=note + deleted)
            + f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
            + paragraph("Related work", "berschrift1")
            + paragraph("Some use pass@8."),
            footnotes=f'<w:footnote w:id="2">{paragraph("With greedy decoding.")}</w:footnote>',
            styles='<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>',
        ),
        "paper.docx",
    )
    assert [report.items[name].value for name in ("k", "n", "sampling")] == [None, 3, 0]
    assert report.items["sampling"].quote.text == "With greedy decoding."


def test_a_pdf_in_two_columns_with_a_broken_word(audited):
    left = [
        "2 Evaluation",
        "For every model we set the sampling tempera-",
        "ture to 0.3, and keep it.",
    ]
    right = ["3 Training", "We draw 8 rollouts per prompt, as is usual", "in this line of work."]
    report = audited(pdf([["A study of models", RESULT]], [left, right]), "paper.pdf")
    quote = report.items["sampling"].quote
    assert (report.items["sampling"].value, quote.page, quote.line) == (0.3, 2, None)
    assert quote.text == "For every model we set the sampling temperature to 0.3, and keep it."
    assert report.items["n"].status == "undisclosed"


def test_plain_text_with_columns_side_by_side(audited):
    left = ["some words that only fill a line"] * 5 + ["and so we report the mean over"]
    left += ["five runs of every model here."]
    right = ["other words that only fill a line"] * 7
    lines = (f"{a:<40}{b}" for a, b in zip(left, right, strict=True))
    n = audited("\n".join([RESULT, "", *lines]), "paper.txt").items["n"]
    assert (n.value, n.quote.text) == (5, "five runs of every model here.")


ENCRYPTED = f"/Encrypt<</Filter/Standard/V 1/R 2/O<{'1' * 64}>/U<{'2' * 64}>/P -4>>/ID[<01><01>]"
ENTITIES = '<!DOCTYPE a [<!ENTITY a "aaaa">]><a>&a;</a>'


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", pdf([], []), "scanned"),
        ("locked.pdf", pdf([[RESULT]], trailer=ENCRYPTED), "is encrypted"),
        ("cut.pdf", b"%PDF-1.4\n1 0 obj", "damaged"),
        ("page.pdf", b"<html>Sign in</html>", "not a PDF"),
        ("old.doc", b"\xd0\xcf\x11\xe0" + bytes(99), "old .doc"),
        ("cut.docx", docx(paragraph(RESULT))[:90], "damaged"),
        ("odd.docx", zipped({"word/document.xml": ENTITIES}), "entities"),
        ("cut.tar.gz", gzip.compress(bytes(9999))[:20], "damaged"),
        ("figures.zip", zipped({"plot.png": "x"}), "no manuscript"),
        ("plot.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a manuscript"),
        ("results.json", b"{}", "not a manuscript"),
        ("empty.tex", b"% nothing\n", "no text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_its_cause_and_no_score(audited, name, content, cause):
    with pytest.raises(WhichkError, match=cause) as refusal:
        audited(content, name)
    assert refusal.value.problem.fix


@pytest.mark.parametrize(
    ("limit", "content"),
    [
        ("MAX_TEXT_BYTES", zipped({"main.tex": "x" * 2000})),
        ("MAX_PACKED_BYTES", gzip.compress(b"x" * 2000)),
        ("MAX_FILES", zipped({str(number): "" for number in range(1001)})),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_past_a_limit_is_refused(audited, monkeypatch, limit, content):
    monkeypatch.setattr(files, limit, 1000)
    with pytest.raises(WhichkError, match=r"larger than the limit|more than 1,000 files"):
        audited(content, "source")


def test_a_result_in_a_word_file_has_its_facts_in_any_paragraph(audited):
    texts = ("Notes", "An opening.", RESULT, "On MBPP we sample at temperature 0.2.")
    (result,) = audited(docx("".join(map(paragraph, texts))), "paper.docx").headlines
    sampling = result.items["sampling"]
    assert (result.quote.paragraph, sampling.value, sampling.quote.paragraph) == (3, 0.2, 4)


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize(
    "more",
    [
        run("2", '<w:vertAlign w:val="superscript"/>'),
        run("6", "<w:vanish/>"),
        f"<w:moveFrom>{run('6')}</w:moveFrom>",
        run(" in ", '<w:vanish w:val="0"/>') + run("6"),
    ],
)
def test_raised_hidden_or_moved_digits_in_word_are_no_part_of_k(audited, more):
    body = paragraph(RESULT) + paragraph("We report pass@1", more=more)
    report = audited(docx(body + paragraph("We use temperature 0.2.")), "paper.docx")
    assert (report.items["k"].value, report.items["sampling"].value) == (1, 0.2)
