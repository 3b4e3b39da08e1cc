#include "ui/dialogs/traffic_dialog.h"

#include "twin/sources/gather.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/workspace/open_in_lab.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {
namespace {

/// The sources are the log over each of these, then Monitor.
constexpr std::array trafficLogSpans{std::chrono::minutes(15), std::chrono::minutes(60), std::chrono::minutes(1440)};
constexpr int monitorSource = trafficLogSpans.size();

QStringList trafficSources() {
    return {TrafficDialog::tr("Request log, last 15 minutes"), TrafficDialog::tr("Request log, last hour"),
            TrafficDialog::tr("Request log, last 24 hours"),
            TrafficDialog::tr("Monitor, last %Ln minute(s)", nullptr, 15)};
}

void fillWithSentences(Card* card, const std::vector<std::string>& sentences) {
    clearLayout(card->body());
    card->body()->setSpacing(6);
    for (const std::string& sentence : sentences) {
        card->body()->addWidget(makeParagraph(QString::fromStdString(sentence)));
    }
    card->setVisible(!sentences.empty());
}

} // namespace

TrafficDialog::TrafficDialog(QWidget* parent, Workspace& workspace)
    : Dialog(parent, tr("Rehearse this traffic"), 760), m_workspace(workspace),
      m_source(new ChoiceField(tr("Source"), trafficSources())), m_state(new Banner),
      m_measured(new Card(tr("Measured"))), m_assumed(new Card(tr("Assumed"))) {
    m_source->box()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_source->addBeside(makeButton(tr("Read again"), this, [this] { start(); }));
    addWidgets(body(), {m_source, m_state, m_measured, m_assumed});
    addAside(makeLabel(tr("No prompt or key is kept."), TextStyle::Hint));
    addCancelButton();
    const auto open = [this] {
        accept();
        openInLab(m_workspace, m_scenario);
    };
    m_open = addButton(tr("Open in Lab"), open, ButtonStyle::Primary);
    connect(m_source, &ChoiceField::edited, this, [this] {
        m_mayFallBack = false;
        m_source->setHint({});
        start();
    });
    connect(&workspace, &Workspace::deploymentChanged, this, &QDialog::reject);
    start();
}

void TrafficDialog::start() {
    m_building.cancel();
    m_reading = std::make_unique<QObject>();
    m_open->setEnabled(false);
    m_measured->hide();
    m_assumed->hide();
    deployment::Connection* connection = m_workspace.connection();
    if (!connection) {
        m_state->present(Tone::Bad, tr("No deployment is connected."));
        return;
    }
    m_state->present(Tone::Neutral, tr("Reading the deployment's routes…"));
    const auto learn = [this](const deployment::Outcome<twin::Evidence>& evidence) {
        if (evidence) {
            m_building.run(
                [seen = *evidence](const std::stop_token& stop) {
                    return twin::learn(seen, twin::Purpose::Present, {stop});
                },
                [this](Result<twin::Twin> built) { present(std::move(built)); });
        } else {
            present(failure(evidence.error().message.toStdString()));
        }
    };
    QObject* owner = m_reading.get();
    if (m_source->index() != monitorSource) {
        twin::gatherFromLog(*connection, twin::Range::last(trafficLogSpans.at(m_source->index())), owner,
                            {owner, learn});
    } else if (m_workspace.monitor()) {
        twin::gatherFromMetrics(*connection, m_workspace.monitor()->source(),
                                twin::Range::last(trafficLogSpans.front()), owner, {owner, learn});
    }
}

void TrafficDialog::present(Result<twin::Twin> built) {
    if (built) {
        m_state->hide();
        fillWithSentences(m_measured, built->measured);
        fillWithSentences(m_assumed, built->assumed);
        m_scenario = std::move(built->scenario);
        m_open->setEnabled(true);
    } else if (std::exchange(m_mayFallBack, false)) {
        m_source->setIndex(monitorSource);
        m_source->setHint(QString::fromStdString(built.error()));
        start();
    } else {
        m_state->present(Tone::Warning, tr("There is nothing to rehearse yet."), QString::fromStdString(built.error()));
    }
}

} // namespace spillway::ui
