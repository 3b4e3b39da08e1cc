"""A discrete-event model of Rolter's gateway, with each release's metrics and request log. It shares nothing with the Lab."""

import heapq
import itertools
import math
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

import blind_world as world
from blind_world import Ledger, Provider, Reply, Request, Trial

BUCKETS = [1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10000, math.inf]
UNLABELLED = """requests_total retries_total provider_queue_rejections_total provider_queue_timeouts_total
    upstream_errors_total upstream_connect_errors_total client_disconnects_total cooldowns_tripped_total
    breaker_opened_total breaker_closed_total health_down_total health_recovered_total auth_failures_total
    rate_limit_blocks_total budget_blocks_total cache_hits_total config_reloads_total config_reload_failures_total
    inflight_requests""".split()
SHEDS = {
    "error": (429, "provider queue full"),
    "drop": (503, "provider queue request dropped"),
    "block": (429, "provider queue wait timed out"),
}


@dataclass
class Target:
    parked_until: float = 0
    failures: int = 0
    is_open: bool = False
    open_until: float = 0


@dataclass(eq=False)
class Send:
    """One try of a caller's, as the gateway holds it."""

    request: Request
    arrived: float
    tried: list[int] = field(default_factory=list)
    provider: str = ""
    queued: float = 0
    last: Reply | None = None
    timed_out: bool = False
    has_headers: bool = False
    is_over: bool = False
    abort: Callable[[], None] | None = None


@dataclass
class Queue:
    busy: int = 0
    buffered: deque[Send] = field(default_factory=deque)
    blocked: deque[Send] = field(default_factory=deque)
    is_up: bool = True
    contrary_probes: int = 0


class Gateway:
    def __init__(self, run: "Run") -> None:
        self.run = run
        self.deployment = run.trial.deployment
        self.policy = run.trial.policy
        self.is_old = self.deployment.release == world.OLD
        self.workers = 1 if self.is_old else self.policy["queue_workers"]
        self.queues = {name: Queue() for name in run.providers}
        self.targets = {route.model: [Target() for _ in route.targets] for route in self.deployment.routes}
        self.turns: Counter[str] = Counter()
        self.counts: Counter[str] = Counter(dict.fromkeys(UNLABELLED, 0) | {"config_version": 1})
        if self.deployment.health_checks:
            run.after(run.luck.uniform(0, 10), self.probe)

    def scrape(self) -> world.Samples:
        samples = dict(self.counts)
        if not self.is_old:
            for name, queue in self.queues.items():
                samples[f'provider_queue_depth{{provider="{name}"}}'] = len(queue.buffered) + len(queue.blocked)
                samples[f'provider_inflight{{provider="{name}"}}'] = queue.busy
            samples['rejected_requests_total{reason="invalid_key"}'] = 0
        return {"rolter_" + name: value for name, value in samples.items()}

    def observe(self, name: str, label: str, seconds: float) -> None:
        if self.run.trial.is_watched:
            millis = int(seconds * 1000)
            for bound in BUCKETS:
                self.counts[f'{name}_bucket{{{label},le="{"+Inf" if bound == math.inf else bound}"}}'] += millis <= bound
            self.counts[f"{name}_sum{{{label}}}"] += millis
            self.counts[f"{name}_count{{{label}}}"] += 1

    def count_target(self, send: Send, is_ok: bool) -> None:
        labels = f'provider="{send.provider}",target="{send.request.route.model}"'
        self.counts[f'target_requests_total{{{labels},outcome="ok"}}'] += is_ok
        self.counts[f'target_requests_total{{{labels},outcome="error"}}'] += not is_ok

    def probe(self) -> None:
        for name, queue in self.queues.items():
            reply = self.run.providers[name].probe(self.run.now)
            passes = reply.status == 200 and reply.headers_after < 2
            queue.contrary_probes = queue.contrary_probes + 1 if passes != queue.is_up else 0
            if queue.contrary_probes == (3 if queue.is_up else 2):
                queue.is_up, queue.contrary_probes = passes, 0
                self.counts["health_recovered_total" if passes else "health_down_total"] += 1
        self.run.after(self.run.luck.uniform(10, 12), self.probe)

    def receive(self, send: Send) -> None:
        self.counts["requests_total"] += 1
        self.counts["inflight_requests"] += 1
        self.attempt(send)

    def pick(self, send: Send) -> int | None:
        route = send.request.route
        count = len(route.targets)
        first = self.run.luck.randrange(count) if route.strategy == "random" else self.turns[route.model] % count
        self.turns[route.model] += 1
        untried = [index for index in range(count) if index not in send.tried]
        for index in [first, *untried]:
            target = self.targets[route.model][index]
            is_rested = self.run.now >= max(target.parked_until, target.open_until)
            if index in untried and is_rested and self.queues[route.targets[index]].is_up:
                if target.is_open and not self.is_old:
                    target.open_until = self.run.now + 30  # One probe at a time.
                return index
        return untried[0] if untried else None

    def attempt(self, send: Send) -> None:
        if send.is_over:
            return
        index = self.pick(send)
        if index is None:
            self.give_up(send)
            return
        send.tried.append(index)
        send.provider = send.request.route.targets[index]
        send.queued = self.run.now
        queue = self.queues[send.provider]
        if not self.policy["queue_enabled"] or queue.busy < self.workers:
            self.call(send, queue)
        elif len(queue.buffered) < self.policy["queue_capacity"]:
            queue.buffered.append(send)
        elif self.policy["queue_backpressure"] == "block":
            queue.blocked.append(send)
            self.run.after(self.policy["queue_block_ms"] / 1000, self.end_block, send, queue)
        else:
            self.shed(send, "provider_queue_rejections_total")

    def end_block(self, send: Send, queue: Queue) -> None:
        if send in queue.blocked:
            queue.blocked.remove(send)
            self.shed(send, "provider_queue_timeouts_total")

    def shed(self, send: Send, counter: str) -> None:
        status, message = SHEDS[self.policy["queue_backpressure"]]
        self.counts[counter] += 1
        self.counts["upstream_errors_total"] += 1
        self.count_target(send, False)
        self.record(send, 502 if self.is_old else status, None, f"upstream error: {message}", "refused")
        self.run.answered(send, status)

    def call(self, send: Send, queue: Queue) -> None:
        run = self.run
        provider = run.providers[send.provider]
        reply = provider.reply(send.request, run.now)
        provider.open += 1
        queue.busy += 1
        if self.policy["queue_enabled"] and not self.is_old:
            self.observe("provider_queue_wait_ms", f'provider="{send.provider}"', run.now - send.queued)
        timeout = self.policy["timeout_request_s"]
        is_pending = True

        def settle(answer: Reply | None = None) -> None:
            nonlocal is_pending
            if not is_pending:
                return
            is_pending = False
            queue.busy -= 1
            if queue.buffered:
                self.call(queue.buffered.popleft(), queue)
            if queue.blocked:
                queue.buffered.append(queue.blocked.popleft())
            if answer is not None and answer.status == 200 and not send.is_over:
                self.relay(send, answer, provider)
                return
            provider.open -= 1
            if not send.is_over:
                self.fail(send, answer)

        send.abort = None if self.policy["queue_enabled"] else settle
        run.after(min(reply.headers_after, timeout), settle, reply if reply.headers_after <= timeout else None)

    def relay(self, send: Send, reply: Reply, provider: Provider) -> None:
        send.has_headers = True
        send.last = reply
        target = self.targets[send.request.route.model][send.tried[-1]]
        self.counts["breaker_closed_total"] += target.is_open
        target.failures, target.is_open, target.open_until = 0, False, 0
        first_byte = self.run.now - send.arrived

        def finish() -> None:
            provider.open -= 1
            self.count_target(send, True)
            self.record(send, 200, first_byte, "", "served")
            self.run.answered(send, 200)

        self.run.after(reply.body_for, finish)

    def punish(self, target: Target, hint: int | None) -> None:
        if self.deployment.cooldown:
            self.counts["cooldowns_tripped_total"] += 1
            target.parked_until = max(target.parked_until, self.run.now + max(self.deployment.cooldown, hint or 0))
        target.failures += 1
        if self.deployment.breaker and target.failures >= 5:
            self.counts["breaker_opened_total"] += not target.is_open or self.run.now >= target.open_until
            target.is_open, target.open_until = True, self.run.now + 30

    def fail(self, send: Send, reply: Reply | None) -> None:
        hint = reply.retry_after if reply else None
        self.punish(self.targets[send.request.route.model][send.tried[-1]], hint)
        send.last = reply
        send.timed_out |= reply is None
        has_budget = len(send.tried) <= self.policy["retry_max_retries"]
        if not self.is_old:
            self.count_target(send, False)
        if has_budget and (self.is_old or len(send.tried) < len(send.request.route.targets)):
            self.counts["retries_total"] += 1
            ceiling = min(self.policy["retry_base_ms"] * 2 ** (len(send.tried) - 1), self.policy["retry_max_ms"])
            self.run.after(hint or self.run.luck.random() * ceiling / 1000, self.attempt, send)
        elif reply is None or has_budget:
            self.give_up(send)
        else:
            if self.is_old:
                self.count_target(send, False)
            self.record(send, reply.status, self.run.now - send.arrived, "", "upstream_error")
            self.run.answered(send, reply.status)

    def give_up(self, send: Send) -> None:
        """No answer is left to relay."""
        if send.last is None or (self.is_old and send.timed_out):
            self.counts["upstream_errors_total"] += 1
            if self.is_old:
                self.count_target(send, False)
            error = f"upstream error: upstream request timed out after {self.policy['timeout_request_s']}s"
            self.record(send, 502, None, error, "upstream_error")
            self.run.answered(send, 502)
        elif self.is_old:
            self.close(send)
            self.run.answered(send, 503)
        else:
            is_limited = send.last.status == 429
            error = "upstream rate limited" if is_limited else "upstream unavailable"
            self.record(send, 429 if is_limited else 503, None, error, "upstream_error")
            self.run.answered(send, 429 if is_limited else 503, send.last.retry_after)

    def leave(self, send: Send) -> None:
        self.counts["client_disconnects_total"] += 1
        self.record(send, 499, None, "client disconnected", "cancelled")
        if send in (blocked := self.queues[send.provider].blocked):
            blocked.remove(send)
        if send.abort:
            send.abort()

    def close(self, send: Send) -> None:
        send.is_over = True
        self.counts["inflight_requests"] -= 1

    def record(self, send: Send, status: int, first_byte: float | None, error: str, outcome: str) -> None:
        self.close(send)
        run, request = self.run, send.request
        if not run.trial.is_watched:
            return
        latency = run.now - send.arrived
        if first_byte is None:
            first_byte = 0 if self.is_old else latency
        if self.is_old or status != 499:
            self.observe("request_latency_ms", f'model="{request.route.model}"', latency)
            self.observe("request_ttft_ms", f'model="{request.route.model}"', first_byte)
        tokens = (request.prompt_tokens, request.completion_tokens) if status == 200 else (0, 0)
        is_nameless = self.is_old and status == 499
        row = {
            "ts": (math.ceil(run.now) if self.is_old else send.arrived) - run.trial.start,
            "request_id": f"{run.luck.getrandbits(128):032x}",
            "model": request.route.model,
            "provider": "" if is_nameless else send.provider,
            "target": "" if is_nameless else request.route.model,
            "status": status,
            "latency_ms": int(latency * 1000),
            "ttft_ms": int(first_byte * 1000),
            "stream": int(request.streams),
            "cache_hit": 0,
            "error": error,
            "prompt_tokens": tokens[0],
            "completion_tokens": tokens[1],
            "total_tokens": sum(tokens),
        }
        if not self.is_old:
            row |= {"attempts": len(send.tried), "upstream_status": send.last.status if send.last else 0, "outcome": outcome}
        if row["ts"] >= 0 and run.now < run.trial.end:
            run.log.append(row)


class Run:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.now = 0.0
        self.events: list[tuple[float, int, Callable[..., None], tuple[Any, ...]]] = []
        self.order = itertools.count()
        self.luck = Random(f"{trial.seed} gateways")
        self.ledger = Ledger(trial)
        self.providers = {spec.name: Provider(spec, self.ledger) for spec in trial.deployment.providers}
        self.gateways = [Gateway(self) for _ in range(trial.deployment.gateways)]
        self.arrivals = world.arrivals(trial)
        self.scrapes: list[list[world.Samples]] = []
        self.log: list[dict[str, Any]] = []

    def after(self, delay: float, action: Callable[..., None], *arguments: Any) -> None:
        heapq.heappush(self.events, (self.now + delay, next(self.order), action, arguments))

    def arrive(self, request: Request | None = None) -> None:
        if request:
            self.ledger.began(request)
            self.send(request)
        following = next(self.arrivals)
        self.after(following.sent - self.now, self.arrive, following)

    def send(self, request: Request) -> None:
        request.tries += 1
        send, gateway = Send(request, self.now), self.luck.choice(self.gateways)
        self.after(request.route.caller_timeout, self.lose_patience, send, gateway)
        gateway.receive(send)

    def lose_patience(self, send: Send, gateway: Gateway) -> None:
        if not send.is_over and not send.has_headers:
            self.ledger.met(send.request.route.model, self.now)
            gateway.leave(send)
            self.answered(send, None)

    def answered(self, send: Send, status: int | None, retry_after: int | None = None) -> None:
        wait = world.caller_backoff(send.request, status, retry_after, self.luck)
        if wait is None:
            self.ledger.ended(send.request, status == 200, self.now)
        else:
            self.after(wait, self.send, send.request)

    def scrape(self) -> None:
        self.scrapes.append([gateway.scrape() for gateway in self.gateways])


def play(trial: Trial) -> dict[str, Any]:
    """Traffic goes on until every counted request has ended."""
    run = Run(trial)
    run.arrive()
    if trial.is_watched:
        for offset in range(0, world.MINUTE + 1, world.SCRAPE_PERIOD):
            run.after(trial.start + offset, run.scrape)
    while run.now <= trial.end or (run.ledger.open and not trial.is_watched):
        run.now, _, action, arguments = heapq.heappop(run.events)
        action(*arguments)
    return run.ledger.summary() | {"scrapes": run.scrapes, "log": run.log}
