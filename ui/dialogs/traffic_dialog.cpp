#include "ui/dialogs/traffic_dialog.h"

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
            TrafficDialog::tr("Monitor, last %Ln minute(s)", nullptr,
                              static_cast<int>(deployment::usageKept / std::chrono::minutes(1)))};
}

void fillWithSentences(Card* card, const QStringList& sentences) {
    clearLayout(card->body());
    card->body()->setSpacing(6);
    for (const QString& sentence : sentences) {
        card->body()->addWidget(makeParagraph(sentence));
    }
    card->setVisible(!sentences.isEmpty());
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
    const auto next = [this](const deployment::Outcome<deployment::Topology>& topology) {
        if (!topology) {
            m_state->present(Tone::Bad, tr("The deployment's routes cannot be read."), topology.error().message);
        } else if (m_source->index() == monitorSource) {
            build(std::nullopt);
        } else {
            readLog(trafficLogSpans.at(m_source->index()));
        }
    };
    connection->readTopology({m_reading.get(), next});
}

void TrafficDialog::readLog(std::chrono::seconds span) {
    const auto progress = [this](size_t rows) {
        m_state->present(Tone::Neutral, tr("Reading the request log…"),
                         tr("Rows so far: %1").arg(formatWhole(static_cast<int64_t>(rows))));
    };
    const auto done = [this](const deployment::Outcome<deployment::TrafficLog>& log) {
        if (log) {
            build(*log);
        } else {
            present(failure(log.error().message.toStdString()));
        }
    };
    progress(0);
    deployment::readTrafficLog(*m_workspace.connection(), span, m_reading.get(), {m_reading.get(), done}, progress);
}

void TrafficDialog::build(std::optional<deployment::TrafficLog> log) {
    m_building.run(
        [seen = deployment::Observation::of(*m_workspace.connection(), m_workspace.usage()),
         log = std::move(log)](const std::stop_token&) {
            return log ? deployment::scenarioFromLog(seen, *log) : deployment::scenarioFromMetrics(seen);
        },
        [this](Result<deployment::TrafficScenario> built) { present(std::move(built)); });
}

void TrafficDialog::present(Result<deployment::TrafficScenario> built) {
    if (built) {
        m_state->hide();
        fillWithSentences(m_measured, built->measured);
        fillWithSentences(m_assumed, built->assumed);
        m_scenario = std::move(built->scenario);
        m_open->setEnabled(true);
    } else if (std::exchange(m_mayFallBack, false)) {
        m_source->setIndex(monitorSource);
        m_source->setHint(QString::fromStdString(built.error()));
        build(std::nullopt);
    } else {
        m_state->present(Tone::Warning, tr("There is nothing to rehearse yet."), QString::fromStdString(built.error()));
    }
}

} // namespace spillway::ui
