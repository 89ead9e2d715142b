"""A document made ready for the question: which benchmark is this said of?"""

import re
from functools import cached_property
from itertools import pairwise

from whichk.audit.context.index import Index
from whichk.audit.context.names import Mention
from whichk.audit.context.owners import Owners
from whichk.audit.context.profile import Profile
from whichk.audit.context.sections import Section
from whichk.audit.context.sentences import Sentence

EVERYWHERE = re.compile(
    r"\b(?:all|every|each|both|across) (?:of )?(?:the |our )?(?:\w+ )?"
    r"(?:benchmarks?|experiments?|evaluations?|datasets?|results|(?P<models>models))\b"
    r"|\bunless otherwise|\bthroughout"
)
_LISTED = re.compile(r"(?: ?\[[\w, ]+\]| ?\([^()]*\))*,? ?(?:and|&|/|or|,)? (?:on |the )*|/")
_LEADS_TO = re.compile(
    r"(?:, [+-][0-9.]+%?\))?"  # a gain beside the figure
    r"(?:(?!\band\b|\bwhile\b)[^,;|]){0,45}?\b(?:on|for|of|from|in|across) (?:the )?(?:[\w-]+ )?"
)
_LOOK_BACK = 40


class Manuscript(Index):
    """The sentences and tables of a document, with what each is about."""

    @cached_property
    def profile(self) -> Profile:
        """What kind of document it is."""
        return Profile(self)

    @cached_property
    def owners(self) -> Owners:
        """Whose models its labels name."""
        return Owners(self, self.profile)

    def about(self, sentence: Sentence, start: int = 0, end: int = 0) -> list[Mention]:
        """The benchmarks that the words `start:end` are said of; none if they hold in general.

        The sentence decides, or else its paragraph, its heading, or its section up to here.
        """
        if named := self.named_at(sentence, start, end):
            return named
        for nearby in (sentence, *sentence.earlier(3)):
            if (general := EVERYWHERE.search(nearby.lowered)) and not general["models"]:
                return []
            if named := self.mentions(nearby.text):
                return named
        return self.in_heading(sentence.section) or self._named_so_far(sentence)

    def named_at(self, sentence: Sentence, start: int, end: int) -> list[Mention]:
        """The benchmark, or list of them, that the sentence itself attaches to `start:end`."""
        text, groups = sentence.text, self._groups(sentence.text)
        before = [group for group in groups if group[0].start < end]
        after = groups[len(before) :]
        if after and _LEADS_TO.fullmatch(text, end, after[0][0].start):
            return after[0]
        return before[-1] if before else after[0] if after else []

    def in_heading(self, section: Section) -> list[Mention]:
        """The benchmarks of the innermost heading that names any."""
        return next(filter(None, (self.mentions(part.title) for part in section.path)), [])

    def sole(self, about: list[Mention]) -> Mention | None:
        """The one benchmark that is meant, if that can be told."""
        if not about:
            return self.main_benchmark
        exact = [mention for mention in about if mention.split] or about
        return exact[0] if all(exact[0].covers(mention) for mention in about) else None

    def _named_so_far(self, sentence: Sentence) -> list[Mention]:
        section, named = sentence.section.numbered, dict[tuple[str, str], Mention]()
        first = max(sentence.index - _LOOK_BACK, 0)
        for earlier in reversed(self.sentences[first : sentence.index]):
            if earlier.section.numbered is not section:
                break
            if earlier.kind == "heading" and section.parent is None:
                break  # where there are no sections, a lesser heading starts a topic
            for mention in self.mentions(earlier.text):
                named[mention.key] = mention
        return list(named.values())

    def _groups(self, text: str) -> list[list[Mention]]:
        mentions = self.mentions(text)
        groups = [mentions[:1]] if mentions else []
        for before, mention in pairwise(mentions):
            if _LISTED.fullmatch(text, before.end, mention.start):
                groups[-1].append(mention)
            else:
                groups.append([mention])
        return groups
