#include "ui/screens/lab/results_tab.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/page.h"

namespace spillway::ui {

ResultsTab::ResultsTab() : m_failure(new Banner), m_waiting(new Placeholder) {
    m_waiting->setMinimumHeight(380);
    setLayout(makeColumn({m_failure, m_waiting}));
    m_soon.setSingleShot(true);
    m_soon.setInterval(250);
    connect(&m_soon, &QTimer::timeout, this, [this] { run(Plan(*m_plan)); });
    connect(m_job, &JobBar::stateChanged, this, &ResultsTab::stateChanged);
}

void ResultsTab::setContent(QWidget* content) {
    m_content = content;
    layout()->addWidget(content);
}

void ResultsTab::follow(const std::optional<Plan>& plan, const Obstacle& obstacle, bool isWatched) {
    const bool isNew = std::exchange(m_plan, plan) != plan;
    if (!plan || plan == m_started || !m_replacesUnasked || !isWatched || !isLight(*plan)) {
        m_soon.stop();
    } else if (isNew || !m_soon.isActive()) {
        m_soon.start();
    }
    m_content->setVisible(hasResults());
    m_waiting->setVisible(!hasResults());
    showWaiting(obstacle);
}

void ResultsTab::run(const Plan& plan) {
    noteStart(plan);
    start(plan);
}

void ResultsTab::forget() {
    m_started.reset();
    m_shown.reset();
    m_replacesUnasked = true;
    m_failure->hide();
    m_job->stop();
}

void ResultsTab::noteStart(const Plan& plan, bool replacesUnasked) {
    m_started = plan;
    m_replacesUnasked = replacesUnasked;
    m_failure->hide();
}

void ResultsTab::noteResults(const Plan& plan) {
    m_shown = plan;
}

void ResultsTab::noteFailure(const std::string& reason) {
    m_replacesUnasked = true;
    m_failure->report(Tone::Bad, tr("The run failed."), QString::fromStdString(reason).trimmed());
}

Forecast::Conclusion ResultsTab::conclusion() const {
    if (m_job->isRunning() || !hasResults()) {
        return {};
    }
    if (m_plan != m_shown) {
        return {tr("These results are out of date"), Tone::Warning, m_soon.isActive() ? QString() : tr("Press Run.")};
    }
    return concludeResults();
}

void ResultsTab::showWaiting(const Obstacle& obstacle) {
    const bool isBusy = m_job->isRunning() || m_soon.isActive() || (!m_plan && obstacle.title.isEmpty());
    const QString state = QStringList{isBusy ? "busy" : "idle", obstacle.title, obstacle.text}.join('\n');
    if (std::exchange(m_shownWaiting, state) == state) {
        return;
    }
    if (isBusy) {
        m_waiting->showLoading(tr("Results are on their way."));
    } else if (obstacle.title.isEmpty()) {
        m_waiting->showEmpty(tr("No results yet"), tr("Press Run to rehearse this scenario."));
    } else {
        (m_waiting->*(obstacle.isError ? &Placeholder::showError : &Placeholder::showEmpty))(obstacle.title,
                                                                                             obstacle.text);
        m_waiting->addButton(obstacle.button, obstacle.remedy, ButtonStyle::Primary);
    }
}

} // namespace spillway::ui
