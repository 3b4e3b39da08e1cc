#include "ui/screens/chains/chain_preview.h"

#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "ui/workspace/forecast_view.h"
#include "ui/workspace/open_in_lab.h"
#include "ui/workspace/scenario/scenario_document.h"
#include "ui/workspace/workspace.h"

#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr const char* chainScenarioKey = "chains/scenario";

} // namespace

ChainPreview::ChainPreview(Workspace& workspace)
    : Card(tr("What this draft does")), m_workspace(workspace), m_draft(ChainDraft::of(workspace)),
      m_document(ScenarioDocument::of(workspace)),
      m_forecast(new ForecastView(
          {lab::Metric::Success, lab::Metric::LatencyP99, lab::Metric::CallsPerRequest, lab::Metric::RanTwice})) {
    m_scenario->setAccessibleName(tr("Scenario of the preview"));
    connect(m_scenario->menu(), &QMenu::aboutToShow, this, &ChainPreview::fillMenu);
    addToHeader(m_scenario);
    body()->addWidget(m_forecast);
    const auto rehearse = [this] {
        openLab();
        Q_EMIT m_draft.rehearsalRequested();
    };
    const auto tune = [this] {
        openLab();
        Q_EMIT m_draft.tuningRequested();
    };
    body()->addLayout(
        makeFlow({makeButton(tr("Open in Lab"), this, rehearse), makeButton(tr("Find a better chain…"), this, tune)}));
    body()->addWidget(m_notices);
    m_notices->hide();

    connect(&m_draft, &ChainDraft::checked, this, &ChainPreview::refresh);
    connect(&m_document, &ScenarioDocument::changed, this, &ChainPreview::refresh);
    const auto usual = std::ranges::find_if(lab::examples(), &lab::Example::isForChains);
    choose(workspace.settings().value(chainScenarioKey, QString::fromUtf8(usual->id)).toString());
}

void ChainPreview::choose(const QString& exampleId) {
    const lab::Example* example = lab::exampleWithId(exampleId.toStdString());
    m_exampleId = example != nullptr ? exampleId : QString();
    m_example = example != nullptr ? std::optional(example->scenario()) : std::nullopt;
    refresh();
}

const lab::Scenario& ChainPreview::scenario() const {
    return m_example ? *m_example : m_document.lastValid();
}

void ChainPreview::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ChainPreview::fillMenu() {
    QMenu* menu = m_scenario->menu();
    menu->clear();
    const auto add = [&](const QString& text, const QString& id) {
        QAction* action = menu->addAction(withoutMnemonics(text), this, [this, id] {
            m_workspace.settings().setValue(chainScenarioKey, id);
            choose(id);
        });
        action->setCheckable(true);
        action->setChecked(id == m_exampleId);
    };
    for (const bool isForChains : {true, false}) {
        for (const lab::Example& example : lab::examples()) {
            if (example.isForChains() == isForChains) {
                add(QString::fromStdString(example.scenario().name), QString::fromUtf8(example.id));
            }
        }
        menu->addSeparator();
    }
    add(tr("%1 (in the Lab)").arg(m_document.title()), {});
}

void ChainPreview::openLab() {
    if (m_example && (m_document.isEdited() || m_document.source().example != m_exampleId)) {
        openExampleInLab(m_workspace, m_exampleId);
    } else {
        Q_EMIT m_workspace.screenRequested("lab");
    }
}

void ChainPreview::refresh() {
    if (!isVisible() || m_draft.isChecking()) {
        return;
    }
    const QString title = m_example ? QString::fromStdString(m_example->name) : m_document.title();
    m_scenario->setText(withoutMnemonics(m_scenario->fontMetrics().elidedText(title, Qt::ElideRight, textPixels(124))));
    const std::pair inputs(scenario(), m_draft.contenders());
    if (std::exchange(m_inputs, inputs) == inputs) {
        return;
    }
    if (!m_draft.lastValid()) {
        m_simulation.cancel();
        m_inputs.reset();
        present(failure(tr("The forecast appears once the chain has no problem.").toStdString()));
        return;
    }
    m_simulation.run(
        [inputs](const std::stop_token& stop) { return lab::preview(inputs.first, inputs.second, {stop}); },
        [this](const Result<lab::Rehearsal>& rehearsal) { present(rehearsal); });
}

void ChainPreview::present(const Result<lab::Rehearsal>& rehearsal) {
    setSubtitle(rehearsal ? tr("Simulated with the last valid draft.") : QString::fromStdString(rehearsal.error()));
    m_forecast->setVisible(rehearsal.has_value());
    QStringList notices;
    if (rehearsal) {
        m_forecast->present(*rehearsal);
        std::ranges::transform(rehearsal->runs.back().notices, std::back_inserter(notices), QString::fromStdString);
    }
    showText(m_notices, notices.join('\n'));
    Q_EMIT updated();
}

} // namespace spillway::ui
