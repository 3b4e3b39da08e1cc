#include "base/files.h"
#include "base/json.h"
#include "policy/policy_file.h"
#include "report/trace_report.h"
#include "scenario/scenario_file.h"
#include "scripted/arrivals.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTimeZone>

namespace spillway::lab {
using namespace std::chrono_literals;

class TrafficTraceTest : public QObject {
    Q_OBJECT

    /// The rows without their header, or the problem.
    static std::string read(std::string_view text, const TraceOptions& options = {}) {
        auto parsed = parseTrace(decodeText(std::string(text)), options);
        if (!parsed) {
            return describe(parsed.error(), "t");
        }
        TrafficTrace trace;
        trace.adopt(std::move(*parsed));
        const std::string csv = trace.toCsv();
        return csv.substr(csv.find('\n') + 1);
    }

    static TraceOptions with(std::initializer_list<std::pair<const char*, const char*>> choices) {
        TraceOptions options;
        for (const auto& [key, text] : choices) {
            if (const Result<> set = options.set(key, text); !set) {
                throw std::invalid_argument(set.error());
            }
        }
        return options;
    }

    /// 240 requests in two minutes. `line` gets the seconds since 09:00.
    static QByteArray twoMinutes(const QString& header, const std::function<QString(double)>& line) {
        QString text = header;
        for (int request = 0; request < 240; ++request) {
            text += line(request / 2.0) + '\n';
        }
        return text.toUtf8();
    }

    static QString at(double seconds, const char* format) {
        const QDateTime start(QDate(2026, 3, 4), QTime(9, 0), QTimeZone::utc());
        return QLocale::c().toString(start.addMSecs(qRound(seconds * 1000)), format);
    }

    static QByteArray inUtf16(const QString& text, QStringConverter::Encoding encoding) {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    }

    /// A scenario with this trace, whose provider takes its time by the token.
    static Parsed<Scenario> scenarioWith(const QByteArray& trace, const std::string& keys = {},
                                         const std::string& trafficKeys = {}) {
        const QTemporaryDir folder;
        test::putFile(folder, "t.csv", trace);
        return parseScenario(fmt::format("traffic: [{{model: chat, trace: {{file: t.csv{}}}{}}}]\nroutes: {{chat: a}}\n"
                                         "providers: {{a: {{per_output_token: 10ms}}}}",
                                         keys, trafficKeys),
                             folder.path().toStdString());
    }

    static std::string problemWith(const QByteArray& trace, const std::string& keys = {},
                                   const std::string& trafficKeys = {}) {
        const Parsed<Scenario> scenario = scenarioWith(trace, keys, trafficKeys);
        return scenario ? "" : describe(scenario.error(), "s");
    }

private Q_SLOTS:
    void everySpellingGivesTheSameRows_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("Azure", "TIMESTAMP,ContextTokens,GeneratedTokens\r\n2023-11-16 23:59:59.9799600,4808,10\r\n2023-11-17 "
                     "00:00:01.4799600,3,8");
        row("BurstGPT", "Timestamp,Session ID,Elapsed time,Model,Request tokens,Response tokens,Total tokens,Log Type\n"
                        "5,s,9,ChatGPT,4808,10,4818,API log\n6.5,s,9,GPT-4,3,8,11,API log\n");
        row("Mooncake", "{\"timestamp\":0,\"input_length\":4808,\"output_length\":10,\"hash_ids\":[1]}\n\n"
                        "{\"timestamp\":1500,\"input_length\":3,\"output_length\":8,\"hash_ids\":[]}");
        row("spreadsheet",
            "\xEF\xBB\xBFTraffic of Monday;;\n\nTime (s);Input tokens;Output tokens\n0;4.808;10\n;;\n1,5; 3 ;8\n");
        row("tabs and CR",
            "note\ttime_ms\tinput_tokens\toutput_tokens\r\t0\t4 808\t10\r\"two\rlines\"\t1500\t3.0\t8\r");
        row("Unix ms, newest first",
            "created_at,prompt_tokens,completion_tokens\n1700000001500,3,8\n1700000000000,\"4,808\",10\n");
        row("units below the names", "time,input_tokens,output_tokens\nms,tokens,tokens\n0,4808,10\n1500,3,8\n");
        row("copied from Markdown", "```json\n{\"t\":0,\"prompt_tokens\":4808,\"completion_tokens\":10}\n"
                                    "{\"t\":1.5,\"prompt_tokens\":3,\"completion_tokens\":8}\n```\n");
        row("zones",
            "ts,input_tokens,output_tokens\n2026-01-01T01:00:00+01:00,4808,10\n# note\n2026-01-01T00:00:01.5Z,3,8\n");
        row("date and time apart",
            "Date,Time,input_tokens,output_tokens\n2026/1/1,23:59:59,4808,10\n2026/1/2,00:00:00.5,3,8\n");
    }

    void everySpellingGivesTheSameRows() {
        QFETCH(QByteArray, text);
        QCOMPARE(read(text.toStdString()), "0,4808,10,,\n1.5,3,8,,");
    }

    void everyExportGivesTheSameTraffic_data() {
        QTest::addColumn<QByteArray>("text");
        const auto dated = [](const char* name, const QString& header, const char* format, const QString& line) {
            QTest::newRow(name) << twoMinutes(header, [&](double time) { return line.arg(at(time, format)); });
        };
        const auto counted = [](const char* name, const QString& header, double start, double unit, int decimals,
                                const QString& line) {
            QTest::newRow(name) << twoMinutes(
                header, [&](double time) { return line.arg(start + time / unit, 0, 'f', decimals); });
        };
        const QString names = "timestamp,input_tokens,output_tokens\n";
        const char* iso = "yyyy-MM-ddTHH:mm:ss.zzzZ";
        counted("Qwen's seconds", "", 0, 1, 1, R"({"timestamp": %1, "input_length": 1000, "output_length": 400})");
        counted("spreadsheet days", names, 46085.375, 86400, 8, "%1,1000,400");
        counted("nested", "", 1772614800, 1, 1,
                R"({"created": %1, "usage": {"prompt_tokens": 1000, "completion_tokens": 400}})");
        dated("a duration named like a time", "", "yyyy-MM-ddTHH:mm:ss+00:00",
              R"({"request_time": 4.3, "time_iso8601": "%1", "input_tokens": 1000, "output_tokens": 400})");
        dated("whole minutes", "timestamp;input_tokens;output_tokens\n", "dd.MM.yyyy HH:mm", "%1;1.000;400");
        dated("OpenRouter", "id,created_at,tokens_prompt,tokens_completion,native_tokens_prompt\n", iso,
              "g,%1,1000,400,990");
        dated("Langfuse", "", iso,
              R"({"endTime": "2026-03-05T00:00:00Z", "startTime": "%1", "usage": {"input": 1000, "output": 400}})");
        dated("access log dates", names, "dd/MMM/yyyy:HH:mm:ss +0000", "%1,1000,400");
        dated("a title with a date", "Date,04.03.2026\n\n" + names, iso, "%1,1000,400");
        dated("American Excel", names, "M/d/yy h:mm:ss AP", "%1,\"1,000\",400");
        dated("Kibana", names, "MMM d, yyyy @ HH:mm:ss.zzz", "\"%1\",1000,400");
        dated("only digits", names, "yyyyMMddHHmmss", "%1,1000,400");
        dated("ISO's basic form", names, "yyyyMMddTHHmmss.zzzZ", "%1,1000,400");
        dated("no date", names, "HH:mm:ss", "%1,1000,400");
        dated("a name in another language", "Päivä\tinput_tokens\toutput_tokens\n", iso, "%1\t1000\t400");
        const QByteArray clean = twoMinutes(names, [&](double time) { return at(time, iso) + ",1000,400"; });
        QTest::newRow("totals") << clean + "Total,240000,96000\n";
        QTest::newRow("UTF-16") << inUtf16(clean, QStringConverter::Utf16LE);
        QTest::newRow("UTF-16, big end first") << inUtf16(clean, QStringConverter::Utf16BE);
    }

    void everyExportGivesTheSameTraffic() {
        QFETCH(QByteArray, text);
        QCOMPARE(problemWith(text), "");
        const TrafficTrace trace = *scenarioWith(text)->traffic[0].trace;
        QCOMPARE(trace.rows->size(), 240U);
        for (Duration time{}; const TraceRow& row : *trace.rows) {
            QVERIFY(std::chrono::abs(row.at - time) <= 1ms && row.inputTokens == 1000 && row.outputTokens == 400);
            time += 500ms;
        }
        VERIFY_CONTAINS(trace.description(), "t.csv: 240 request");
        QCOMPARE(trace.reading().meanRate(), 2);
        QCOMPARE(trace.reading().peakRate, 2);
    }

    void reportsSayHowItWasRead() {
        const Scenario scenario = scenarioWith("time_ms,usage.completion_tokens\n0,4\n100,4\n3900,4\n").value();
        VERIFY_CONTAINS(describeTraces({&scenario, 1}).at(0), "Time: “time_ms” (ms). Output tokens: “usage.comp");
        const std::string json = jsonText(tracesJson({&scenario, 1}).at(0), 2);
        for (const char* member : {R"("format": "csv")", R"("time_unit": "ms")", R"("rate_column": null)",
                                   R"("rows": 3)", R"("span_s": 4)", R"("mean_rate": 0.75)", R"("peak_rate": 2)"}) {
            VERIFY_CONTAINS(json, member);
        }
    }

    void readsAccessLogsAndLoadTests() {
        QCOMPARE(read("::1 - - [04/Mar/2026:09:00:00 +0100] \"POST /v1/chat?key=k HTTP/1.1\" 200 5 \"-\" \"curl\"\n"
                      "::1 - - [04/Mar/2026:09:00:01 +0100] \"GET /healthz HTTP/1.1\" 200 5 \"-\" \"probe\"\n"
                      "::1 - - [04/Mar/2026:09:00:02 +0100] \"POST /v1/chat HTTP/1.1\" 502 5 \"-\" \"curl\"\n",
                      with({{"model_column", "path"}, {"only_model", "/v1/chat"}})),
                 "0,,,,\n2,,,,");
        QCOMPARE(read("[2026-03-04T09:00:00.250Z] \"POST / HTTP/2\" 200 - 1 2 3\n"
                      "[2026-03-04T09:00:01.000Z] \"POST / HTTP/2\" 200 - 1 2 3\n"),
                 "0,,,,\n0.75,,,,");
        QCOMPARE(read("metric_name,timestamp,metric_value\nhttp_reqs,1772614800,1\nhttp_req_duration,1772614800,7\n"
                      "vus,1772614801,5\nhttp_reqs,1772614802,1\n"),
                 "0,,,,\n2,,,,");
    }

    void tablesOfRatesBecomeSteps() {
        QCOMPARE(read("Time,requests\n2026-03-04 09:00:00,2 req/s\n2026-03-04 09:00:15,1.5K req/s\n"),
                 "0,2\n15,1500\n30,0");
        QCOMPARE(read("Timestamp,User Count,Name,Requests/s,Failures/s,50%,Total Request Count\n"
                      "1772614800,5,/a,2.0,0,N/A,2\n1772614800,5,Aggregated,3.0,0,N/A,3\n"
                      "1772614801,5,Aggregated,4.0,0,90,7\n"),
                 "0,3\n1,4\n2,0");
        QCOMPARE(read("time;model;rpm\n0;a;60\n0;b;30,0\n60;a;120\n"), "0,1.5\n60,2\n120,0");
        QCOMPARE(read("time_s,request_count\n0,60\n60,120\n240,30\n"), "0,1\n60,2\n120,0\n240,0.5\n300,0");
        QCOMPARE(read("time,requests_total\n0,100\n10,120\n20,170\n"), "0,2\n10,5\n20,0");

        const Scenario scenario = scenarioWith("time,rps\n0,20\n60,0\n90,40\n", "", ", output_tokens: 5").value();
        QCOMPARE(scenario.length(), 120s);
        QCOMPARE(scenario.expectedRequests(), 2400);
        QVERIFY(scenario.condensed(240).expectedRequests() < 300);
        int count = 0;
        for (Arrivals arrivals(scenario, 1); arrivals.nextTime() != never; ++count) {
            const Duration time = arrivals.take().at.time_since_epoch();
            QVERIFY(time < 60s || time >= 90s);
        }
        QVERIFY(std::abs(count - 2400) < 200);
    }

    void aGroupedQueryCountsRequestsEvenBesideTokens() {
        for (const std::string count : {"count", "count(*)", "count()", "calls", "Invocations"}) {
            QCOMPARE(read("minute,model," + count +
                          ",output_tokens\n2026-03-04 09:00,a,60,24000\n2026-03-04 09:00,b,60,24000\n"
                          "2026-03-04 09:01,a,30,12000\n"),
                     "0,2\n60,0.5\n120,0");
        }
        QCOMPARE(read("time,calls,output_tokens\n2026-03-04 09:00:00,2,7\n2026-03-04 09:00:03,3,8\n"),
                 "0,,7,,\n3,,8,,");
    }

    void timesThatASpreadsheetRoundedAreRefused() {
        VERIFY_CONTAINS(read("time\n1.77348E+12\n1.77348E+12\n1.77349E+12\n"), "A spreadsheet has rounded");
        QCOMPARE(read("time\n1.773478800000E+12\n1.773478801500E+12\n"), "0,,,,\n1.5,,,,");
    }

    void twoPlausibleReadingsAreRefusedUntilOneIsChosen() {
        const auto check = [](const std::string& text, const char* key, const char* choice, const char* rows) {
            VERIFY_CONTAINS(read(text), key);
            VERIFY_CONTAINS(read(text, with({{key, choice}})), rows);
        };
        check("time\n01/02/2026 23:59\n02/02/2026 00:01\n", "date_order", "day_first", "0,,,,\n120,,,,");
        check("timestamp,input_length\n0,1\n1,1\n2,1\n", "time_unit", "s", "\n2,1,");
        check("time\n46085.375012\n46087.375012\n", "time_unit", "d", "\n172800,");
        check(twoMinutes("time\n", [](double time) { return QString::number(time * 1000); }).toStdString(), "time_unit",
              "ms", "\n119.5,");
        check("timestamp,created_at\n1772614800,1772614800\n1772614809,1772614801\n", "time_column", "timestamp",
              "\n9,");
        check("time,input_tokens,prompt_tokens\n0,5,7\n", "input_tokens_column", "prompt_tokens", "0,7,");
        check("time,requests\n0,30\n15,60\n", "rate_unit", "row", "0,2\n15,4");
        check("time,a,b\n0,1 req/s,2 req/s\n5,1 req/s,2 req/s\n", "rate_column", "b", "0,2\n");
        check("time,value\n0,3\n15,9\n30,2\n45,4\n", "rate_column", "none", "\n45,,");
    }

    void theUserCanOverruleTheSpreading() {
        const std::string text = "time\n2026-03-04 09:00\n2026-03-04 09:00\n";
        QCOMPARE(read(text), "0,,,,\n30,,,,");
        QCOMPARE(read(text, with({{"time_step", "0s"}})), "0,,,,\n0,,,,");
        QCOMPARE(read("time\n0\n0\n60\n"), "0,,,,\n0.5,,,,\n60,,,,");
    }

    void everyChoiceSurvivesTheScenarioFile() {
        const QTemporaryDir folder;
        test::putFile(folder, "t.csv", "when,n\n0,60\n1,120\n");
        const std::filesystem::path path = folder.path().toStdString();
        Scenario scenario = parseScenario("traffic: {model: m, output_tokens: 0, trace: {file: t.csv, format: csv, "
                                          "time_column: when, time_unit: min, time_step: 0s, date_order: day_first, "
                                          "rate_column: n, rate_unit: row, latency_unit: ms, status_column: none}}\n"
                                          "routes: {m: a}\nproviders: {a: {}}",
                                          path)
                                .value();
        QCOMPARE(scenario.expectedRequests(), 180);
        QVERIFY(parseScenario(toYaml(scenario, path), path).value() == scenario);
        scenario.traffic[0].trace->file.clear();
        scenario.traffic[0].trace->options = {};
        QVERIFY(parseScenario(toYaml(scenario)).value() == scenario);
    }

    void tokensThatAreNeededAreNeverZeroUnasked() {
        VERIFY_CONTAINS(problemWith("time,made\n0,400\n"), "needs output_tokens, which the trace lacks for 1 request");
        VERIFY_CONTAINS(problemWith("time,output_tokens\n0,400\n1,\n2,null\n"), "lacks for 2 request");
        VERIFY_CONTAINS(problemWith("time,rps\n0,1\n1,1\n"), "needs output_tokens");
        QCOMPARE(problemWith("time,made\n0,400\n", ", output_tokens_column: made"), "");
        QCOMPARE(problemWith("time,made\n0,400\n", "", ", output_tokens: 0"), "");
    }

    void recordedTimesAreUsedOrRefused() {
        const std::string asked = ", recorded_times: true";
        QCOMPARE(read("time,status,ttft_ms,latency_s\n0,success,300,4.3\n1,failure,1,1\n2,OK,,2\n"),
                 "0,,,300,4000\n1,,,,\n2,,,2000,0");
        QCOMPARE(problemWith("time,status,ttft_ms,latency_ms\n0,success,300,4300\n", asked), "");
        VERIFY_CONTAINS(problemWith("time,latency_ms\n0,4300\n", asked), "first_token_column");
        QCOMPARE(problemWith("time,latency_ms\n0,4300\n", asked + ", first_token_column: latency_ms"), "");
        VERIFY_CONTAINS(problemWith("time,status,ttft_ms,latency_ms\n0,gut,3,4\n", asked), "status_column");
        VERIFY_CONTAINS(problemWith("time,ttft,latency\n0,3,4\n", asked), "latency_unit");
        VERIFY_CONTAINS(problemWith("time,output_tokens\n0,4\n", asked), "no recorded times");
    }

    void aPolicyMayBeInUtf16Too() {
        const QTemporaryDir folder;
        const QString path =
            test::putFile(folder, "p.json", inUtf16("{\"queue_workers\": 3}", QStringConverter::Utf16LE));
        QVERIFY(policy::loadPolicyFile(path.toStdString()).value().patch[policy::Field::Workers] == 3);
    }

    void aLogOfRelease010IsStampedAtItsEnd() {
        const std::string page =
            "{\"data\": [\n"
            "{\"ts\":\"2026-09-01 "
            "10:00:09.000\",\"status\":502,\"latency_ms\":\"1000\",\"ttft_ms\":0,\"cache_hit\":0},\n"
            "{\"ts\":\"2026-09-01 10:00:08.000\",\"status\":200,\"latency_ms\":1,\"ttft_ms\":1,\"cache_hit\":1},\n"
            "{\"ts\":\"2026-09-01 10:00:07.000\",\"status\":200,\"latency_ms\":5000,\"ttft_ms\":400,\"cache_hit\":0,"
            "\"request_payload\":\"secret\"}]}";
        QCOMPARE(read(page), "0,,,400,4600\n6,,,,");
        QVERIFY(parseTrace(page)->reading.isRequestLog);
    }

    void aSampledRowStandsForItsWeight() {
        QCOMPARE(read("ts,model,latency_ms,sample_weight\n2026-12-01 10:00:03,a,900,1\n2026-12-01 "
                      "10:00:01,b,5,4\n2026-12-01 10:00:00,a,5,3\n",
                      {.onlyModel = "a"}),
                 "0,,,,\n1,,,,\n2,,,,\n3,,,,");
    }

    void optionsNameWhatTheFileDoesNot() {
        QCOMPARE(read("id,Sent\n1,2\n2,4\n", with({{"time_column", "sent"}, {"time_unit", "min"}})), "0,,,,\n120,,,,");
    }

    void whatCannotBeReadIsNamedAtItsLine() {
        VERIFY_CONTAINS(read(""), "no requests");
        VERIFY_CONTAINS(read("time\n"), "no requests");
        VERIFY_CONTAINS(read("{\"data\":[]}"), "no requests");
        VERIFY_CONTAINS(read("id,sent\n1,2\n"),
                        "t:1: No column holds the time of arrival. Set time_column to one of “id” and “sent”");
        for (const std::string date : {"16/11/2023", "11/16/2023", "16.11.2023", "16 Nov 2023", "16-november-2023"}) {
            QCOMPARE(read("time\n2023-11-15 10:00\n" + date + " 10:00\n"), read("time\n0\n86400\n"));
        }
        VERIFY_CONTAINS(read("time\n2024-02-30 10:00:00\n"), "t:2:");
        VERIFY_CONTAINS(read("time;model\n118,5;a\n1.185;a\n"), "“1.185” could group thousands");
        QCOMPARE(read("time;model\n1.185;a\n1.5;a\n"), "0,,,,\n0.315,,,,");
        VERIFY_CONTAINS(read("time\n1\n#DIV/0!\n"), "t:3:");
        VERIFY_CONTAINS(read("time\n1e300\n"), "t:2:");
        VERIFY_CONTAINS(read("time\n1\n2024-02-03 10:00:00\n"), "t:3: The times change");
        VERIFY_CONTAINS(read("time\n1,5\n"), "t:2: This row has 2 cells");
        VERIFY_CONTAINS(read("time,input_tokens\n1,-5\n"), "t:2: “-5” in the column input_tokens");
        VERIFY_CONTAINS(read("time,note\n1,\"open\n2,b\n"), "t:2: A quote opens");
        VERIFY_CONTAINS(read("{\"time\":1}\n{\"time\":\n"), "t:2: This is not valid JSON");
        VERIFY_CONTAINS(read("time,sample_weight\n1,1e12\n"), "requests at most");
        VERIFY_CONTAINS(read(std::string("t\0i\0", 4)), "not UTF-8");
    }
};

SPILLWAY_TEST(TrafficTraceTest)

} // namespace spillway::lab

#include "traffic_trace_test.moc"
