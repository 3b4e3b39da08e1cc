#include "ui/screens/test_gateway/request_list.h"

#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/tables.h"
#include "ui/widgets/waterfall.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace spillway::ui {
namespace {

/// With more new requests at a time, a waterfall that followed them would only flicker.
constexpr int mostRequestsFollowed = 3;
constexpr int fewestRequestRows = 5;

QString formatTotal(uint64_t total) {
    return formatWhole(static_cast<int64_t>(total));
}

} // namespace

RequestList::RequestList()
    : m_show(makeComboBox(tr("Show"), {tr("All"), tr("Failed"), tr("Retried"), tr("Shed", "which requests are shown"),
                                       tr("Succeeded", "which requests are shown")})),
      m_words(new QLineEdit), m_pause(makeButton(tr("Pause"), ButtonStyle::Quiet)),
      m_view(makeTableView(tr("Requests"))), m_waterfall(new Waterfall) {
    QHBoxLayout* figures = makeRow({}, cardGap);
    for (FigureCard* figure : {m_requests, m_succeeded, m_retries, m_shed}) {
        figure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        figures->addWidget(figure, 1);
    }
    m_detail->body()->addWidget(m_waterfall);
    QVBoxLayout* layout = makeColumn();
    layout->addLayout(figures);
    layout->addWidget(makeListCard(), 1);
    layout->addWidget(m_detail);
    setLayout(layout);

    const auto filter = [this] {
        m_table->setFilter(static_cast<RequestTable::Show>(m_show->currentIndex()), m_words->text());
        showTotals();
    };
    connect(m_show, &QComboBox::currentIndexChanged, this, filter);
    connect(m_words, &QLineEdit::textChanged, this, filter);
    connect(m_pause, &QPushButton::toggled, this, [this](bool paused) {
        m_table->setPaused(paused);
        showTotals();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& picked) {
                if (!picked.isEmpty()) {
                    m_isPicked = true;
                    showRequest(&m_table->at(picked.front().top()).record);
                }
            });
    clear();
}

Card* RequestList::makeListCard() {
    auto* card = new Card;
    m_words->setAccessibleName(tr("Filter"));
    m_words->setPlaceholderText(tr("Path, status, provider or id"));
    setPlainToolTip(m_words, m_words->placeholderText());
    m_words->setClearButtonEnabled(true);
    m_pause->setCheckable(true);
    m_floodOver.setSingleShot(true);
    connect(&m_floodOver, &QTimer::timeout, this, &RequestList::showLatest);
    card->body()->addLayout(
        makeRow({m_show, m_words, m_pause, makeButton(tr("Clear"), this, [this] { clear(); }, ButtonStyle::Quiet)}));

    m_view->setModel(m_table);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setMinimumHeight(m_view->horizontalHeader()->sizeHint().height() + fewestRequestRows * textPixels(28) + 4);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->verticalHeader()->setDefaultSectionSize(textPixels(28));
    QHeaderView* header = m_view->horizontalHeader();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(RequestTable::Request, QHeaderView::Stretch);
    m_view->installEventFilter(this);
    m_empty->setAlignment(Qt::AlignCenter);
    m_view->viewport()->setLayout(makeColumn({m_empty}));
    card->body()->addWidget(m_view, 1);
    card->body()->addWidget(m_sample);
    return card;
}

bool RequestList::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        // A long waterfall scrolls, and leaves the list most of the room.
        m_waterfall->setTallest(std::max((window()->height() - textPixels(500)) * 2 / 5, textPixels(90)));
        const bool isNarrow = m_view->width() < textPixels(560);
        m_view->setColumnHidden(RequestTable::Time, isNarrow);
        // Widths that follow the contents would be measured anew with every batch.
        QHeaderView* header = m_view->horizontalHeader();
        for (int column = 0; const int width : {isNarrow ? 64 : 76, 76, 0, isNarrow ? 96 : 170, 48, 70}) {
            if (column != RequestTable::Request) {
                header->resizeSection(column, std::max(textPixels(width), header->sectionSizeHint(column)));
            }
            ++column;
        }
    }
    return false;
}

void RequestList::add(lab::TestSnapshot snapshot) {
    m_totals = snapshot.state.totals;
    m_open = snapshot.state.open;
    QScrollBar* scroll = m_view->verticalScrollBar();
    const int scrolled = scroll->value();
    const int added = m_table->add(std::move(snapshot.records), snapshot.epoch);
    if (scrolled > 0 && added > 0) {
        // The rows that the user scrolled to stay in sight.
        m_view->doItemsLayout();
        scroll->setValue(scrolled + added * m_view->verticalHeader()->defaultSectionSize());
    }
    const bool isCalm = added <= mostRequestsFollowed || m_waterfall->count() == 0;
    if (added > 0 && isCalm) {
        showLatest();
    } else if (added > 0) {
        m_floodOver.start(std::chrono::milliseconds(500));
    }
    showTotals();
}

void RequestList::showLatest() {
    if (m_table->rowCount() > 0 && !m_isPicked && !m_waterfall->hasFocus()) {
        showRequest(&m_table->at(0).record);
    }
}

void RequestList::followLatest() {
    m_isPicked = false;
    m_pause->setChecked(false);
    m_view->clearSelection();
    m_view->scrollToTop();
}

void RequestList::clear() {
    m_cleared = m_totals;
    m_isPicked = false;
    m_table->clear();
    showRequest(nullptr);
    showTotals();
}

void RequestList::showTotals() {
    const uint64_t requests = m_totals.requests - m_cleared.requests;
    const uint64_t succeeded = m_totals.succeeded - m_cleared.succeeded;
    const uint64_t retries = m_totals.retries - m_cleared.retries;
    const uint64_t shed = m_totals.shed - m_cleared.shed;
    const auto share = [&](uint64_t part) {
        return static_cast<double>(part) / static_cast<double>(std::max<uint64_t>(requests, 1));
    };
    const Tone outcome = succeeded == requests ? Tone::Good : Tone::Bad;
    m_requests->setFigure(formatTotal(requests), tr("open: %1").arg(formatWhole(m_open)));
    m_succeeded->setFigure(requests > 0 ? formatPercent(share(succeeded)) : "–",
                           tr("failed: %1").arg(formatTotal(requests - succeeded)),
                           requests > 0 ? outcome : Tone::Neutral);
    m_retries->setFigure(formatTotal(retries), tr("%1 each").arg(formatRounded(share(retries))));
    m_shed->setFigure(formatTotal(shed), formatPercent(share(shed)), shed > 0 ? Tone::Bad : Tone::Neutral);

    const QString nothing = requests == 0 ? tr("No requests yet. Send one, or point your own client at the gateway.")
                                          : tr("No request passes the filter.");
    const QString empty = m_pause->isChecked() ? tr("The list is paused.") : nothing;
    showText(m_empty, m_table->rowCount() > 0 ? QString() : empty);
    showText(m_sample, m_table->keptCount() >= requests
                           ? QString()
                           : tr("A sample: %Ln recent request(s) of %1. The totals count all.", nullptr,
                                static_cast<int>(m_table->keptCount()))
                                 .arg(formatTotal(requests)));
}

void RequestList::showRequest(const gateway::RequestRecord* record) {
    m_waterfall->setTrace(record != nullptr ? record->trace : engine::Trace(), record != nullptr ? record->method : "");
    m_waterfall->setVisible(m_waterfall->count() > 0);
    if (record == nullptr) {
        m_detail->setTitle(tr("Waterfall"));
        m_detail->setSubtitle(tr("Pick a request to see its attempts, and the reason for each decision."));
        return;
    }
    const QString summary =
        tr("%1 after %2").arg(RequestTable::resultOf(*record), formatSpan(record->end - record->start));
    m_detail->setTitle(tr("Request %1").arg(formatTotal(record->number)));
    m_detail->setSubtitle(record->trace.empty() ? tr("%1. No provider was called.").arg(summary) : summary);
}

} // namespace spillway::ui
