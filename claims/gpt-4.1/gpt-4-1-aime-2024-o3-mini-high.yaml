schema_version: 1
detail: The figure is at line 185.
ai_authored: true
result:
  benchmark: aime
  models: [o3-mini]
  variant: high
  value: 87.3%
  claimant: OpenAI
  disclosure:
    k: undisclosed
    n: undisclosed
    scaffold: undisclosed
    sampling:
      temperature: undisclosed
      reasoning_effort: high
      other: undisclosed
      evidence: {source: document, at: line 183}
    subset: {name: '2024', tasks: undisclosed, evidence: {source: document, at: line 185}}
    evaluator: undisclosed
sources:
  - id: document
    kind: vendor
    title: Introducing GPT-4.1 in the API
    url: https://openai.com/index/gpt-4-1/
    publisher: OpenAI
    published: 2025-04
    read: all
    read_by: model
    read_from: A text copy of June 2026 in the GitHub repository ai-native-engineer/openai-mirror
quoted_by:
  - value: 87.3%
    by: OpenAI
    title: Introducing GPT-4.5
    url: https://openai.com/index/introducing-gpt-4-5/
    at: line 131
    read_from: A text copy of June 2026 in the GitHub repository ai-native-engineer/openai-mirror
history:
  - {at: 2026-12-29, author: whichk-ai, to: caveat, reason: 'Its source gives the figure, and leaves out part of the set-up.'}
origin:
  importer: reading
  key: https-openai-com-index-gpt-4-1/aime/2024/o3-mini/high
  digest: 1ZzIFQYeQ82Sx2F44n8QEfDvmImGxML2F44nIa4OP99oTbC6t2F44nbyGl2F44nekDvtXxCmjM76XW493oIhllW3oWvWUMUlMXHxjF0x2MuTytOSyFkYg
