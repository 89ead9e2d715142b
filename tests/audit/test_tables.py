"""Each figure of a table knows its labels, in every format."""

import pytest

from whichk.audit.readers import read
from whichk.audit.tables import tables_of
from whichk.audit.tables.cells import figures_in


@pytest.fixture
def cells(tmp_path):
    def of(text, name="post.md"):
        (tmp_path / name).write_text(text, "utf-8")
        return [cell for table in tables_of(read(tmp_path / name).document) for cell in table.cells]

    return of


def figure(cell):
    return cell.printed[0].figure(share=cell.share)


def labelled(cells):
    return {cell.printed[0].text: (cell.row, cell.column) for cell in cells}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.md",
            "| | Wren | | Tern | |\n|-|-|-|-|-|\n| | 7B | 70B | 8B | 80B |\n"
            "| GPQA | 1.1 | 2.2 | 3.3 | 4.4 |",
        ),
        (
            "a.html",
            "<table><tr><td rowspan=2><td colspan=2>Wren<td colspan=2>Tern<tr><td>7B<td>70B<td>8B"
            "<td>80B<tr><td>GPQA<td>1.1<td>2.2<td>3.3<td>4.4</table>",
        ),
        (
            "a.tex",
            r"\begin{document}\begin{tabular}{lllll} & \multicolumn{2}{c}{Wren} & "
            r"\multicolumn{2}{c}{Tern}\\ & 7B & 70B & 8B & 80B\\ GPQA & 1.1 & 2.2 & 3.3 & 4.4"
            r"\end{tabular}\end{document}",
        ),
        (
            "a.txt",
            "Scores follow.\n           Wren          Tern\n        7B     70B    8B     80B\n"
            "GPQA    1.1    2.2    3.3    4.4\n",
        ),
    ],
)
def test_stacked_headings_reach_every_column_under_them(cells, name, text):
    found = labelled(cells(text, name))
    assert found["2.2"] == (("GPQA",), ("Wren", "70B"))
    assert found["3.3"] == (("GPQA",), ("Tern", "8B"))


def test_a_cell_that_lists_figures_line_by_line_is_several_rows(cells):
    found = cells("| Topic | Set | Wren |\n|-|-|-|\n| Maths | AIME<br>MATH | 61.5<br>90.2 |")
    assert [cell.row for cell in found] == [("Maths", "AIME"), ("Maths", "MATH")]


def test_a_row_that_lost_its_spanning_label_is_put_back_under_its_columns(cells):
    text = (
        "| Set | Metric | A | B |\n|-|-|-|-|\n| AIME | maj@8 | 1.5 | 2.5 |\n| pass@1 | 3.5 | 4.5 |"
    )
    assert labelled(cells(text))["4.5"] == (("AIME", "pass@1"), ("B",))


def test_groups_and_footnote_marks_are_kept_apart_from_labels(cells):
    (cell,) = cells("| | Wren† |\n|-|-|\n| **Code** | |\n| MBPP[^2] | **70.5*** |")
    assert (cell.group, cell.row, cell.column) == ("Code", ("MBPP",), ("Wren",))
    assert (set(cell.marks), cell.printed[0].marks, cell.quote.line) == ({"2", "†"}, ("*",), 4)


def test_a_small_percentage_is_not_taken_for_a_share(cells):
    found = cells("| | A | B |\n|-|-|-|\n| HLE | 0.50 | 12.25 |\n| MBPP | 70.10 | 80.00 |")
    assert figure(found[0]) == "0.50%"
    assert figure(cells("| | A |\n|-|-|\n| HLE | 0.505 |")[0]) == "50.5%"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("71.4 ± 1.2", ["71.4"]),
        ("71.4 (+2.1)", ["71.4"]),
        ("$34K (14.4%)", ["14.4%"]),
        ("72.7% / 80.2%", ["72.7%", "80.2%"]),
        ("357/500 (71.4%)", ["357/500", "71.4%"]),
        ("5-shot", []),
        ("21B", []),
    ],
)
def test_the_figures_of_a_cell(text, expected):
    assert [each.text for each in figures_in(text)] == expected


def test_a_pdfs_columns_are_found_by_position(shared):
    report = shared / "data/published/launches/deepseek-v3/DeepSeek_V3.pdf"
    found = {
        (cell.row[0], cell.column, cell.printed[0].text)
        for table in tables_of(read(report).document)
        for cell in table.cells
        if cell.row
    }
    assert ("AIME 2024 (Pass@1)", ("DeepSeek V3",), "39.2") in found
