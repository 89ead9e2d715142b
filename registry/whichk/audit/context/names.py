"""The benchmarks and models that a document names, including those that it introduces."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from string import punctuation
from typing import NamedTuple

from whichk.audit.context import known
from whichk.audit.document import lowered
from whichk.schema.catalogue import builtin_catalogue
from whichk.schema.fields import is_answer

_TOKEN = re.compile(r"[^\W_]++(?:\.[0-9]++)?\+?")
_SPACED = str.maketrans(dict.fromkeys(f"{punctuation}–—•", " "))
_JOINS = ("", " ", "-", "_", "^", "^-", "--")
_MOST_TOKENS = 5
_SPLIT = re.compile(
    rf"(?:[ _-]| ?\()({known.SPLITS})\b(?![- ](?:suite|case|time|result))(?:(?<=\w)\))?", re.I
)
_NEXT_SPLIT = re.compile(
    r"(?:,? and |, | ?[/&] ?)(verified|lite|full|multi(?:modal|lingual)|airline|retail|telecom)\b",
    re.I,
)
_EDITION = re.compile(
    r"[ _-]?(?:[vV][0-9](?:\.[0-9])?|'?(?:20)?2[3-9]"
    r"|[1-3]\.[01](?= [a-zA-Z(]|\W?$|[,;:)]))(?![\w%]|\.[0-9])"
)
NAME = r"[A-Zτ][\w+]*+(?:[-.][A-Za-z0-9+]++){0,4}+"
"""A capitalised word, with what hyphens and points join to it."""

_SHAPE = re.compile(r"(?:Bench|bench|BENCH|Eval|-eval|QA|Arena|World|-Gym)\b")
_NAME_SO_FAR = re.compile(r"\w[\w-]+$")
_NO_BENCHMARK = re.compile(
    r"(?i)(work|real|hello|zero|self|lm|light|open|code|multi-hop|in-house)-?"
)
_ROLE = re.compile(r"enchmark|[%y1e] on [A-Zτt]|dataset|suite|test set")
_BY_ROLE = re.compile(
    rf"\b(?:[Oo]n|[Tt]he|of) (?P<called>{NAME})(?: \[ref\])? (?:benchmark|test set|dataset"
    rf"|suite)\b|\b(?P<subject>{NAME})(?: \([^()]{{1,80}}\))?(?:,|:"
    r"| is) an? (?:(?!and |for |that |to |of |with |on )[\w-]++,? ){0,5}?(?:[Bb]enchmark"
    r"|evaluation suite)\b(?!-| method| tool)"
    r"|(?:[0-9]%|accuracy|pass@1|success rate|pass rate"
    rf"|[Ww]e evaluate(?: \w+)?) on (?:the )?(?P<scored_on>{NAME})"
)
_MODEL = re.compile(
    rf"(?<![\w-])(?:{known.MODELS})(?:[\w]|[-.](?=\w))*+"
    r"(?: (?:[0-9](?:\.[0-9])?(?![0-9%]|\.[0-9])|[0-9.]{1,5}[Bb]\b|[KRVM][0-9](?:\.[0-9])?\b"
    r"|(?<=Claude )[A-Z][a-z]+(?= [0-9])|(?:Pro|Flash|Max|[Mm]ini|[Nn]ano|Turbo|Scout"
    rf"|{known.TIERS}|Maverick|Instruct|Coder|Preview|Large|Small|Thinking)\b)"
    r"(?:-\w++)*+){0,4}"
)
_UNMISTAKABLE = re.compile(
    r"bench|eval|qa|[0-9τ]|mmlu|mbpp|bbh|aime|swag|grande|arena|world|polyglot", re.I
)
_NOT_A_NAME = re.compile(
    r"(LLMs?|AI|API|GPUs?|QA|RL|SFT|OOD|CoT|GitHub|HuggingFace|OpenCompass|I+)"
)


TELLING = (
    "bench", "eval", "qa", "arena", "world", "-gym", "% on", "y on", "1 on", "te on", "dataset",
    "suite", "test set",
)  # fmt: skip
"""Stems of the sentences that may introduce a benchmark."""


class Mention(NamedTuple):
    """A benchmark, where a sentence names it."""

    name: str
    """As written, with its split or edition."""
    family: str
    """Equal for all splits and spellings of one benchmark."""
    split: str | None
    start: int = 0
    end: int = 0

    @property
    def key(self) -> tuple[str, str]:
        """Equal for all spellings of one split."""
        return self.family, key(self.split or "")

    @property
    def has_no_pass_rate(self) -> bool:
        """Whether the catalogue says that its score is something else, as a win rate is."""
        return self.family in _without_pass_rate()

    def covers(self, other: "Mention") -> bool:
        """Whether what is said of this one may hold for the other."""
        return self.family == other.family and (
            self.key == other.key or not (self.split and other.split)
        )


class _Entry(NamedTuple):
    spelling: str
    family: str
    split: str | None = None
    any_case: bool = False


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """A name without its case and punctuation."""
    return "".join(_TOKEN.findall(name)).lower().replace("τ", "tau")


def is_coined(word: str) -> bool:
    """Whether a word is a made-up name, as capitals or digits inside it show."""
    odd = any(c.isupper() or c.isdigit() for c in word[1:]) and sum(map(str.isalpha, word)) > 1
    ordinary = word.istitle() and not any(map(str.isdigit, word))  # as "Multi-Agent" is
    return odd and not ordinary and len(word) > 2 and not _NOT_A_NAME.fullmatch(word)


def models(text: str) -> list[re.Match[str]]:
    """The names of well-known models in a text."""
    return list(_MODEL.finditer(text))


class Benchmarks:
    """Finds the catalogue's benchmarks, other usual ones, and those that a text shows to be one."""

    def __init__(self, texts: Iterable[str], also: str | None = None) -> None:
        entries, openings = _usual()
        self._entries, self._openings = dict(entries), set(openings)
        for name in dict.fromkeys(_introduced(texts)):
            if is_answer(name) and key(name) != "benchmark" and self.named(name) is None:
                _enter(_Entry(name, key(name)), self._entries, self._openings)
        if also and is_answer(also) and self.named(also) is None:
            _enter(_Entry(also, key(also), any_case=True), self._entries, self._openings)

    def named(self, name: str) -> Mention | None:
        """The benchmark of just this name, in any case."""
        if entry := self._entries.get(key(name)):
            return Mention(name, entry.family, entry.split)
        whole = (m for m in self.find(name.replace("/", " ")) if m.end - m.start == len(name))
        return next(whole, None)

    def is_usual(self, mention: Mention) -> bool:
        """Whether it is a known benchmark of language models, not one learnt from the text."""
        return mention.family in _usual()[0]

    def find(self, text: str) -> list[Mention]:
        """The benchmarks that a text names."""
        lower = lowered(text)
        present = self._openings.intersection(lower.translate(_SPACED).split())
        found: list[Mention] = []
        for start in sorted({at for word in present for at in _starts(word, lower)}):
            if not found or start >= found[-1].end:
                found += self._longest(
                    text, list(islice(_TOKEN.finditer(text, start), _MOST_TOKENS))
                )
        return found

    def _longest(self, text: str, tokens: list[re.Match[str]]) -> list[Mention]:
        start, spelt, best = tokens[0].start(), "", None
        for before, token in zip([None, *tokens], tokens, strict=False):
            if before and text[before.end() : token.start()] not in _JOINS:
                break
            spelt += key(token[0])
            if (entry := self._entries.get(spelt)) and _meant(text[start : token.end()], entry):
                best = entry, token.end()
        if best is None or (start > 1 and text[start - 1] == "-" and text[start - 2].isalnum()):
            return []
        (_, family, split, _), end = best
        if not split and (more := _SPLIT.match(text, end) or _EDITION.match(text, end)):
            split, end = more[0].strip(" _-()'"), more.end()
            end -= more[0].endswith(")") and "(" not in more[0]
        name = text[start:end]
        name += ")" * (name.count("(") > name.count(")"))  # from "SWE-bench (Lite subset)"
        found = [Mention(name, family, split, start, end)]
        stem = _SPLIT.split(found[0].name)[0]
        while stem != found[0].name and (also := _NEXT_SPLIT.match(text, found[-1].end)):
            found.append(Mention(f"{stem} {also[1]}", family, also[1], *also.span(1)))
        return found


def _starts(word: str, text: str) -> Iterator[int]:
    at = text.find(word)
    while at >= 0:
        if not text[at - 1 : at].isalnum():
            yield at
        at = text.find(word, at + 1)


def _meant(written: str, entry: _Entry) -> bool:
    """Whether the words are the name, and not the ordinary word that "MATH" or "DROP" also is."""
    if entry.any_case or is_coined(written) or _UNMISTAKABLE.search(written):
        return True
    return written == entry.spelling and not written.islower()


def _enter(entry: _Entry, entries: dict[str, _Entry], openings: set[str]) -> None:
    if spelt := key(entry.spelling):
        old = entries.get(spelt)
        if old is None or old.spelling.islower():
            entries[spelt] = old._replace(spelling=entry.spelling) if old else entry
        words = entry.spelling.lower().translate(_SPACED).split() or [""]
        firsts = {"".join(words[:count]) for count in range(1, len(words) + 1)}
        firsts.update(re.findall("^[a-zτ]+(?=[0-9]|bench|eval)", words[0]))
        openings.update(firsts, (first.replace("tau", "τ") for first in firsts))


@cache
def _usual() -> tuple[dict[str, _Entry], set[str]]:
    entries: dict[str, _Entry] = {}
    openings: set[str] = set()
    for name, (benchmark, subset, version, _) in reversed(list(builtin_catalogue().spellings())):
        split = subset.title if subset else version
        _enter(_Entry(name, key(benchmark.id), split), entries, openings)
        if split and split.endswith("+"):  # what holds for MBPP need not hold for MBPP+
            _enter(_Entry(split, key(split)), entries, openings)
    return entries, openings


@cache
def _without_pass_rate() -> set[str]:
    return {key(each.id) for each in builtin_catalogue().benchmarks if each.pass_rate is False}


def _introduced(texts: Iterable[str]) -> Iterator[str]:
    """Names that are shaped like a benchmark's, or that a sentence calls one."""
    for text in texts:
        for ending in _SHAPE.finditer(text):
            stem = _NAME_SO_FAR.search(text, max(ending.start() - 40, 0), ending.start())
            if stem and not stem[0].islower() and not _NO_BENCHMARK.fullmatch(stem[0]):
                yield stem[0] + ending[0]
        for match in _BY_ROLE.finditer(text) if _ROLE.search(text) else ():
            name = match[match.lastgroup or 0]
            called_one = match["subject"] and name not in ("This", "There", "Here", "Abstract")
            if (is_coined(name) or called_one) and not _MODEL.match(name) and len(name) > 3:
                yield name
