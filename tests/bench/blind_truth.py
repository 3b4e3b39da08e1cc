"""Records each case's watched minute, and the sustained results that its twin should forecast. Kept on disk."""

import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import blind_model
import blind_rolter
import blind_world
from blind_cases import Case
from blind_world import MINUTE, Trial

FORECASTS = ["same", "policy", "load"]
MODEL_WARM_UP = 600
MODEL_REQUESTS = 15_000
REAL_WARM_UP = 40
REAL_END = 175
# In seconds. A machine that falls further behind bends the results.
ALLOWED_LATENESS = 0.1

# A trial's result by its name: "watched", or one of FORECASTS.
Truth = dict[str, dict[str, Any]]


def trials_of(case: Case, seed_set: int, is_real: bool) -> dict[str, Trial]:
    """Each has luck of its own, so the watched minute is no part of any truth."""
    deployment = case.deployment
    start = REAL_WARM_UP if is_real else MODEL_WARM_UP
    seed = f"{seed_set} {case.name}"
    trials = {"watched": Trial(deployment, deployment.policy, 1, start, start + MINUTE, seed, is_watched=True)}
    conditions = [(deployment.policy, 1), (case.changed_policy, 1), (deployment.policy, case.scale)]
    for name, (policy, scale) in zip(FORECASTS, conditions if case.kind != "large" else []):
        rate = scale * sum(route.rate for route in deployment.routes)
        end = REAL_END if is_real else start + MODEL_REQUESTS / rate
        trials[name] = Trial(deployment, policy, scale, start, end, f"{seed} {name}")
    return trials


class Archive:
    """A truth is filed under its trials and the code that played them, so a change to either records it anew."""

    def __init__(self, folder: Path, seed_set: int) -> None:
        self.folder = folder
        self.seed_set = seed_set
        folder.mkdir(parents=True, exist_ok=True)

    def file(self, case: Case, is_real: bool) -> Path:
        code = [Path(module.__file__).read_text() for module in (blind_world, blind_rolter if is_real else blind_model)]
        digest = hashlib.sha256(repr((trials_of(case, self.seed_set, is_real), code)).encode()).hexdigest()
        return self.folder / f"{digest[:24]}.json"

    def modelled(self, case: Case) -> Truth:
        file = self.file(case, False)
        if not file.exists():
            print(f"Modelling case {case.name}…", file=sys.stderr)
            trials = trials_of(case, self.seed_set, False)
            self.keep(file, {name: blind_model.play(trial) for name, trial in trials.items()})
        return json.loads(file.read_text())

    def minute(self, case: Case) -> dict[str, Any]:
        """One more minute under the same policy, on the model, with every request followed to its end."""
        trial = trials_of(case, self.seed_set, False)["watched"]
        return blind_model.play(replace(trial, seed=f"{trial.seed} minute", is_watched=False))

    def real(self, cases: list[Case], rolter: str | None) -> dict[str, Truth]:
        """By case. Without a program, only those that were recorded before."""
        missing = [case for case in cases if not self.file(case, True).exists()]
        if missing and rolter:
            print(f"Running {len(missing)} cases on Rolter, for about three minutes…", file=sys.stderr)
            plans = [trials_of(case, self.seed_set, True) for case in missing]
            results = blind_rolter.play([list(plan.values()) for plan in plans], rolter)
            for case, plan, result in zip(missing, plans, results):
                if (late := max(trial["p99_lateness"] for trial in result)) > ALLOWED_LATENESS:
                    print(f"Case {case.name} is dropped: its callers were {late:.2f} s late.", file=sys.stderr)
                else:
                    self.keep(self.file(case, True), dict(zip(plan, result)))
        files = {case.name: self.file(case, True) for case in cases}
        return {name: json.loads(file.read_text()) for name, file in files.items() if file.exists()}

    @staticmethod
    def keep(file: Path, truth: Truth) -> None:
        partial = file.with_suffix(".partial")
        partial.write_text(json.dumps(truth))
        partial.replace(file)
