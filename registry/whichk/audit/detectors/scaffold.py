"""The code around the model. Only its own version pins it, not a model's or a data set's."""

import re
from collections.abc import Iterator

from whichk.audit.context import known
from whichk.audit.context.manuscript import Manuscript
from whichk.audit.context.names import is_coined, models
from whichk.audit.context.phrases import OURSELVES
from whichk.audit.detectors.cues import Care, Detector, Finding, Said, Unnamed, Values
from whichk.audit.detectors.hits import Hit, hits
from whichk.audit.detectors.wording import (
    AN_EXAMPLE,
    AUXILIARY,
    JUDGING,
    NAME_AND_VERSION,
    VERSION,
    version_in,
    version_of,
)

SCAFFOLD = Detector("scaffold")

_NAME = r"(?P<name>[a-z0-9][\w+]*+(?:[-.][a-z][\w+]*+)*+(?: (?:code|cli|agent|sdk)\b)??)"
_RIVAL = (
    r"(?:than|outperform\w*|beat\w*|surpass\w*|compared? (?:to|with|against)|vs\.?|versus|ahead of"
    rf"|inspired by|thanks? to) (?:[\w\[\].-]+,? ){{0,4}}$|{AN_EXAMPLE}"
)
_USED = (
    r"\b(?:us(?:e|es|ed|ing)|with|via|through|under|within|inside|in|on|adopt\w*|employ\w*|ran|run"
    r"|utili[sz]\w+|fork\w* (?:of|from)|top of|(?:branch|version|release|[0-9]) of"
    r"|scaffold\w*|harness|agent|framework)(?::| \||) (?:the |an? |our )?(?:[\w-]+ )?$"
)
_NO_NAME = r"an?|the|llms?|ai|llm-based|multi|single|each|our|this|its|model|yes|no|tool"
_OF_THE_RUNS = rf"{OURSELVES}|%|evaluat|\b(?:all|each|models|runs|results|experiments|setting)\b"
_SHOT_COUNTS = Said({"scaffold": Unnamed.SHOTS}, -1, varies=True)


def _is_software(hit: Hit) -> bool:
    name = hit.written("name")
    coined = is_coined(name) or name[0].isupper() or "-" in name
    model = models(name) and not re.search("code$|cli$", hit["name"])
    other = model or hit.manuscript.mentions(name) or re.fullmatch(_NO_NAME, hit["name"])
    return bool(coined and not other)


@SCAFFOLD.cue("(version ", rf"\bran in {NAME_AND_VERSION}", weight=4, care=Care.LENIENT)
def as_advised(hit: Hit) -> Values:
    """The model ran in Foo (version 1.2), whatever Foo is called."""
    return {"scaffold": hit.written("name"), "scaffold_version": hit.written("version")}


@SCAFFOLD.cue(
    known.SCAFFOLD_STEMS, rf"(?<![\w/-])(?:{known.SCAFFOLDS})(?![a-z])", weight=2, care=Care.LENIENT
)
def well_known(hit: Hit) -> Said | None:
    """A scaffold in common use, where it is used and not merely compared with."""
    name, version = hit.written(), None if hit[0] in known.LIBRARIES else version_of(hit)
    an_ordinary_word = known.SCAFFOLD_SPELLINGS.get(hit[0], name) != name
    if hit.preceded(_RIVAL) or (an_ordinary_word and not hit.followed(" (?:framework|scaffold)")):
        return None
    used = hit.preceded(_USED) or hit.followed(
        r"(?: \S+){0,3} (?:as \w+ )?(?:agent )?(?:scaffold|harness)"
    )
    own = hit.profile.is_own(name) or hit.beside(OURSELVES)
    if (
        hit.sentence.rivals
        or hit.of_a_baseline
        or (hit.profile.presents_a_scaffold and not (own or used))
    ):
        return Said({"scaffold": name}, -2, varies=True)  # one of several systems that are compared
    if used or version:
        return Said({"scaffold": name, "scaffold_version": version})
    scored = hit.followed(r".{0,140}\b(?:scor|achiev|resolv|reach)") or hit.preceded(r"[+(] ?$")
    return Said({"scaffold": name}, -1) if scored else None


@SCAFFOLD.cue(
    "scaffold|harness|agent",
    r"\b(?:us(?:e|es|ed|ing)|with|via|through|under|within|in|inside|adopt\w*|employ\w*) "
    rf"(?:the |our )?{_NAME}(?: \(?{VERSION}\)?)?(?: \[ref\])? (?:as (?:the|our) )?"
    r"(?:agent(?:ic)? (?:scaffold|harness|framework)|scaffold(?:ing)?|(?:coding )?agent)\b",
    weight=2,
    care=Care.LENIENT,
)
def by_role(hit: Hit) -> Values | None:
    """Any name that the sentence calls a scaffold: "with the Foo v2 agent"."""
    name = hit.written("name")
    if not _is_software(hit) or hit.sentence.kind == "heading" or hit.of_a_baseline:
        return None
    version = version_in(hit.match) or version_of(hit)
    return (
        None if name.islower() and not version else {"scaffold": name, "scaffold_version": version}
    )


@SCAFFOLD.cue(
    "scaffold|agent|harness",
    r"(?:(?:^|\| )\W*(?:agent(?: scaffold| framework| harness| name)?|scaffold(?:ing)?)"
    r"(?P<pin> version| commit)? ?[:|]|\bour (?:agent|harness|scaffold),"
    r"|\b(?:scaffold(?:ing)?|agent (?:harness|framework)) (?:is|was))"
    rf" (?:{VERSION}|{_NAME}(?: (?:code|cli|agent)\b)?)",
    weight=2,
)
def labelled(hit: Hit) -> Values | Said | None:
    """Scaffold: Foo 1.2, in a list or a table."""
    sentence = hit.sentence
    if hit["pin"]:
        version = version_in(hit.match) or (
            re.fullmatch("[0-9a-f]{7,40}", hit["name"]) and hit["name"]
        )
        return (
            {"scaffold": hit.profile.system or Unnamed.OWN_AGENT, "scaffold_version": version}
            if version
            else None
        )
    if hit["name"] == "none":
        return {"scaffold": "none"}
    headings = sentence.kind == "row" and ":" not in hit[0] and sentence.text.count("|") > 1
    a_turn_of_dialogue = (
        sentence.kind != "row" and hit.followed(r"[,!]? [a-z']+ [a-z]+ ") and ":" in hit[0]
    )
    alone = hit.followed(r" ?(?:\(|$|v?[0-9])") and not re.fullmatch(_NO_NAME, hit["name"])
    plain_name = (
        alone
        and re.search("[:|]", hit[0])
        and hit.written("name").islower()
        and not models(hit["name"])
    )
    if not hit["name"] or headings or a_turn_of_dialogue or not (plain_name or _is_software(hit)):
        return None
    name = sentence.text[hit.match.start("name") : hit.span[1]]
    if sentence.rivals:
        return Said({"scaffold": name}, 0 if hit.profile.is_own(name) else -2, varies=True)
    return {"scaffold": name, "scaffold_version": version_of(hit)}


@SCAFFOLD.cue(
    "shot|direct|without an agent|scaffold|single-turn|tool|prompt",
    r"\b(?:(?P<shots>zero|few|one|two|three|four|five|[0-9]{1,2})[- ]?shot\b"
    r"(?![- ](?:generali|transfer|learn|capab|abilit|reason|to ))"
    r"|(?:direct(?:ly)?|plain|ordinary|vanilla|standard|chain-of-thought|cot|short-answer)"
    r"(?:[- ]text)?[- ]prompt(?:ing|ed|s)?\b|(?:prompt|quer)\w* (?:\w+ ){0,2}directly"
    r"|(?:no|without(?: any| an?)?) (?:external |additional |agent(?:ic)? )?"
    r"(?:scaffold(?:ing|s)?|(?<=agent )(?:framework|loop)|tools?(?: use| access)?\b(?! call))"
    r"|single-turn (?:prompt|quer|generation|completion|setting))",
)
def direct_prompting(hit: Hit) -> Values | Said | None:
    """Results from plain prompts had no scaffold. Shot counts in a table only hint at that."""
    sentence = hit.sentence
    if sentence.kind == "heading" or hit.preceded(f"{_RIVAL}|{AUXILIARY}") or hit.of_a_baseline:
        return None
    if sentence.section.is_introductory and not hit.beside(rf"{OURSELVES}|%|\bit\b"):
        return None
    if sentence.kind == "row" and hit.beside(r"[|:] [0-9.]+ ?(?:%|\||$)"):
        return _SHOT_COUNTS if hit["shots"] else None  # one of several conditions
    of_the_runs = hit.benchmarks or sentence.kind != "paragraph" or hit.beside(_OF_THE_RUNS)
    helps = hit.beside(rf"{JUDGING}|\b(?:vote|classifier|to (?:label|classify|filter))\b")
    a_part = hit.followed(r" (?:\w+ )?(?:example|trajector|demonstr)") and not hit.beside("evaluat")
    return {"scaffold": "none"} if of_the_runs and not (helps or a_part) else None


@SCAFFOLD.cue("shot", r"(?:# ?|num(?:ber of)?[ _]|n-)(?:few)?shots?\b|\| shots?\b")
def shot_counts(_: Hit) -> Said:
    """A column of shot counts."""
    return _SHOT_COUNTS


@SCAFFOLD.cue(
    "agent|scaffold|pipeline|harness|bash",
    r"\b(?:(?:our|this|an?|the) (?:[\w-]+ ){0,3}?(?:(?<!no )scaffold(?:ing)?"
    r"|(?:internal|in-house) (?:harness|framework)"
    r"|agent(?:ic)? (?:loop|harness|framework|architecture|system|pipeline|workflow))\b"
    r"|our (?:[\w-]+ ){0,2}?agents?\b|bash(?: tool)?(?:/| and )(?:\w+ ){0,3}edit"
    r"|(?P<acts>agents? (?:\w+ )?(?:has access|have access|is given|receives|is equipped|uses"
    r"|navigates|interacts|operates|calls))"
    r"|(?:end-to-end|multi-agent|inference) pipeline (?:uses|has|runs|consists))",
    weight=0,
    care=Care.LENIENT,
)
def described(hit: Hit) -> Said | None:
    """The document's own agent, which is named or described but not pinned."""
    return None if hit["acts"] and not hit.profile.agentic else _unpinned(hit)


def _unpinned(hit: Hit) -> Said | None:
    profile = hit.profile
    if hit.beside(r"\bdata\b|annotat|curat"):
        return None
    if profile.presents_a_scaffold:
        return Said({"scaffold": profile.system})
    return Said({"scaffold": Unnamed.AGENT}, varies=True)


@SCAFFOLD.cue(
    "our |my |agent",
    r"\b(?:(?:our|my) (?:approach|system|solution|method|framework|pipeline)\b"
    r"|(?:an?|the|this) (?:[\w-]+ ){0,2}(?:coding|multi-agent|autonomous|web|terminal) "
    r"(?:agent|system)\b|the agent\b(?=.{0,60}\b(?:tools?|harness)\b))",
    weight=-1,
)
def approach(hit: Hit) -> Said | None:
    """What the authors built is a scaffold if it runs agents, or wins without any training."""
    profile = hit.profile
    wins = hit.followed(r" (?:\w+ly )?(?:outperform|improve|enhance|achieve)")
    around_a_model = profile.agentic or (wins and not profile.trains)
    return _unpinned(hit) if around_a_model and not profile.presents_a_model else None


@SCAFFOLD.cue("version|commit", rf"\b(?=version|commit){VERSION}", care=Care.LENIENT)
def own_version(hit: Hit) -> Values | None:
    """With version 0.3 we solve 40%; or "these results are from commit 3fa9c1e"."""
    bare = hit.preceded(r"(?:^|\b(?:with|at|from|using) )$") and not hit.followed(" of ")
    if hit.profile.presents_a_scaffold and bare and hit.beside(r"%|\bresults\b"):
        return {"scaffold": hit.profile.system, "scaffold_version": version_in(hit.match)}
    return None


def _own_name(manuscript: Manuscript) -> Iterator[Hit]:
    name = re.sub(
        r"[ -](?:v[0-9.]+|[0-9]+\.[0-9.]+)$", "", (manuscript.profile.system or "").lower()
    )
    if name and manuscript.profile.presents_a_scaffold:
        found = hits(manuscript, name, rf"(?<!\w){re.escape(name)}\b")
        yield from (hit for count, hit in enumerate(found) if count < 5 or version_of(hit))


@SCAFFOLD.at(_own_name, weight=0.5, care=Care.LENIENT)
def own_system(hit: Hit) -> Values:
    """The agent or method that the document presents. It is pinned only if it has a version."""
    return {"scaffold": hit.written(), "scaffold_version": version_of(hit)}


def judged_on_agents(findings: list[Finding], *, agentic: bool) -> list[Finding]:
    """Where some results are an agent's, plain prompts for the others do not settle the item."""
    agents = [finding for finding in findings if finding.values["scaffold"] != "none"]
    named = any(
        finding.weight >= 2 or finding.hit.profile.presents_a_scaffold for finding in agents
    )
    if named or agentic:
        agents = [finding for finding in agents if finding.values != _SHOT_COUNTS.values]
        return agents or [
            finding for finding in findings if finding.hit.beside("scaffold|without an agent")
        ]
    return findings
