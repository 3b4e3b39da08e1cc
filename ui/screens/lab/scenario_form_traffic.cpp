#include "storage/files.h"
#include "ui/screens/lab/scenario_form.h"
#include "ui/widgets/numbers.h"

#include <QDir>

namespace spillway::ui {

using namespace std::chrono_literals;

namespace {

/// The trace dialog sets these, so they have no controls in the form.
lab::TraceOptions traceOptionsIn(const FormNode& node) {
    lab::TraceOptions options;
    for (const std::string_view key : lab::TraceOptions::keys()) {
        const QString text = node.texts.value("trace." + QString::fromUtf8(key));
        if (!options.set(key, text.toStdString()) && key == "time_unit") {
            // A draft of 0.1.0 has it as typed, in seconds.
            options.timeUnit = timeIn(TimeUnit::Seconds).parse(text);
        }
    }
    return options;
}

} // namespace

void ScenarioForm::bindTraffic(Binder& form, lab::Traffic& traffic) {
    m_routes.bindReference(form, {.key = "model", .label = tr("Model")}, traffic.model);
    bindArrivals(form, traffic);
    const auto bindBurst = [](Binder& item, lab::Burst& burst) {
        item.number({.key = "at", .label = tr("At")}, burst.at, timeIn(TimeUnit::Minutes));
        item.number({.key = "requests", .label = tr("Requests")}, burst.requests, wholeNumber());
        item.number({.key = "over", .label = tr("Over")}, burst.over, timeIn(TimeUnit::Seconds));
        item.number({.key = "every", .label = tr("Every"), .blank = tr("Once")}, burst.every,
                    timeIn(TimeUnit::Minutes));
    };
    form.list(
        {.key = "bursts", .label = tr("Bursts"), .itemName = tr("Burst %1"), .addText = tr("Add a burst")},
        traffic.bursts, [] { return lab::Burst{.at = 1min, .requests = 100, .over = 1s}; }, bindBurst);

    form.number({.key = "scale", .label = tr("Scale"), .hint = tr("Multiplies all of the above")}, traffic.scale,
                decimalNumber(tr("times")));
    const QString each = traffic.trace ? tr("Where the trace has none") : tr("Of each request");
    const QString blank = tr("Not given");
    form.number({.key = "input_tokens", .label = tr("Input tokens"), .hint = each, .blank = blank}, traffic.inputTokens,
                wholeNumber());
    form.number({.key = "output_tokens", .label = tr("Output tokens"), .hint = each, .blank = blank},
                traffic.outputTokens, wholeNumber());
    bindCaller(form, traffic.caller);
}

void ScenarioForm::bindArrivals(Binder& form, lab::Traffic& traffic) {
    enum Source : size_t { Steady, Steps, Trace, BurstsOnly };
    std::vector<lab::RateStep>& steps = traffic.rate;
    const bool isSteady = steps.size() == 1 && steps.front().at == Duration::zero();
    const Source ofRate = isSteady ? Steady : (steps.empty() ? BurstsOnly : Steps);
    const auto source = form.choice({.key = "arrivals",
                                     .label = tr("Arrivals"),
                                     .values = {"steady", "steps", "trace", "bursts"},
                                     .choices = {tr("Steady"), tr("In steps"), tr("From a trace"), tr("Bursts only")}},
                                    traffic.trace ? Trace : ofRate);
    const auto perSecond = decimalNumber(tr("per second"));
    if (source == Steady) {
        form.startGroup("rate");
        form.number({.key = "rate", .label = tr("Rate")}, steps.front().rate, perSecond);
        form.startGroup({});
    } else if (source == Steps) {
        steps.front().rate = parseDecimal(form.node().texts.value("rate")).value_or(steps.front().rate);
        const auto newStep = [&] {
            return steps.empty() ? lab::RateStep{.rate = 10} : lab::RateStep{steps.back().at + 1min, steps.back().rate};
        };
        form.list({.key = "rate", .label = tr("Steps"), .itemName = tr("Step %1"), .addText = tr("Add a step")}, steps,
                  newStep, [&](Binder& item, lab::RateStep& step) {
                      item.number({.key = "at", .label = tr("From")}, step.at, timeIn(TimeUnit::Minutes));
                      item.number({.key = "rate", .label = tr("Rate")}, step.rate, perSecond);
                  });
    } else {
        steps.clear();
    }
    if (source == Trace) {
        bindTrace(form, traffic.trace ? *traffic.trace : traffic.trace.emplace());
    }
}

void ScenarioForm::bindTrace(Binder& form, lab::TrafficTrace& trace) {
    FormNode& node = form.node();
    if (trace.rows) {
        node.trace.from = trace;
        node.setTraceOptions(trace.options);
        node.texts["trace.adopted"] = QString::fromStdU16String(trace.file.u16string());
    }
    std::string typed = QString::fromStdU16String(trace.file.u16string()).toStdString();
    const size_t fileSetting = node.settings.size();
    const bool holdsRows = node.trace.from.file.empty() && node.trace.from.rows;
    form.text({.key = "trace", .label = tr("Trace file"), .blank = holdsRows ? tr("Held in the scenario") : QString()},
              typed, Setting::Kind::File);
    if (!typed.empty()) {
        trace.file = storage::toPath(QDir::cleanPath(QDir(m_folder).absoluteFilePath(QString::fromStdString(typed))));
    }
    if (!holdsRows || !typed.empty()) {
        trace.options = traceOptionsIn(node);
        form.text({.key = "trace.only_model", .label = tr("Only rows of model"), .blank = tr("All")},
                  trace.options.onlyModel);
    }
    node.trace.wanted = {.file = trace.file, .options = trace.options};
    form.toggle({.key = "trace.recorded_times", .label = tr("Use recorded times in place of the provider's")},
                trace.usesRecordedTimes);

    Setting& file = node.settings[fileSetting];
    if (trace.file != node.trace.from.file || trace.options != node.trace.from.options) {
        file.waits = !trace.file.empty();
        file.hint = file.waits ? tr("Reading…") : QString();
        return;
    }
    const bool usesRecordedTimes = trace.usesRecordedTimes;
    trace = node.trace.from;
    trace.usesRecordedTimes = usesRecordedTimes;
    file.problem = node.trace.problem;
    if (trace.rows) {
        const lab::TraceReading reading = trace.reading();
        file.hint = QString::fromStdString(reading.summary() + ' ' + reading.details()).trimmed();
    }
}

void ScenarioForm::bindCaller(Binder& form, lab::Caller& caller) {
    const std::array sdks{lab::Caller::openAiSdk(), lab::Caller::anthropicSdk()};
    form.startRow();
    const auto chosen = form.choice({.key = "caller",
                                     .label = tr("Callers"),
                                     .hint = tr("Their retries multiply the gateway's."),
                                     .values = {"openai-sdk", "anthropic-sdk", "custom"},
                                     .choices = {tr("OpenAI SDK"), tr("Anthropic SDK"), tr("Custom")}},
                                    static_cast<size_t>(std::ranges::find(sdks, caller) - sdks.begin()));
    if (chosen.value_or(0) < sdks.size()) {
        caller = sdks.at(chosen.value_or(0));
        return;
    }
    const auto seconds = timeIn(TimeUnit::Seconds);
    form.startRow();
    form.number({.key = "caller.retries", .label = tr("Caller's retries")}, caller.retries, wholeNumber());
    form.number({.key = "caller.timeout", .label = tr("Caller's timeout")}, caller.timeout, seconds);
    form.number({.key = "caller.longest_retry_after",
                 .label = tr("Longest Retry-After"),
                 .blank = tr("Any", "every Retry-After is obeyed")},
                caller.longestHint, seconds);
    form.toggle({.key = "caller.idempotency_key", .label = tr("Sends an Idempotency-Key")}, caller.sendsIdempotencyKey);
}

} // namespace spillway::ui
