"""The harnesses whose files are rows of verdicts. `layout_reader` reads them all."""

import json
import re
from collections.abc import Callable
from typing import Any

from whichk.formats.outcomes.layout import KEY, Context, Layout, at, under
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.transcripts import tool_calls
from whichk.formats.values import amount, dig, label, listing, mapping
from whichk.schema.facts import Fact, Facts

# A HELM scenario's own metric comes before those that every scenario has.
_HELM = (
    *("final_number_exact_match", "math_equiv_chain_of_thought", "math_equiv"),
    *("chain_of_thought_correctness", "ifeval_strict_accuracy", "exact_match_indicator"),
    *("exact_match", "quasi_exact_match"),
)
_HELM_VERDICT = re.compile(r"[a-z_]*(match|equiv|correctness|accuracy|_acc|pass)[a-z_]*")


def _implied(benchmark: str) -> Callable[[Context], Facts]:
    return lambda run: Facts(benchmark=run.source.implied(benchmark))


def _model_folder(above: str) -> Callable[[Context], Facts]:
    """For a harness that writes ABOVE/MODEL/DATASET."""

    def facts(run: Context) -> Facts:
        folder = run.source.path.absolute().parent
        stated = folder.parent.name == above
        return Facts(models=Fact(label(folder.name), "its folder's name")) if stated else Facts()

    return facts


def _evalplus(row: Any) -> dict[str, Any]:
    """The added tests come on top of the base ones. A timeout is a failure."""
    programs = listing(dig(row, "@value"))
    base, plus = (
        [dig(program, f"{tests}_status") for program in programs]
        or [next(iter(listing(result)), None) for result in listing(dig(row, tests))]  # until 2024
        for tests in ("base", "plus")
    )
    passed = [status in ("pass", "success") for status in base]
    both = [ok and status in ("pass", "success") for ok, status in zip(passed, plus, strict=False)]
    return {"plus": both if any(plus) else None, "base": passed}


def _evalplus_facts(run: Context) -> Facts:
    place, name = f"{run.source.path.name}, eval", run.first_task.partition("/")[0].lower()
    benchmark = Fact(f"{name} {run.scorer}", place, loose=True)
    return Facts(benchmark=benchmark, evaluator=Fact("EvalPlus", place, loose=True))


def _nemo(row: Any) -> dict[str, Any]:
    scores = under("symbolic_correct", "swe-bench-metrics.resolved", "is_passed")(row)
    if isinstance(judgement := dig(row, "judgement"), str):
        # The harness takes a reply without a verdict for a no, but has other prompts as well.
        verdict = re.search(r"Judgement\W*:\W*(yes|no)", judgement, re.IGNORECASE)
        scores["judge_correct"] = verdict and verdict[1].lower() == "yes"
    return scores


def _evalscope(row: Any) -> dict[str, Any]:
    score = mapping(dig(row, "sample_score.score"))
    values = mapping(score.get("value"))
    return dict(sorted(values.items(), key=lambda item: item[0] != score.get("main_score_name")))


def _helm(row: Any) -> dict[str, Any]:
    stats = {str(dig(stat, "name.name")): dig(stat, "mean") for stat in listing(dig(row, "stats"))}
    others = filter(_HELM_VERDICT.fullmatch, stats)
    return dict.fromkeys(_HELM) | {name: stats[name] for name in others}


def _helm_facts(run: Context) -> Facts:
    spec, paths = run.source.beside("run_spec.json"), sampling_at("adapter_spec")
    return facts_at(spec, "run_spec.json", benchmark="name", models="adapter_spec.model", **paths)


def _opencompass_figure(run: Context) -> float | None:
    figures = (value for key, value in run.head.items() if key.partition(" (")[0] == "accuracy")
    percent = amount(next(figures, None))
    return percent and percent / 100


def _openai_facts(run: Context) -> Facts:
    file, models = run.source.path.name, listing(dig(run.head, "spec.completion_fns"))
    facts = facts_at(run.head, file, benchmark="spec.eval_name", run_date="spec.created_at")
    facts.state(f"{file}, spec", models=label(models[0]) if len(models) == 1 else None)
    return facts


def _promptfoo_test(row: Any) -> Any:
    """`--repeat` gives each repeat a `testIdx` of its own, so a test is known by its content."""
    inputs = mapping(at(row, "vars testCase.vars"))
    inputs = {name: value for name, value in inputs.items() if not name.startswith("__")}
    test = [inputs, dig(row, "testCase.description"), dig(row, "testCase.assert")]
    return json.dumps(test, sort_keys=True) if any(test) else dig(row, "testIdx")


LAYOUTS = (
    Layout(
        "tau-bench",
        "task_id reward info",
        "task_id",
        under("reward"),
        trial="trial",
        # The harness gives a reward of 0 to a trial that raised an exception.
        errored=lambda row: dig(row, "info.error") is not None and not dig(row, "reward"),
        measures={"actions": lambda row: tool_calls(dig(row, "traj"))},
        facts=_implied("tau-bench"),
    ),
    Layout("evalplus", "@value.base_status|base", KEY, _evalplus, ("eval",), facts=_evalplus_facts),
    Layout(
        "bigcodebench",
        "@value.status",
        KEY,
        lambda row: {"status": [dig(p, "status") == "pass" for p in listing(dig(row, "@value"))]},
        ("eval",),
        facts=_implied("bigcodebench"),
    ),
    Layout(
        "livecodebench",
        "question_id graded_list",
        lambda row: "/".join(
            filter(None, (label(dig(row, k)) for k in ("question_id", "test_id")))
        ),
        under("graded_list"),
        facts=_implied("livecodebench"),
    ),
    Layout(
        "livecodebench",
        "question_id model pass@1",
        "question_id",
        under("pass@1"),
        ("performances",),
        model="model",
        facts=_implied("livecodebench"),
        percentages=True,
    ),
    Layout("matharena", "idx gold_answer correct", "idx", under("correct")),
    Layout(
        "nemo-skills",
        "symbolic_correct|swe-bench-metrics|is_passed|judgement"
        " generation|predicted_answer|expected_answer|symbolic_correct",
        "id instance_id problem question",
        _nemo,
        by_position=True,
    ),
    Layout(
        "opencompass",
        "correct|is_correct|cascade_correct example_abbr|pred|predictions",
        f"example_abbr {KEY}",
        under("correct", "is_correct", "cascade_correct"),
        ("details",),
        figure=_opencompass_figure,
        facts=_model_folder("results"),
        by_position=True,
        by_file=True,
    ),
    Layout(
        "evalscope",
        "sample_score.score",
        "sample_score.group_id sample_score.sample_id index",
        _evalscope,
        trial="sample_score.generation_index",
        facts=_model_folder("reviews"),
        by_file=True,
    ),
    Layout(
        "helm",
        "instance_id stats train_trial_index",
        "instance_id",
        _helm,
        trial="train_trial_index",
        apart=("split", lambda row: dig(next(iter(listing(dig(row, "stats"))), 0), "name.split")),
        left_out=("perturbed inputs", "perturbation"),
        facts=_helm_facts,
        sparse=True,
    ),
    Layout(
        "openai-evals",
        "spec.completion_fns|spec.eval_name|final_report|event_id",
        "sample_id",
        under("data.correct", "data.accuracy", "data.score"),
        figure=lambda run: dig(
            run.head, f"final_report.{run.scorer.replace('correct', 'accuracy')}"
        ),
        facts=_openai_facts,
        sparse=True,
    ),
    Layout(
        "promptfoo",
        "provider.id success testIdx|vars",
        _promptfoo_test,
        lambda row: {"success": dig(row, "success"), **mapping(dig(row, "namedScores"))},
        ("results.results", "results.outputs", "results", ""),
        model=lambda row: dig(row, "provider.label") or dig(row, "provider.id"),
        apart=("prompt", "promptIdx prompt.label"),
        errored=lambda row: dig(row, "failureReason") == 2,  # 1 is a failed assertion
        measures={
            "cost": lambda row: amount(dig(row, "cost")),
            "seconds": lambda row: (ms := amount(dig(row, "latencyMs"))) and ms / 1000,
            "tokens": lambda row: amount(at(row, "response.tokenUsage.total tokenUsage.total")),
        },
    ),
)
