# The primary allows 10 requests' worth of tokens a second, and its weight asks for more.
version: 1
name: Rate-limited provider
release: documented
duration: 10m
traffic:
  - model: summarise
    rate: 20
    input_tokens: 1500
    output_tokens: 500
    caller: anthropic-sdk
routes:
  summarise: [{provider: primary, weight: 3}, fallback]
providers:
  primary:
    headers_after: {median: 400ms, p99: 2s}
    per_output_token: 4ms
    tokens_per_minute: 1200000
    retry_after: 10s
  fallback:
    headers_after: {median: 1s, p99: 4s}
    per_output_token: 4ms
objective: {success: 0.999, p99: 20s}
