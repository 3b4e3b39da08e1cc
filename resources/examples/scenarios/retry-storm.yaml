# A full queue holds requests for longer than callers wait, so the workers serve only callers that have left.
version: 1
name: Retry storm
release: documented
duration: 10m
traffic:
  - model: local
    rate: 12
    caller: {retries: 2, timeout: 10s}
routes:
  local: [gpu]
providers:
  gpu:
    headers_after: {median: 450ms, p99: 1200ms}
    slows_above: 12
    faults:
      - {from: 4m, to: 4m30s, slowdown: 5}
objective: {success: 0.95, p99: 8s}
