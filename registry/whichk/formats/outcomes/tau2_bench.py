"""tau2-bench's result file: the set-up, the tasks and a simulation for each trial."""

from typing import Any

from whichk.formats.outcomes.run import Run
from whichk.formats.outcomes.set_up import facts_at, sampling_at
from whichk.formats.outcomes.source import LogSource, Trial
from whichk.formats.outcomes.transcripts import tool_calls
from whichk.formats.values import amount, count, dig, has, listing
from whichk.schema.facts import Facts


def read(source: LogSource) -> list[Run] | None:
    """The run, or None if the file is of another format."""
    log = source.file.json
    if not (has(log, "simulations", "info") or has(log, "simulation_index", "info")):
        return None
    # A run that keeps each simulation in a file of its own has only an index of them here.
    simulations = listing(log.get("simulations") or log.get("simulation_index"))
    tasks = len(listing(log.get("tasks")))
    anonymous = bool(simulations) and all(dig(row, "task_id") is None for row in simulations)
    repeats = count(dig(log, "info.num_trials"))
    if anonymous and (len(simulations) > tasks if tasks else repeats != 1):
        cause = "the simulations have no task_id, so trials of one task cannot be told from tasks"
        raise source.error(None, cause, "use the file as the harness wrote it")
    trials = source.trials(_trial(i, row, anonymous) for i, row in enumerate(simulations))
    note = "The simulations name no task, so each is taken for one trial of a task of its own."
    return [
        source.run(
            "tau2-bench",
            recorded=trials,
            facts=_facts(log, source),
            anonymous=anonymous,
            notes=(note,) if anonymous else (),
            planned=(tasks, repeats),
        )
    ]


def _trial(index: int, row: Any, anonymous: bool) -> Trial:
    reward = dig(row, "reward" if has(row, "reward") else "reward_info.reward")
    # The harness grades every other ending, such as agent_error, as the agent's own failure.
    errored = dig(row, "termination_reason") == "infrastructure_error" and not reward
    measures = {
        "cost": amount(dig(row, "agent_cost")),
        "seconds": amount(dig(row, "duration")),
        "actions": tool_calls(dig(row, "messages")),
    }
    task = index if anonymous else dig(row, "task_id")
    where = f"simulations[{index}]"
    return Trial(where, task, None if errored else reward, dig(row, "trial"), measures)


def _facts(log: Any, source: LogSource) -> Facts:
    file, harness = source.path.name, source.implied("tau2-bench")
    facts = facts_at(
        log,
        file,
        subset="info.environment_info.domain_name",
        models="info.agent_info.llm",
        scaffold="info.agent_info.implementation",
        seed="info.seed",
        evaluator_version="info.git_commit",
        user_simulator="info.user_info.llm",
        max_steps="info.max_steps",
        run_date="timestamp",
        **sampling_at("info.agent_info.llm_args"),
    )
    if dig(log, "info.user_info.implementation") == "dummy_user":  # its model is never called
        facts.pop("user_simulator", None)
    if str(facts.value("scaffold")).startswith("llm_agent"):
        # These agents are part of the harness, so its commit is theirs.
        facts |= facts_at(log, file, scaffold_version="info.git_commit")
        facts["scaffold"] = facts["scaffold"]._replace(loose=True)
    return Facts(benchmark=harness, **facts, evaluator=harness)
