# For middleware chains. Browsers do not retry, so each request that the chain cannot save is an error page.
version: 1
name: One server hangs
duration: 10m
traffic:
  - {model: pages, method: GET, rate: 30, caller: {retries: 0, timeout: 10s}}
  - {model: comments, method: POST, rate: 1, caller: {retries: 0, timeout: 10s}}
  - {model: orders, method: POST, rate: 3, caller: {retries: 2, timeout: 10s, idempotency_key: true}}
routes:
  pages: [web-1, web-2]
  comments: {targets: [web-1, web-2], objective: {success: 0.8}}
  orders: {targets: [web-1, web-2], objective: {success: 0.8}}
providers:
  web-1:
    headers_after: {median: 60ms, p99: 400ms}
    body_for: 10ms
    faults:
      - {from: 3m, to: 5m, effect: hang}
  web-2:
    headers_after: {median: 60ms, p99: 400ms}
    body_for: 10ms
objective: {success: 0.98, p99: 4s}
