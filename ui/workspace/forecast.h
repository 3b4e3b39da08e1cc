#pragma once

#include "report/report.h"
#include "ui/charts/plot.h"

#include <QCoreApplication>

namespace spillway::ui {

class Workspace;

/// A sentence of its own, such as "Modelled on Rolter 0.1.0."
QString releaseSentence(engine::Release release);

/// What the Lab and the editor's preview have in common: what to rehearse, and how its results read.
class Forecast {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::Forecast)
public:
    struct Release {
        engine::Release release;
        /// A releaseSentence(). It says so if that is only the scenario's.
        QString text;
    };

    struct Conclusion {
        QString text;
        Tone tone = Tone::Neutral;
        QString detail;
    };

    /// The deployment's, or else the scenario's. A forecast never guesses.
    static std::optional<Release> releaseFor(const Workspace& workspace, const lab::Scenario& scenario);
    static QString unknownRelease();

    /// The saved policy, then the last valid draft if that is another. A saved policy that cannot run is left out.
    static std::vector<lab::Contender> contenders(Workspace& workspace, engine::Release release);

    /// For each run, as little as tells it from the others: "Draft", "Draft, live" or "Draft (0.1.0)".
    static QStringList namesOf(const lab::Rehearsal& rehearsal);
    static QStringList namesOf(const std::vector<lab::Contender>& contenders);

    static QString format(std::optional<double> value, lab::Unit unit);
    /// A dash where the run has no such figure.
    static QString format(lab::Metric metric, const lab::Run& run);
    /// Whether the last run meets the objective.
    static Conclusion conclusionOf(const lab::Rehearsal& rehearsal);
    static QString describe(lab::Comparison comparison);
    /// A gain is green only in a run that meets the objective.
    static Tone toneOf(lab::Comparison comparison, const lab::Run& run);
    static QString describe(std::optional<lab::Standing> standing);
    static Tone toneOf(std::optional<lab::Standing> standing);

    static ValueScale scaleOf(lab::Curve curve);
    /// The line of one of these runs, still without points. The last is the subject, and stands out.
    static Series seriesOf(const QStringList& names, qsizetype index);
    /// A line for each run, over the scenario's faults, surges and policy changes.
    /// Rates and shares are smoothed to suit a view of `shownSeconds`.
    static ChartData chartOf(lab::Curve curve, const lab::Rehearsal& rehearsal, double shownSeconds);
};

} // namespace spillway::ui
