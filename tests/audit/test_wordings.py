"""Ways of stating each item that must count, and look-alikes that must not."""

import pytest

DISCLOSED = [
    ("k", "We report pass@1.", "pass@1"),
    ("k", "Reliability is measured by Pass^4.", "pass^4"),
    ("k", "Its Pass³ is lower.", "pass^3"),
    ("k", "We report pass@k with k = 10.", "pass@10"),
    ("k", "Table 2 reports pass@5.", "pass@5"),
    ("k", "A task counts only if all 4 trials succeed.", "pass^4"),
    ("n", "Results (mean ± std, 3 seeds).", "3 runs, mean"),
    ("scaffold", "We evaluate our agent, Kestrel v0.3.1.", "Kestrel 0.3.1"),
    ("sampling", "We train for 3 epochs and evaluate at temperature 0.6.", "temperature 0.6"),
    ("sampling", "We did not fine-tune it and used temperature 0.3.", "temperature 0.3"),
    ("k", "Scores are avg@32.", "pass@1"),
    ("k", "We also give cons@64.", "majority@64"),
    ("k", "The answer is chosen by majority voting over 16 samples.", "majority@16"),
    ("k", "We use best-of-8 with a learned ranker.", "best-of-8"),
    ("k", "The model gets a single attempt.", "pass@1"),
    ("k", "We made one run per task.", "pass@1"),
    ("k", "Each problem is attempted exactly once.", "pass@1"),
    ("k", "The agent is allowed up to three attempts and sees the failing tests.", "retry@3"),
    ("k", "We report the mean accuracy over 8 samples.", "pass@1"),
    ("n", "Results are averaged over five runs.", "5 runs, mean"),
    ("n", "We give the mean and standard error across 3 random seeds.", "3 runs, mean"),
    ("n", "We report the best of 5 runs.", "5 runs, best"),
    ("n", "We draw 200 samples per problem.", "200 rollouts per task"),
    ("n", "For each question, we generate 16 responses.", "16 rollouts per task"),
    ("n", "Each task is run twice.", "2 rollouts per task"),
    ("n", "We repeat the whole evaluation ten times.", "10 runs"),
    ("n", "Each experiment was repeated 3 times.", "3 runs"),
    ("n", "We generate n = 20 samples to estimate pass@1.", "20 rollouts per task"),
    ("n", "We conduct four independent trials.", "4 rollouts per task"),
    ("n", "All numbers come from a single run.", "1 run"),
    ("n", "We compute pass@3, where n = 12 unit tests.", "12 unit-tests"),
    ("n", "| Setting | Value |\n|-|-|\n| Trials per task | 4 |", "4 rollouts per task"),
    ("n", "To reproduce our score:\n\n```\nbench --num-trials 4 -n 8\n```", "4 rollouts per task"),
    ("scaffold", "We ran it in OpenHands v0.28.1.", "OpenHands 0.28.1"),
    ("scaffold", "We use mini-SWE-agent (version 1.10).", "mini-SWE-agent 1.10"),
    ("scaffold", "We use SWE-agent at commit 8ed382c.", "SWE-agent 8ed382c"),
    ("scaffold", "Models run inside the Tinker v2.3 scaffold.", "Tinker 2.3"),
    ("scaffold", "Our scaffold is Tinker (v2.3).", "Tinker 2.3"),
    ("scaffold", "- **Agent:** tinker 0.4.1", "tinker 0.4.1"),
    ("scaffold", "Models are prompted directly, with no tools.", "none (direct prompting)"),
    ("scaffold", "We use 5-shot prompts throughout.", "none (direct prompting)"),
    ("scaffold", "All agents were run with no scaffold.", "none (direct prompting)"),
    ("sampling", "We use greedy decoding.", "temperature 0"),
    ("sampling", "Answers are decoded greedily.", "temperature 0"),
    ("sampling", "The temperature is set to zero.", "temperature 0"),
    ("sampling", "We sample at T = 0.8 with top-p 0.95.", "temperature 0.8, top-p 0.95"),
    ("sampling", "We set the temperature to 0.2 for all models.", "temperature 0.2"),
    ("sampling", "We set the temperature of the model to 0.3.", "temperature 0.3"),
    ("sampling", "Temperature and top-p are set to 0.6 and 0.95.", "temperature 0.6"),
    ("sampling", "We use temperature 1.0 for training and 0.6 for evaluation.", "temperature 0.6"),
    ("sampling", "In RL we use temperature 1, while evaluation uses temp=0.1.", "temperature 0.1"),
    ("sampling", "Unlike Doe et al., we use a temperature of 0.4.", "temperature 0.4"),
    ("sampling", "Following prior work, the temperature is 0.2.", "temperature 0.2"),
    ("sampling", "The judge runs at temperature 0; agents at temperature 0.7.", "temperature 0.7"),
    ("sampling", "We keep each API's default temperature.", "temperature provider-default"),
    ("sampling", "Sampling parameters are left at their defaults.", "temperature provider-default"),
    (
        "sampling",
        "| Run | Training | Eval |\n|-|-|-|\n| Temperature | 1.0 | 0.5 |",
        "temperature 0.5",
    ),
    ("subset", "We use SWE-bench Verified (500 instances).", "SWE-bench Verified, 500 tasks"),
    (
        "subset",
        "We ran 489 of the 500 tasks of SWE-bench Verified.",
        "SWE-bench Verified, 489 tasks",
    ),
    ("subset", "On Terminal-Bench 2.0 it solves 66/89.", "Terminal-Bench 2.0, 89 tasks"),
    ("subset", "GSM8K has 1,319 test problems.", "GSM8K, 1,319 tasks"),
    ("subset", "We evaluate on the full test set of GSM8K.", "GSM8K, all tasks"),
    ("subset", "We report on the test split (n=710).", "test, 710 tasks"),
    (
        "subset",
        "We introduce Quizzle, a benchmark of 312 riddles and 312 tasks.",
        "Quizzle, 312 tasks",
    ),
    ("evaluator", "We use lm-evaluation-harness v0.4.3.", "lm-evaluation-harness 0.4.3"),
    ("evaluator", "Patches go through the SWE-bench harness (v2.1.0).", "SWE-bench harness 2.1.0"),
    ("evaluator", "Answers are judged by gpt-4o-2024-08-06.", "gpt-4o-2024-08-06"),
    ("evaluator", "Outputs are graded with foo-check v2.1.", "foo-check 2.1"),
    ("evaluator", "We use the official grader at commit 3fa9c1e.", "official grader 3fa9c1e"),
    ("k", "Every task runs once for each model.", "pass@1"),
    ("k", "We run each task only once.", "pass@1"),
    ("k", "We report pass@k. Here k = 5.", "pass@5"),
    ("n", "The design is 40 tasks × 3 trials.", "3 rollouts per task"),
    ("n", "All models are run with seeds 0, 1 and 2.", "3 runs"),
    ("n", "Five independent runs were made.", "5 runs"),
    ("n", "We randomly sample 8 responses per question.", "8 rollouts per task"),
    ("n", "We got pass@4 (k=4, n=320 trials).", "4 rollouts per task"),
    ("scaffold", "We use version 1.0 of SWE-agent.", "SWE-agent 1.0"),
    ("sampling", "For other benchmarks the temperature is 0.6.", "temperature 0.6"),
    ("sampling", "To cut noise that could mislead, temperature is set to 0.", "temperature 0"),
    ("sampling", "The temperature for all the models in our study is 0.7.", "temperature 0.7"),
    ("subset", "AIME 2025 and its peers each contain 30 problems.", "AIME 2025, 30 tasks"),
    ("subset", "We evaluate on GPQA Diamond (198).", "GPQA Diamond, 198 tasks"),
    ("subset", "|Data|Train|Test|\n|-|-|-|\n|GSM8K|7473|1319|", "GSM8K, 1,319 tasks"),
    ("subset", "Each model answers all 70 questions.", "full, 70 tasks"),
    ("evaluator", "We use gpt-4-0613 to check whether answers are right.", "gpt-4-0613"),
]

PARTIAL = [
    ("n", "We draw up to 30 rollouts per task."),
    ("scaffold", "We built the agent with LangGraph 0.2.1."),
    ("sampling", "We evaluate GPT-5 (high)."),
    ("sampling", "We limit responses to 512 tokens."),
    ("subset", "It has a 30% solve rate (90 instances) on SWE-bench Lite."),
    ("subset", "On SWE-bench Lite, 12 tasks could not be built."),
    ("subset", "We use a batch of 512 prompts, and track AIME 2024."),
    ("evaluator", "Responses are evaluated by GPT-4o."),
    ("evaluator", "We evaluate gpt-4o-2024-08-06, graded by Claude."),
    ("evaluator", "Candidates are graded by the official SWE-bench harness."),
    ("k", "We report pass@k."),
    ("k", "The final answer is found by majority vote."),
    ("n", "Scores are averaged over several runs."),
    ("n", "We draw 4-64 samples per problem."),
    ("scaffold", "We use OpenHands with Claude 3.5 Sonnet."),
    ("scaffold", "We run SWE-agent on SWE-bench v2.1 with GPT-4.1."),
    ("scaffold", "We use OpenHands (latest) in Docker 24.0.5."),
    ("scaffold", "We use OpenHands >= 0.20."),
    ("scaffold", "We built a simple agent loop around the model."),
    ("sampling", "We set max_tokens=4096."),
    ("sampling", "All models use high reasoning effort."),
    ("sampling", "Temperature is fixed for every model."),
    ("subset", "We evaluate on GPQA Diamond."),
    ("subset", "We evaluate on MATH-500."),
    ("subset", "We evaluate on the Python subset of our benchmark."),
    ("scaffold", "Our method outperforms plain sampling."),
    ("subset", "We evaluate on 120 problems."),
    ("evaluator", "We use GPT-4o as the judge."),
    ("evaluator", "Answers are scored by exact match."),
    ("evaluator", "Solutions are checked against hidden unit tests."),
    ("evaluator", "We use the official harness on Terminal-Bench 2.0."),
    ("evaluator", "We score LiveCodeBench v5 with the official evaluation script."),
    ("evaluator", "We evaluate claude-3-5-sonnet-20241022 with the SWE-bench harness."),
    ("evaluator", "Answers are checked with Math-Verify."),
]

NOT_FOUND = [
    ("k", "Submissions must be pass@1."),
    ("k", "- [ ] Our run is pass@1"),
    ("k", "We filter out problems whose pass@16 is above 0.9."),
    ("k", "File localization is measured by Acc@5."),
    ("k", "The agent fixed it on the first try."),
    ("n", "We select 50 samples for each task."),
    ("n", "The mean over 50 samples is 61%."),
    ("n", "We ran 30 trials in all."),
    ("n", "We run 16 trials concurrently."),
    ("n", "We execute each suite five times to drop flaky tests."),
    ("n", "We retrieve the top k = 5 candidates."),
    ("scaffold", "Zero-shot prompting has been widely studied."),
    ("scaffold", "| Method | Success |\n|-|-|\n| CoT prompt | 9.5% |\n| Search | 61.5% |"),
    ("sampling", "Temperature 0 does not make an API deterministic."),
    ("sampling", "We use GPT-4o with temperature 0 to grade the responses."),
    ("sampling", "- `--temperature 0.7`: how random the output is"),
    ("sampling", "For code, use temperature=0.2."),
    ("sampling", "## Benchmark construction\n\nGPT-4 is called at temperature 0.9."),
    ("subset", "We evaluate on 12 tasks, including GSM8K and HellaSwag."),
    ("subset", "We evaluate on MMLU (57 tasks)."),
    ("subset", "## User study\n\nThe evaluation uses 200 prompts."),
    ("evaluator", "The agent runs unit tests to check its own patch."),
    ("evaluator", "Files are found by string matching."),
    ("k", "We report accuracy and the resolve rate."),
    ("k", "Doe et al. (2024) report pass@100."),
    ("k", "A competitor reports pass@8."),
    ("k", "## Related work\n\nCodex introduced pass@10."),
    ("k", "Devin reports pass@10."),
    ("k", "We solve 50% of the tasks, compared with Devin's 45% pass@10."),
    ("k", "| Agent | Score | Cost |\n|-|-|-|\n| Ours | 50.1 | 2 |\n| Devin (pass@5) | 45.0 | 3 |"),
    ("k", "We do not report pass@5."),
    ("k", "Three judges decide by majority vote."),
    ("k", "Retrieval is measured by Recall@5."),
    ("k", "Failed API calls get up to 3 retries."),
    ("k", "In future work we will add best-of-16."),
    ("k", "<!-- We report pass@1. -->"),
    ("n", "We report pass@1 with greedy decoding."),
    ("n", "The test set is large (n=710)."),
    ("n", "To reproduce our score:\n\n```\nharbor run -d tb -n 4\n```"),
    ("n", "During training we sample 8 rollouts per prompt."),
    ("n", "We sample 16 responses per question to build the preference data."),
    ("n", "## Reinforcement learning\n\nWe draw 64 responses per prompt."),
    ("n", "We ran 1,350 trials in total."),
    ("n", "It runs 3 times faster."),
    ("n", "Intervals come from a bootstrap with 1,000 samples per task."),
    ("n", "## Usage\n\n```\nrun --num-samples 10\n```"),
    ("scaffold", "We use GPT-4.1 on Python 3.11."),
    ("scaffold", "It outperforms OpenHands v0.28."),
    ("scaffold", "## Related work\n\nDoe uses SWE-agent 1.0."),
    ("scaffold", "Scaffold: TBD"),
    ("scaffold", "Users react well to it."),
    ("sampling", "We recommend a temperature of 0.6."),
    ("sampling", "For benchmarks, we suggest setting the temperature to 0.6."),
    ("sampling", "We train with temperature 1.0 and top-p 0.95."),
    ("sampling", "Rollouts use temperature 1.0, top-p 0.9 and 4 GPUs during training."),
    ("sampling", "Synthetic data were generated at temperature 0.9."),
    ("sampling", "We fine-tune for two epochs. The temperature is 0.8."),
    ("sampling", "## Quick start\n\n```python\ngenerate(temperature=0.7)\n```"),
    ("sampling", "The contrastive loss has temperature 0.07."),
    ("sampling", "The user simulator runs at temperature 0."),
    ("sampling", "We avoid greedy decoding."),
    ("sampling", "A greedy algorithm picks the files."),
    ("sampling", "We keep detections above the threshold τ = 0.5."),
    ("sampling", "The agent has 100 steps, $3 and a 128k context."),
    ("sampling", "The default temperature is 0.7."),
    ("sampling", "Set the temperature to 0.6 to avoid repetition."),
    ("sampling", "Questions were generated by GPT-4 at temperature 0.9."),
    ("sampling", "Falcon (Doe et al., 2025) was evaluated at temperature 0.6."),
    ("n", "The data set has 4 answers per question."),
    ("sampling", "Prior work uses temperature 0.8."),
    ("subset", "We train on 7,500 problems."),
    ("subset", "We manually inspected 50 examples."),
    ("evaluator", "A verifier (v2.0) selects the best of the attempts."),
    ("evaluator", "We use gpt-4o-2024-08-06 as a judge to pick among candidates."),
    ("evaluator", "A rule-based checker gives the reward."),
    ("evaluator", "Win rates are judged by GPT-4-1106."),
    ("evaluator", "We take the prompts from simple-evals."),
]


@pytest.mark.parametrize(("name", "text", "summary"), DISCLOSED)
def test_a_full_statement_is_disclosed(item, name, text, summary):
    found = item(name, text)
    assert (found.status, found.summary, found.advice) == ("disclosed", summary, None)
    assert found.quote.text in " ".join(text.split())


@pytest.mark.parametrize(("name", "text"), PARTIAL)
def test_half_a_statement_is_partial_and_gets_a_sentence_to_fill_in(item, name, text):
    found = item(name, text)
    assert found.status == "partial"
    assert "[" in found.advice


@pytest.mark.parametrize(("name", "text"), NOT_FOUND)
def test_a_look_alike_does_not_count(item, name, text):
    found = item(name, text)
    assert (found.status, found.quote) == ("undisclosed", None)


@pytest.mark.parametrize(
    ("words", "item", "value"),
    [
        ("we draw one rollout per task", "k", 1),
        ("each problem is attempted once", "k", 1),
        ("each task was run thrice", "n", 3),
        ("each task was run eleven times", "n", 11),
        ("we use 300 theorems", "subset", 300),
    ],
)
def test_the_gate_reads_a_wording_as_the_rules_do(audited, words, item, value):
    (result,) = audited(f"GPT-5 scores 61.5% on MBPP.\n\nOn MBPP, {words}.").headlines
    assert result.items[item].value == value


def test_a_count_may_have_a_comma_in_its_thousands(audited):
    (result,) = audited("On GSM8K, GPT-5 solves 1,200 of the 1,319 problems.").headlines
    assert result.value == "1200/1319"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("k", "A language model produces one response per query."),
        ("k", "All results were obtained without tools or voting."),
        ("n", "We query the model with a word that is repeated 1,000 times."),
        ("n", "Our method makes a single LLM call per instance."),
        ("sampling", "Temperature matters little here; for the benchmarks we use 2 machines."),
        ("scaffold", "Agents are tested on function calling, as most agents are."),
    ],
)
def test_words_that_only_resemble_a_fact_state_none(item, name, text):
    assert item(name, text).status == "undisclosed"


@pytest.mark.parametrize(("model", "effort"), [("GPT-5", "high"), ("Grok 4", None)])
def test_a_rivals_effort_is_not_that_of_the_model_launched(audited, model, effort):
    text = f"# GPT-5\n\nGPT-5 scores 61.5% on MBPP.\n\nWe also tried {model} (high) by hand."
    assert audited(text).items["sampling"].facts.get("reasoning_effort") == effort


def test_a_split_in_a_longer_aside_closes_its_bracket(audited):
    (result,) = audited("GPT-5 solves 61.5% on GPQA (Diamond subset).").headlines
    assert result.benchmark == "GPQA (Diamond)"


def test_a_number_in_an_agents_name_stays_in_it(audited):
    text = "# Wren-2: an agent\n\nWe present Wren-2, which solves 61.5% of SWE-bench Verified."
    assert audited(text).items["scaffold"].facts == {"name": "Wren-2"}
