<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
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
    <name>spillway::cli::Tr</name>
    <message numerus="yes">
        <source>%1, %n seeds from %2, with their range in brackets</source>
        <translation>
            <numerusform>%1, %n seed from %2, with its range in brackets</numerusform>
            <numerusform>%1, %n seeds from %2, with their range in brackets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %n seed(s) that the search never saw:</source>
        <translation>
            <numerusform>On %n seed that the search never saw:</numerusform>
            <numerusform>On %n seeds that the search never saw:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ChainEditor</name>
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
        <source>%Ln gateway(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln gateway cannot be read.</numerusform>
            <numerusform>%Ln gateways cannot be read.</numerusform>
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
    <name>spillway::ui::ScenarioForm</name>
    <message numerus="yes">
        <source>%Ln request(s) in %1</source>
        <translation>
            <numerusform>%Ln request in %1</numerusform>
            <numerusform>%Ln requests in %1</numerusform>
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
    <name>spillway::ui::TrafficDialog</name>
    <message numerus="yes">
        <source>Monitor, last %Ln minute(s)</source>
        <translation>
            <numerusform>Monitor, last %Ln minute</numerusform>
            <numerusform>Monitor, last %Ln minutes</numerusform>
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
