# Nothing goes badly wrong. A policy that misses here is too small for everyday traffic.
version: 1
name: Steady day
release: documented
duration: 10m
gateways: 2
traffic:
  - model: chat
    rate:
      - {at: 0s, rate: 18}
      - {at: 3m, rate: 24}
      - {at: 7m, rate: 20}
  - model: embed
    rate: 10
routes:
  chat: [primary, fallback]
  embed: [embedder]
providers:
  primary:
    headers_after: {median: 400ms, p99: 2s}
    body_for: {median: 1500ms, p99: 4s}
  fallback:
    headers_after: {median: 500ms, p99: 2s}
    body_for: {median: 1500ms, p99: 4s}
  embedder:
    headers_after: {median: 80ms, p99: 400ms}
    faults:
      - {from: 0s, share: 0.005, status: 500}
objective: {success: 0.999, p99: 6s}
