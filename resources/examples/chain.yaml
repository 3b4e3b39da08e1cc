# A reverse proxy for two servers on this machine. Each request passes the router's middlewares from top to bottom.
# Run it with: spillwayctl gateway --config chain.yaml
server:
  entrypoints:
    web:
      address: ":8080"
  http:
    middlewares:
      fail_fast:
        circuit_breaker:
          min_requests: 20
          open_duration: 10s
      try_again:
        retry:
          attempts: 2
          statuses: [429, 502-504]
          respect_retry_after: true
          attempt_header: X-Retry-Attempt
      only_once:
        idempotency:
          # A stored response goes only to the caller with the same API key, token and cookies.
          scope: [credentials]
      servers:
        service:
          timeouts:
            dial: 2s
            response_header: 30s
          loadbalancer:
            servers:
              - url: http://127.0.0.1:8001
              - url: http://127.0.0.1:8002
    routers:
      api:
        path: /*
        middlewares: [fail_fast, try_again, only_once, servers]
