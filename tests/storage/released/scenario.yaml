version: 1
name: Provider outage
description: The primary answers 503 for two minutes, and the slower fallback carries everything.
release: documented
duration: 10m
gateways: 2
traffic:
  - model: chat
    rate: 55
    caller: openai-sdk
routes:
  chat: [primary, fallback]
providers:
  primary:
    headers_after: {median: 400ms, p99: 2s}
    body_for: 1s
    max_concurrency: 96
    faults:
      - {from: 3m, to: 5m, status: 503}
  fallback:
    headers_after: {median: 550ms, p99: 2s500ms}
    body_for: 1s
    max_concurrency: 96
objective: {success: 0.99, p99: 5s}
