"""Generates the blind benchmark's deployments. Whoever works on the twin should not tune it to what stands here."""

import math
from dataclasses import dataclass
from random import Random

from blind_world import NEW, OLD, Deployment, Policy, ProviderSpec, RouteSpec, Shape, Trouble

KINDS = [
    "calm",
    "steady 5xx",
    "concurrency limit",
    "rate limit",
    "limit not reached",
    "slows under load",
    "provider down",
    "provider hangs",
    "overload",
    "callers leave",
    "mid-minute change",
    "two troubles",
]
REAL_CASES = 8
DEFAULT_POLICY: Policy = {
    "retry_max_retries": 2,
    "retry_base_ms": 100,
    "retry_max_ms": 2000,
    "timeout_connect_s": 10,
    "timeout_request_s": 60,
    "queue_enabled": True,
    "queue_capacity": 256,
    "queue_workers": 8,
    "queue_backpressure": "error",
    "queue_block_ms": 1000,
}


@dataclass
class Case:
    name: str
    kind: str
    deployment: Deployment
    changed_policy: Policy
    scale: float
    is_real: bool


@dataclass
class Load:
    """What a provider gets while all is well: calls a second, and the mean calls that are open or await headers."""

    rate: float = 0
    open: float = 0
    awaiting: float = 0


def load_of(deployment: Deployment, provider: ProviderSpec) -> Load:
    load = Load()
    for route in deployment.routes:
        if provider.name in route.targets:
            rate = route.rate / len(route.targets)
            body = provider.per_token * route.tokens
            load.rate += rate
            load.open += rate * (provider.first_token + body)
            load.awaiting += rate * (provider.first_token + (1 - route.streaming) * body)
    return load


def any_shape(luck: Random) -> Shape:
    shapes = [("weibull", luck.uniform(1.1, 3)), ("pareto", luck.uniform(2.3, 4)), ("humps", luck.uniform(0.1, 0.4))]
    return Shape(*luck.choice(shapes))


class Builder:
    """A real run is short and shares a busy machine, so it gets light traffic, short queues and no very short call."""

    def __init__(self, luck: Random, release: str, is_real: bool, routes: int, providers: int) -> None:
        self.luck = luck
        self.is_real = is_real
        rate = max(luck.uniform(10.5, 12.5) if is_real else luck.uniform(10.5, 30), 2 * routes)
        specs = [
            ProviderSpec(f"provider-{index + 1}", luck.uniform(0.25, 1), luck.uniform(0.003, 0.01), any_shape(luck))
            for index in range(providers)
        ]
        shares = [luck.uniform(1, 4) for _ in range(routes)]
        route_specs = [self.route(index, rate * share / sum(shares), specs) for index, share in enumerate(shares)]
        used = [spec for spec in specs if any(spec.name in route.targets for route in route_specs)]
        policy = DEFAULT_POLICY | {
            "retry_max_retries": luck.choice([0, 1, 2, 2, 3]),
            "timeout_request_s": luck.choice([20, 30, 60, 60]),
            "queue_capacity": luck.choice([8, 16, 24] if is_real else [16, 32, 64, 256]),
            "queue_backpressure": luck.choice(["error", "error", "drop", "block"]),
        }
        has_database = luck.random() < 0.5
        self.deployment = Deployment(
            release, luck.randint(1, 2), route_specs, used, policy, luck.choice([5, 5, 5, 0]), has_database, has_database
        )

    def route(self, index: int, rate: float, providers: list[ProviderSpec]) -> RouteSpec:
        luck = self.luck
        targets = luck.sample(providers, min(luck.choice([1, 1, 2, 2, 3]), len(providers)))
        return RouteSpec(
            model=f"model-{index + 1}",
            targets=[target.name for target in targets],
            rate=rate,
            streaming=luck.choice([0, 1, 1, luck.uniform(0.2, 0.8)]),
            tokens=luck.uniform(40, 250),
            size=any_shape(luck),
            strategy="round_robin" if self.is_real or luck.random() < 0.8 else "random",
            caller_timeout=luck.choice([20, 30, 600] if self.is_real else [30, 60, 120, 600]),
            caller_retries=luck.choice([0, 0, 1, 2, 2]),
        )

    def busiest(self) -> list[ProviderSpec]:
        return sorted(self.deployment.providers, key=lambda spec: -load_of(self.deployment, spec).rate)

    def awaiting(self, provider: ProviderSpec) -> float:
        return load_of(self.deployment, provider).awaiting / self.deployment.gateways

    def set_utilisation(self, utilisation: float, needs_queue: bool) -> None:
        """Of the busiest queue. One worker needs quick providers, so most operators of 0.1.0 turn the queue off."""
        deployment = self.deployment
        most = max(map(self.awaiting, deployment.providers))
        if deployment.release == OLD and not needs_queue and (self.is_real or self.luck.random() < 0.6):
            deployment.policy["queue_enabled"] = False
            return
        if deployment.release == OLD:
            deployment.gateways = 2 if self.is_real else deployment.gateways
            factors = [min(1, utilisation / self.awaiting(spec)) for spec in deployment.providers]
        else:
            workers = deployment.policy["queue_workers"] = max(2, round(most / utilisation))
            factors = [workers * utilisation / most] * len(deployment.providers)
        for spec, factor in zip(deployment.providers, factors):
            spec.first_token *= factor
            spec.per_token *= factor

    def limit(self, kind: str, provider: ProviderSpec, room: float) -> Trouble:
        """`room` is the limit over what the provider needs on average."""
        load = load_of(self.deployment, provider)
        hint = self.luck.choice([None, None, 1, 2])
        if kind == "rate limit":
            window = self.luck.choice([1, 2, 5] if room < 1.2 else [5, 10])
            return Trouble(kind, math.ceil(load.rate * room * window) / window, 429, hint, window)
        spare = 1.5 * math.sqrt(load.open) if room >= 1.2 else 0
        return Trouble(kind, max(1, round(load.open * room + spare)), 429, hint, self.luck.uniform(0.6, 1.2))

    def afflict(self, kind: str, provider: ProviderSpec) -> None:
        luck = self.luck
        if kind == "steady 5xx":
            provider.trouble = Trouble("errors", luck.uniform(0.04, 0.35), luck.choice([500, 502, 503, 529]))
        elif kind in ("concurrency limit", "rate limit"):
            provider.trouble = self.limit(kind, provider, luck.uniform(0.55, 1))
        elif kind == "limit not reached":
            provider.trouble = self.limit(luck.choice(["concurrency limit", "rate limit"]), provider, 1.5)
        elif kind == "slows under load":
            provider.trouble = self.limit("crowding", provider, luck.uniform(1, 1.15))
            provider.trouble.detail = luck.uniform(0.4, 0.9)
            self.make_impatient(10, 25)
        elif kind == "provider down":
            provider.trouble = Trouble("down", status=luck.choice([500, 503]))
        elif kind == "provider hangs":
            provider.trouble = Trouble("hang")
            self.deployment.policy["timeout_request_s"] = luck.choice([4, 6, 10] if self.is_real else [5, 10, 20, 60])
            self.make_impatient(*((5, 9) if self.is_real else (6, 25)))
        elif kind == "slower":
            provider.trouble = Trouble("slower", luck.uniform(1.8, 4))

    def make_impatient(self, least: float, most: float) -> None:
        for route in self.deployment.routes:
            route.caller_timeout = round(self.luck.uniform(least, most), 1)

    def header_time(self, route: RouteSpec) -> float:
        """The mean at its slowest target."""
        specs = (spec for spec in self.deployment.providers if spec.name in route.targets)
        return max(spec.first_token + (route.streaming < 1) * spec.per_token * route.tokens for spec in specs)

    def add_trouble(self, kind: str) -> None:
        luck = self.luck
        is_overload = kind == "overload"
        self.set_utilisation(luck.uniform(1.15, 1.7) if is_overload else luck.uniform(0.3, 0.7), is_overload)
        first, *others = self.busiest()
        if is_overload:
            self.deployment.policy["queue_capacity"] = min(self.deployment.policy["queue_capacity"], 64)
        elif kind == "callers leave":
            for route in self.deployment.routes:
                route.caller_timeout = max(0.5, round(self.header_time(route) * luck.uniform(1.3, 2.2), 1))
        elif kind == "mid-minute change":
            self.afflict(luck.choice(["steady 5xx", "provider down", "slower", "concurrency limit"]), first)
            first.trouble.is_late = True
        elif kind == "two troubles":
            for provider, each in zip([first, *others], luck.sample(KINDS[1:4] + ["slows under load"], 2)):
                self.afflict(each, provider)
        else:
            self.afflict(kind, first)

    def changed_policy(self) -> Policy:
        luck = self.luck
        policy = self.deployment.policy
        slowest = max(map(self.header_time, self.deployment.routes))
        changes: list[Policy] = [{"timeout_request_s": math.ceil(slowest * luck.uniform(1.2, 2.5))}]
        if any(len(route.targets) > 1 for route in self.deployment.routes):
            changes.append({"retry_max_retries": 0 if policy["retry_max_retries"] else 2})
        if policy["queue_enabled"]:
            changes.append({"queue_enabled": False})
            changes.append({"queue_capacity": luck.choice([2, 4]), "queue_backpressure": "error"})
            if self.deployment.release == NEW:
                changes.append({"queue_workers": policy["queue_workers"] * luck.choice([2, 4])})
                changes.append({"queue_workers": math.ceil(policy["queue_workers"] / 2)})
        elif luck.random() < 0.5:
            changes.append({"queue_enabled": True, "queue_capacity": luck.choice([2, 4, 8])})
        changes = [change for change in changes if policy | change != policy]
        chosen = luck.sample(changes, min(len(changes), luck.choice([1, 1, 2])))
        return policy | {key: value for change in chosen for key, value in change.items()}


def build(name: str, seed: str, kind: str, release: str, is_real: bool) -> Case:
    luck = Random(seed)
    builder = Builder(luck, release, is_real, luck.randint(1, 4), luck.randint(2, 4))
    builder.add_trouble(kind)
    scale = 2.5 if kind == "limit not reached" else luck.choice([0.6, 1.5, 1.5] if is_real else [0.6, 1.5, 2, 2])
    return Case(name, kind, builder.deployment, builder.changed_policy(), scale, is_real)


def cases(seed_set: int) -> list[Case]:
    """Each kind under each release on the model, then some kinds on the real Rolter."""
    plans = [(kind, release, False) for kind in KINDS for release in (OLD, NEW)]
    always = ["overload", "provider hangs"]
    drawn = Random(seed_set).sample([kind for kind in KINDS if kind not in always], REAL_CASES - len(always))
    plans += [(kind, OLD, True) for kind in always + drawn]
    return [build(str(number), f"{seed_set} {number}", *plan) for number, plan in enumerate(plans, 1)]


def large_case(seed_set: int, routes: int) -> Case:
    """For timing a fit. A quarter of its providers are in trouble."""
    builder = Builder(Random(f"{seed_set} large {routes}"), NEW, False, routes, max(4, routes // 4))
    builder.set_utilisation(0.6, True)
    for provider in builder.deployment.providers[::4]:
        builder.afflict(builder.luck.choice(KINDS[1:4]), provider)
    return Case(f"{routes} routes", "large", builder.deployment, builder.deployment.policy, 1, False)
