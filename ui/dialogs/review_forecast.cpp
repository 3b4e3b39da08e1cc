#include "ui/dialogs/review_forecast.h"

#include "guard/wording.h"
#include "tuner/drills.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/kept_twin.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

ReviewForecast::ReviewForecast(Workspace& workspace, const policy::Policy& now, const policy::Policy& next)
    : m_workspace(workspace), m_now(now), m_next(next), m_harm(new Banner),
      m_table(new LabelTable({tr("Forecast"), tr("Now"), tr("After")})) {
    setLayout(makeColumn({m_harm, m_table, m_note}, 8));
    setContentsMargins(0, 8, 0, 0);
    connect(&KeptTwin::of(workspace), &KeptTwin::changed, this, [this] {
        if (!m_forecast) {
            start();
        }
    });
    start();
}

void ReviewForecast::start() {
    const KeptTwin& kept = KeptTwin::of(m_workspace);
    m_table->hide();
    m_note->setText(kept.scenario() || kept.isLoading()
                        ? tr("Working out the forecast…")
                        : tr("There is no forecast, as this deployment has no twin. Build one in Monitor."));
    if (!kept.scenario()) {
        return;
    }
    lab::Scenario twin = *kept.scenario();
    twin.release = m_workspace.release().release().value_or(twin.release.value_or(engine::Release::Documented));
    m_work.run([twin, now = m_now, next = m_next](
                   const std::stop_token& stop) { return guard::Forecast::of(twin, now, next, {.stop = stop}); },
               [this, twin](const Result<guard::Forecast>& forecast) {
                   if (!forecast) {
                       m_note->setText(tr("There is no forecast. %1").arg(QString::fromStdString(forecast.error())));
                       return;
                   }
                   m_forecast = *forecast;
                   showForecast();
                   drill(twin);
                   Q_EMIT changed();
               });
}

void ReviewForecast::showForecast() {
    using Trend = guard::ForecastRow::Trend;
    m_harm->present(Tone::Bad, QString::fromStdString(describeHarm(*m_forecast)),
                    QString::fromStdString(describeCause(*m_forecast)));
    for (const guard::ForecastRow& row : guard::rowsOf(*m_forecast)) {
        QLabel* after = m_table
                            ->addRow({QString::fromStdString(row.label), QString::fromStdString(row.now),
                                      QString::fromStdString(row.after)})
                            .back();
        if (row.trend == Trend::Worse || (row.trend == Trend::Better && m_forecast->meetsObjective)) {
            setTone(after, row.trend == Trend::Worse ? Tone::Bad : Tone::Good);
        }
    }
    m_table->show();
    m_note->setText(QStringList{tr("From the deployment's twin."), KeptTwin::of(m_workspace).age(),
                                QString::fromStdString(m_forecast->doubt)}
                        .join(' ')
                        .trimmed());
}

void ReviewForecast::drill(const lab::Scenario& twin) {
    using Role = lab::Contender::Role;
    const std::vector<QLabel*> cells = m_table->addRow({tr("Drills passed"), "…", "…"});
    const std::vector contenders{lab::Contender::as(Role::Saved, m_now, *twin.release),
                                 lab::Contender::as(Role::Draft, m_next, *twin.release)};
    m_work.run(
        [twin, contenders](const std::stop_token& stop) { return lab::runDrills(twin, contenders, {.stop = stop}); },
        [cells](const Result<lab::Drilled>& drilled) {
            if (!drilled) {
                cells[1]->setText("–");
                cells[2]->setText("–");
                return;
            }
            const auto passed = [&](size_t contender) {
                return tr("%L1 of %L2").arg(drilled->passedBy(contender)).arg(drilled->drills.size());
            };
            cells[1]->setText(passed(0));
            cells[2]->setText(passed(1));
            if (drilled->passedBy(1) != drilled->passedBy(0)) {
                const bool isBetter = drilled->passedBy(1) > drilled->passedBy(0);
                cells[2]->setText((isBetter ? "↑ " : "↓ ") + passed(1));
                if (!isBetter || drilled->allPassed()) {
                    setTone(cells[2], isBetter ? Tone::Good : Tone::Bad);
                }
            }
        });
}

} // namespace spillway::ui
