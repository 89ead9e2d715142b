"""Registries of made-up claims, as varied as real ones. The same size gives the same files.

A third are labs' launch figures, read with evidence. The rest are others' runs of the same models,
as leaderboards list them. The names of labs and benchmarks are real; every figure is random.
"""

import random
from collections import Counter

import yaml

from whichk.schema import builtin_catalogue
from whichk.schema.names import slug

DOSSIER_SIZE = 250
_WORDS = "agent grader harness patch rollout sample score subset suite task test trial".split()  # noqa: SIM905
_SIZES = ("7B", "14B", "32B", "70B", "235B-A22B", "Mini", "Flash", "Pro", "Coder", "Thinking")


def generate(root, size, *, crowded=False):
    """Write `size` claims. If `crowded`, they all share one benchmark, one model and one lab."""
    rng, catalogue = random.Random(size), builtin_catalogue()
    places = [
        (benchmark.id, split.id, split.sizes[0].tasks)
        for benchmark in catalogue.benchmarks
        for split in benchmark.subsets
        if split.sizes
    ]
    models = _models(rng, catalogue, max(1, size // 20))
    runners = [lab.title for lab in catalogue.labs if not lab.families]
    if crowded:
        places, models = [("swe-bench", "verified", 500)], models[:1]
        runners = [models[0][1]]
    for number in range(size):
        folder = root / "claims" / f"dossier-{number // DOSSIER_SIZE}"
        if number % DOSSIER_SIZE == 0:
            folder.mkdir(parents=True)
            dossier = {"title": _prose(rng, 4), "summary": _prose(rng, 60), "licence": "CC BY 4.0"}
            (folder / "dossier.yaml").write_text(_text(dossier), "utf-8")
        place, (model, maker) = _skewed(rng, places), _skewed(rng, models)
        finding = not crowded and number % 100 == 99
        launch = finding or rng.random() < 1 / 3
        lab = maker if launch else _skewed(rng, runners)
        name = slug(f"{model} {place[0]} {place[1]} {number}")
        claim = _claim(rng, name, lab, launch)
        if finding:
            claim |= {"statement": f"{_prose(rng, 10)}.", "affects": place[0]}
        else:
            claim["result"] = _result(rng, place, model, launch) | {"claimant": lab}
        (folder / f"{name}.yaml").write_text(_text(claim), "utf-8")


def _models(rng, catalogue, count):
    """Names with their makers: the catalogue's, then new ones in the labs' families."""
    labs = {lab.id: lab for lab in catalogue.labs}
    models = [(model.title, labs[model.maker].title) for model in catalogue.models if model.maker]
    rng.shuffle(models)
    makers = [lab for lab in labs.values() if lab.families]
    while len(models) < count:
        lab, version = rng.choice(makers), f"{rng.randint(6, 19)}.{rng.randint(0, 9)}"
        models.append((f"{rng.choice(lab.families)} {version} {rng.choice(_SIZES)}", lab.title))
    return models[:count]


def _text(data):
    return yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None)


def _skewed(rng, choices):
    """A few benchmarks and models hold most of the claims, as in life."""
    return choices[int(len(choices) * rng.random() ** 3)]


def _prose(rng, words):
    return " ".join(rng.choices(_WORDS, k=words)).capitalize()


def _claim(rng, name, lab, read):
    source = {
        "id": "source",
        "kind": rng.choice(["paper", "preprint", "vendor", "blog"]) if read else "leaderboard",
        "title": _prose(rng, 6),
        "url": f"https://example.org/{name}",
        "publisher": lab,
        "published": f"2026-{rng.randint(1, 12):02}",
    }
    entry = {
        "at": f"2026-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
        "author": "generator",
        "to": rng.choice(["caveat", "watchlist"]) if read else "unreviewed",
        "reason": _prose(rng, 12),
    }
    claim = {"detail": f"{_prose(rng, 25)}. *{_prose(rng, 3)}*."} if read else {}
    origin = {"importer": "generator", "key": name, "digest": rng.randbytes(63).hex()}
    return {"schema_version": 1, **claim, "sources": [source], "history": [entry], "origin": origin}


def _result(rng, place, model, read):
    benchmark, subset, tasks = place
    metric, k = rng.choices([("pass@k", 1), ("pass@k", 5), ("pass^k", 4)], [8, 1, 1])[0]
    trials, skill = max(k, rng.choice([1, 1, 4, 5])), rng.uniform(0.05, 0.9)
    agent = f"agent-{rng.randrange(60)}"
    items = {
        "k": {"metric": metric, "k": k},
        "n": {"count": trials, "unit": "rollouts"},
        "scaffold": {"name": agent, "version": rng.choice(["1.2", "0.9.1", "undisclosed"])},
        "sampling": {"temperature": rng.choice([0, 0.6, 1])},
        "subset": {"name": subset, "tasks": tasks - 3 * (rng.random() < 0.05)},
        "evaluator": {"name": "official harness", "version": rng.choice(["2.0", "undisclosed"])},
    }
    disclosure, at = {}, f"{'page' if read else 'row'} {rng.randint(1, 40 if read else 900)}"
    for name, facts in items.items():
        if name in ("k", "subset") or rng.random() < (0.7 if read else 0.4):
            disclosure[name] = facts | {"evidence": {"source": "source", "at": at}}
        elif read:
            disclosure[name] = "undisclosed"
    result = {"benchmark": benchmark, "models": [model], "value": f"{skill:.1%}"}
    if not read:
        result["system"] = f"{agent} + {model}"
    if k == 1 and rng.random() < 0.3:
        sample = Counter(sum(rng.random() < skill for _ in range(trials)) for _ in range(20))
        tally = Counter({passes: count * (tasks // 20) for passes, count in sample.items()})
        tally[0] += tasks % 20
        result["value"] = f"{sum(p * count for p, count in tally.items()) / tasks / trials:.1%}"
        result["outcomes"] = {"tally": {f"{p}/{trials}": count for p, count in tally.items()}}
    if rng.random() < 0.3:
        result["cost"] = {"dollars": round(rng.lognormvariate(0, 1) + 0.01, 2), "per": "task"}
    return result | {"disclosure": disclosure}
