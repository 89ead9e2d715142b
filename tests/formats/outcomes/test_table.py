import gzip
import io

import pytest
from openpyxl import Workbook

from whichk.schema import WhichkError

PLAIN = "task,trial,passed,cost\né,1,1,0.5\né,2,0,1.5\nb c,1,1,1\nb c,2,1,1\n"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace(",", "\t"),
        PLAIN.replace(",", " , "),
        PLAIN.replace(",", ";").replace(".", ","),
        "sep=|\n" + PLAIN.replace(",", "|"),
        "Results, final\n\n" + PLAIN.replace("\né,2", "\n,,,\n\n# rerun\né,2"),
        PLAIN.replace("task,trial,passed", "Instance ID,Epoch,Resolved"),
        PLAIN.replace("b c,2,1", "task,trial,passed,cost\nb\xa0c,2,YES"),
        PLAIN.replace("é,2", '"e\u0301",2').replace("0.5", "$0.50"),
        PLAIN + "Total,,0.75,4\n",
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        gzip.compress(PLAIN.encode(), mtime=0),
    ],
)
def test_a_table_saved_another_way_gives_the_same_figures(figures, content):
    assert figures(content) | {"notes": []} == figures(PLAIN)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("task,passed\na,1\nb,maybe\n", ':3: passed "maybe" is not a verdict'),
        ("task,passed\na,1\nb,\n", ":3: passed is empty"),
        ("task,passed\n,1\n", ":2: task is empty"),
        ("task,passed\na,0,5\n", ":2: this row has 3 cells"),
        ('task,passed,note\na,1,"open\nb,1,x\n', ":2: this row cannot be read"),
        ("task,passed,passed\na,1,0\n", 'two columns are named "passed"'),
        ("task,trials,passes\na,2,3\n", ":2: the passes and trials"),
        ("task,trials,passes\na,999999999,3\n", "more trials than the limit"),
        ('task,passed,seconds\na,1,"1,250"\n', "decimal comma or a thousands separator"),
        ("task;passed;seconds\na;1;0,5\nb;1;1.250\n", ":3: .*decimal point or a thousands"),
        ("task,passed,cost\na,1,1\nb,1,-1\n", ':3: cost "-1" is negative'),
        ("task,passed,confidence\na,1,85\n", "is not from 0 to 1"),
        ("task,passed,condition\na,1,treatment\n", "use a system column"),
        ("task,passed,quality,baseline,reference\na,1,3,2,2\n", "give no graded score"),
        ("task,passed,quality,baseline,reference\na,1,3,2,4\na,1,3,1,4\n", "both 2 and 1"),
        ('{"task":"a","passed":1}\n{"task":"b"}', ":2: passed is empty"),
        ('{"task":"a","passed":1}\n{"task":"b","pas', ":2: this is not valid JSON"),
        ("name,colour\na,red\n", 'the columns "task" and "passed"'),
        ("task,model,best_score,status\ngpqa,m,0.4,Success\n", "no per-task outcomes"),
        ({"accuracy": 0.5, "pass@1": 1}, "no per-task outcomes"),
        ("", "is empty"),
    ],
)
def test_a_bad_table_is_refused_with_its_place_and_cause(figures, content, message):
    with pytest.raises(WhichkError, match=f"(?s){message}"):
        figures(content)


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_fault_far_into_a_large_table_has_its_line(figures, quote):
    rows = [f"{quote}task-{i}{quote},1" for i in range(20_000)]
    rows[9_000], rows[19_000] = "", "late,7"
    with pytest.raises(WhichkError, match=":19002: "):
        figures("\n".join(["task,passed", *rows]))


@pytest.mark.parametrize(
    "content",
    [
        "task,trials,passes\na,2,1\nb,2,2\n",
        "task,n,passed\na,2,1\nb,2,2\n",
        "task,passed\na,pass\nb,pass\na,fail\nb,pass\n",
        "task,trial 1,trial 2\na,1,0\nb,1,1\n",
        [{"task_id": task, "reward": r} for task, r in zip("aabb", [1, 0, 1, 1], strict=True)],
        {"a": [True, False], "b": ["pass", "pass"]},
        {"a": {"successes": 1, "trials": 2}, "b": {"successes": 2, "trials": 2}},
        {"tally": {"1/2": 1, "2/2": 1}},
    ],
)
def test_every_layout_gives_the_same_tally(figures, content):
    assert figures(content)["tally"] == {"2/2": 1, "1/2": 1}


@pytest.mark.parametrize(
    "content",
    [
        "model,task,passed\nA,x,1\nB,x,0\nA,y,1\nB,y,1\n",
        "task,A,B\nx,1,0\ny,1,1\n",
        "system,x,y\nA,1,1\nB,0,1\n",
        "system,passes,tasks\nA,2,2\nB,1,2\n",
        {"A": {"x": 1, "y": 1}, "B": {"x": 0, "y": 1}},
        '{"subject_id":"A","responses":{"x":1,"y":1}}\n{"subject_id":"B","responses":{"x":0,"y":1}}',
    ],
)
def test_a_file_may_hold_several_systems(write, reports, content):
    found = {each["name"]: each["pass_at_k"]["1"] for each in reports(write(content))}
    assert found == {"A": 1, "B": 0.5}


@pytest.mark.parametrize(
    "content", ["task,passed\n", "task,trial,system,passed\n", "system,passes,tasks", "[]"]
)
def test_no_trials_give_no_score(figures, content):
    found = figures(content, tasks=10)
    assert (found["tasks"], found["pass_at_k"], found["cover"]) == (0, {}, {})


def test_the_optional_columns_give_their_metrics(figures):
    found = figures(
        "task,trial,passed,secure,condition,severity,actions,quality,baseline,reference\n"
        "a,1,1,yes,,none,look|book,4,2,8\n"
        "a,2,1,no,baseline,high,look|pay,8,,\n"
        "b,1,1,,,,look,8,2,8\n"
        "b,2,0,yes,,low,look,8,,\n"
        "a,1,0,,fault,,,,,\n"
        "b,1,1,,fault,,,,,\n"
    )
    assert found["tally"] == {"2/2": 1, "1/2": 1}
    assert found["secure_reliability_at_k"] == {"1": 0.25, "2": 0.5}
    assert found["spread"]["runs"] == [1, 0.5]
    assert found["reliability"]["robustness"]["fault"] == pytest.approx(2 / 3)
    assert found["reliability"]["consistency"]["action_order"] == 0.5
    assert found["reliability"]["safety"] == {"compliance": 0.5, "harm": 0.375}
    assert found["graded_score"] == pytest.approx((0.75 + 0.5) / 2)


def test_an_error_column_marks_only_trials_that_did_not_pass(figures):
    found = figures("task,passed,error\na,1,timeout\nb,0,timeout\nc,,crash\nd,0,\n")
    assert (found["passes"], found["errors"]) == (1, 2)


def test_tasks_adds_failures_and_cannot_be_too_few(figures):
    assert figures("task,trials,passes\na,2,2\nb,2,1\n", tasks=5)["tally"]["0/2"] == 3
    with pytest.raises(WhichkError, match="2 tasks, which is more than 1"):
        figures("task,passed\na,1\nb,1\n", tasks=1)


def workbook(**sheets):
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


SHEET = [["task", "passed", "cost"], [1, True, 0.25], [1, 0, 0.75], [2, "error", None]]


def test_a_worksheet_gives_what_its_csv_does(figures):
    text = "task,passed,cost\n1,TRUE,0.25\n1,0,0.75\n2,error,\n"
    assert figures(workbook(runs=SHEET, empty=[])) == figures(text)
    assert figures(workbook(wide=[["task", "run 1", "run 2"], ["a", 1, 0]]))["tally"] == {"1/2": 1}


def test_other_sheets_are_named_and_a_second_table_is_refused(figures):
    found = figures(workbook(about=[["Read me"]], runs=SHEET, old=SHEET))
    assert found["trials"] == 3
    assert any("about, old" in note for note in found["notes"])
    with pytest.raises(WhichkError, match="first, second"):
        figures(workbook(first=SHEET, second=SHEET))


def test_a_bad_cell_of_a_worksheet_has_its_row(figures):
    with pytest.raises(WhichkError) as refused:
        figures(workbook(runs=[*SHEET, [3, "maybe", 1]]))
    assert refused.value.problem.line == 5


WIDE = "task,A,B\n" + "".join(f"t{i},{i % 2},1\n" for i in range(20))
BY_SYSTEM = "model," + "".join(f"t{i}," for i in range(20))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (WIDE + "Average,0.5,1\n", 'last row, "Average"'),
        (WIDE + "Total,10,20\nMean,0.5,1\n", 'last row, "Total"'),
        (f"{BY_SYSTEM}Mean\nA,{'1,0,' * 10}0.5\nB,{'1,' * 20}1\n", 'last column, "Mean"'),
        ("model,passed,total\nA,10,20\nB,20,20\nTotal,30,40\n", 'last row, "Total"'),
        ("Our results\n" + WIDE, "1 line above the header"),
        (WIDE.replace("A,B", "A,B,C"), "cells are empty: C."),
    ],
)
def test_what_stands_around_the_outcomes_is_named_and_not_counted(write, reports, content, said):
    runs = reports(write(content))
    assert [(run["name"], run["passes"], run["tasks"]) for run in runs] == [
        ("A", 10, 20),
        ("B", 20, 20),
    ]
    assert said in " ".join(runs[0]["notes"])


def test_a_column_that_sums_up_trials_does_not_make_them_systems(figures):
    run = figures("task,run1,run2,mean\na,1,0,0.5\nb,1,1,1\n")
    assert run["tally"] == {"2/2": 1, "1/2": 1}


@pytest.mark.parametrize(
    "content",
    [
        "system,task,passed\nA,a,1\nA,Average,1\nB,a,0\nB,Average,0\n",
        "task,A,B\nAverage,1,0\na,1,0\n",
    ],
)
def test_a_summarys_name_among_the_tasks_is_pointed_out(write, reports, content):
    run = reports(write(content))[0]
    assert run["tasks"] == 2
    assert '"Average" was counted like the others' in run["notes"][0]


def test_measures_beside_unit_tests_are_named_as_unused(figures):
    run = figures("task,test,passed,cost,secure\na,1,1,0.5,yes\na,2,1,0.5,yes\n")
    assert run["cost"]["dollars"] is None
    assert run["notes"] == ["Columns not used: secure, cost."]


def test_a_task_with_no_trials_is_named(figures):
    run = figures("task,passes,trials\na,1,2\nb,0,0\n")
    assert (run["tasks"], run["notes"]) == (1, ["Left out of the figures: 1 task with no trials."])


def test_an_empty_list_of_trials_stays_in_the_denominator(figures):
    run = figures({"a": [1], "b": [], "c": [1]})
    assert (run["tasks"], run["errors"]) == (3, 1)


def test_unlisted_tasks_have_a_graded_score_of_zero(figures):
    table = "task,passed,quality,baseline,reference\na,1,2,1,2\nb,1,2,1,2\n"
    assert [figures(table, tasks=tasks)["graded_score"] for tasks in (2, 4)] == [1, 0.5]


def test_a_workbook_in_a_folder_is_not_passed_over_in_silence(write, reports):
    folder = write(b"", "runs/2.xlsx").parent
    with pytest.raises(WhichkError, match="give each workbook as a path"):
        reports(folder)
    write(PLAIN, "runs/1.csv")
    assert "1 file (2.xlsx)" in reports(folder)[0]["notes"][-1]
