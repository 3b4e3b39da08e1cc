<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln workers with none to spare.</source>
        <translation>
            <numerusform>A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln worker with none to spare.</numerusform>
            <numerusform>A gateway had up to {0} calls a second for it, of {1} each, which takes %Ln workers with none to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %Ln workers, it can make {0} calls a second.</source>
        <translation>
            <numerusform>With %Ln worker, it can make {0} calls a second.</numerusform>
            <numerusform>With %Ln workers, it can make {0} calls a second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the last of %Ln requests waits {0}, with {1} served at a time. The SDKs give up after {2}, and the gateway still makes the abandoned calls.</source>
        <translation>
            <numerusform>Then the %Ln queued request waits {0}, with {1} served at a time. The SDKs give up after {2}, and the gateway still makes the abandoned calls.</numerusform>
            <numerusform>Then the last of %Ln requests waits {0}, with {1} served at a time. The SDKs give up after {2}, and the gateway still makes the abandoned calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A call that a provider never answers keeps its worker for good. After %Ln such calls, a gateway sends that provider nothing more.</source>
        <translation>
            <numerusform>A call that a provider never answers keeps its worker for good. After %Ln such call, a gateway sends that provider nothing more.</numerusform>
            <numerusform>A call that a provider never answers keeps its worker for good. After %Ln such calls, a gateway sends that provider nothing more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In an outage, one request can become %Ln upstream calls.</source>
        <translation>
            <numerusform>In an outage, one request can become %Ln upstream call.</numerusform>
            <numerusform>In an outage, one request can become %Ln upstream calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The SDKs send a failed request %Ln times.</source>
        <translation>
            <numerusform>The SDKs send a failed request %Ln time.</numerusform>
            <numerusform>The SDKs send a failed request %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, the gateway makes %Ln attempts on a route with that many targets.</source>
        <translation>
            <numerusform>Each time, the gateway makes %Ln attempt on a route with that many targets.</numerusform>
            <numerusform>Each time, the gateway makes %Ln attempts on a route with that many targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Routes here have up to %Ln targets, but moving on to the next takes a retry.</source>
        <translation>
            <numerusform>Routes here have up to %Ln target, but moving on to the next takes a retry.</numerusform>
            <numerusform>Routes here have up to %Ln targets, but moving on to the next takes a retry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of the {0} retries can happen.</source>
        <translation>
            <numerusform>Only %Ln of the {0} retries can happen.</numerusform>
            <numerusform>Only %Ln of the {0} retries can happen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With a base of 0 every backoff is 0, so up to %Ln attempts go out back to back, and requests that fail together hit the next target together.</source>
        <translation>
            <numerusform>With a base of 0 every backoff is 0, so up to %Ln attempt goes out at once, and requests that fail together hit the next target together.</numerusform>
            <numerusform>With a base of 0 every backoff is 0, so up to %Ln attempts go out back to back, and requests that fail together hit the next target together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln routes have one target, so they are never retried.</source>
        <translation>
            <numerusform>%Ln route has one target, so it is never retried.</numerusform>
            <numerusform>%Ln routes have one target, so they are never retried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateways instead of {1}, or turn the queue off, after which nothing limits the calls to a provider.</source>
        <translation>
            <numerusform>Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateway instead of {1}, or turn the queue off, after which nothing limits the calls to a provider.</numerusform>
            <numerusform>Rolter {2} has one worker, for {0} calls a second. Upgrade, run %Ln gateways instead of {1}, or turn the queue off, after which nothing limits the calls to a provider.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message numerus="yes">
        <source>%Ln gateways</source>
        <translation>
            <numerusform>%Ln gateway</numerusform>
            <numerusform>%Ln gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln workers</source>
        <translation>
            <numerusform>%Ln worker</numerusform>
            <numerusform>%Ln workers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests a minute</source>
        <translation>
            <numerusform>%Ln request a minute</numerusform>
            <numerusform>%Ln requests a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tokens a minute</source>
        <translation>
            <numerusform>%Ln token a minute</numerusform>
            <numerusform>%Ln tokens a minute</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln calls at once</source>
        <translation>
            <numerusform>%Ln call at once</numerusform>
            <numerusform>%Ln calls at once</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainAdvice</name>
    <message numerus="yes">
        <source>Nested retries multiply: up to %Ln upstream calls for one request.</source>
        <translation>
            <numerusform>Nested retries multiply: up to %Ln upstream call for one request.</numerusform>
            <numerusform>Nested retries multiply: up to %Ln upstream calls for one request.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChainConfig</name>
    <message numerus="yes">
        <source>A chain can have %Ln middlewares at most.</source>
        <translation>
            <numerusform>A chain can have %Ln middleware at most.</numerusform>
            <numerusform>A chain can have %Ln middlewares at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A service can have %Ln servers at most.</source>
        <translation>
            <numerusform>A service can have %Ln server at most.</numerusform>
            <numerusform>A service can have %Ln servers at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A path starts with a slash, and has up to %Ln bytes.</source>
        <translation>
            <numerusform>A path starts with a slash, and has up to %Ln byte.</numerusform>
            <numerusform>A path starts with a slash, and has up to %Ln bytes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiagnosticsList</name>
    <message numerus="yes">
        <source>%Ln more problem(s)</source>
        <translation>
            <numerusform>%Ln more problem</numerusform>
            <numerusform>%Ln more problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message numerus="yes">
        <source>The document expands to more than %Ln values or {0}.</source>
        <translation>
            <numerusform>The document expands to more than %Ln value or {0}.</numerusform>
            <numerusform>The document expands to more than %Ln values or {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A line has more than %Ln dots.</source>
        <translation>
            <numerusform>A line has more than %Ln dot.</numerusform>
            <numerusform>A line has more than %Ln dots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Drills</name>
    <message numerus="yes">
        <source>{0} passes {1} of %Ln drills.</source>
        <translation>
            <numerusform>{0} passes {1} of %Ln drill.</numerusform>
            <numerusform>{0} passes {1} of %Ln drills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} fails {1} of %Ln drills</source>
        <translation>
            <numerusform>{0} fails {1} of %Ln drill</numerusform>
            <numerusform>{0} fails {1} of %Ln drills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would pass %Ln more: {0}.</source>
        <translation>
            <numerusform>This would pass %Ln more: {0}.</numerusform>
            <numerusform>This would pass %Ln more: {0}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message numerus="yes">
        <source>A live run can have %Ln requests at most. Shorten the scenario, or simulate it.</source>
        <translation>
            <numerusform>A live run can have %Ln request at most. Shorten the scenario, or simulate it.</numerusform>
            <numerusform>A live run can have %Ln requests at most. Shorten the scenario, or simulate it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This machine could not keep up: %Ln sends found no connection to the gateway. Lower the traffic, or raise the limit on open files.</source>
        <translation>
            <numerusform>This machine could not keep up: %Ln send found no connection to the gateway. Lower the traffic, or raise the limit on open files.</numerusform>
            <numerusform>This machine could not keep up: %Ln sends found no connection to the gateway. Lower the traffic, or raise the limit on open files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run from 1 to %Ln seeds.</source>
        <translation>
            <numerusform>Run from 1 to %Ln seed.</numerusform>
            <numerusform>Run from 1 to %Ln seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An estimate from a shortened run of %Ln requests.</source>
        <translation>
            <numerusform>An estimate from a shortened run of %Ln request.</numerusform>
            <numerusform>An estimate from a shortened run of %Ln requests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %Ln requests are open at once after {0}. Lower the traffic or the callers&apos; timeout.</source>
        <translation>
            <numerusform>More than %Ln request is open at once after {0}. Lower the traffic or the callers&apos; timeout.</numerusform>
            <numerusform>More than %Ln requests are open at once after {0}. Lower the traffic or the callers&apos; timeout.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>{0} and %Ln more</source>
        <translation>
            <numerusform>{0} and %Ln more</numerusform>
            <numerusform>{0} and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ModelConfig</name>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>A route needs from 1 to %Ln target.</numerusform>
            <numerusform>A route needs from 1 to %Ln targets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Monitor</name>
    <message numerus="yes">
        <source>Counters have fallen %Ln times in five minutes. A gateway keeps crashing, or one address leads to several gateways.</source>
        <translation>
            <numerusform>Counters have fallen %Ln time in five minutes. A gateway keeps crashing, or one address leads to several gateways.</numerusform>
            <numerusform>Counters have fallen %Ln times in five minutes. A gateway keeps crashing, or one address leads to several gateways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of {0} live gateways are read. Add the others&apos; addresses, or a Prometheus that scrapes them all.</source>
        <translation>
            <numerusform>Only %Ln of {0} live gateways is read. Add the others&apos; addresses, or a Prometheus that scrapes them all.</numerusform>
            <numerusform>Only %Ln of {0} live gateways are read. Add the others&apos; addresses, or a Prometheus that scrapes them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln requests are open, far more than the traffic explains.</source>
        <translation>
            <numerusform>%Ln request is open, far more than the traffic explains.</numerusform>
            <numerusform>%Ln requests are open, far more than the traffic explains.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Remedies</name>
    <message numerus="yes">
        <source>Run %Ln gateways instead of {0}</source>
        <translation>
            <numerusform>Run %Ln gateway instead of {0}</numerusform>
            <numerusform>Run %Ln gateways instead of {0}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cap the route {0} at %Ln requests at once on each gateway</source>
        <translation>
            <numerusform>Cap the route {0} at %Ln request at once on each gateway</numerusform>
            <numerusform>Cap the route {0} at %Ln requests at once on each gateway</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>(%Ln rows)</source>
        <translation>
            <numerusform>(%Ln row)</numerusform>
            <numerusform>(%Ln rows)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>There are %Ln more reasons.</source>
        <translation>
            <numerusform>There is %Ln more reason.</numerusform>
            <numerusform>There are %Ln more reasons.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message numerus="yes">
        <source>A scenario holds up to %Ln rows itself. Put more in a file.</source>
        <translation>
            <numerusform>A scenario holds up to %Ln row itself. Put more in a file.</numerusform>
            <numerusform>A scenario holds up to %Ln rows itself. Put more in a file.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A route needs from 1 to %Ln targets.</source>
        <translation>
            <numerusform>A route needs from 1 to %Ln target.</numerusform>
            <numerusform>A route needs from 1 to %Ln targets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A run can have %Ln requests at most, and this one has {0}.</source>
        <translation>
            <numerusform>A run can have %Ln request at most, and this one has {0}.</numerusform>
            <numerusform>A run can have %Ln requests at most, and this one has {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln routes at most.</source>
        <translation>
            <numerusform>A scenario can have %Ln route at most.</numerusform>
            <numerusform>A scenario can have %Ln routes at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scenario can have %Ln providers at most.</source>
        <translation>
            <numerusform>A scenario can have %Ln provider at most.</numerusform>
            <numerusform>A scenario can have %Ln providers at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{0}” needs {1}, which the trace lacks for %Ln request(s). Give a number for those, or set the trace&apos;s {1}_column.</source>
        <translation>
            <numerusform>“{0}” needs {1}, which the trace lacks for %Ln request. Give a number for it, or set the trace&apos;s {1}_column.</numerusform>
            <numerusform>“{0}” needs {1}, which the trace lacks for %Ln requests. Give a number for those, or set the trace&apos;s {1}_column.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give from 2 to %Ln percentiles, such as p50: 400ms, p99: 3s.</source>
        <translation>
            <numerusform>Give from 2 to %Ln percentile, such as p50: 400ms, p99: 3s.</numerusform>
            <numerusform>Give from 2 to %Ln percentiles, such as p50: 400ms, p99: 3s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the scale, there can be %Ln agents at most.</source>
        <translation>
            <numerusform>With the scale, there can be %Ln agent at most.</numerusform>
            <numerusform>With the scale, there can be %Ln agents at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TestGateway</name>
    <message numerus="yes">
        <source>Enter from 1 to %Ln answers, such as 503, 503, 200.</source>
        <translation>
            <numerusform>Enter from 1 to %Ln answer, such as 503, 503, 200.</numerusform>
            <numerusform>Enter from 1 to %Ln answers, such as 503, 503, 200.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A burst that can reach a real provider needs your consent, and has %Ln requests at most.</source>
        <translation>
            <numerusform>A burst that can reach a real provider needs your consent, and has %Ln request at most.</numerusform>
            <numerusform>A burst that can reach a real provider needs your consent, and has %Ln requests at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trace file</name>
    <message numerus="yes">
        <source>A trace can have %Ln requests at most.</source>
        <translation>
            <numerusform>A trace can have %Ln request at most.</numerusform>
            <numerusform>A trace can have %Ln requests at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln cells, but the header has {0}.</source>
        <translation>
            <numerusform>This row has %Ln cell, but the header has {0}.</numerusform>
            <numerusform>This row has %Ln cells, but the header has {0}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A trace can have %Ln columns at most.</source>
        <translation>
            <numerusform>A trace can have %Ln column at most.</numerusform>
            <numerusform>A trace can have %Ln columns at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Trace reading</name>
    <message numerus="yes">
        <source>%Ln request(s) in {0}: {1} a second on average, {2} at the peak.</source>
        <translation>
            <numerusform>%Ln request in {0}: {1} a second on average, {2} at the peak.</numerusform>
            <numerusform>%Ln requests in {0}: {1} a second on average, {2} at the peak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0}, %Ln row(s).</source>
        <translation>
            <numerusform>{0}, %Ln row.</numerusform>
            <numerusform>{0}, %Ln rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tuner</name>
    <message numerus="yes">
        <source>Without it, %Ln more drills fail.</source>
        <translation>
            <numerusform>Without it, %Ln more drill fails.</numerusform>
            <numerusform>Without it, %Ln more drills fail.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Twin</name>
    <message numerus="yes">
        <source>Only %Ln of {0} gateways were read. The others get the same traffic on top.</source>
        <translation>
            <numerusform>Only %Ln of {0} gateways was read. The others get the same traffic on top.</numerusform>
            <numerusform>Only %Ln of {0} gateways were read. The others get the same traffic on top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln routes, weights by the calls seen stand in for a strategy or standby target that the simulator lacks.</source>
        <translation>
            <numerusform>In %Ln route, weights by the calls seen stand in for a strategy or standby target that the simulator lacks.</numerusform>
            <numerusform>In %Ln routes, weights by the calls seen stand in for a strategy or standby target that the simulator lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times, as you said.</source>
        <translation>
            <numerusform>Callers of {0} retry %Ln time, as you said.</numerusform>
            <numerusform>Callers of {0} retry %Ln times, as you said.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times: their arrivals follow failures.</source>
        <translation>
            <numerusform>Callers of {0} retry %Ln time: their arrivals follow failures.</numerusform>
            <numerusform>Callers of {0} retry %Ln times: their arrivals follow failures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Callers of {0} retry %Ln times. That is a guess from how arrivals follow failures.</source>
        <translation>
            <numerusform>Callers of {0} retry %Ln time. That is a guess from how arrivals follow failures.</numerusform>
            <numerusform>Callers of {0} retry %Ln times. That is a guess from how arrivals follow failures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::cli::Tr</name>
    <message numerus="yes">
        <source>%1, %Ln seeds from %2, with their range in brackets</source>
        <translation>
            <numerusform>%1, %Ln seed from %2, with their range in brackets</numerusform>
            <numerusform>%1, %Ln seeds from %2, with their range in brackets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln gateway(s), over %2. The objective is %3 success.</source>
        <translation>
            <numerusform>%1: %Ln gateway, over %2. The objective is %3 success.</numerusform>
            <numerusform>%1: %Ln gateways, over %2. The objective is %3 success.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::deployment::Tr</name>
    <message numerus="yes">
        <source>running on %L1 of %Ln gateways</source>
        <translation>
            <numerusform>running on %L1 of %Ln gateway</numerusform>
            <numerusform>running on %L1 of %Ln gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Older rows of the audit log are missing: it did not end after %Ln pages.</source>
        <translation>
            <numerusform>Older rows of the audit log are missing: it did not end after %Ln page.</numerusform>
            <numerusform>Older rows of the audit log are missing: it did not end after %Ln pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of the audit log cannot be read. A version after a gap may show changes that were made in the gap.</source>
        <translation>
            <numerusform>The history is incomplete: %Ln row of the audit log cannot be read. A version after a gap may show changes that were made in the gap.</numerusform>
            <numerusform>The history is incomplete: %Ln rows of the audit log cannot be read. A version after a gap may show changes that were made in the gap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The history is incomplete: %Ln row(s) of this machine&apos;s record cannot be read.</source>
        <translation>
            <numerusform>The history is incomplete: %Ln row of this machine&apos;s record cannot be read.</numerusform>
            <numerusform>The history is incomplete: %Ln rows of this machine&apos;s record cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln harmless save(s), forecasts of success were off by %1 points on average and by %2 at most.</source>
        <translation>
            <numerusform>Over %Ln harmless save, forecasts of success were off by %1 points on average and by %2 at most.</numerusform>
            <numerusform>Over %Ln harmless saves, forecasts of success were off by %1 points on average and by %2 at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The forecast had warned of %L1 of %Ln save(s) that did harm or were taken back.</source>
        <translation>
            <numerusform>The forecast had warned of %L1 of %Ln save that did harm or was taken back.</numerusform>
            <numerusform>The forecast had warned of %L1 of %Ln saves that did harm or were taken back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::monitor::prometheus::Client</name>
    <message numerus="yes">
        <source>It scrapes %Ln gateway(s), every %1.</source>
        <translation>
            <numerusform>It scrapes %Ln gateway, every %1.</numerusform>
            <numerusform>It scrapes %Ln gateways, every %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It knows %Ln gateway(s), but has read none twice in the last five minutes.</source>
        <translation>
            <numerusform>It knows %Ln gateway, but has not read it twice in the last five minutes.</numerusform>
            <numerusform>It knows %Ln gateways, but has read none twice in the last five minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainForm</name>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainText</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %Ln warning(s)</source>
        <translation>
            <numerusform>Valid, with %Ln warning</numerusform>
            <numerusform>Valid, with %Ln warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainsScreen</name>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln unsaved setting</numerusform>
            <numerusform>%Ln unsaved settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::Comparison</name>
    <message numerus="yes">
        <source>%Ln setting(s) differ.</source>
        <translation>
            <numerusform>%Ln setting differs.</numerusform>
            <numerusform>%Ln settings differ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentDialog</name>
    <message numerus="yes">
        <source>%Ln live gateway(s).</source>
        <translation>
            <numerusform>%Ln live gateway.</numerusform>
            <numerusform>%Ln live gateways.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::DrillDown</name>
    <message numerus="yes">
        <source>A breaker opens for %1 after %Ln failure(s) in a row.</source>
        <translation>
            <numerusform>A breaker opens for %1 after %Ln failure.</numerusform>
            <numerusform>A breaker opens for %1 after %Ln failures in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::Forecast</name>
    <message numerus="yes">
        <source>in %L1 of %Ln seed(s)</source>
        <translation>
            <numerusform>in %L1 of %Ln seed</numerusform>
            <numerusform>in %L1 of %Ln seeds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaySource</name>
    <message numerus="yes">
        <source>The test gateway takes %Ln upstream(s) at most.</source>
        <translation>
            <numerusform>The test gateway takes %Ln upstream at most.</numerusform>
            <numerusform>The test gateway takes %Ln upstreams at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysCard</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysPanel</name>
    <message numerus="yes">
        <source>%Ln running version %1</source>
        <translation>
            <numerusform>%Ln running version %1</numerusform>
            <numerusform>%Ln running version %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running</source>
        <translation>
            <numerusform>%Ln running</numerusform>
            <numerusform>%Ln running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not read</source>
        <translation>
            <numerusform>%Ln not read</numerusform>
            <numerusform>%Ln not read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::HistoryScreen</name>
    <message numerus="yes">
        <source>%Ln version(s)</source>
        <translation>
            <numerusform>%Ln version</numerusform>
            <numerusform>%Ln versions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln unsaved setting(s). Undo in Performance Tuning brings it back.</source>
        <translation>
            <numerusform>It has %Ln unsaved setting. Undo in Performance Tuning brings it back.</numerusform>
            <numerusform>It has %Ln unsaved settings. Undo in Performance Tuning brings it back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::KeptTwin</name>
    <message numerus="yes">
        <source>Measured %Ln day(s) ago.</source>
        <translation>
            <numerusform>Measured %Ln day ago.</numerusform>
            <numerusform>Measured %Ln days ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln hour(s) ago.</source>
        <translation>
            <numerusform>Measured %Ln hour ago.</numerusform>
            <numerusform>Measured %Ln hours ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Measured %Ln minute(s) ago.</source>
        <translation>
            <numerusform>Measured %Ln minute ago.</numerusform>
            <numerusform>Measured %Ln minutes ago.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabScreen</name>
    <message numerus="yes">
        <source>The scenario has %Ln problem(s)</source>
        <translation>
            <numerusform>The scenario has %Ln problem</numerusform>
            <numerusform>The scenario has %Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorScreen</name>
    <message numerus="yes">
        <source>%1 of %Ln gateway(s)</source>
        <translation>
            <numerusform>%1 of %Ln gateway</numerusform>
            <numerusform>%1 of %Ln gateways</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyFiles</name>
    <message numerus="yes">
        <source>%1 changed %Ln setting(s) of the draft.</source>
        <translation>
            <numerusform>%1 changed %Ln setting of the draft.</numerusform>
            <numerusform>%1 changed %Ln settings of the draft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyForm</name>
    <message numerus="yes">
        <source>%Ln gateway(s)</source>
        <translation>
            <numerusform>%Ln gateway</numerusform>
            <numerusform>%Ln gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln provider(s)</source>
        <translation>
            <numerusform>%Ln provider</numerusform>
            <numerusform>%Ln providers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProposalView</name>
    <message numerus="yes">
        <source>The search tried %Ln policies.</source>
        <translation>
            <numerusform>The search tried %Ln policy.</numerusform>
            <numerusform>The search tried %Ln policies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All figures are from %Ln seed(s) that the search never saw.</source>
        <translation>
            <numerusform>All figures are from %Ln seed that the search never saw.</numerusform>
            <numerusform>All figures are from %Ln seeds that the search never saw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search tried %Ln chain(s).</source>
        <translation>
            <numerusform>The search tried %Ln chain.</numerusform>
            <numerusform>The search tried %Ln chains.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::RequestList</name>
    <message numerus="yes">
        <source>A sample: %Ln recent request(s) of %1. The totals count all.</source>
        <translation>
            <numerusform>A sample: %Ln recent request of %1. The totals count all.</numerusform>
            <numerusform>A sample: %Ln recent requests of %1. The totals count all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::SandboxControls</name>
    <message numerus="yes">
        <source>Playing “%1” for %Ln more minute(s).</source>
        <translation>
            <numerusform>Playing “%1” for %Ln more minute.</numerusform>
            <numerusform>Playing “%1” for %Ln more minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) beyond the sandbox&apos;s limits were not sent.</source>
        <translation>
            <numerusform>%Ln request beyond the sandbox&apos;s limits was not sent.</numerusform>
            <numerusform>%Ln requests beyond the sandbox&apos;s limits were not sent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioRow</name>
    <message numerus="yes">
        <source>Callers wait %1 and retry %Ln time(s).</source>
        <translation>
            <numerusform>Callers wait %1 and retry %Ln time.</numerusform>
            <numerusform>Callers wait %1 and retry %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln agent(s)</source>
        <translation>
            <numerusform>%Ln agent</numerusform>
            <numerusform>%Ln agents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::TestGatewayScreen</name>
    <message numerus="yes">
        <source>%Ln succeeded</source>
        <translation>
            <numerusform>%Ln succeeded</numerusform>
            <numerusform>%Ln succeeded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln request(s) at most.</source>
        <translation>
            <numerusform>These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln request at most.</numerusform>
            <numerusform>These requests can reach %1. Each call and each retry may cost money, so such a burst has %Ln requests at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln request(s)</source>
        <translation>
            <numerusform>Send %Ln request</numerusform>
            <numerusform>Send %Ln requests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::TuningScreen</name>
    <message numerus="yes">
        <source>%Ln unsaved setting(s)</source>
        <translation>
            <numerusform>%Ln unsaved setting</numerusform>
            <numerusform>%Ln unsaved settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln problem</numerusform>
            <numerusform>%Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::WorstCaseCards</name>
    <message numerus="yes">
        <source>That needs a route with %Ln target(s).</source>
        <translation>
            <numerusform>That needs a route with %Ln target.</numerusform>
            <numerusform>That needs a route with %Ln targets.</numerusform>
        </translation>
    </message>
</context>
</TS>
