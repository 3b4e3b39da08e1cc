"""The providers and callers of the blind benchmark, the same under its own model of Rolter and under the real one."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Any

OLD, NEW = "0.1.0", "documented"
MINUTE = 60
SCRAPE_PERIOD = 5
POLICY_KEYS = {
    "retry_max_retries": ("retry", "max_retries"),
    "retry_base_ms": ("retry", "base_backoff_ms"),
    "retry_max_ms": ("retry", "max_backoff_ms"),
    "timeout_connect_s": ("timeouts", "connect_secs"),
    "timeout_request_s": ("timeouts", "request_secs"),
    "queue_enabled": ("queue", "enabled"),
    "queue_capacity": ("queue", "capacity"),
    "queue_workers": ("queue", "workers"),
    "queue_backpressure": ("queue", "backpressure"),
    "queue_block_ms": ("queue", "block_timeout_ms"),
}

Policy = dict[str, Any]
Samples = dict[str, float]


@dataclass
class Shape:
    """A distribution whose mean is about 1."""

    family: str
    parameter: float

    def draw(self, luck: Random) -> float:
        if self.family == "weibull":
            return luck.weibullvariate(1 / math.gamma(1 + 1 / self.parameter), self.parameter)
        if self.family == "pareto":
            return min(luck.paretovariate(self.parameter) * (self.parameter - 1) / self.parameter, 20)
        # Two humps: the parameter is the share of the upper one, which lies at four times the lower.
        hump = 4 if luck.random() < self.parameter else 1
        return hump * luck.gammavariate(16, 1 / 16) / (1 + 3 * self.parameter)


@dataclass
class Trouble:
    kind: str
    amount: float = 0
    status: int = 503
    retry_after: int | None = None
    # A rate limit's fixed window in seconds, or a slowdown's exponent.
    detail: float = 1
    # It begins halfway through the watched minute.
    is_late: bool = False


@dataclass
class ProviderSpec:
    name: str
    first_token: float
    per_token: float
    shape: Shape
    trouble: Trouble | None = None


@dataclass
class RouteSpec:
    model: str
    targets: list[str]
    rate: float
    streaming: float
    tokens: float
    size: Shape
    strategy: str = "round_robin"
    caller_timeout: float = 600
    caller_retries: int = 2


@dataclass
class Deployment:
    release: str
    gateways: int
    routes: list[RouteSpec]
    providers: list[ProviderSpec]
    policy: Policy
    cooldown: int = 5
    breaker: bool = False
    health_checks: bool = False

    def config(self, policy: Policy, addresses: dict[str, str]) -> dict[str, Any]:
        config: dict[str, Any] = {
            "server": {"require_auth": False},
            "cooldown": {"base_secs": self.cooldown, "max_secs": 300},
            "breaker": {"enabled": self.breaker, "failure_threshold": 5, "open_secs": 30},
            "health": {"enabled": self.health_checks, "interval_secs": 10, "timeout_secs": 2},
            "logging": {"sample_rate": 1.0},
            "providers": [{"name": name, "kind": "openai_compatible", "api_base": url} for name, url in addresses.items()],
            "routes": [
                {
                    "model": route.model,
                    "strategy": route.strategy,
                    "targets": [{"provider": name, "weight": 1} for name in route.targets],
                }
                for route in self.routes
            ],
        }
        for name, (section, key) in POLICY_KEYS.items():
            config.setdefault(section, {})[key] = policy[name]
        return config


@dataclass
class Trial:
    """One run of a deployment. It counts the requests first sent from `start` to `end`, in seconds."""

    deployment: Deployment
    policy: Policy
    scale: float
    start: float
    end: float
    seed: str
    is_watched: bool = False

    def covers(self, now: float) -> bool:
        return self.start <= now < self.end


@dataclass
class Request:
    route: RouteSpec
    sent: float
    streams: bool
    size: float
    prompt_tokens: int
    tries: int = 0

    @property
    def completion_tokens(self) -> int:
        return max(1, round(self.route.tokens * self.size))


def arrivals(trial: Trial) -> Iterator[Request]:
    """Without end."""
    luck = Random(f"{trial.seed} arrivals")
    routes = trial.deployment.routes
    rates = [route.rate * trial.scale for route in routes]
    now = 0.0
    while True:
        now += luck.expovariate(sum(rates))
        route = luck.choices(routes, rates)[0]
        size = route.size.draw(luck)
        prompt = 20 + round(700 * math.sqrt(size) * luck.gammavariate(4, 1 / 4))
        yield Request(route, now, luck.random() < route.streaming, size, prompt)


def caller_backoff(request: Request, status: int | None, retry_after: int | None, luck: Random) -> float | None:
    """As the official SDKs wait after a try with that status, or without an answer. None ends the request."""
    if request.tries > request.route.caller_retries or (status is not None and status != 429 and status < 500):
        return None
    return retry_after or min(0.5 * 2 ** (request.tries - 1), 8) * luck.uniform(0.75, 1)


@dataclass
class Reply:
    status: int
    headers_after: float
    body_for: float = 0
    retry_after: int | None = None


@dataclass
class Ledger:
    """What the callers of a trial saw, and which limits were met meanwhile."""

    trial: Trial
    requests: int = 0
    open: int = 0
    latencies: list[float] = field(default_factory=list)
    limits_met: Counter[str] = field(default_factory=Counter)

    def began(self, request: Request) -> None:
        if self.trial.covers(request.sent):
            self.requests += 1
            self.open += 1

    def ended(self, request: Request, succeeded: bool, now: float) -> None:
        if self.trial.covers(request.sent):
            self.open -= 1
            if succeeded:
                self.latencies.append(now - request.sent)

    def met(self, limit: str, now: float) -> None:
        if self.trial.covers(now):
            self.limits_met[limit] += 1

    def summary(self) -> dict[str, Any]:
        ordered = sorted(self.latencies)
        return {
            "requests": self.requests,
            "success": len(ordered) / self.requests,
            "p95": ordered[math.ceil(0.95 * len(ordered)) - 1] if ordered else None,
            "limits_met": dict(self.limits_met),
        }


class Provider:
    """Decides each call's reply. Whoever plays the call keeps `open` up to date."""

    def __init__(self, spec: ProviderSpec, ledger: Ledger) -> None:
        self.spec = spec
        self.ledger = ledger
        self.luck = Random(f"{ledger.trial.seed} {spec.name}")
        self.open = 0
        self.window = -1
        self.in_window = 0
        is_late = spec.trouble is not None and spec.trouble.is_late and ledger.trial.is_watched
        self.troubled_from = ledger.trial.start + MINUTE / 2 if is_late else 0

    def suffers(self, kind: str, now: float) -> bool:
        return self.spec.trouble is not None and self.spec.trouble.kind == kind and now >= self.troubled_from

    def probe(self, now: float) -> Reply:
        if self.suffers("hang", now):
            return Reply(200, math.inf)
        return Reply(503 if self.suffers("down", now) else 200, 0)

    def reply(self, request: Request, now: float) -> Reply:
        trouble = self.spec.trouble or Trouble("none")
        if self.suffers("hang", now):
            return Reply(200, math.inf)
        if self.suffers("down", now) or (self.suffers("errors", now) and self.luck.random() < trouble.amount):
            return Reply(trouble.status, self.luck.uniform(0.03, 0.09))
        if self.is_over_limit(trouble, now):
            self.ledger.met(self.spec.name, now)
            return Reply(429, self.luck.uniform(0.02, 0.04), retry_after=trouble.retry_after)
        slowdown = trouble.amount if self.suffers("slower", now) else 1
        if self.suffers("crowding", now) and self.open >= trouble.amount:
            self.ledger.met(self.spec.name, now)
            slowdown = min(((self.open + 1) / trouble.amount) ** trouble.detail, 8)
        first = self.spec.first_token * self.spec.shape.draw(self.luck) * (0.7 + 0.3 * request.size) * slowdown
        rest = self.spec.per_token * request.completion_tokens * self.luck.uniform(0.85, 1.15) * slowdown
        return Reply(200, first, rest) if request.streams else Reply(200, first + rest)

    def is_over_limit(self, trouble: Trouble, now: float) -> bool:
        if self.suffers("rate limit", now):
            window = int(now / trouble.detail)
            self.in_window = self.in_window + 1 if window == self.window else 1
            self.window = window
            return self.in_window > trouble.amount * trouble.detail
        return self.suffers("concurrency limit", now) and self.open >= trouble.amount
