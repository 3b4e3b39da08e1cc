# Requests pass a router's middlewares in order.
server:
  http:
    middlewares:
      try_again:
        retry:
          attempts: 3
          initial_interval: 100ms
          max_interval: 2s
          statuses: [429, 502-504]
          respect_retry_after: true
      only_once:
        idempotency:
          # A stored response goes only to the caller with the same API key, token and cookies.
          scope: [credentials]
      servers:
        service:
          timeouts:
            dial: 2s
            response_header: 10s
          loadbalancer:
            # Scripted providers stand in for these.
            servers:
              - url: http://primary.test
              - url: http://fallback.test
    routers:
      api:
        path: /*
        middlewares: [try_again, only_once, servers]
