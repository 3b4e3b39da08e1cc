#include "base/json.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "storage/files.h"
#include "tests/ui/lab_user.h"
#include "ui/workspace/scenario/scenario_form.h"

#include <QScopeGuard>

namespace spillway::test {

using namespace std::chrono_literals;

class ScenarioFormTest : public QObject {
    Q_OBJECT

    static constexpr const char* everyKey =
        "version: 1\n"
        "name: Everything\n"
        "description: All keys\n"
        "notes: [Measured the rate, Assumed the rest]\n"
        "release: 0.1.0\n"
        "duration: 1m40s\n"
        "gateways: 3\n"
        "traffic:\n"
        "  - model: chat\n"
        "    rate: [{at: 0s, rate: 1.5}, {at: 20s, rate: 1200}]\n"
        "    bursts: [{at: 5s, requests: 7, over: 250ms, every: 30s}]\n"
        "    scale: 0.01\n"
        "    input_tokens: 1000\n"
        "    output_tokens: 20\n"
        "    caller: {retries: 1, timeout: 9s, longest_retry_after: any, idempotency_key: true}\n"
        "  - {model: embed, caller: anthropic-sdk, input_tokens: 9, output_tokens: 0,\n"
        "     trace: {recorded_times: true, rows: \"time_s,ttft_ms\\n0,5\\n1,5\\n2.5,5\\n\"}}\n"
        "  - {model: embed, bursts: [{requests: 2}]}\n"
        "  - {model: embed, agents: 4, think_time: {mean: 2s}, stream: 0.25, max_tokens: 50,\n"
        "     size: {first_token: 10ms, rest: {p10: 0s, p50: 1.5s, p99.9: 9s}}}\n"
        "routes:\n"
        "  chat: {targets: [{provider: b, weight: 3}, a], strategy: weighted, retries: 4, timeout: 7s, concurrency: "
        "9}\n"
        "  embed: {targets: [a], objective: {success: 0.9, p99: 20s, first_token_p99: 3s}}\n"
        "providers:\n"
        "  a:\n"
        "    headers_after: {median: 400ms, p99: 4s}\n"
        "    body_for: {mean: 1s}\n"
        "    per_input_token: 15us\n"
        "    per_output_token: 20ms\n"
        "    max_concurrency: 64\n"
        "    requests_per_minute: 6000\n"
        "    retry_after: 2s\n"
        "    slows_above: 12\n"
        "    faults:\n"
        "      - {from: 3s, to: 5s, share: 0.125, status: 429, retry_after: 3s, after: 40ms}\n"
        "      - {from: 6s, to: 7s, effect: reset, after: 1s}\n"
        "  b:\n"
        "    headers_after: 700ms\n"
        "    tokens_per_minute: 900000\n"
        "    input_tokens_per_minute: 800000\n"
        "    output_tokens_per_minute: 80000\n"
        "    limit_window: 1s\n"
        "    counts_refused: true\n"
        "    charges_max_tokens: true\n"
        "    computes_retry_after: true\n"
        "    pace: 1.5\n"
        "    faults: [{from: 50s, slowdown: 2.5}, {from: 1s, to: 2s, effect: refuse}, {from: 9s, effect: silence}]\n"
        "gateway_outages: [{gateway: 2, from: 5s, to: 8s}, {from: 1m}]\n"
        "cooldown: {base: 1s, max: 20s}\n"
        "breaker: {failures: 2, open_for: 9s}\n"
        "health_checks: {every: 3s, timeout: 1s, down_after: 4, up_after: 5}\n"
        "policy_changes:\n"
        "  - {at: 10s, set: {queue_workers: 32, queue_enabled: true, queue_backpressure: drop}}\n"
        "  - {at: 40s, restore: true}\n"
        "objective: {success: 0.999, p99: 5s, first_token_p99: 1500ms}\n";

    static lab::Scenario saved(const LabUser& user, const QString& name) {
        return lab::loadScenario(storage::toPath(user.directory.filePath(name))).value_or(lab::Scenario());
    }

private Q_SLOTS:
    void holdsEveryKeyInEveryLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const auto parsed = lab::parseScenario(everyKey);
        QVERIFY2(parsed, parsed ? "" : describe(parsed.error(), "file").c_str());
        std::vector scenarios{*parsed};
        for (const lab::Example& example : lab::examples()) {
            scenarios.push_back(example.scenario());
        }
        for (const char* locale : {"en_US", "de_DE", "fr_FR", "ar_EG"}) {
            for (const lab::Scenario& scenario : scenarios) {
                // Typed in one locale, kept, and read in another.
                QLocale::setDefault(QLocale(locale));
                ui::FormNode form =
                    ui::formFromJson(JsonView::parse(compactJson(toJson(ui::ScenarioForm::of(scenario)))));
                QVERIFY(ui::ScenarioForm::read(form, {}) == scenario);
                QLocale::setDefault(QLocale("de_CH"));
                adoptLocale(form, QLocale(locale));
                QCOMPARE(lab::toYaml(ui::ScenarioForm::read(form, {})), lab::toYaml(scenario));
                QCOMPARE(form.problems(), QStringList());
            }
        }
    }

    void neverMisreadsASeparator_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::newRow("English") << "en_US" << "1.5" << "1,5";
        QTest::newRow("German") << "de_DE" << "1,5" << "1.5";
        QTest::newRow("French") << "fr_FR" << "1,5" << "1.5";
    }

    void neverMisreadsASeparator() {
        QFETCH(QString, locale);
        QFETCH(QString, good);
        QFETCH(QString, bad);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(locale));
        const LabUser user;
        user.editScenario(crowdedScenario);
        for (const char* field : {"Rate", "Duration", "Gateways"}) {
            user.type(field, bad);
            QVERIFY(!user.problem(field).isEmpty());
        }
        user.type("Gateways", good);
        QCOMPARE(user.problem("Gateways"), "Enter a whole number.");
        user.type("Gateways", "1");
        user.type("Rate", good);
        user.type("Duration", good + " s");
        user.press(QKeySequence::Save);
        const QByteArray file = contentsOf(user.directory.filePath("scenario.yaml"));
        QVERIFY2(file.contains("rate: 1.5\n"), file);
        QCOMPARE(saved(user, "scenario.yaml").duration, std::optional<Duration>(1500ms));
    }

    void showsTimesAsPeopleWriteThem() {
        const LabUser user;
        user.editScenario(QByteArray(crowdedScenario)
                              .replace("30s", "2m59s988ms")
                              .replace("500ms", "500ms, faults: {from: 10s, to: 3m, status: 503}"));
        QCOMPARE(user.value("Duration"), "179.988 s");
        user.sees("\n10 s to 3 min\n");
    }

    void buildsAScenarioByForm() {
        const LabUser user;
        user.click("Open in Lab");
        user.openTab("Scenario");
        user.pick("File", "New");
        user.click("Add a provider");
        user.type("Name", "primary");
        QCOMPARE(user.problem("Name"), "This name is already taken.");
        user.click("Done");
        QVERIFY(user.hasDialog());
        user.type("Name", "spare");
        user.type("Headers, p99", "100");
        QCOMPARE(user.problem("Headers, p99"), "The p99 cannot be below the median.");
        user.choose("Headers", "Constant");
        user.type("Calls at once", "48");
        user.click("Done");

        user.click("Route: chat");
        user.click("Add a target");
        QCOMPARE(user.value("Target 2: Provider"), "spare");
        user.type("Model", "talk");
        user.click("Done");

        user.click("Add a fault");
        user.choose("Provider", "spare");
        user.choose("What happens", "Slows down");
        user.type("To", "30 s");
        QCOMPARE(user.problem("To"), "A fault must end after it starts.");
        user.type("To", "1m30s");
        user.click("Done");

        user.click("Traffic: talk");
        user.choose("Arrivals", "In steps");
        user.click("Add a step");
        user.type("Step 2: Rate", "-3");
        QVERIFY(user.problem("Step 2: Rate").startsWith("Enter a number from 0"));
        user.type("Step 2: Rate", "3");
        user.click("Done");

        user.click("Add a policy change");
        user.click("Done");
        user.sees("Set a field, or restore the rehearsed policy.");
        user.type("Workers", "5000");
        QVERIFY(user.problem("Workers").contains("1 to 2"));
        user.click("Cancel");

        user.click("Provider: spare");
        user.type("Name", "<b>reserve");
        user.click("Done");
        user.pick("File", "Save as…");
        user.chooseFile(user.directory.filePath("mine.yaml"));
        user.seesNo("\nNot saved\n");

        const lab::Scenario scenario = saved(user, "mine.yaml");
        QCOMPARE(scenario.providers.size(), 2U);
        const lab::Fault fault{.effect = lab::Fault::Effect::Slowdown, .from = 1min, .to = 90s};
        QVERIFY((scenario.providers[1] == lab::Provider{.name = "<b>reserve",
                                                        .headersAfter = {.typical = 500ms},
                                                        .maxConcurrency = 48,
                                                        .faults = {fault}}));
        QVERIFY((scenario.routes == std::vector<lab::Route>{{"talk", {{"primary"}, {"<b>reserve"}}}}));
        QVERIFY((scenario.traffic == std::vector<lab::Traffic>{{"talk", {{0s, 10}, {1min, 3}}}}));
        QVERIFY(scenario.policyChanges.empty());

        user.click("Provider: <b>reserve");
        user.click("Remove");
        QCOMPARE(user.document().problems(), QStringList());
        QCOMPARE(user.document().scenario().routes.front().targets.size(), 1U);
    }

    void readsATraceAndSaysWhatIsWrongWithOne() {
        const LabUser user;
        user.editScenario(crowdedScenario);
        user.click("Traffic: chat");
        user.choose("Arrivals", "From a trace");
        QCOMPARE(user.problem("Trace file"), "Choose a trace that has requests.");
        user.click("Browse: Trace file");
        user.chooseFile(putFile(user.directory, "calls.csv", "moment_of_call,who\n0,a\n1,b\n4,c\n"));
        user.waitFor([&] { return user.problem("Trace file").contains("calls.csv"); }, "the trace's problem");
        user.click("Columns…");
        user.sees("The trace cannot be read this way");
        user.choose("Time", "moment_of_call");
        user.sees("3 requests in 5 s");
        user.choose("Unit of bare times", "Milliseconds");
        user.sees("3 requests in 1 s");
        user.click("Read it this way");
        user.sees("Time: “moment_of_call” (ms)");
        user.click("Done");
        user.openTab("Compare");
        user.waitFor([&] { return user.rows("All results").contains("Requests | 3 | "); }, "three requests");
        user.press(QKeySequence::Save);
        QVERIFY(contentsOf(user.directory.filePath("scenario.yaml")).contains("file: calls.csv"));
        QVERIFY(contentsOf(user.directory.filePath("scenario.yaml")).contains("time_unit: ms"));
    }

    void asksBeforeEditsAreLost() {
        const LabUser user;
        user.editScenario(crowdedScenario);
        user.type("Rate", "41");
        user.sees("\nEdited\n");
        user.type("Rate", "40.0");
        user.seesNo("\nEdited\n");

        user.type("Rate", "7");
        user.pick("File", "New");
        user.click("Stay");
        QCOMPARE(user.value("Rate"), "7");

        user.pick("File", "New");
        user.click("Save first");
        QCOMPARE(user.value("Scenario"), "Untitled");
        QCOMPARE(saved(user, "scenario.yaml").traffic.at(0).rate.at(0).rate, 7);

        user.type("Rate", "8");
        user.click("History");
        QVERIFY(!user.hasDialog());
        user.click("Lab");
        QCOMPARE(user.value("Rate"), "8");
        // The edit is kept for the next start.
        QVERIFY(user.window().close());
    }

    void asksBeforeSavingOverWhatItDidNotWrite() {
        const LabUser user;
        const QByteArray commented = QByteArray("# Mine\n") + crowdedScenario;
        user.editScenario(commented);
        user.type("Rate", "7");
        user.press(QKeySequence::Save);
        user.sees("scenario.yaml has comments.");
        user.click("Cancel");
        QCOMPARE(contentsOf(user.directory.filePath("scenario.yaml")), commented);

        putFile(user.directory, "scenario.yaml", crowdedScenario);
        user.press(QKeySequence::Save);
        user.sees("scenario.yaml has changed since it was opened here.");
        user.click("Save over it");
        QCOMPARE(saved(user, "scenario.yaml").traffic.at(0).rate.at(0).rate, 7);

        const QString other = putFile(user.directory, "values.yaml", "replicas: 2\n");
        user.pick("File", "Save as…");
        user.chooseFile(other);
        user.sees("values.yaml is a file of another kind");
        user.click("Cancel");
        QCOMPARE(contentsOf(other), "replicas: 2\n");
    }

    void keepsTheScenarioWhenAFileCannotBeOpened() {
        const LabUser user;
        user.editScenario(crowdedScenario);
        user.pick("File", "Open…");
        user.chooseFile(putFile(user.directory, "bad.yaml", QByteArray(crowdedScenario) + "gatways: 2\n"));
        user.sees("bad.yaml was not opened.");
        user.sees("bad.yaml:9");
        QCOMPARE(user.value("Scenario"), "Crowded");
    }

    void losesNoEditInACrash() {
        const QTemporaryDir data;
        const QTemporaryDir files;
        {
            const LabUser user(quickLaunch(data.path()));
            user.click("Open in Lab");
            user.openTab("Scenario");
            user.pick("File", "Open…");
            user.chooseFile(putFile(files, "kept.yaml", crowdedScenario));
            user.waitFor([&] { return user.value("Scenario") == "Crowded"; }, "the file");
            user.type("Gateways", "many");
            user.click("Add a provider");
            user.type("Name", "half-typed");
            // The window then goes without being closed.
            user.waitFor([&] { return contentsOf(data.filePath("scenario-draft.json")).contains("half-typed"); },
                         "the edits to be kept");
        }
        const LabUser user(quickLaunch(data.path()));
        user.click("Lab");
        user.openTab("Scenario");
        QCOMPARE(user.value("Gateways"), "many");
        QCOMPARE(user.problem("Gateways"), "Enter a whole number.");
        QVERIFY(user.find("Provider: half-typed"));
        user.pick("File", "Discard edits");
        user.click("Discard");
        user.waitFor([&] { return user.value("Scenario") == "Crowded" && user.value("Gateways") == "1"; }, "the file");
        user.waitFor([&] { return !QFile::exists(data.filePath("scenario-draft.json")); }, "the kept edits to go");
    }

    void leavesTheKeptEditsOfANewerVersionAlone() {
        const QTemporaryDir data;
        const QByteArray newer = "{\"version\": 2}";
        putFile(data, "scenario-draft.json", newer);
        {
            const LabUser user(quickLaunch(data.path()));
            user.sees("from a newer Spillway");
            user.click("Lab");
            user.openTab("Scenario");
            user.type("Rate", "7");
            QVERIFY(!user.window().close());
            user.sees("These edits would be lost.");
        }
        QCOMPARE(contentsOf(data.filePath("scenario-draft.json")), newer);
    }
};

SPILLWAY_TEST(ScenarioFormTest)

} // namespace spillway::test

#include "scenario_form_test.moc"
