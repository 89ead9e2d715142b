import pytest

from tests.formats.importers.reading import facts, read, reasons


def test_osworld_gives_partial_credit_and_keeps_repeated_runs_apart(tmp_path):
    batch = read(
        tmp_path / "a.csv",
        "Model,Institution,Approach type,Max steps,Multiple rollout,Success rate,Success/Total\n"
        "m-1,A lab,General model,15,No,30.1,108.5 / 360\n"
        "m-1,A lab,General model,15,No,31,112/361\n"
        "Duo w/ m-1 + m-2 bBoN (N=8),XLANG,Agentic framework,50,Yes,40,144.4/361\n"
        "m-3,A lab,General model,15,No,soon,\n",
    )
    names = ("models", "scaffold", "metric", "k", "count", "tasks", "run_by")
    assert facts(batch, *names) == [
        ("m-1", None, "pass@k", 1, "108.5/360", 360, "third-party"),
        ("m-1", None, "pass@k", 1, "112/361", 361, "third-party"),
        ("m-1; m-2", "Duo", "best-of-k", 8, "144.4/361", 361, None),
    ]
    assert facts(batch, "partial_credit") == [True] * 3
    assert len({incoming.id for incoming in batch.claims}) == 3
    assert reasons(batch) == ['"soon" under "Success rate" is not a score']


def test_an_epoch_run_is_a_fraction_by_its_best_scorer(tmp_path):
    batch = read(
        tmp_path / "a.csv",
        "id,task,model,Best score (across scorers),Scores,Status\n"
        'r1,GPQA diamond,m-1_16K,0.007,"strict:0±0,loose:0.01±0.01",Success\n'
        "r2,GPQA diamond,m-2,0.500,,Error\n",
    )
    assert facts(batch, "value", "models", "reasoning_effort", "evaluator", "uncertainty") == [
        ("0.7%", "m-1", "16k thinking", "Epoch AI's loose scorer", 1)
    ]
    assert "Error" in reasons(batch)[0]


@pytest.mark.parametrize(
    ("columns", "cells", "site", "expected"),
    [
        ("Percent correct,Edit format", "50.200,diff", "aider.chat", {"metric": "retry@k", "k": 2}),
        (
            "Agent,Score,Notes (details)",
            'A (15 steps),50.200,"t=0.5, top-p=0.8"',
            "os-world.github.io",
            {"partial_credit": True, "max_steps": 15, "temperature": 0.5, "top_p": 0.8},
        ),
        (
            "Agent,Accuracy mean,Accuracy SE",
            "A,0.502,0.011",
            "www.tbench.ai/leaderboard/terminal-bench/2.0",
            {"benchmark_version": "2.0", "uncertainty": 1.1, "scaffold": "A"},
        ),
    ],
)
def test_epoch_s_copies_keep_their_leaderboard_s_meaning(tmp_path, columns, cells, site, expected):
    text = f"Model version,{columns},Source,Source link\nm-1,{cells},Board,https://{site}\n"
    (stated,) = facts(read(tmp_path / "a.csv", text))
    assert stated.items() >= (expected | {"value": "50.2%", "models": "m-1"}).items()


def test_cruxeval_s_two_figures_come_from_two_temperatures(tmp_path):
    batch = read(tmp_path / "a.csv", "Model,i@1,i@5,o@1,o@5\na+cot,10,20,30,40\nb (n=3),50,-,60,-")
    assert facts(batch, "models", "subset", "value", "temperature", "n") == [
        ("a", "input", "10%", 0.2, None),
        ("a", "output", "30%", 0.2, None),
        ("b", "input", "50%", None, 3),
        ("b", "output", "60%", None, 3),
    ]
    (also,) = batch.claims[1].claim.result.also
    assert (also.k, also.value, also.sampling.temperature) == (5, "40%", 0.8)


@pytest.mark.parametrize(
    ("file", "claims", "skipped"),
    [
        ("osworld/osworld_verified_results.xlsx", 140, 5),
        ("epoch/benchmarks_runs.csv", 541, 0),
        ("epoch/external_benchmark_terminal_bench.csv", 61, 0),
        ("epoch/external_benchmark_os_world.csv", 44, 0),
        ("epoch/external_benchmark_aider_polyglot.csv", 63, 5),
        ("cruxeval/data.csv", 86, 0),
    ],
)
def test_the_published_files_need_no_option(shared, file, claims, skipped):
    batch = read(shared / "data/results" / file)
    assert (len(batch.claims), len(batch.skipped)) == (claims, skipped)


def test_the_link_tells_which_of_a_copy_s_columns_is_its_leaderboard_s(tmp_path):
    text = "Model version,Score,Percent correct,Source,Source link\nm,7,50.2,A,https://aider.chat\n"
    batch = read(tmp_path / "a.csv", text)
    assert facts(batch, "benchmark", "value") == [("aider-polyglot", "50.2%")]
