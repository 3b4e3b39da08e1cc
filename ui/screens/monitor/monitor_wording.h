#pragma once

#include "monitor/sources/monitor.h"
#include "ui/screens/monitor/figure_table.h"

#include <QCoreApplication>

namespace spillway::ui {

/// How Monitor writes its figures. A dash stands for none, "?" for one that is not known, and "≈" for a derived one.
struct MonitorWording {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::MonitorWording)

public:
    static QString none() { return "–"; }
    static FigureTable::Cell unknown(const QString& why);
    static QString derived(const QString& figure, bool isDerived = true);

    static QString share(std::optional<double> share);
    /// Such as "250 ms" or "over 10 s".
    static QString latency(std::optional<Duration> time);
    /// Such as "objective 99% within 8 s".
    static QString objective(const objective::Objective& objective);
    static FigureTable::Cell breaker(std::optional<monitor::Setup::Breaker> state);

    static Tone toneOf(monitor::State state);
    static Tone toneOf(monitor::Condition condition);
    /// With a sign that says what the colour does.
    static QString marked(const QString& text, Tone tone);
};

} // namespace spillway::ui
