import json

from whichk.formats.exporters import narrowed
from whichk.formats.exporters.json_export import JSON
from whichk.schema.claim import Claim
from whichk.schema.records import from_data


def test_every_claim_has_its_record_and_its_assessment(registry):
    data = json.loads(JSON.render(registry))
    assert (data["format"], data["version"]) == ("whichk-export", 1)
    assert [claim["id"] for claim in data["claims"]] == list(registry.claims)
    for claim in data["claims"]:
        assert from_data(Claim, claim.pop("record")) == registry.get(claim["id"]).claim
        assert claim == registry.to_json(claim["id"])


def test_one_dossier_comes_with_its_credit_and_terms(registry):
    data = json.loads(JSON.render(narrowed(registry, "agents")))
    assert [(d["slug"], d["credit"], d["licence"]) for d in data["dossiers"]] == [
        ("agents", "The Example Board", "CC BY 4.0")
    ]
    assert [claim["id"] for claim in data["claims"]] == ["airline", "pair"]
