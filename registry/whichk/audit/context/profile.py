"""What kind of document it is: what it presents, and whether it trains models or runs agents."""

import re
from collections.abc import Iterator
from functools import cached_property

from whichk.audit.context.index import Index
from whichk.audit.context.names import NAME, Mention, is_coined, key, models
from whichk.audit.context.sections import Purpose
from whichk.audit.context.sentences import Sentence

_PROPOSES = re.compile(
    r"\b(?:[Ww]e(?:'re)?|paper|work|report)(?: \w+){0,3}? "
    r"(?:propose|present|introduc|releas|develop|announc|open-sourc)\w* "
    rf"(?:the |our )?({NAME}(?: [A-Z0-9][\w.-]*\w)?)"
)
_SCORES = re.compile(rf"(?!It |We |This )({NAME}) (?:scored|scores|achieves|resolves|solves) [0-9]")
_TITLE_NAME = re.compile(
    r"\W*+(?:Introducing |Announcing )?(\w[\w.+-]*+(?: [\w.+-]++){0,2}?)"
    r"(?: ?[:—–|]| -+ | Technical Report| Model Card|\W*$)"
)
_ORDINARY = re.compile(
    r"\b(?:results?|readme|introduction|overview|abstract|report|model|card|about|table|evaluation"
    r"|information|summary|news|updates|study|analysis|ablation|submission|methodology|benchmarks?"
    r"|position|tl|highlights|setup|experiments?)\b",
    re.IGNORECASE,
)
OURS = re.compile(r"\bours?\b|\bthis (?:work|paper|model|repo)", re.IGNORECASE)
_INTERACTIVE = re.compile(
    r"^swe|^tau|terminal|world|web(?:arena|shop|voyager)|gaia|mlebench|cybench|browsecomp|agent"
)
_TRAINING = (
    "reinforcement learning", "grpo", "dpo", "rejection sampling", "learning rate", " rl ",
    "we train", "we fine-tune", "preference optimi",
)  # fmt: skip
_LANGUAGE_MODELS = (
    "llm", "language model", "foundation model", "reasoning model", "agent", "gpt", "claude",
    "gemini", "llama", "qwen", "deepseek", "mistral", "sonnet", "opus", "pass@", "pass^", "vlm",
)  # fmt: skip
_OPENING = 60


class Profile:
    """Facts about a document as a whole."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def title(self) -> str:
        """Its title, or a heading near its start; empty if it has neither."""
        opening = self._index.sentences[:8]
        return next((s.text for s in opening if s.kind in ("title", "heading")), "")

    @cached_property
    def system(self) -> str | None:
        """What it calls the model, method or agent that it presents."""
        for name in self._candidates():
            if self._index.mentions(name) and len(name.split()) < 3:
                return None  # it presents a benchmark
            if not (self._index.mentions(name) or _ORDINARY.search(name)):
                return name
        return None

    def _candidates(self) -> Iterator[str]:
        """Names, the likeliest first. All but a stated proposal must recur in the text."""
        index, title = self._index, self.title
        opening = index.sentences[:_OPENING]

        def recurring(*names: str) -> Iterator[str]:
            return (name for name in names if len(index.having(name.lower())) > 1)

        headed = _TITLE_NAME.match(title)
        yield from recurring(*([headed[1]] if headed else ()))
        yield from (match[1] for s in opening if (match := _PROPOSES.search(s.text)))
        coined = [word for word in re.findall(r"\w[\w.-]*\w", title) if is_coined(word)]
        yield from recurring(*(word for word in coined[:1] if not index.mentions(title)))
        yield from recurring(*(match[1] for s in opening[:8] if (match := _SCORES.match(s.text))))
        if not index.mentions(title):
            yield from recurring(
                *(m[0] for s in opening[:4] for m in models(s.text) if _leads(s, m))
            )

    def is_own(self, label: str | None) -> bool:
        """Whether the label of a row or a column names that system."""
        system = key(self.system or "")
        return bool(label and (OURS.search(label) or (len(system) > 2 and system in key(label))))

    @cached_property
    def presents_a_model(self) -> bool:
        """Whether `system` is a model, so that its version is no scaffold's."""
        name = re.escape(self.system or "")
        opening = " ".join(sentence.text for sentence in self._index.sentences[:_OPENING])
        described = re.search(
            rf"{name}(?:[\w.-]{{0,20}}[- ][0-9.]+[Bb]\b|(?<=[0-9][Bb])"
            r"|\S{0,20}(?:,| is|:) (?:an?|our|the) (?:(?!for |that |of |to |with )[\w-]+,? ){0,6}?"
            r"(?:models?|LLMs?)\b(?!-| agent))",
            opening,
        )
        return bool(self.system and (models(self.system) or described))

    @cached_property
    def presents_a_scaffold(self) -> bool:
        """Whether `system` is code around a model: an agent, or a method that trains nothing."""
        if not self.system or self.presents_a_model:
            return False
        about_it = " ".join(s.lowered for s in self._index.having(self.system.lower())[:15])
        runs_a_model = re.search(
            r"agent|pipeline|framework|method|approach|scaffold|memory|retrieval", about_it
        )
        return self.agentic or (bool(runs_a_model) and not self.trains)

    @cached_property
    def trains(self) -> bool:
        """Whether it trains a model, so that a bare "8 samples" may be about that."""
        return self._own_sentences(_TRAINING) >= 3

    @cached_property
    def agentic(self) -> bool:
        """Whether its results are those of agents: it is about them, or runs their benchmarks."""
        index = self._index
        interactive = sum(bool(_INTERACTIVE.search(m.family)) for _, m in index.named)
        often = len(index.having("agent")) * 12 >= len(index.body)
        return often or interactive >= min(2, len(index.named) or 2)

    def runs_agents_on(self, benchmark: Mention | None) -> bool:
        """The same for its results on one benchmark."""
        main = self._index.main_benchmark
        if benchmark is None or (main and main.family == benchmark.family):
            return self.agentic
        return bool(_INTERACTIVE.search(benchmark.family))

    @cached_property
    def about_language_models(self) -> bool:
        """Whether its accuracies are those of a language model or an agent at all."""
        index = self._index
        usual = any(index.benchmarks.is_usual(mention) for _, mention in index.named)
        return usual or self._own_sentences(_LANGUAGE_MODELS) * 100 >= len(index.body)

    def _own_sentences(self, stems: tuple[str, ...]) -> int:
        return sum(s.section.purpose is not Purpose.OTHERS for s in self._index.having(*stems))


def _leads(sentence: Sentence, name: re.Match[str]) -> bool:
    """Whether a model's name opens a sentence or stands in a title, as on its own card."""
    return sentence.kind in ("title", "heading") or (sentence.kind != "row" and name.start() <= 9)
