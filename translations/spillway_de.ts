<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few workers for “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gateway had up to {0} calls a second for it, of {1} each, which takes {2} workers with none to spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That time is the mean of its routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With {0}, it can make {1} calls a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter 0.1.0 has one, for {0} calls a second. Upgrade, run {1} gateways instead of {2}, or turn the queue off, after which nothing limits the calls to a provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the queue off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At {0} a call, as seen on the routes through “{1}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even at {0} a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full queue holds requests longer than callers wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, the last of {1} requests waits {2} with {3} served at a time. The SDKs give up after {4}, and the gateway still makes the abandoned calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call that a provider never answers keeps its worker for good. After {0} of those, a gateway sends that provider nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request that a provider never answers tries no other target, and its caller waits the {0} that the SDKs allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls have no time limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout would cut off calls that get an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the routes through “{2}”, the slowest 1% averaged at least {0} to the first byte, and the timeout is {1}. A call that is cut off may still be billed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an outage, one request can become {0} upstream calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SDKs send a failed request {0} times, and on a route with {1} targets the gateway makes {1} attempts each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A failed call tries no other target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes here have up to {0} targets, but moving on to the next takes a retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only {0} of the {1} retries can happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target is tried twice, and no route in the config has more than {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a retry left over, Rolter 0.1.0 waits up to 30 s, then answers “no target selected” in place of the provider&apos;s error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries follow without a pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a base of 0 every backoff is 0, so up to {0} attempts go out back to back, and requests that fail together hit the next target together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the default backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route {0} has one target, so it is never retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} routes have one target, so they are never retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to that route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max retries only counts other targets. Add a second target to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” ({1})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter 0.1.0 ignores a route&apos;s own “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” does not apply to every route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy&apos;s {0} holds for {1} too, until you upgrade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of {0}, the config sets a value for {1}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainAdvice</name>
    <message>
        <source>No router lists this middleware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The router “{0}” has the same host and path, and gets those requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With attempts: 0 this never retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>POST is retried, so one whose response is lost runs, and is billed, again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This never retries a POST without an Idempotency-Key header, which the OpenAI and Anthropic SDKs do not send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>initial_interval is above max_interval, so every wait is capped at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After mostly comes with 429, which is not among the retried statuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This also cuts a response that is still streaming. To bound only the wait for headers, use the service&apos;s timeouts.response_header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry looks only at Idempotency-Key, so {0} does not make a request retryable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no servers, every request gets 503.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller&apos;s Host header is passed on, which hosted APIs refuse. Set pass_host_header: false for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a path this router matches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain has no service, so every request gets an empty 204.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service ends the chain: the middlewares listed after it never run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nested retries multiply: up to {0} upstream calls for one request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The breaker is inside the retry, so it counts every attempt, and an open breaker does not fail fast if its status is retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idempotency is outside the retry, so a keyed request whose response is lost reaches the upstream again. List it after the retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timeout bounds each attempt, so an upstream that hangs is never retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeout expires before the first backoff ends, so nothing is ever retried.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChainConfig</name>
    <message>
        <source>“{0}” is not declared. Did you mean “{1}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not declared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listens on loopback, unless --listen names another host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host is a name or *.name, without scheme or port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain can have {0} middlewares at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another entrypoint has this address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one router is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not an HTTP method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a status from 100 to 599, or a range such as 500-599.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range {0} runs backwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path starts with a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timeout needs a duration or rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is none of: ip, realip, path, host, method, header:NAME, query:NAME, cookie:NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path starts with a slash, and has no spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A service can have {0} servers at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing follows. Write “{0}: {{}}” for the defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A middleware has exactly one type: retry, timeout, circuit_breaker, idempotency or service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path starts with a slash, and has up to {0} bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path can have only one *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A * or {name} must be a whole segment, as in /api/* or /v1/{id}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A {name...} must be the last segment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Leave the user name and password out of the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter an address such as https://rolter.example.com or localhost:4001.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address must start with http:// or https://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token holds a line break or a character that no token has. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history has no version “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several versions start with “{0}”. Give more of the id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the deployment a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deployment named “{0}” exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds no certificate in PEM or DER form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds no RSA or EC private key in PEM form without a passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Diagnostics</name>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The text is larger than {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document starts here. Keep one in each file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “{0}” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more than {0} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The document expands to more than {0} values or {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line has more than {0} dots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid TOML: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key must be a plain name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“&lt;&lt;” merges up to 8 maps, up to 3 levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has no-break spaces, as from a web page. Make them plain spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML is indented with spaces, and this line has a tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} The nearest known key is “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected true or false, without quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number, without quotes or a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number from {0} to {1}, with a point before any decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected one of: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected keys with values.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorTitles</name>
    <message>
        <source>The deployment&apos;s settings cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address is not encrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy did not let the request through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address redirects elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are not signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account has no access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a gateway&apos;s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane has no database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane&apos;s database is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address leads to a web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is not Rolter&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server lacks this feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy has changed again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save did not go through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server stored something else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome is not known yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Steady day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two models on healthy providers, with a gentle rise and a rare 500.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic spike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic is four times as high for a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primary answers 503 for two minutes, and the slower fallback carries everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primary takes thirty times as long for three minutes, without ever failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate-limited provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch work runs past the primary&apos;s tokens a minute, and gets 429 with Retry-After.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A self-hosted model is slow for half a minute. Callers give up and retry, and their abandoned requests keep the queue full long after.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileGateway</name>
    <message>
        <source>The name must end in .toml for model routes, or .yaml for chains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new address takes effect at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file is larger than {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read the file: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Http</name>
    <message>
        <source>another program is using that port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host must be an IP address or localhost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not HOST:PORT, such as 127.0.0.1:8080.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not an address range such as 10.0.0.0/8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a URL that starts with http:// or https:// and names a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A user name or password in the URL is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The URL&apos;s port must be from 1 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no header name, or one that the gateway must set itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read certificates from {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The run was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no router.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain of the router “{0}” ran, with the scenario&apos;s providers as its servers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chain has no policy, so the scenario&apos;s policy changes did nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a speed from 0.01 to {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolter program keeps its own clock, so it cannot be sped up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolter program cannot run a middleware chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A live run can have {0:.0f} requests at most. Shorten the scenario, or simulate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine could not keep up: requests went out {0} late on average, and up to {1}. Lower the speed or the traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine could not keep up: {0} sends found no connection to the gateway. Lower the traffic, or raise the limit on open files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandoned requests were still being sent when the run was stopped, so upstream and wasted calls may be higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ended with status {1}. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} served no gateway within {1} s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write a rolter.toml in the folder for temporary files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolter program does not show its queues. Queue wait is the time from a send to its first call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A middleware chain can only be rehearsed live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run from 1 to {0} seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate from a shortened run of {0} requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than {0} requests are open at once after {1:.0f} s. Lower the traffic or the callers&apos; timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a timeout, a silent provider outlasts the {0:g} s that callers wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts and backoff can take {0:.0f} s, longer than the {1:g} s that the callers&apos; SDK waits. It would give up and send the request again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After, attempts and waits can take {0:.0f} s, longer than the {1:g} s that the callers&apos; SDK waits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelConfig</name>
    <message>
        <source>The file has no [[routes]].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored, as Rolter would. Did you mean “{0}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not served: a gateway reads only the readonly entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used as written, but the management API would refuse it. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API&apos;s path is added to this URL, so it cannot have a query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another provider has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gateway leaves out dialect translation, so call this provider&apos;s routes through /v1/messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treated as openai_compatible, because this gateway leaves out dialect translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls will go to …/v1/v1/…, as in Rolter. Remove the /v1 from the end of this URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first is used, because this gateway leaves out key rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This environment variable is not set, so no key is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another route has this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route needs from 1 to {0} targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy “{0}” is approximated by round_robin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>budgets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>provider groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys stored in the database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plugins and guardrails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes to the request&apos;s body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>egress proxies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>route caps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>route variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>response caching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a route&apos;s own base URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unverified TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>takes_over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key expiry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limiting a key to some providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored, because this gateway leaves out {0}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Policy</name>
    <message>
        <source>Max retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the queue is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admission queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cap cannot be lower than the base backoff, {0} ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block needs a timeout above 0, or callers could wait forever.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PolicyFile</name>
    <message>
        <source>Unknown key. Did you mean “{0}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In rolter.toml this is “{0}” under [{1}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a policy field, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file sets none of the policy&apos;s fields.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Switch deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import, export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployments, drafts, history and the sandbox. Start with --data-dir to use another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spillway %1, with Qt %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Presets</name>
    <message>
        <source>Interactive chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone is waiting for a streamed answer: many workers, a short queue, and quick failover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing matters more than speed: long timeouts, patient retries, and waiting for a place instead of failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self-hosted models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server that slows down under load: few calls at a time, and a queue short enough to shed before callers give up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep deployments, drafts and the sandbox in DIR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this deployment instead of the last one, with the token in ROLTER_ADMIN_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data-dir needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. spillwayctl works without one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>({0} rows)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spillway {0}. Seeds: {1}, from {2}. Counts are for one seed, brackets give the range over the seeds, and charts show the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: its worst request, number {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send {0}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>over {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} ({1} to {2})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} meets the objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} misses the objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds that meet it: {0} of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not rely on this: the machine could not keep up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request arrived, so nothing was shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of requests succeed, and the objective is {1:g}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p99 latency is {0}, and the objective is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p99 time to the first token is {0}, and the objective is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95 first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 queue wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95 queue wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 queue wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upstream calls per request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasted upstream calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls for callers that had left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible duplicate work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries before Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery after the fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upstream calls per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheds per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed: queue full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed: dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed: no place in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider unreachable or reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every target rate-limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every target failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider refused the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider&apos;s error passed on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other gateway error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (live, middleware chain)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (live, release {1})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (rolter program, release {1})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} (simulated, release {1})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” at {1} comes after the last arrival: the scenario ends at {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights of “{0}” count only under the strategy weighted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release {0} ignores Workers: with the queue on, each provider gets one call at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release {0} ignores the retries and timeouts of routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries that came before the provider&apos;s Retry-After allowed them: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls that got no answer and were sent again, so they may be done and billed twice: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had not recovered from the fault when the scenario ended.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>Cannot write to the folder {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Spillway is running the sandbox in {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its control plane is at {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway did not take the stored policy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>policy change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} spike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refuses connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stalls connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resets calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}× slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cuts streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a whole number, in digits only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number, with a point before any decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a mean alone, or a median and a p99.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace needs either a file or rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not go with the effect “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault needs a status, a slowdown or an effect: hang, refuse, stall, reset or cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a scenario: it needs traffic, routes and providers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scenario is of version {0}, and this Spillway reads version {1}. Update Spillway to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a share above 0 and up to 1, which is 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a time from {0} to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter whole seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a name of up to 120 bytes, on one line and without spaces around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This name is already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p99 cannot be below the median.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p99 can be 10,000 times the median at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a time after that of the step before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a trace that has requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario holds up to {0} rows itself. Put more in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route serves the model “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a rate, bursts or a trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a rate or a trace, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A route needs from 1 to {0} targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No provider is named “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault must end after it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused and stalled connections hit every call. For a share, use a reset or a hang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” limits tokens a minute, so say how many a request has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a time after that of the change before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a field, or restore the rehearsed policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request arrives before the scenario ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is {0:.0f} requests, and a run can have {1:.0f} at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace spans more than a year. Check its time unit, or give a duration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a duration. Only traces bring their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add some traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario can have {0} routes at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario can have {0} providers at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>the disk is full, or a quota is used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is damaged or is not Spillway&apos;s. It was left as it is: restore it from a backup, or move it away to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was written by a newer Spillway (format {1}; this one reads {2}). It was left as it is: update Spillway, or use another data folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder {0}: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TestGateway</name>
    <message>
        <source>“{0}” is not a status from 200 to 599, hang, reset or cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter from 1 to {0} answers, such as 503, 503, 200.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key in the file is not sent. Name its variable with api_key_env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its key&apos;s environment variable is not set, so no key is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key&apos;s environment variable was not set when Spillway started. Give its name, such as OPENAI_API_KEY, never the key itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The burst was stopped, because it could now reach a real provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is not running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A burst that can reach a real provider needs your consent, and has {0} requests at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>retried: this status is retryable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retried: there was no response</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: this status is not retryable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: retries are off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: all retries are used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: every target has been tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: {0} without Idempotency-Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: the body is larger than max_body_size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: the body&apos;s length is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: WebSocket upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not retried: the keyed request may already have run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the caller left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped: the timeout expired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exponential backoff with jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as long as Retry-After asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the longest wait allowed, shorter than Retry-After asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every worker was busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shed, never retried: the queue was full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shed, never retried: no place came free in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strategy&apos;s pick had been tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was cooling down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the breaker of the strategy&apos;s pick was open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strategy&apos;s pick was failing its health checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no target was healthy, so one was tried anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off by the upstream; a started response is never retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused: the circuit breaker is open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replayed the stored response for this key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused: a request with this key is still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refused: this key was used for a different request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connect timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timeout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trace file</name>
    <message>
        <source>No column is named “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is named timestamp, time or ts. Add a header row, or name the column with time_column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column named model, which only_model needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a sample weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trace can have {0} requests at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point in the time “{0}” could group thousands or start decimals. Save the times without grouping, or the file with commas between cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no requests for “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a time, or its day and month could be swapped. Write a plain number, or a date with the year first, such as 2026-11-16 18:17:03.98.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times change between dates and numbers at “{0}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” in the column {1} is not a number from 0 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has {0} cells, but the header has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote opens here and never closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an object with a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Unpack it, or save it as CSV in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tuner</name>
    <message>
        <source>{0} and {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0} to {1}, {2} serve {3} requests/s together; “{4}” gets {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0} to {1}, {2} serves {3} requests/s; “{4}” gets {5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The providers are too slow even when healthy and with no queue. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of requests succeed too late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of requests end as “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {0} to {1}: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit is the calls that a gateway sends a provider at a time: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario “{0}” has no objective to tune for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release 0.1.0 sends each provider one call at a time while the queue is on, so this proposal has it off. The risk: nothing then limits the calls that reach a provider or the requests that a gateway holds, and nothing is shed in an overload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some fields are locked. Unlocking them may help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>A duration cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs a unit, such as {0}s or {0}ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a duration. Write it like 100ms, 1.5s or 1m30s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A duration can be ten years at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” is not a size. Write it like 512, 64KB or 1MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size can be 1024 GB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::cli::Tr</name>
    <message>
        <source>Where Spillway keeps its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this certificate authority too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its key, if that is in another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send credentials to another host without TLS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the saved deployment&apos;s token, or its password and code, from standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane; its token is in ROLTER_ADMIN_TOKEN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a port from 0 to 65535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a local control plane, gateway and providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The management API&apos;s port; 0 is any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway&apos;s port; 0 is any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the providers take to answer; 200ms by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run model routes or middleware chains from a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolter.toml, or a chain&apos;s YAML file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listen here instead; port 0 is any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy file to lay over the rolter.toml&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release to behave like; documented by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only check the file, and warn of settings that surprise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save without asking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check, read, change and revert a runtime policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a policy file, on the defaults or on a server&apos;s policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the server&apos;s policy as a policy file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a policy file would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a policy file to the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the policy&apos;s versions, newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to a version from the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API&apos;s JSON object or a rolter.toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base advice on this much of the server&apos;s traffic; 2s by default, 0 for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version to restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write nothing unless the server still holds this policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait this long, such as 30s, for every gateway to run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the sections of a rolter.toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try policies against a scenario&apos;s traffic and faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario file, or an example such as provider-outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy to run; repeat it to compare several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with the server&apos;s policy, or else with the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release to behave like; give both to compare them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first seed; 1 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many seeds to run; 1 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply all traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it over loopback instead of simulating it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this many times as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play through your own rolter program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play through a middleware chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a report with charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a row for each policy and seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the charts&apos; data as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a scenario from a deployment&apos;s own traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it here instead of to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use only this; by default the log, or else the metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the request log to read; 15m by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to watch the metrics; 30s by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what was measured and assumed as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a policy that meets the scenarios&apos; objectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario files, or examples such as provider-outage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release to tune for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this field as it is, such as retry_max_retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the search&apos;s seeds start; 1 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the proposal as a policy file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not search; show one field across its range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage the saved deployments, which the window shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the settings given; an empty value clears one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget one, with its token and its draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect, and show the role, the release and the gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in from standard input, and keep the token in the system keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the sign-in and forget the token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark it as production; =false takes the mark off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in to this account instead of using a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gateway to monitor; repeat it for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overrule the release check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of these commands: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit, rehearse and save a Rolter runtime policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a check said no; 2 wrong usage or unreadable input; 3 the server failed or refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result could not be written to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved “%1” at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>admin token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRODUCTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deployment is saved. Add one with: spillwayctl deployment add NAME --url URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed “%1”, with its token and its draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in worked, but there is no system keychain to keep it in. Each command will ask on the terminal, or take --secret-stdin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in to %1. The token is in the system keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed out of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--policy and --release are for a rolter.toml. A chain has its own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The changed file is in effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The old configuration is still running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway is running. Press Ctrl+C to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These examples need no file: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases of Rolter behave very differently, and nothing says which this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenarios name different releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose with --release documented or --release 0.1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Enter a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: This command already reads or writes that file. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server no longer holds the policy of %1, so nothing was written. From expected to stored: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--expect needs a file that names at least one field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a valid policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lagging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>silent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. There is no terminal to ask on, so add --yes to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type “%1” to save:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server already holds this policy. Nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy is stored, but the wait ran out: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows that it was stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Enter a factor from 0.0001 to 10000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %n seeds from %2, with their range in brackets</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The program behaves as the other release does, and the results name that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox is running. Press Ctrl+C to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching the gateways&apos; metrics for %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 This command goes on without the local history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deployment is named “%1”. These are saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The option is --allow-plain-http.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one server, with either --url URL or --deployment NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--secret-stdin is for --deployment. --url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--url takes its token from ROLTER_ADMIN_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run “spillwayctl deployment login”, or pass the secret with --secret-stdin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password of %1 at %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admin token of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token or password was given on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code from your authenticator, or a recovery code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account needs a code from its authenticator, on the line after the password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRODUCTION %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for open requests. Press Ctrl+C again to cut them off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Enter a time of up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Name one of these fields: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed or late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy already meets the objective on release %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This meets the objective on release %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy was found that meets the objective on release %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is the policy as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It still meets it with %1 times the traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>On %n seed(s) that the search never saw:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This field has no effect under this policy and release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on release %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Api</name>
    <message>
        <source>Your credentials were not sent, because %1 uses plain HTTP, which anyone on the way can read. Use an https:// address, or allow plain HTTP for this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Monitor</name>
    <message>
        <source>Gateway behind the control plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 live gateways are read. Rolter does not list their addresses, so add them to this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter 0.1.0 reports neither queue depth nor busy workers. Open requests include the queued ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter 0.1.0 counts “no target selected” nowhere, and its retries include some that never happen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Provider failed” counts attempts, so it includes failures that a retry made good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“No target left” is the requests that arrived and ended in no counter. Malformed requests, unknown models and calls to fake-llm are among them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No metric counts by HTTP status: a provider&apos;s 4xx is a failure here, and a timeout looks like a failed connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency includes sheds, which pull it down, and cannot be read beyond 10 s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Tr</name>
    <message>
        <source>%1 did not answer within %2. Check the address, your network or VPN, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer from %1 is larger than %2, so it is not Rolter&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane at %1 runs without a database, so it has no runtime policy to edit. Start a Rolter build that has the postgres feature with --database-url, or export the policy into each gateway&apos;s rolter.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane at %1 is running, but its database does not answer (%2). Try again once it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control plane answers at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a gateway. The policy is kept by the control plane, which listens on port 4001 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gateway relays to it at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway at %1 cannot reach its control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proxy at %1 answered %2: the server behind it is down or too slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server at %1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The email or the password is wrong. Letter case matters in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs an admin token or a sign-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sign-in to %1 has expired. Sign in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept the token. It may have been mistyped or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment has turned off signing in with a password. Use an admin token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your role has no access. The runtime policy needs a superadmin or an operator; being an organisation&apos;s admin is not enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server denied access: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered with a web page (%2) instead of Rolter&apos;s API. Check the address, and whether a sign-in proxy stands in front of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server at %1 has no %2. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else changed the policy just now, so nothing was written. Review the change again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many attempts. Try again in %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many attempts. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate of %1 is not trusted: %2. If your organisation has its own authority, give this deployment its CA file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made (%2). The server may want a client certificate, or speak only plain http://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s proxy did not connect to %1: %2. Check your proxy settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Check the port, and that the server is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is not known. Check its spelling, and your network or VPN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closed the connection without a whole answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 redirects to %2. Spillway never takes credentials along a redirect: if you trust that address and it is the control plane&apos;s, use it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Superadmin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Security auditor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking the gateways…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gateways&apos; versions are unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no live gateway is registered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running on %1 of %2 gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s list of gateways cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s config cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer holds no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older rows of the audit log are missing. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Rolter release has no endpoint for its audit log of policy changes. These are the saves made, and the changes noticed, on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your role may not read the audit log; a superadmin or a security auditor may. These are the saves made, and the changes noticed, on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit log could not be read, so this is only what this machine has seen. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older rows of the audit log are missing: it did not end after %1 pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, saved here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earliest version known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else, noticed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page has no rolter_requests_total, so it is not a Rolter gateway&apos;s metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The control plane does not relay a gateway&apos;s metrics (HTTP %1). Add your gateways&apos; addresses to this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metrics page asks for credentials, and Spillway sends a gateway none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed: queue full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed: wait timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider timed out or unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No target left (derived)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Config version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose this release, although the deployment looks like the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose this release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By their metrics, some gateways run Rolter 0.1.0 and some a later build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics lack rolter_provider_inflight, as those of Rolter 0.1.0 do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway&apos;s metrics have rolter_provider_inflight, which came after Rolter 0.1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A provider was seen to stay at one call while others waited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane lacks /api/v1/version, as Rolter 0.1.0 does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics could be read, but the control plane has /api/v1/version, which came after Rolter 0.1.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The release is not known. Add a gateway&apos;s address to this deployment, or choose the release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter 0.1.0 ignores Workers: while the queue is on, each gateway sends each provider one call at a time. For more, turn the queue off (nothing is then limited or shed), add gateways, or upgrade Rolter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not hold what was sent: it altered the policy, or someone saved at the same moment. From yours to the stored one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy may or may not have been saved, and it was not sent again. Read it once the server is back. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved: the server still holds the previous policy. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved so far: the server still holds the previous policy, but the write may yet arrive. It was not sent again; read the policy before you go on. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had answered as if the save had worked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else changed the policy meanwhile. Their change is kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is disabled and the server would refuse your edit, so it stays at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a queue change, each old queue drains beside the new one. Until it is empty, old and new workers run together, so a provider can get more calls at once than either setting allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else changed the policy after your review, so nothing was written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written: the review has a conflict, a problem or no change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment does not fit a scenario. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” takes %2 to the first byte, over %3 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its p99 is about %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimated %1 of queue wait is taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of queue wait is taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” failed %2 of its calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times of the other providers likewise, %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A p99 of at least %1 times the mean for %2, as the real one could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 s a call for %1, as no call was timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times of a busier provider for %1, as no call was timed there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers have no limits and never fail. Add faults and limits to rehearse those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers have no limits and never fail, although %1. Add faults and limits to rehearse those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes, targets, cooldown, breaker and health checks are the config&apos;s. Routes with traffic: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights by the calls seen stand in for a strategy or standby target that the simulator lacks. Such routes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateways that serve: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateways: %1, as the control plane lists no live one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers wait %1 and do not retry, because their retries are already among the arrivals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective: 99% succeed with a p99 of %1, about twice the slowest provider&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s config could not be read, or shows this account no provider. A scenario needs its routes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the requests are left out: the config shows no route for their models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 arrivals over %2 of the request log, for %3 on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the newest rows. A scenario holds no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log keeps %1 of the requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requests that the log left out are spread evenly between its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log keeps every request. The server does not tell this account its sample rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each request arrived its latency before it was logged, which is right to within a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log shows all traffic, although it lists only what this account has a role in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request log shows this account no request for a route in that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrivals over %1 of the gateways&apos; metrics: %2 on average, %3 at the peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests come at random within each step of the rate. A route&apos;s providers share its times, unless their busy workers differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 gateways were read. The others get the same traffic on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last rate goes on until %1 have passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics have been read twice yet. Wait a moment, or check the gateways&apos; addresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request for a route has ended while the gateways were watched. Send some traffic, or watch for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account must set up an authenticator app first. Do that in Rolter&apos;s own dashboard, then sign in here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer to the sign-in holds no token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not offer Rolter&apos;s sign-in. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code was not accepted. After three tries or five minutes, start again with your password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is forgotten here, but the server could not be told, so it stays valid until it expires. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a runtime policy. Check that this is the address of a Rolter control plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s policy has no “%1” that Spillway can read. Check that this is the address of a Rolter control plane; if it is, its release needs a newer Spillway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s request log cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of the request log has no time that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent the same page of its request log twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This deployment serves no request log (HTTP %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::AdviceBanners</name>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::BackoffBars</name>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry %1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::BarList</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainEditor</name>
    <message>
        <source>Chain files (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst-case wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With long Retry-Afters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most upstream calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite the changed file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1 since your edits began. Its changes would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits are still here. Saving asks before it overwrites the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can no longer be read. Save to write it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As of the last valid text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid. Warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of which the first %2 are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid, with no warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each router&apos;s backoff and worst-case wait appear here once the chain is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routers %1–%2 of %3. Show next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain files (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits of “%1” would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainFile</name>
    <message>
        <source>It is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits are not kept in this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Spillway, and was left as it is. Move it away to start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor&apos;s files have 1 MiB at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits would not survive a crash</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChartCard</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::CompareDialog</name>
    <message>
        <source>Compare deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the second as draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading its policy…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Comparison</name>
    <message>
        <source>Show all settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No setting differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) differ.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::CredentialsForm</name>
    <message>
        <source>Sign in with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admin token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email and password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in the system keychain, or in memory where there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-time code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six digits from your authenticator app, or a recovery code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your email.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter your password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter the token.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentDialog</name>
    <message>
        <source>There is no readable file at this path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send my token or password to this address unencrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificates, gateways and release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private CA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file, trusted beside the system&apos;s authorities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PEM file, if the server asks for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not needed if the certificate&apos;s file holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a line, for Monitor. With none, it reads the one gateway that the control plane relays. No token is sent to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.cer *.key)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spillway will use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the control plane, which listens on port 4001 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter it, then test or save again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n live gateway(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This role may read the policy but not change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentsDialog</name>
    <message>
        <source>Deployments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spillway forgets its settings, its token and any unsaved draft. The server is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Forecast</name>
    <message>
        <source>release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario&apos;s release %1 (the deployment&apos;s is not known)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases of Rolter queue and retry differently, and neither the deployment nor the scenario says which this is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rolter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::FormModel</name>
    <message>
        <source>Enter a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number above 0 and up to 100, like %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a time, like %1 or 1m30s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is none to choose yet. Add one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaySource</name>
    <message>
        <source>%1 more; “spillwayctl gateway --check” lists all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release profile 0.1.0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the documented release profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test gateway takes %1 upstreams at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this file with “spillwayctl gateway”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy of “%1” cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not known which release “%1” runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Releases queue and retry differently, so the test gateway does not guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft for “%1”, under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved policy of “%1”, under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft has a problem, so the last valid draft is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it in Performance Tuning, and the gateway follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rolter.toml.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripted providers stand in for its own, until you say otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has errors, so its last valid version is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, from the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain has errors, so its last valid text is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chain has errors. Mend them in the editor to run it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewayTable</name>
    <message>
        <source>Gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a row to chart that gateway alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysCard</name>
    <message>
        <source>Silent since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treated as Rolter 0.1.0. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treated as honouring Workers. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy curl command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another copy of Spillway runs this sandbox. It serves the model “demo”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sandbox&apos;s gateway serves the model “demo” here, without a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their versions are not known while there is no connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No live gateway is listed. One is listed once it polls this control plane with ROLTER_NODE_ID or HOSTNAME set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (draining)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::HistoryScreen</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who changed the policy, when, and from what to what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one to see its change, or two with Ctrl to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare deployments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load as draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo this change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review: undo this change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert to this version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review: revert to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No versions yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a change in Performance Tuning, and it shows here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n version(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two versions compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the older to the newer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace your draft?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It has %n unsaved setting(s). Undo in Performance Tuning brings it back.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::JobBar</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabScreen</name>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same traffic and faults, under each policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved against draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both releases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a better policy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of the seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of the charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep a field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check live…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unsaved scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed fixes the arrivals and the providers&apos; luck, which every policy then meets alike. More seeds tell smaller differences from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The charts show this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy is the draft now. Nothing has been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results were exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing live…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft has a problem, so its last valid values run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results are on their way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which release?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run to rehearse this scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The scenario has %n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These results are out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>middleware chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No objective is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) · %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>✓ %1 meets the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✕ %1 misses the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>in %1 of %n seed(s) · %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabelTable</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::LiveDialog</name>
    <message>
        <source>Check live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedded, with the policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedded, with a middleware chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My rolter program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middleware chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chains (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its servers are replaced by the scenario&apos;s providers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is started on loopback without your environment, and stopped afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times real time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play “%1” too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays one seed over real connections on this machine, with scripted providers, and shows it beside the simulation. Nothing reaches your deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes %1, and then as long as requests stay open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a program that you may run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::MainWindow</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance Tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave with unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch deployment with unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload with unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit with unsaved edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2. A kept draft waits here for you, and changes nothing until you save it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PRODUCTION · %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorCharts</name>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gateway is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>averaged over a failed read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not reported)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The provider failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue and workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Config version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorScreen</name>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live, from each gateway&apos;s metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What these metrics cannot tell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review: revert the last save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse this traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n gateway(s) cannot be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the gateways&apos; metrics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No gateway&apos;s metrics can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolter does not list its gateways&apos; addresses, so Spillway needs them from you. It keeps trying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateway addresses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p50 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No save has been seen yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last save %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last save %1, made elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyFiles</name>
    <message>
        <source>Import a policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy files (*.json *.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft already has the values of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 changed %n setting(s) of the draft.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds more than a policy, so it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a new file, or choose Copy as TOML and replace its three sections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft was exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API&apos;s JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections of rolter.toml (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyForm</name>
    <message>
        <source>Answers 503 queue_dropped at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for a place, then answers 429 queue_timeout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers 429 queue_full at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gateway has these workers and this capacity for each provider. The fleet&apos;s total is not known, since no live gateway is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n gateway(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet total for each provider, on %1: workers %2, capacity %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet total for %1 × %2: workers %3, capacity %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n provider(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>How hard a failed request is tried on the route&apos;s other targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per attempt. A response that has started is never cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One queue and one set of workers for each provider.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used only with Block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used only with the queue on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Was %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · was %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the queue off, every request goes straight to its provider, and none is shed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fleet&apos;s total needs a valid Capacity and Workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting the fleet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers has no effect on this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::PresetsMenu</name>
    <message>
        <source>It meets the objective of the example “%1” on the documented release only. This deployment ignores Workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It meets the objective of the example “%1” on the documented release.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft is now the preset “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::PreviewCard</name>
    <message>
        <source>What this draft does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario of the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated with the last valid draft, on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success: saved dashed, draft solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate from a shortened run. The Lab runs all of it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProposalView</name>
    <message>
        <source>Success against p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls per request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic that it carries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures above are the worst of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 succeed, p99 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 policies were tried on %2. All figures are from %n seed(s) that the search never saw.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No policy that was found meets the objective. This is the nearest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved policy meets the objective as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proposal meets the objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No policy that was tried beats these on both. Click one to take it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meets the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misses the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, which %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the queue on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an upgrade of Rolter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has the admission queue off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing then limits the calls that reach a provider at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≥ %1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before it misses the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known only for the proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It misses the objective already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each change buys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meets the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the saved policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needed by another change</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProviderDialog</name>
    <message>
        <source>Add a provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a name that no other provider has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out any query, user and password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter one of the provider&apos;s models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real, with OpenAI&apos;s API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real, with Anthropic&apos;s API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls to a real provider may cost money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the provider is asked for in place of “demo”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the environment variable with the key. Empty for none.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProvidersCard</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hanging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>429</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>503</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this Retry-After. Empty sends none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statuses, hang, reset or cut. It repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls go to %1 and may cost money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration&apos;s providers appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReleaseField</name>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As documented: Workers is honoured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0.1.0: one call at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the queue on, Rolter 0.1.0 sends each provider one call at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which release does “%1” run?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestCard</name>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run of the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None was sent at that time. Click another point of a chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest failure in the charts&apos; range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest in the charts&apos; range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest failure at that point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest at that point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller&apos;s first send · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The caller&apos;s retry %1, %2 later · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall of retry %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestForm</name>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The configuration has no route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Router</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The environment variable with the real server&apos;s key, if it needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idempotency-Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestList</name>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path, status, provider or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No requests yet. Send one, or point your own client at the gateway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request passes the filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample: %1 recent requests of %2. The totals count all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a request to see its attempts, and the reason for each decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. No provider was called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestTable</name>
    <message>
        <source>caller left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Took</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ResultsView</name>
    <message>
        <source>The charts show seed %1. Drag to zoom, and click a point for a request&apos;s waterfall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault ends in this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine could not keep up, so do not rely on the live figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts are the mean of a seed. Under each figure stands its range over the seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One seed cannot tell a small difference from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds that meet the objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>release %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>middleware chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ReviewDialog</name>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This changes production: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For every gateway of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the policy that the server holds now…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone else changed the same settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is saved until you choose a value for each. Cancel keeps your draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: theirs, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: mine, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server already holds these values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will be saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would break a rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving, then checking what the server stored…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The review goes on once you are signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your sign-in has expired or was withdrawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s answer was lost, but reading the policy again shows your change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioDocument</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since it was opened here. Saving over it loses that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has comments. Saving over it loses them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits of the scenario last only until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or from a newer Spillway, so it is left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioFiles</name>
    <message>
        <source>Scenarios (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the scenario?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has unsaved edits, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the edits?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unsaved edits of “%1” would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario cannot be saved yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file is still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save over the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario was not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioForm</name>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gateways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Providers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a policy change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used where the deployment&apos;s is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a line, such as what was measured or assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown after a failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 turns it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays open for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Success</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First-token p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streamed body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each input token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each output token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step with its load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it answers 429</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens a minute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Weighted uses the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of the policy&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The policy&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers with a status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuses connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resets calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slows down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts streams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comes after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First go back to the rehearsed policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burst %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies all of the above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the trace has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bursts only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held in the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit of bare times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only rows of model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use recorded times in place of the provider&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their retries multiply the gateway&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenAI SDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anthropic SDK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller&apos;s retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caller&apos;s timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends an Idempotency-Key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioPanel</name>
    <message>
        <source>Has a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provider</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Policy change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse this traffic…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, notes and release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario has a problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About this scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioRow</name>
    <message>
        <source>Unnamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bursts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers retry like the OpenAI SDK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers retry like the Anthropic SDK.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Callers wait %1 and never retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Callers wait %1 and retry %n time(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::Screen</name>
    <message>
        <source>Starting the local sandbox…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the policy of “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local sandbox cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit deployment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::SettingsForm</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces (*.csv *.jsonl *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Sidebar</name>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a kept draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (production)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add deployment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manage deployments…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::SignInDialog</name>
    <message>
        <source>Sign in to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your draft is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account also needs a one-time code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::SnippetsDialog</name>
    <message>
        <source>Call the test gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the key from the environment variable %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenAI SDK for Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anthropic SDK for Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::SweepDialog</name>
    <message>
        <source>Sweep a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that succeed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario with one field across its range and the others as in the draft, simulated on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it in the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This release ignores the field, so every value does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is used only with Block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is used only with the queue on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sweep failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2: %3, %4 upstream calls per request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It meets the objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It misses the objective.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Switch</name>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TestGatewayScreen</name>
    <message>
        <source>Test Gateway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what a policy does to your own client. No deployment is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolter.toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snippets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send burst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsaved edits of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gateway cannot run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a request, break a provider, and send again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 succeeded · %2 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a rolter.toml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOML (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a port from 1 to 65535, or none for any free port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a burst to a real provider?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These requests can reach %1. Each call and each retry may cost money, so such a burst has %2 requests at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send %1 requests</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TextField</name>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number, written like %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TimeAxis</name>
    <message>
        <source>no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data in this range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TrafficDialog</name>
    <message>
        <source>Request log, last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor, last %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse this traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No prompt or key is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deployment is connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the deployment&apos;s routes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deployment&apos;s routes cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the request log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to rehearse yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TunerDialog</name>
    <message>
        <source>Find a better policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use each scenario&apos;s own objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts from the saved policy and searches on the simulator, under %1. Nothing is saved without your review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A policy must meet the objective in each one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (in the Lab)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These keep their saved values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this release ignores it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter one for all scenarios under Objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::TuningScreen</name>
    <message>
        <source>Performance Tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One policy for every gateway in this deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as TOML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved setting(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No save on record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your role may not save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved policy has changed since you began this draft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Saving merges the two, and asks where they differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::VersionTable</name>
    <message>
        <source>What came before is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved without a change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old → new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Waterfall</name>
    <message>
        <source>queue · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queued %1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>body · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::Workspace</name>
    <message>
        <source>Deployments, drafts and history are not remembered in this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved deployments cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kept draft cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version could not be added to the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This setting lasts only until you quit or switch deployment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sign-in to “%1” lasts until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No system keychain is available, and Spillway writes no token to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draft lasts only until you quit or switch deployment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spillway::ui::WorstCaseCards</name>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in attempts and backoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a provider&apos;s Retry-After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait in a full queue, per attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upstream calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upstream calls with SDK retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of one request, on release %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of one request, on the worse of the two releases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs a route with %1 targets. The widest here has %2, which makes it %3, and %4 calls with SDK retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wait without limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
