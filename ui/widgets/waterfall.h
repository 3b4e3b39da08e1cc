#pragma once

#include "engine/trace.h"
#include "ui/widgets/bar_list.h"

namespace spillway::ui {

/// One request over time: a row for each attempt, with its wait in the queue and its body, and one for each backoff.
/// The reasons for each decision stand under its row.
class Waterfall : public BarList {
    Q_OBJECT
public:
    explicit Waterfall(const QString& name = tr("Waterfall")) : BarList(name) {}

    /// Traces may be joined, such as those of a caller's own retries. A span that never ended runs to the last moment
    /// that the trace knows. `method` is for reasons that name it.
    void setTrace(const engine::Trace& trace, std::string_view method = "POST");
};

} // namespace spillway::ui
