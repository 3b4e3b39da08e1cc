#include "ui/widgets/waterfall.h"

#include "engine/status_rules.h"
#include "ui/widgets/numbers.h"

#include <algorithm>

namespace spillway::ui {
namespace {

using engine::Span;

/// Turns spans into rows, in one pass.
class WaterfallRows {
public:
    WaterfallRows(const engine::Trace& trace, std::string_view method) : m_method(method) {
        for (const Span& span : trace) {
            m_start = std::min(m_start, span.start);
            m_end = std::max(m_end, span.end == never ? span.start : span.end);
        }
        for (const Span& span : trace) {
            add(span);
            m_previous = &span;
        }
    }

    std::vector<BarList::Row> rows;

private:
    void add(const Span& span) {
        const QString place = QString::fromUtf8(span.place);
        const QString took = formatSpan(endOf(span) - span.start);
        switch (span.kind) {
        case Span::Kind::Queue: {
            const bool shed = span.reason == engine::Reason::QueueFull || span.reason == engine::Reason::BlockTimedOut;
            rows.push_back({.name = Waterfall::tr("queue · %1").arg(place), .result = took});
            extend(span, shed ? Color::Bad : Color::Warning);
            break;
        }
        case Span::Kind::Attempt:
            addAttempt(span, place, took);
            break;
        case Span::Kind::Backoff:
            rows.push_back({.name = Waterfall::tr("backoff"), .result = took});
            extend(span, Color::Outline);
            break;
        case Span::Kind::Body:
            addBody(span, place, took);
            break;
        case Span::Kind::LocalAnswer:
            rows.push_back({.name = place, .result = Waterfall::tr("answered %1").arg(span.status)});
            extend(span, engine::isSuccess(span.status) ? Color::Good : Color::Bad);
            break;
        }
    }

    void addAttempt(const Span& span, const QString& place, const QString& took) {
        QString outcome =
            span.status != 0 ? QString::number(span.status) : QString::fromStdString(describe(span.fault));
        outcome = Waterfall::tr("%1 after %2").arg(outcome.isEmpty() ? Waterfall::tr("no answer") : outcome, took);
        if (follows(Span::Kind::Queue, span) && m_previous->reason == engine::Reason::WaitedForWorker) {
            outcome = Waterfall::tr("queued %1, then %2").arg(rows.back().result, outcome);
        } else {
            rows.emplace_back();
        }
        rows.back().name = QString("%1 · %2").arg(QString::number(++m_attempts), place);
        rows.back().result = outcome;
        extend(span, engine::isSuccess(span.status) ? Color::Good : Color::Bad);
    }

    void addBody(const Span& span, const QString& place, const QString& took) {
        const bool whole = span.reason == engine::Reason::None;
        if (whole && follows(Span::Kind::Attempt, span) && endOf(span) - span.start < std::chrono::milliseconds(1)) {
            return;
        }
        rows.push_back({.name = Waterfall::tr("body · %1").arg(place), .result = took});
        extend(span, whole ? Color::Accent : Color::Bad);
    }

    void extend(const Span& span, Color fill) {
        const double whole = toSeconds(std::max(m_end - m_start, Duration(1)));
        rows.back().segments.push_back(
            {toSeconds(span.start - m_start) / whole, toSeconds(endOf(span) - m_start) / whole, fill});
        // A success needs no excuse for not being retried.
        const bool obvious = span.reason == engine::Reason::StatusNotRetried && engine::isSuccess(span.status);
        for (const engine::Reason reason : {span.choice, obvious ? engine::Reason::None : span.reason}) {
            if (reason != engine::Reason::None) {
                rows.back().notes.append(QString::fromStdString(describe(reason, m_method)));
            }
        }
    }

    [[nodiscard]] bool follows(Span::Kind kind, const Span& span) const {
        return m_previous != nullptr && m_previous->kind == kind && m_previous->place == span.place;
    }
    [[nodiscard]] TimePoint endOf(const Span& span) const { return std::min(span.end, m_end); }

    std::string_view m_method;
    TimePoint m_start = never;
    TimePoint m_end = TimePoint::min();
    const Span* m_previous = nullptr;
    int m_attempts = 0;
};

} // namespace

void Waterfall::setTrace(const engine::Trace& trace, std::string_view method) {
    setRows(WaterfallRows(trace, method).rows);
}

} // namespace spillway::ui
