"""The published JSON Schemas, generated from the models. `make schema` commits them to files."""

import json
from collections.abc import Mapping
from functools import cache

from whichk.schema.catalogue import Catalogue
from whichk.schema.claim import Claim, Dossier
from whichk.schema.fields import Record
from whichk.schema.reading import Reading

_MODELS: dict[str, type[Record]] = {
    "claim": Claim,
    "dossier": Dossier,
    "catalogue": Catalogue,
    "reading": Reading,
}


@cache
def json_schemas() -> Mapping[str, str]:
    """The text of each schema, by its file name."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json.dumps(dialect | model.model_json_schema(), indent=2) + "\n"
        for name, model in _MODELS.items()
    }
