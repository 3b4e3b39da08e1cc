#include "ui/screens/monitor/monitor_dialogs.h"

#include "base/amounts.h"
#include "base/units.h"
#include "objective/typed.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <QDateTime>

#include <algorithm>

namespace spillway::ui {
namespace {

constexpr const char* typedMoment = "yyyy-MM-dd HH:mm";

/// False if the field has a problem, which it then shows.
template <typename Part>
bool takeParsed(TextField* field, const Result<Part>& parsed, Part& part) {
    field->setProblem(parsed ? QString() : QString::fromStdString(parsed.error()));
    part = parsed.value_or(Part());
    return parsed.has_value();
}

std::optional<monitor::WallTime> checkedMoment(TextField* field) {
    const QDateTime moment = QDateTime::fromString(field->text().simplified().replace(' ', 'T'), Qt::ISODate);
    field->setProblem(moment.isValid() ? QString()
                                       : PastRangeDialog::tr("Enter a date and time such as %1.")
                                             .arg(QDateTime::currentDateTime().toString(typedMoment)));
    return moment.isValid() ? std::optional(monitor::WallTime(std::chrono::milliseconds(moment.toMSecsSinceEpoch())))
                            : std::nullopt;
}

} // namespace

ObjectiveDialog::ObjectiveDialog(QWidget* parent, Workspace& workspace)
    : Dialog(parent, tr("Objective of “%1”").arg(workspace.current().name)), m_workspace(workspace),
      m_success(
          new TextField(tr("Requests that must succeed"), "%", tr("It holds for each route too. Empty means 99%."))),
      m_p99(new TextField(tr("p99 latency"), {}, tr("Such as 8s or 500ms. Empty means that latency is not judged."))),
      m_firstToken(new TextField(tr("First token, p99"), {}, tr("The same, until the response begins."))) {
    const objective::Objective& objective = workspace.current().objective;
    const auto time = [](std::optional<Duration> limit) {
        return limit ? QString::fromStdString(formatDuration(*limit)) : QString();
    };
    m_success->setText(objective.success ? QString::fromStdString(localDecimal(*objective.success * 100, 6))
                                         : QString());
    m_p99->setText(time(objective.p99));
    m_firstToken->setText(time(objective.firstTokenP99));
    body()->addWidget(makeParagraph(
        tr("Monitor judges the deployment by this. It is kept on this machine and changes nothing on the server."),
        TextStyle::Hint));
    for (TextField* field : {m_success, m_p99, m_firstToken}) {
        body()->addWidget(field);
    }
    addCancelButton();
    addButton(tr("Save"), [this] { save(); }, ButtonStyle::Primary);
}

void ObjectiveDialog::save() {
    deployment::Deployment amended = m_workspace.current();
    objective::Objective& goal = amended.objective;
    const QString share = m_success->text().trimmed();
    const QString percent = share.isEmpty() || share.endsWith('%') ? share : share + '%';
    const std::array checks{
        takeParsed(m_success, objective::parseSuccess(percent.toStdString()), goal.success),
        takeParsed(m_p99, objective::parseLatency(m_p99->text().toStdString()), goal.p99),
        takeParsed(m_firstToken, objective::parseLatency(m_firstToken->text().toStdString()), goal.firstTokenP99)};
    if (std::ranges::count(checks, false) == 0) {
        m_workspace.amendCurrent(amended);
        accept();
    }
}

PastRangeDialog::PastRangeDialog(QWidget* parent, MonitorView& view, std::optional<std::chrono::hours> reach)
    : Dialog(parent, tr("Past range")), m_view(view), m_reach(reach),
      m_from(new TextField(tr("From"), {}, tr("In local time."))), m_to(new TextField(tr("To"))) {
    const Interval shown = view.axis()->shown();
    m_from->setText(toDateTime(fromAxisTime(shown.from)).toString(typedMoment));
    m_to->setText(toDateTime(std::chrono::ceil<std::chrono::minutes>(fromAxisTime(shown.to))).toString(typedMoment));
    body()->addLayout(makeEvenRow({m_from, m_to}));
    addCancelButton();
    addButton(tr("Show"), [this] { choose(); }, ButtonStyle::Primary);
}

void PastRangeDialog::choose() {
    constexpr std::chrono::days longest{92};
    const auto from = checkedMoment(m_from);
    const auto to = checkedMoment(m_to);
    if (!from || !to) {
        return;
    }
    const monitor::WallTime now = monitor::wallClock();
    if (*from >= now) {
        m_from->setProblem(tr("Enter a time in the past."));
    } else if (*to <= *from || *to - *from > longest) {
        m_to->setProblem(tr("The end must follow the start by three months at most."));
    } else if (m_reach && *to <= now - *m_reach) {
        m_to->setProblem(tr("Readings from the gateways are kept for %1. Prometheus as the source reaches further.")
                             .arg(formatSpan(*m_reach)));
    } else {
        const monitor::WallTime end = std::min(*to, now);
        m_view.setRange({end - *from, end});
        accept();
    }
}

} // namespace spillway::ui
