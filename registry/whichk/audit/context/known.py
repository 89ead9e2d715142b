"""Names that are in common use, beyond those in the catalogue."""

SUITES = r"mmlu|bbh|bbeh|big-?bench|agieval|c-eval|ruler|longbench|glue|legalbench"
"""Benchmarks whose "tasks" are subjects, each with many questions."""

SPLITS = (
    r"verified|lite|diamond|hard|mini|full|multimodal|multilingual|airline|retail|telecom|banking"
    r"|test-(?:normal|challenge)|testmini|sanitized|text-only|validation|val|dev|test|public|core"
)

TIERS = "Sonnet|Opus|Haiku|Mythos|Fable"
"""Names of Claude models that also stand alone."""

MODELS = (
    r"GPT|gpt|ChatGPT|Claude|claude|Gemini|gemini|Gemma|gemma|L[Ll]a[Mm][Aa]|llama|Code ?Llama"
    r"|Qwen|qwen|QwQ|Deep[Ss]eek|deepseek|Mistral|Mixtral|Codestral|Devstral|Magistral|Grok|grok"
    r"|Kimi|GLM|Phi-|phi-"
    rf"|OLMo|Olmo|MiniMax|StarCoder|PaLM|Nemotron|InternLM|InternVL|{TIERS}|Doubao|R1-|ChatGLM"
    r"|Hunyuan|LongCat|MiMo|Seed-?(?:OSS|[0-9])|Skywork|Step-?[0-9]|STEP[0-9]|ERNIE|EXAONE|Ministral"
    r"|Granite|Yi-|(?:OpenAI[- ])?o[134]\b"
)
"""How the names of model families begin."""

SCAFFOLDS = (
    r"mini[- ]?swe[- ]?agent|swe[- ]?agent|openhands|opendevin|codeact(?:[- ]?agent)?|agentless"
    r"|moatless(?:[- ]?tools)?|autocoderover|terminus(?:[- ]?2(?!\.))?|claude[- ]code|codex[- ]cli"
    r"|codex(?= v?0\.\d)|gemini[- ]cli|opencode|qwen[- ]code|cursor[- ](?:cli|agent)|cline"
    r"|roo[- ]code|goose|react|aide|aider(?= v?\d+\.\d| as | agent| scaffold| with )|smolagents"
    r"|langgraph|autogen|crewai|browser-use|browsergym|agentlab|seeact"
    r"|(?:claude|openai) agents? sdk|trae[- ]agent|openclaw|metagpt"
)
SCAFFOLD_STEMS = (
    "agent|code|openhands|opendevin|moatless|terminus| cli|-cli|cline|goose|aide|react|langgraph"
    "|autogen|crewai|browser|seeact|openclaw|metagpt"
)
"""Each name of `SCAFFOLDS` holds one of these."""

LIBRARIES = ("langgraph", "autogen", "crewai")
"""What agents are built with. Their version does not pin the agent."""

SCAFFOLD_SPELLINGS = {name.lower(): name for name in ("Agentless", "AIDE", "Goose", "ReAct")}
"""Names that are ordinary words when spelt otherwise."""

GRADERS = (
    r"(?:lm|language model)[-_ ]eval(?:uation)?(?:[-_ ]harness)?|eval[- ]?plus|simple[- ]evals"
    r"|opencompass|lighteval|math[-_ ]verify|evalchemy|evalscope|bigcode[- ]evaluation[- ]harness"
    r"|inspect[-_ ](?:ai|evals)|helm|vlmevalkit|lmms[-_]eval|harbor|sb-cli|olmes|nemo[- ]skills"
    r"|swebench(?=\.harness| package| ?==| v?\d+\.\d+\.)|zeroeval|xverify|sandboxfusion"
)
GRADER_STEMS = (
    "eval|opencompass|verify|inspect|helm|harbor|sb-cli|swebench|olmes|nemo|sandboxfusion"
)
