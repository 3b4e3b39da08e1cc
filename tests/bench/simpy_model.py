"""One model route in SimPy, written apart from the engine: queues, header timeouts, failover and backoff.

It prints what it measured as JSON. SCENARIO and POLICY say the same thing to Spillway.
"""

import json
import math
import random
import sys
import time
from collections.abc import Generator
from typing import Any

import simpy

RATE = 40
WORKERS = 12
CAPACITY = 8
TIMEOUT = 2
BACKOFF = 0.1
BODY = 1
FAILING = [0.1, 0.0]
MEDIANS = [0.4, 0.5]
P99_OVER_MEDIAN = 6
SIGMA = math.log(P99_OVER_MEDIAN) / 2.3263478740408408

POLICY = {"queue_workers": WORKERS, "queue_capacity": CAPACITY, "timeout_request_s": TIMEOUT, "retry_max_retries": 1}
SCENARIO = {
    "traffic": {"model": "chat", "rate": RATE, "caller": {"retries": 0}},
    "routes": {"chat": ["0", "1"]},
    "cooldown": False,
    "providers": {
        str(index): {
            "headers_after": {"median": f"{median}s", "p99": f"{median * P99_OVER_MEDIAN:g}s"},
            "body_for": f"{BODY}s",
            "faults": [{"share": FAILING[index], "status": 503}] if FAILING[index] else [],
        }
        for index, median in enumerate(MEDIANS)
    },
}

Process = Generator[simpy.Event, Any, None]


class Route:
    def __init__(self) -> None:
        self.env = simpy.Environment()
        self.random = random.Random(1)
        self.queues = [simpy.Resource(self.env, WORKERS) for _ in MEDIANS]
        self.picks = self.requests = self.calls = 0
        self.latencies: list[float] = []

    def arrivals(self, seconds: float) -> Process:
        while self.env.now < seconds:
            self.requests += 1
            self.env.process(self.request())
            yield self.env.timeout(self.random.expovariate(RATE))

    def request(self) -> Process:
        sent = self.env.now
        target = self.picks % 2
        for attempt in range(2):
            self.picks += 1
            if len(self.queues[target].queue) >= CAPACITY:
                return
            with self.queues[target].request() as worker:
                yield worker
                self.calls += 1
                fails = self.random.random() < FAILING[target]
                takes = 0 if fails else MEDIANS[target] * self.random.lognormvariate(0, SIGMA)
                yield self.env.timeout(min(takes, TIMEOUT))
            if not fails and takes < TIMEOUT:
                self.latencies.append(self.env.now + BODY - sent)
                return
            if attempt == 0:
                yield self.env.timeout(self.random.random() * BACKOFF)
                target = 1 - target


def main() -> None:
    route = Route()
    started = time.process_time()
    route.env.process(route.arrivals(float(sys.argv[1])))
    route.env.run()
    latencies = sorted(route.latencies)
    result = {
        "cpu_seconds": time.process_time() - started,
        "requests": route.requests,
        "success": len(latencies) / route.requests,
        "upstream_calls": route.calls,
        "latency_ms": {"mean": 1000 * sum(latencies) / len(latencies), "p99": 1000 * latencies[len(latencies) * 99 // 100]},
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main()
