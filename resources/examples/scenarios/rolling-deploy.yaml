# For middleware chains. A stopping server resets some calls, is away, and answers 503 until it has warmed up.
version: 1
name: Rolling deploy
duration: 6m
traffic:
  - {model: pages, method: GET, rate: 50, caller: {retries: 0, timeout: 10s}}
  - {model: comments, method: POST, rate: 2, caller: {retries: 0, timeout: 10s}}
  - {model: orders, method: POST, rate: 5, caller: {retries: 2, timeout: 10s, idempotency_key: true}}
routes:
  pages: [web-1, web-2, web-3]
  comments: {targets: [web-1, web-2, web-3], objective: {success: 0.85}}
  orders: [web-1, web-2, web-3]
providers:
  web-1:
    headers_after: {median: 60ms, p99: 400ms}
    body_for: 10ms
    faults:
      - {from: 1m, to: 1m2s, effect: reset, share: 0.5, after: 30ms}
      - {from: 1m2s, to: 1m20s, effect: refuse}
      - {from: 1m20s, to: 1m30s, status: 503}
  web-2:
    headers_after: {median: 60ms, p99: 400ms}
    body_for: 10ms
    faults:
      - {from: 2m, to: 2m2s, effect: reset, share: 0.5, after: 30ms}
      - {from: 2m2s, to: 2m20s, effect: refuse}
      - {from: 2m20s, to: 2m30s, status: 503}
  web-3:
    headers_after: {median: 60ms, p99: 400ms}
    body_for: 10ms
    faults:
      - {from: 3m, to: 3m2s, effect: reset, share: 0.5, after: 30ms}
      - {from: 3m2s, to: 3m20s, effect: refuse}
      - {from: 3m20s, to: 3m30s, status: 503}
objective: {success: 0.99, p99: 1s}
