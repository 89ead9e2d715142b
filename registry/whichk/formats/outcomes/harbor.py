"""Harbor: a job's `result.json`, or one trial's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at, stated
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.outcomes.transcripts import seconds_between
from whichk.formats.values import amount, count, dig, has, label, listing, mapping
from whichk.schema.facts import Facts

_KEY_PARTS = {2: ("scaffold", "benchmark"), 3: ("scaffold", "models", "benchmark")}
_VALIDITY = ("reward_valid", "exception_info.policy.has_valid_reward")


def read(source: LogSource) -> list[Run] | None:
    """A run for each agent, model and data set, or None if the file is of another format."""
    log = source.file.json
    if has(log, "trial_name", "task_name", "verifier_result"):
        return [_trial_file(source, log)]
    if not has(dig(log, "stats"), "evals"):
        return None
    evals = mapping(log["stats"]["evals"])
    runs = [_job(source, key, stats, len(evals) > 1) for key, stats in evals.items()]
    runs = runs or [source.run("harbor")]
    missing = max(0, (count(log.get("n_total_trials")) or 0) - sum(len(r.recorded) for r in runs))
    if len(runs) == 1:
        return [replace(runs[0], missing_trials=missing)]
    note = f"The job is incomplete. Missing: {missing:,} of its trials, over all its systems."
    return [replace(run, notes=(*run.notes, note)) if missing else run for run in runs]


def _scorer(source: LogSource, rewards: Any) -> tuple[str | None, tuple[str, ...]]:
    return source.scorer(sorted(mapping(rewards), key=lambda name: name != "reward"))


def _job(source: LogSource, key: str, stats: Any, named: bool) -> Run:
    scorer, notes = _scorer(source, dig(stats, "reward_stats"))
    by_reward = mapping(mapping(dig(stats, "reward_stats")).get(scorer or ""))

    def trials() -> Iterator[Trial]:
        graded: dict[str, str] = {}
        for reward, names in by_reward.items():
            for index, name in enumerate(map(str, listing(names))):
                where = f'reward_stats["{reward}"][{index}]'
                if graded.setdefault(name, where) != where:
                    raise source.repeated(f'trial "{name}"', graded[name], where)
                yield Trial(where, _task(name), reward)
        # A trial with both an exception and a reward keeps the verifier's verdict.
        failed = mapping(dig(stats, "exception_stats")).values()
        for name in dict.fromkeys(str(name) for names in failed for name in listing(names)):
            if name not in graded:
                yield Trial("exception_stats", _task(name), None)

    parts, facts = key.split("__"), Facts()
    named_parts = zip(_KEY_PARTS.get(len(parts), ()), map(stated, parts), strict=False)
    facts.state(f"{source.path.name}, stats.evals", **dict(named_parts))
    mean = next((m["mean"] for m in listing(dig(stats, "metrics")) if has(m, "mean")), None)
    figures = (
        {}
        if len(mapping(dig(stats, "reward_stats"))) > 1
        else {"1": mean, **mapping(dig(stats, "pass_at_k"))}
    )
    recorded = source.trials(trials())
    return source.run(
        "harbor",
        label(key) if named else None,
        recorded=recorded,
        facts=_without_adhoc(facts),
        figures=figures,
        notes=notes + (() if source.in_folder else _cut_short(recorded["task"])),
    )


def _cut_short(tasks: Iterable[str]) -> tuple[str, ...]:
    """A trial's name keeps 32 characters of its task's, so several tasks can look like one."""
    trials = Counter(tasks)
    fewest = min(trials.values(), default=0)
    if not any(len(task) in (31, 32) and n > fewest for task, n in trials.items()):
        return ()
    return (
        "This file cuts long task names short, so different tasks may have been taken for trials "
        "of one. The job's folder has the whole names.",
    )


def _task(trial_name: str) -> str:
    return trial_name.rpartition("__")[0] or trial_name


def _trial_file(source: LogSource, log: Any) -> Run:
    result = mapping(log["verifier_result"])
    rewards = {"reward": result["reward"]} if "reward" in result else mapping(result.get("rewards"))
    scorer, notes = _scorer(source, rewards)
    measures = {
        "cost": amount(dig(log, "agent_result.cost_usd")),
        "seconds": seconds_between(
            dig(log, "agent_execution.started_at"), dig(log, "agent_execution.finished_at")
        ),
    }
    task = (label(log["task_name"]) or "").rpartition("/")[2]  # without its organisation
    # An exception such as a rate limit voids the reward, even a full one.
    void = any(dig(log, at) is False for at in _VALIDITY)
    reward = None if void else rewards.get(scorer or "")
    trials = source.trials([Trial("the trial", task, reward, None, measures)])
    facts = facts_at(
        log,
        "each trial's result.json",
        benchmark="source",
        models="agent_info.model_info.name",
        scaffold="agent_info.name",
        scaffold_version="agent_info.version",
        run_date="started_at",
        **sampling_at("config.agent.kwargs"),
    )
    facts = _without_adhoc(facts)
    return source.run("harbor", recorded=trials, facts=facts, notes=notes, fragment=True)


def _without_adhoc(facts: Facts) -> Facts:
    """Harbor calls a set of tasks from no data set "adhoc"."""
    return Facts({name: fact for name, fact in facts.items() if fact.value != "adhoc"})
