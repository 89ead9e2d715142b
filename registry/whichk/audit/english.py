"""Words that the rules and the gate must read alike. Patterns are for lower-cased text."""

_UNITS = "zero one two three four five six seven eight nine ten eleven twelve"

NUMBERS = {
    **{word: number for number, word in enumerate(_UNITS.split())},
    "a single": 1, "single": 1, "once": 1, "twice": 2, "thrice": 3, "fifteen": 15, "sixteen": 16,
    "twenty": 20, "thirty": 30, "thirty-two": 32, "fifty": 50, "sixty-four": 64, "a hundred": 100,
}  # fmt: skip


def spelt_out(least: int = 0) -> str:
    """A pattern for the words of `NUMBERS` from this one up, the longest first."""
    words = (word for word, number in NUMBERS.items() if number >= least)
    return "|".join(sorted(words, key=len, reverse=True))


TASK = (
    r"(?:task|problem|question|instance|issue|bug|prompt|item|example|query|queries|puzzle"
    r"|scenario|(?:test )?case|challenge|exercise|theorem|competition|record|sample)"
)
TRY = (
    r"(?:run|trial|rollout|roll-out|sample|seed|attempt|generation|completion|response|solution"
    r"|repetition|repeat|replicate|candidate|trajectory|trajectories|patch|patche|answer|output"
    r"|episode|epoch|tries|try|program|prediction)"
)

ONE_TRY_EACH = (
    rf"(?:single|one|1|first)[- ](?:\w+ )?(?:{TRY}|submission|shot)(?: \w+)? "
    rf"(?:per|for each|for every) {TASK}"
    rf"|(?:each|every) (?:\([^()]*\) |[\w-]+ )?(?:{TASK}|cell|pair) (?:(?:is|was) (?:\w+ )?)?"
    r"(?:runs?|attempted|evaluated|sampled|answered|asked) (?:\w+ )?once"
    rf"|once (?:per|on each|for each) {TASK}|(?:each|every) {TASK} (?:only |exactly )?once"
    rf"|attempts per {TASK} ?[:|=] 1\b"
)
"""Ways to say that each task was tried once, and so that a figure is pass@1."""

EFFORT = r"minimal|low|medium|x-?high|high|max(?:imum)?"
"""The levels of reasoning effort."""

RATIO = (
    r"(?P<passed>[0-9](?<![\w./-].)(?<![0-9],.)(?:,[0-9]{3}|[0-9]{0,4}))"
    r"(?: ?/ ?| (?:out )?of (?:the )?)"
    r"(?P<count>[1-9][0-9]{1,4}|[1-9],[0-9]{3})(?![\w/%]|[.,][0-9])"
)
"""66/89, or 1,200 of the 1,319."""
