"""Draws inputs from a Hypothesis strategy. Hypothesis is imported only if one is given."""

import sys
from typing import Any

DRAWS = 200


def is_strategy(value: object) -> bool:
    strategies = sys.modules.get("hypothesis.strategies")
    return strategies is not None and isinstance(value, strategies.SearchStrategy)


def draw(strategy: Any) -> list[Any]:
    """The same inputs in every process, for one version of Hypothesis."""
    from unittest import mock

    import hypothesis
    from hypothesis.internal.conjecture import providers

    drawn: list[Any] = []

    @hypothesis.seed(0)
    @hypothesis.settings(
        max_examples=DRAWS,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def collect(value: object) -> None:
        drawn.append(value)

    # It also draws constants from whichever of the user's modules are loaded, and has no
    # setting against that. Teacher and learner would then be given different inputs.
    without_local_constants: Any = {
        "_get_local_constants": getattr(providers, "Constants", dict),
        "CONSTANTS_CACHE": {},
    }
    with mock.patch.multiple(providers, create=True, **without_local_constants):
        collect()
    return drawn
