#include "storage/files.h"
#include "ui/workspace/scenario/scenario_form.h"

#include <QDir>

namespace spillway::ui {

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

void ScenarioForm::bindTrace(Binder& form, lab::TrafficTrace& trace, const QString& folder) {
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
        trace.file = storage::toPath(QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(typed))));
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

} // namespace spillway::ui
