"""The phrases that give a statement a purpose, as patterns for lower-cased text."""

import re

from whichk.audit.context.sections import Purpose

OURSELVES = r"\b(?:we|our|my|i(?= (?:ran|run|used?|got|get|made|built|evaluated?)\b))\b"

_WORDS = r"(?:[\w-]+ ){0,2}?"
_WE = rf"(?:we|i) (?!\w+ not |never ){_WORDS}"
_DURING = rf"(?:during|for|in|at|across|throughout) {_WORDS}"
_PASSIVE = r"(?:is|are|was|were) (?:\w+ )?"
_MATERIAL = r"(?:questions|problems|tasks|data(?:sets?)?)"

_OTHERS = (
    r"et al\.?,?(?: \(?\d{4}\w?\)?| \[[\w, ]+\])? (?:\w+ly |also )?(?:report|use|show|propos"
    r"|introduc|f[io]u?nd|evaluat|achiev|sampl|obtain|ran|run|set)",
    r"(?<!following )(?<!with )(?<!as in )(?<!follow )"
    r"(?:(?:prior|previous|earlier|existing|other|recent|concurrent) "
    r"(?:works?|studies|papers?|systems|submissions|labs)"
    r"|(?:prior|previous|earlier|existing|recent) (?:approaches|methods|benchmarks|evaluations))",
    r"they (?:\w+ )?(?:report|use|sampl|ran|run|set)",
    r"their (?:\w+ )?(?:paper|report|result|score|number)",
    # "Foo reports 60%", but not "Table 2 reports …"
    r"(?:reports|reported|claims)(?<![0-9] reports)(?<!table reports)(?<!figure reports)"
    r"(?<!paper reports)(?<!we reported)(?<!the reported)(?<!our reported)"
    r" (?=an? |its |[0-9]|pass[@^](?!1\b))",
    r"reported by\b|in (?:its|their) (?:own |technical )?(?:report|paper|card|blog)",
    r"(?:(?<=[0-9]{4}\) )|(?<=\[ref\] ))(?:achiev|report|obtain|reach|w(?:as|ere) evaluated)",
    r"(?:taken|copied|quoted|sourced) from the \w+ (?:paper|report|leaderboard)",
    r"(?:is|are) (?:known|thought|believed) to|ha(?:s|ve) been (?:widely|extensively|shown)",
    r"(?:competitors?|competing|unlike|the original paper|(?:which|who) report(?:s|ed)?)\b",
)
_USAGE = (
    rf"(?:recommend(?:s|ation|ations)?|{_PASSIVE}recommended|(?:^|(?<=^the ))recommended)\b",
    r"suggest(?:s|ed)?(?<!the suggested) (?:using|setting|a |that you|sampling|temp)"
    r"|(?:is|it's) best to",
    r"for (?:deployment|chat|general use|everyday)|when (?:chatting|deploying|serving)",
    r"(?:we advise|please|for best results|in production|users? (?:can|may|should))\b",
    r"you(?:r|'ll)?\b(?! can reproduce)",
    r"defaults? to (?=[\d`'\"])|\(default[:=)]|\(default |the default (?=\w+ is)",
    r"by default,? (?!we|all|.*\bour\b)|works? best|supports (?!the |our |this )",
    r"(?:submissions?|entries|leaderboard|rules) (?:must|requires?)\b",
    # An imperative, also after an opening phrase: "For code, use temperature=0."
    r"(?:^(?:run|set|use|add|specify|install|edit|try|call)|(?<=, )use(?= \w+ ?=))"
    r" (?=the |an? |--|it |\w+ ?=)",
)
_UNREAL = (
    r"future (?:work|version|release|stud)",
    rf"{_WE}(?:plan|hope|intend|leave)\b",
    r"(?<!that )(?<!which )(?:could|would|might|should|suppose)\b|^even (?:at|with)\b",
    r"we will (?!release|refer|use|report)",
)
_TRAINING = (
    rf"{_DURING}(?:(?:pre-?|post-?)?training|fine-?tuning|sft|rl|distillation|grpo|ppo|dpo|rloo|dapo"
    r"|preference learning)\b(?!-free)(?![- ](?:models?|checkpoints?))",
    rf"{_WE}(?:pre-?train|train|fine-?tune|distill|synthesi[sz]e|curate)(?:e?d)?\b",
    rf"{_PASSIVE}(?:trained|fine-?tuned)\b|to (?:train|fine-?tune)\b",
    r"(?:training|sft|rl|synthetic|preference|fine-?tuning) (?:data|set|split|sample|example|step"
    r"|trajector|prompt|run|pair|corpus|problem|task|rollout|hyper|config|instance|question|uses)",
    r"(?:data|dataset|trajectory|trace|experience|question|task|preference|rollout) "
    r"(?:generation|collection|synthesis|construction|curation|acquisition)",
    r"to (?:build|construct|create|collect|curate|synthesi[sz]e|label|annotate|filter|mine)\b",
    rf"{_WE}(?:filter(?:ed)? out|discard(?:ed)?) {_WORDS}(?:problems|questions|prompts) "
    r"(?:whose|with|where|that)",
    rf"{_WE}collect(?:ed)? (?:\S+ ){{0,3}}?(?:trajector|rollout|traces|responses|demonstr"
    r"|solutions)",
    rf"(?:to|we) generated? (?:the |new |our )?(?:synthetic|training|{_MATERIAL})",
    rf"{_MATERIAL} (?:is|are|was|were) (?:generated|produced|synthesi[sz]ed)",
    r"learning rate|mini-?batch|optimi[sz]er|rejection sampling|teacher|kl (?:coef|pen|loss)",
    r"policy (?:update|gradient)|group size|grid search|hyper-?parameter (?:search|sweep|tuning)",
    r"(?:each|every|per) (?:\w+ )?(?:iteration|gradient step|generation step)\b",
)
_EVALUATION = (
    rf"{_DURING}(?:evaluations?|evals?|inference|testing|test[- ]time|benchmarks?|benchmarking)\b",
    rf"{_WE}(?:evaluate|report|benchmark|assess|measure|test)(?:e?d)?\b",
    rf"{_PASSIVE}(?:evaluated|reported|measured|benchmarked)\b",
    r"(?:for|on|in|across) (?:all|every|each) (?:of )?(?:our |the )?experiments?\b",
    r"(?:when|to) evaluat\w+|to reproduce|(?<=and )(?:evaluate|report)(?:e?d)?\b"
    r"|^(?:evaluation|inference)\b|ours\b",
    r"(?:evaluation|eval|inference|test)[ _](?:set(?:ting|up)?s?\b|protocol|config|temp|uses?\b)",
    r"(?:all|our|the|these|reported) (?:\w+ )?(?:results|scores|evaluations|numbers)\b",
)

_BY_PURPOSE = {
    Purpose.OTHERS: _OTHERS,
    Purpose.USAGE: _USAGE,
    Purpose.UNREAL: _UNREAL,
    Purpose.TRAINING: _TRAINING,
    Purpose.EVALUATION: _EVALUATION,
}
_ANY = "|".join(f"(?P<{key.name}>{'|'.join(each)})" for key, each in _BY_PURPOSE.items())

PHRASE = re.compile(rf"(?<!\w)(?=[a-z(])(?:{_ANY})")
"""Any of them, at the start of a word. The group that matched is named after its purpose."""
