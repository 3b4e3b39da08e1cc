#include "ui/screens/lab/request_card.h"

#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/waterfall.h"
#include "ui/workspace/forecast.h"

namespace spillway::ui {
namespace {

QString endingOf(const lab::Waterfall::Try& sent, Duration took) {
    const QString how = sent.outcome == lab::Outcome::Ok ? QString::number(sent.status)
                                                         : QString::fromStdString(lab::label(sent.outcome));
    return RequestCard::tr("%1 after %2").arg(how, formatSpan(took));
}

} // namespace

RequestCard::RequestCard() : Card(tr("Request")), m_run(makeComboBox(tr("Run of the request"))) {
    addToHeader(m_run);
    body()->setSpacing(4);
    connect(m_run, &QComboBox::currentIndexChanged, this, &RequestCard::refresh);
}

void RequestCard::setRehearsal(std::shared_ptr<const lab::Rehearsal> rehearsal) {
    m_rehearsal = std::move(rehearsal);
    const QSignalBlocker quiet(m_run);
    m_run->clear();
    m_run->addItems(Forecast::namesOf(*m_rehearsal));
    m_run->setCurrentIndex(m_run->count() - 1);
    m_run->setVisible(m_run->count() > 1);
}

void RequestCard::select(Interval interval, bool onlySuccesses) {
    m_interval = interval;
    m_onlySuccesses = onlySuccesses;
    refresh();
}

const lab::Waterfall* RequestCard::find(const lab::Run& run) const {
    const auto timeOf = [](double seconds) { return scaled(std::chrono::seconds(1), seconds); };
    const Duration from = std::min(timeOf(m_interval.from), m_rehearsal->scenario.length() - Duration(1));
    if (m_onlySuccesses) {
        for (const lab::Slice& slice : run.timeline) {
            if (slice.from + slice.length > from) {
                return slice.slowest ? &*slice.slowest : run.worstRequest(from, from);
            }
        }
    }
    return run.worstRequest(from, timeOf(m_interval.to));
}

void RequestCard::refresh() {
    clearLayout(body());
    const lab::Waterfall* request = find(m_rehearsal->runs.at(static_cast<size_t>(m_run->currentIndex())));
    if (!request) {
        setTitle(tr("Request"));
        setSubtitle(tr("None was sent at that time. Click another point of a chart."));
        return;
    }
    const bool failed = request->tries.back().outcome != lab::Outcome::Ok;
    const QString rank =
        m_interval.length() > 0
            ? (failed ? tr("The slowest failure in the charts' range") : tr("The slowest in the charts' range"))
            : (failed ? tr("The slowest failure at that point") : tr("The slowest at that point"));
    setTitle(tr("Request %1").arg(formatWhole(static_cast<int64_t>(request->number))));
    setSubtitle(QStringList{rank, QString::fromStdString(request->model),
                            tr("sent at %1").arg(formatSpan(request->tries.front().start.time_since_epoch())),
                            endingOf(request->tries.back(), request->latency())}
                    .join(" · "));
    for (size_t index = 0; index < request->tries.size(); ++index) {
        addTry(*request, index);
    }
}

void RequestCard::addTry(const lab::Waterfall& request, size_t index) {
    const lab::Waterfall::Try& sent = request.tries[index];
    const bool isOnly = request.tries.size() == 1;
    if (!isOnly) {
        const QString ending = endingOf(sent, sent.end - sent.start);
        body()->addWidget(makeParagraph(
            index == 0
                ? tr("The caller's first send · %1").arg(ending)
                : tr("The caller's retry %1, %2 later · %3")
                      .arg(QString::number(index), formatSpan(sent.start - request.tries[index - 1].end), ending),
            TextStyle::Caption));
    }
    if (!sent.spans.empty()) {
        auto* waterfall = new Waterfall(index == 0 ? tr("Waterfall") : tr("Waterfall of retry %1").arg(index));
        waterfall->setTrace(sent.spans);
        body()->addWidget(waterfall);
    }
}

} // namespace spillway::ui
