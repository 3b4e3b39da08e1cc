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
    <name>spillway::ui::Comparison</name>
    <message numerus="yes">
        <source>%n setting(s) differ.</source>
        <translation>
            <numerusform>%n setting differs.</numerusform>
            <numerusform>%n settings differ.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::DeploymentDialog</name>
    <message numerus="yes">
        <source>%n live gateway(s).</source>
        <translation>
            <numerusform>%n live gateway.</numerusform>
            <numerusform>%n live gateways.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::GatewaysCard</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::HistoryScreen</name>
    <message numerus="yes">
        <source>%n version(s)</source>
        <translation>
            <numerusform>%n version</numerusform>
            <numerusform>%n versions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n unsaved setting(s). Undo in Performance Tuning brings it back.</source>
        <translation>
            <numerusform>It has %n unsaved setting. Undo in Performance Tuning brings it back.</numerusform>
            <numerusform>It has %n unsaved settings. Undo in Performance Tuning brings it back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::LabScreen</name>
    <message numerus="yes">
        <source>The scenario has %n problem(s)</source>
        <translation>
            <numerusform>The scenario has %n problem</numerusform>
            <numerusform>The scenario has %n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s) · %1</source>
        <translation>
            <numerusform>%n seed · %1</numerusform>
            <numerusform>%n seeds · %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %1 of %n seed(s) · %2</source>
        <translation>
            <numerusform>in %1 of %n seed · %2</numerusform>
            <numerusform>in %1 of %n seeds · %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::MonitorScreen</name>
    <message numerus="yes">
        <source>%n gateway(s) cannot be read.</source>
        <translation>
            <numerusform>%n gateway cannot be read.</numerusform>
            <numerusform>%n gateways cannot be read.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyFiles</name>
    <message numerus="yes">
        <source>%1 changed %n setting(s) of the draft.</source>
        <translation>
            <numerusform>%1 changed %n setting of the draft.</numerusform>
            <numerusform>%1 changed %n settings of the draft.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::PolicyForm</name>
    <message numerus="yes">
        <source>%n gateway(s)</source>
        <translation>
            <numerusform>%n gateway</numerusform>
            <numerusform>%n gateways</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n provider(s)</source>
        <translation>
            <numerusform>%n provider</numerusform>
            <numerusform>%n providers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ProposalView</name>
    <message numerus="yes">
        <source>%1 policies were tried on %2. All figures are from %n seed(s) that the search never saw.</source>
        <translation>
            <numerusform>%1 policies were tried on %2. All figures are from %n seed that the search never saw.</numerusform>
            <numerusform>%1 policies were tried on %2. All figures are from %n seeds that the search never saw.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::ScenarioRow</name>
    <message numerus="yes">
        <source>Callers wait %1 and retry %n time(s).</source>
        <translation>
            <numerusform>Callers wait %1 and retry %n time.</numerusform>
            <numerusform>Callers wait %1 and retry %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>spillway::ui::TuningScreen</name>
    <message numerus="yes">
        <source>%n unsaved setting(s)</source>
        <translation>
            <numerusform>%n unsaved setting</numerusform>
            <numerusform>%n unsaved settings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
</TS>
