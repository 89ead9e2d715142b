site_name: whichk
site_description: Benchmark scores, each with what it measures and whether anyone could get it again.
site_url: !ENV [WHICHK_SITE_URL, ""]
docs_dir: site/docs
site_dir: _site  # MkDocs' default is site/, which holds source code
theme: material

plugins:
  - whichk:
      corrections: !ENV [WHICHK_CORRECTIONS, ""]
      edit_url: !ENV [WHICHK_EDIT_URL, ""]

validation:
  anchors: warn

nav:
  - Start here:
      - readers.md
      - authors.md
      - editors.md
  - Documents:
      - auditing.md
      - reading.md
  - Statistics:
      - outcomes.md
      - logs.md
      - ranking.md
      - benchmark-pages.md
      - methods.md
  - A registry:
      - importing.md
      - spreadsheets.md
      - editing.md
      - exporting.md
      - publishing.md
  - Reference:
      - commands.md
      - reference/checklist.md
      - reference/rules.md
      - record.md
      - reference/fields.md
      - json.md
      - api.md
  - The project:
      - limits.md
      - architecture.md
