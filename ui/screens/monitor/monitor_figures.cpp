#include "ui/screens/monitor/monitor_figures.h"

#include "deployment/client/wording.h"
#include "objective/wording.h"
#include "ui/screens/monitor/monitor_wording.h"
#include "ui/widgets/numbers.h"

#include <QGridLayout>

#include <cmath>

namespace spillway::ui {

void VerdictBanner::showDiagnosis(const monitor::Diagnosis& diagnosis) {
    const QString state = QString::fromStdString(label(diagnosis.state));
    const QString summary = QString::fromStdString(diagnosis.summary);
    m_state = diagnosis.state;
    m_headline = diagnosis.since ? tr("%1 since %2: %3").arg(state, formatMoment(toDateTime(*diagnosis.since)), summary)
                                 : tr("%1: %2").arg(state, summary.isEmpty() ? tr("Reading…") : summary);
    m_lines.clear();
    for (const auto* causes : {&diagnosis.causes, &diagnosis.remarks}) {
        for (const monitor::Cause& cause : *causes) {
            m_lines << QString::fromStdString(cause.text);
        }
    }
    write();
}

void VerdictBanner::write() {
    constexpr int usualLines = 3;
    const bool hasMore = m_lines.size() > usualLines;
    const QString detail = (m_showsAll ? m_lines : m_lines.mid(0, usualLines)).join('\n');
    const std::tuple look(m_state, hasMore, m_showsAll);
    if (std::exchange(m_presented, look) == look) {
        reword(m_headline, detail);
        return;
    }
    present(MonitorWording::toneOf(m_state), m_headline, detail);
    if (m_state == monitor::State::Degraded || m_state == monitor::State::Failing) {
        addButton(tr("Rehearse this incident"), [this] { Q_EMIT rehearsalRequested(); });
    }
    if (hasMore) {
        addButton(m_showsAll ? tr("Fewer causes") : tr("All causes"), [this] {
            m_showsAll = !m_showsAll;
            write();
        });
    }
}

KeyFigures::KeyFigures()
    : m_success(new FigureCard(tr("Requests that succeed"))), m_requests(new FigureCard(tr("Requests"))),
      m_latency(new FigureCard(tr("p99 latency"))), m_open(new FigureCard(tr("Open requests"))) {
    QHBoxLayout* row = makeRow({}, cardGap);
    for (FigureCard* card : {m_success, m_requests, m_latency, m_open}) {
        row->addWidget(card, 1);
    }
    setLayout(row);
}

void KeyFigures::fill(const MonitorView& view) {
    const monitor::Diagnosis& diagnosis = view.shown();
    if (!diagnosis.reading) {
        for (FigureCard* card : {m_success, m_requests, m_latency, m_open}) {
            card->setFigure("?", tr("no readings"));
        }
        return;
    }
    const objective::Objective& objective = view.status().setup.objective;
    const metrics::Counts& counts = diagnosis.reading->counts;
    const double seconds = diagnosis.reading->seconds();
    const Tone trouble = diagnosis.since ? MonitorWording::toneOf(diagnosis.state) : Tone::Neutral;

    const auto success = diagnosis.figures.success();
    const bool isDerived = diagnosis.figures.ledger.noTarget + diagnosis.figures.backlog > 0;
    const Tone good = diagnosis.state == monitor::State::Healthy ? Tone::Good : Tone::Neutral;
    m_success->setFigure(
        monitor::missingSeries(counts) ? "?" : MonitorWording::derived(MonitorWording::share(success), isDerived),
        MonitorWording::objective({.success = objective.success}),
        success < objective.requiredSuccess() ? trouble : good);

    m_requests->setFigure(deployment::describeRate(counts.requests / seconds),
                          tr("retries %1").arg(deployment::describeRate(counts.retries / seconds)));

    const auto p99 = counts.times().latency.quantile(0.99);
    m_latency->setFigure(
        MonitorWording::latency(p99),
        objective.p99 ? tr("objective %1").arg(QString::fromStdString(objective::exactTime(toSeconds(*objective.p99))))
                      : tr("no objective"),
        objective.p99 && p99 > objective.p99 ? trouble : Tone::Neutral);

    const bool grows = diagnosis.figures.backlog > 0;
    const auto usual = diagnosis.usual.open;
    const double level = view.showsThePast() ? counts.open.seconds / seconds : counts.open.last;
    const bool isHigh = diagnosis.since && usual && level > 3 * (*usual + 2);
    const QString open = formatWhole(std::llround(level));
    m_open->setFigure(grows ? open + " ↑" : open,
                      usual ? tr("usually %1").arg(formatWhole(std::llround(*usual))) : tr("no calm seen yet"),
                      grows || isHigh ? Tone::Warning : Tone::Neutral);
}

FatesCard::FatesCard() : Card(tr("What became of every request")) {
    const std::array<std::pair<QString, QString>, 7> fates{{
        {tr("Succeeded"), tr("Answered by a provider or from the cache.")},
        {tr("Shed"), tr("The queue was full, or the wait for a place timed out.")},
        {tr("Provider failed"), tr("An error status, no response, or a response that broke off.")},
        {tr("No target"),
         tr("Every target had failed or was parked. Only Rolter 0.1.0 sets these apart, by counting them nowhere.")},
        {tr("Caller left"), tr("The caller gave up before the end of the response.")},
        {tr("Turned away"), tr("Refused for a key, a budget or a rate limit, as malformed or for an unknown model. "
                               "They count neither for nor against success.")},
        {tr("Still open"), tr("How many more requests are open than before.")},
    }};
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(cardGap);
    grid->setVerticalSpacing(2);
    for (int column = 0; const auto& [name, meaning] : fates) {
        QLabel* heading = makeParagraph(name, TextStyle::Hint);
        QLabel* count = m_counts.emplace_back(makeLabel({}, TextStyle::Heading));
        for (QLabel* label : {heading, count}) {
            setPlainToolTip(label, meaning);
        }
        heading->setAccessibleDescription(meaning);
        grid->addWidget(heading, 0, column);
        grid->addWidget(count, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    body()->addLayout(grid);
}

void FatesCard::fill(const MonitorView& view) {
    const monitor::Diagnosis& diagnosis = view.shown();
    if (!diagnosis.reading || monitor::missingSeries(diagnosis.reading->counts)) {
        setSubtitle(tr("The readings do not tell."));
        for (QLabel* count : m_counts) {
            count->setText("?");
            setTone(count, Tone::Neutral);
        }
        return;
    }
    const metrics::Counts& counts = diagnosis.reading->counts;
    const monitor::Ledger& ledger = diagnosis.figures.ledger;
    setSubtitle(tr("Arrived in %1: %2. “≈” marks what is derived rather than counted, and “?” what is not known.")
                    .arg(formatSpan(std::chrono::duration<double>(diagnosis.reading->seconds())),
                         formatWhole(std::llround(ledger.arrived))));
    auto write = [&, next = m_counts.begin()](double count, bool isLoss, bool isDerived = false) mutable {
        QLabel* label = *next++;
        label->setText(MonitorWording::derived(formatWhole(std::llround(count)), isDerived));
        setTone(label, isLoss && count >= 0.5 && diagnosis.since ? Tone::Bad : Tone::Neutral);
    };
    write(ledger.succeeded, false);
    write(ledger.shed, true);
    write(ledger.failed, true);
    write(ledger.noTarget, true, counts.hidesQueues);
    write(ledger.abandoned, true);
    write(ledger.turnedAway, false, ledger.turnedAway > counts.denials);
    write(ledger.stillOpen, diagnosis.figures.backlog > 0);
}

} // namespace spillway::ui
