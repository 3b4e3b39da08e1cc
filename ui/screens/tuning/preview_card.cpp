#include "ui/screens/tuning/preview_card.h"

#include "lab/rehearsal.h"
#include "scenario/examples.h"
#include "ui/dialogs/release_field.h"
#include "ui/dialogs/twin_dialog.h"
#include "ui/screens/tuning/twin_line.h"
#include "ui/workspace/forecast.h"
#include "ui/workspace/forecast_view.h"
#include "ui/workspace/kept_twin.h"
#include "ui/workspace/open_in_lab.h"
#include "ui/workspace/scenario/scenario_document.h"
#include "ui/workspace/workspace.h"

#include <QMenu>

namespace spillway::ui {

PreviewCard::PreviewCard(Workspace& workspace)
    : Card(tr("What this draft does")), m_workspace(workspace), m_document(ScenarioDocument::of(workspace)),
      m_twin(KeptTwin::of(workspace)),
      m_chooseRelease(makeButton(tr("Choose the release…"), this, [this] { openReleaseDialog(this, m_workspace); })),
      m_forecast(new ForecastView(
          {lab::Metric::Success, lab::Metric::LatencyP99, lab::Metric::Shed, lab::Metric::CallsPerRequest})),
      m_twinLine(new TwinLine(workspace)) {
    m_scenario->setAccessibleName(tr("Scenario of the preview"));
    connect(m_scenario->menu(), &QMenu::aboutToShow, this, &PreviewCard::fillMenu);
    addToHeader(m_scenario);
    body()->addLayout(makeColumn({m_forecast, m_doubts, m_notices, m_twinLine}, 6));
    body()->addLayout(
        makeRow({makeButton(tr("Open in Lab"), this, [this] { openSubject(); }), m_chooseRelease, nullptr}));
    m_chooseRelease->hide();
    m_notices->hide();
    m_twinLine->hide();
    m_doubts->hide();
    setTone(m_doubts, Tone::Warning);

    connect(&m_document, &ScenarioDocument::opened, this,
            [this] { choose(m_subject == Subject::Example ? Subject::Usual : m_subject); });
    connect(&m_twin, &KeptTwin::changed, this, &PreviewCard::refresh);
    connect(&workspace, &Workspace::deploymentChanged, this, [this] {
        if (m_inputs) {
            forgetFigures({});
        }
        choose(Subject::Usual);
    });
    connect(&m_document, &ScenarioDocument::changed, this, &PreviewCard::refresh);
    for (const auto signal : {&Workspace::statusChanged, &Workspace::draftChanged, &Workspace::savedPolicyChanged}) {
        connect(&workspace, signal, this, &PreviewCard::refresh);
    }
}

void PreviewCard::showEvent(QShowEvent* /*event*/) {
    refresh();
}

bool PreviewCard::isOfLab() const {
    return m_subject == Subject::Lab ||
           (m_subject == Subject::Usual && !m_twin.scenario() && m_workspace.current().isSandbox());
}

const lab::Scenario* PreviewCard::subject() const {
    if (m_subject == Subject::Example) {
        return &m_example.second;
    }
    if (isOfLab()) {
        return &m_document.lastValid();
    }
    return m_twin.scenario() ? &*m_twin.scenario() : nullptr;
}

void PreviewCard::choose(Subject subject) {
    m_subject = subject;
    refresh();
}

void PreviewCard::openSubject() {
    if (m_subject == Subject::Example) {
        openExampleInLab(m_workspace, m_example.first);
    } else if (!isOfLab() && m_twin.scenario()) {
        openInLab(m_workspace, *m_twin.scenario());
    } else {
        Q_EMIT m_workspace.screenRequested("lab");
    }
}

void PreviewCard::fillMenu() {
    QMenu* menu = m_scenario->menu();
    menu->clear();
    const auto add = [&](const QString& text, bool isChosen, const std::function<void()>& chosen) {
        QAction* action = menu->addAction(withoutMnemonics(text), this, chosen);
        action->setCheckable(true);
        action->setChecked(isChosen);
    };
    if (m_twin.scenario()) {
        add(tr("This deployment's twin"), m_subject == Subject::Usual, [this] { choose(Subject::Usual); });
    }
    menu->addAction(tr("Build a twin…"), this, [this] {
        choose(Subject::Usual);
        (new TwinDialog(this, m_workspace))->open();
    });
    menu->addSeparator();
    const auto chooseLab = [this] { choose(Subject::Lab); };
    const QString open = m_document.isEdited() ? QString() : m_document.source().example;
    if (open.isEmpty()) {
        add(tr("%1 (in the Lab)").arg(m_document.title()), isOfLab(), chooseLab);
        menu->addSeparator();
    }
    for (const lab::Example& example : lab::examples()) {
        const std::pair choice(QString::fromUtf8(example.id), example.scenario());
        const QString name = QString::fromStdString(choice.second.name);
        if (choice.first == open) {
            add(name, isOfLab(), chooseLab);
        } else {
            add(name, m_subject == Subject::Example && m_example.first == choice.first, [this, choice] {
                m_example = choice;
                choose(Subject::Example);
            });
        }
    }
}

void PreviewCard::forgetFigures(const QString& reason, bool lacksRelease) {
    m_inputs.reset();
    m_simulation.cancel();
    showFailure(reason, lacksRelease);
}

void PreviewCard::refresh() {
    if (!isVisible() || !m_workspace.savedPolicy()) {
        return;
    }
    const bool isOfTwin = m_subject == Subject::Usual && !isOfLab();
    m_twinLine->setVisible(isOfTwin && !m_twin.isLoading());
    QString title = isOfLab() ? m_document.title() : QString::fromStdString(m_example.second.name);
    if (isOfTwin) {
        title = m_twin.scenario() ? tr("Twin") : tr("No twin");
    }
    m_scenario->setText(withoutMnemonics(m_scenario->fontMetrics().elidedText(title, Qt::ElideRight, 124)));
    if (subject() == nullptr) {
        forgetFigures(m_twin.isLoading() ? QString()
                                         : tr("A twin is a simulation of this deployment, learnt from its own traffic. "
                                              "Build one to see what the draft would do here."));
        return;
    }
    const lab::Scenario& scenario = *subject();
    const auto release = Forecast::releaseFor(m_workspace, scenario);
    if (!release) {
        forgetFigures(Forecast::unknownRelease(), true);
        return;
    }
    const Inputs inputs{scenario, *m_workspace.savedPolicy(), m_workspace.editor().lastValid(), release->text};
    if (std::exchange(m_inputs, inputs) == inputs) {
        return;
    }
    const auto simulate = [scenario, contenders = Forecast::contenders(m_workspace, release->release)](
                              const std::stop_token& stop) { return lab::preview(scenario, contenders, {stop}); };
    m_simulation.run(simulate, [this](const Result<lab::Rehearsal>& rehearsal) {
        if (rehearsal) {
            present(*rehearsal);
        } else {
            showFailure(QString::fromStdString(rehearsal.error()), false);
        }
        Q_EMIT updated();
    });
}

void PreviewCard::present(const lab::Rehearsal& rehearsal) {
    setSubtitle(tr("Simulated with the last valid draft.") + ' ' + m_inputs->release);
    m_forecast->present(rehearsal);
    showText(m_notices, rehearsal.scenario.length() != m_inputs->scenario.length()
                            ? tr("An estimate from a shortened run. The Lab runs all of it.")
                            : QString());
    const lab::Run& draft = rehearsal.runs.back();
    QStringList doubts;
    for (const lab::Alternative& alternative : draft.alternatives) {
        doubts.append(QString::fromStdString(alternative.notice.value_or("")));
    }
    doubts.append(QString::fromStdString(draft.beyondSeen.value_or("")));
    doubts.removeAll(QString());
    showText(m_doubts, doubts.join(' '));
    m_forecast->show();
    m_chooseRelease->hide();
}

void PreviewCard::showFailure(const QString& text, bool lacksRelease) {
    setSubtitle(text);
    m_forecast->hide();
    m_doubts->hide();
    m_notices->hide();
    m_chooseRelease->setVisible(lacksRelease);
}

} // namespace spillway::ui
