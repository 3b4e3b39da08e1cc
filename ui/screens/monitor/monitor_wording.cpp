#include "ui/screens/monitor/monitor_wording.h"

#include "objective/wording.h"
#include "ui/widgets/numbers.h"

namespace spillway::ui {

FigureTable::Cell MonitorWording::unknown(const QString& why) {
    return {.text = "?", .explanation = why};
}

QString MonitorWording::derived(const QString& figure, bool isDerived) {
    return isDerived ? "≈ " + figure : figure;
}

QString MonitorWording::share(std::optional<double> share) {
    return share ? QString::fromStdString(objective::measuredShare(*share)) : none();
}

QString MonitorWording::latency(std::optional<Duration> time) {
    if (!time) {
        return none();
    }
    return *time > metrics::lastBound ? tr("over %1").arg(formatSpan(metrics::lastBound)) : formatSpan(*time);
}

QString MonitorWording::objective(const objective::Objective& objective) {
    const auto exact = [](Duration time) { return QString::fromStdString(objective::exactTime(toSeconds(time))); };
    const QString success = QString::fromStdString(objective::exactShare(objective.requiredSuccess()));
    const QString text = objective.p99 ? tr("objective %1, p99 within %2").arg(success, exact(*objective.p99))
                                       : tr("objective %1").arg(success);
    return objective.firstTokenP99 ? tr("%1, first token within %2").arg(text, exact(*objective.firstTokenP99)) : text;
}

FigureTable::Cell MonitorWording::breaker(std::optional<monitor::Setup::Breaker> state) {
    using Breaker = monitor::Setup::Breaker;
    if (!state) {
        return unknown(tr("The breaker is off, or the control plane does not tell its state."));
    }
    if (state == Breaker::Closed) {
        return {tr("Breaker closed")};
    }
    return state == Breaker::Open ? FigureTable::Cell{tr("Breaker open"), Tone::Bad}
                                  : FigureTable::Cell{tr("Breaker half open"), Tone::Warning};
}

Tone MonitorWording::toneOf(monitor::State state) {
    constexpr std::array tones{Tone::Neutral, Tone::Good, Tone::Neutral, Tone::Warning, Tone::Bad};
    return tones.at(static_cast<size_t>(state));
}

Tone MonitorWording::toneOf(monitor::Condition condition) {
    using monitor::Condition;
    if (condition >= Condition::PassedOver) {
        return condition >= Condition::Failing ? Tone::Bad : Tone::Warning;
    }
    return condition == Condition::Serving ? Tone::Good : Tone::Neutral;
}

QString MonitorWording::marked(const QString& text, Tone tone) {
    switch (tone) {
    case Tone::Good:
        return "✓ " + text;
    case Tone::Warning:
        return "! " + text;
    case Tone::Bad:
        return "✕ " + text;
    default:
        return text;
    }
}

} // namespace spillway::ui
