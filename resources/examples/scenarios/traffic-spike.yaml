# The providers can carry the spike. The question is whether the gateways let it through.
version: 1
name: Traffic spike
release: documented
duration: 6m
gateways: 2
traffic:
  - model: chat
    rate:
      - {at: 0s, rate: 30}
      - {at: 2m, rate: 120}
      - {at: 3m, rate: 30}
routes:
  chat: [primary, fallback]
providers:
  primary:
    headers_after: {median: 400ms, p99: 2s}
    body_for: 1s
    max_concurrency: 160
  fallback:
    headers_after: {median: 600ms, p99: 3s}
    body_for: 1s
    max_concurrency: 160
objective: {success: 0.99, p99: 5s}
