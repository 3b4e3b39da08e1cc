# A slow call is no failure, so nothing steers traffic away until the header timeout ends one.
version: 1
name: Slow provider
release: documented
duration: 10m
gateways: 2
traffic:
  - model: chat
    rate: 20
routes:
  chat: [primary, fallback]
providers:
  primary:
    headers_after: {median: 400ms, p99: 1500ms}
    faults:
      - {from: 3m, to: 6m, slowdown: 30}
  fallback:
    headers_after: {median: 600ms, p99: 2s}
objective: {success: 0.99, p99: 8s}
