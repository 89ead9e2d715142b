"""A reported pass rate: one system, one benchmark subset, one set-up."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from whichk.schema.details import Details
from whichk.schema.disclosure import Disclosure, Item, K, N, Sampling, Subset
from whichk.schema.fields import Label, Name, Record, Undisclosed, Whole, known, listed
from whichk.schema.figures import Figure, Tries
from whichk.schema.outcomes import Outcomes


class Model(Record):
    """A model with its part in the system."""

    name: Name
    """The model as the source names it."""

    role: Label | None = None
    """What it does, such as "planner" or "selector"."""


def _listed_models(value: Any) -> Any:
    return value if value is None or value == "undisclosed" else listed(value)


_Models = Annotated[tuple[Name | Model, ...], Field(min_length=1)] | Undisclosed | None


class FurtherFigure(K):
    """Another figure from the same runs. It shares the headline's set-up unless it has its own."""

    value: Figure
    """The figure as printed."""

    count: Figure | None = None
    """The passes and the total behind it, as in `117/225`."""

    n: N | Undisclosed | None = None
    """Its own n."""

    subset: Subset | Undisclosed | None = None
    """Its own subset."""

    sampling: Sampling | Undisclosed | None = None
    """Its own decoding settings."""


class Regrade(Item):
    """What the same run scores under another grader. It never replaces the figure."""

    grader: Name
    """The other grader, such as a stronger set of tests."""

    value: Figure
    """The score under it."""

    before: Figure | None = None
    """The score under the first grader, as the regrade's source has it."""

    rejected: Whole | None = None
    """How many trials passed before and fail now."""


class _Headline(Record):
    benchmark: Name
    """The benchmark's id or any name that the catalogue knows. Other names are allowed."""

    benchmark_version: Name | Undisclosed | None = None
    """The benchmark's release."""

    system: Name | Undisclosed | None = None
    """The public name of what was run."""

    models: Annotated[
        _Models, BeforeValidator(_listed_models, json_schema_input_type=_Models | Name)
    ] = None
    """The models under test, each a name or `{name, role}`."""

    variant: Name | None = None
    """What sets this run apart from others of the model: effort, step limit, modality, format."""

    value: Figure
    """The figure as printed: `42.0%`, `"<25%"`, `"~70%"` or `344/489`. Never a bare number."""

    count: Figure | None = None
    """The passes and the total, where the source gives them beside the value: `198/225`."""

    derived: bool | None = None
    """True if the value was computed from the outcomes and never published."""

    partial_credit: bool | None = None
    """True if the figure is a mean of partial scores, not a share of tasks passed."""

    attempts: Tries | None = None
    """Tries made inside one submission, as in SWE-bench's "2+" tag. It is not the k of pass@k."""

    run_by: Literal["first-party", "third-party"] | Undisclosed | None = None
    """Whether the makers of the system or its model ran the evaluation, or somebody else did."""

    claimant: Name | None = None
    """The lab that published the figure."""

    replicates: Label | None = None
    """The id of the claim that this one reruns."""

    also: tuple[FurtherFigure, ...] = ()
    """Further figures from the same runs."""

    disclosure: Disclosure = Field(default_factory=Disclosure)
    """The six items that the completeness score is about."""


# Pydantic orders fields from the last base to the first, so files open with the headline.
class Result(Details, _Headline):
    """A reported pass rate: one system, one benchmark subset, one set-up."""

    outcomes: Outcomes | None = None
    """The per-task outcomes in summary."""

    regraded: Regrade | None = None
    """The run under another grader. `whichk regrade --record` writes it."""

    @property
    def model_names(self) -> tuple[str, ...]:
        """The names of the models, if they are known."""
        models = known(self.models) or ()
        return tuple([model if isinstance(model, str) else model.name for model in models])

    @property
    def roles(self) -> tuple[str | None, ...]:
        """The role of each of them, where it has one."""
        return tuple(getattr(model, "role", None) for model in known(self.models) or ())
