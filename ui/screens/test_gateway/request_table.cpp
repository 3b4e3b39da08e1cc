#include "ui/screens/test_gateway/request_table.h"

#include "base/strings.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/numbers.h"
#include "ui/widgets/theme.h"

#include <QDateTime>

namespace spillway::ui {
namespace {

using gateway::RequestRecord;

QString requestCellText(const RequestTable::Entry& entry, int column) {
    const RequestRecord& record = entry.record;
    switch (column) {
    case RequestTable::Number:
        return formatWhole(static_cast<int64_t>(record.number));
    case RequestTable::Time: {
        const auto sinceEpoch = std::chrono::floor<std::chrono::milliseconds>(entry.started.time_since_epoch());
        return QLocale().toString(QDateTime::fromMSecsSinceEpoch(sinceEpoch.count()), "HH:mm:ss");
    }
    case RequestTable::Request:
        return QString::fromStdString((record.route.empty() ? "" : printable(record.route) + " · ") +
                                      printable(record.method) + ' ' + printable(record.path));
    case RequestTable::Result:
        return RequestTable::resultOf(record);
    case RequestTable::Calls:
        return formatWhole(record.attempts());
    default:
        return formatSpan(record.end - record.start);
    }
}

} // namespace

QString RequestTable::resultOf(const RequestRecord& record) {
    const QString status = QString::number(record.status);
    if (record.ending == RequestRecord::Ending::CallerLeft) {
        return tr("caller left");
    }
    if (record.ending == RequestRecord::Ending::Cut) {
        return tr("%1, cut off").arg(status);
    }
    return record.code.empty() ? status : status + ' ' + QString::fromUtf8(record.code);
}

int RequestTable::add(std::vector<RequestRecord> records, std::chrono::system_clock::time_point epoch) {
    Entries fresh;
    for (RequestRecord& record : records) {
        const auto started =
            epoch + std::chrono::floor<std::chrono::system_clock::duration>(record.start.time_since_epoch());
        Entries& kind = record.isPlain() ? m_plain : m_notable;
        kind.push_back(std::make_shared<const Entry>(Entry{std::move(record), started}));
        if (!m_paused && passes(kind.back()->record)) {
            fresh.push_front(kind.back());
        }
        if (kind.size() > keptOfEachKind) {
            kind.pop_front();
        }
    }
    if (!fresh.empty()) {
        beginInsertRows({}, 0, static_cast<int>(fresh.size()) - 1);
        m_rows.insert(m_rows.begin(), fresh.begin(), fresh.end());
        endInsertRows();
    }
    if (!m_paused) {
        dropStaleRows();
    }
    return static_cast<int>(fresh.size());
}

bool RequestTable::isKept(const Entry& entry) const {
    return entry.record.number >= (entry.record.isPlain() ? m_plain : m_notable).front()->record.number;
}

void RequestTable::dropStaleRows() {
    const auto stays = [this](const auto& entry) { return isKept(*entry); };
    const auto staying = static_cast<int>(std::ranges::count_if(m_rows, stays));
    if (staying == rowCount()) {
        return;
    }
    // Stale rows lie scattered among the other kind's. Moved to the end, they go in one removal instead of hundreds.
    Q_EMIT layoutAboutToBeChanged({}, VerticalSortHint);
    const Entries before = m_rows;
    std::stable_partition(m_rows.begin(), m_rows.end(), stays);
    for (const QModelIndex& held : persistentIndexList()) {
        const auto row = std::ranges::find(m_rows, before.at(held.row())) - m_rows.begin();
        // Views would move a removed current row's selection to its neighbour, which is another request.
        changePersistentIndex(held, row < staying ? index(static_cast<int>(row), held.column()) : QModelIndex());
    }
    Q_EMIT layoutChanged({}, VerticalSortHint);
    beginRemoveRows({}, staying, rowCount() - 1);
    m_rows.resize(staying);
    endRemoveRows();
}

void RequestTable::clear() {
    m_plain.clear();
    m_notable.clear();
    refill();
}

void RequestTable::setFilter(Show show, const QString& words) {
    m_show = show;
    const std::string text = lowered(words.toStdString());
    const std::vector<std::string_view> pieces = split(text, " ");
    m_words = {pieces.begin(), pieces.end()};
    refill();
}

void RequestTable::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) && !paused) {
        refill();
    }
}

void RequestTable::refill() {
    beginResetModel();
    m_rows.clear();
    std::merge(m_plain.rbegin(), m_plain.rend(), m_notable.rbegin(), m_notable.rend(), std::back_inserter(m_rows),
               [](const auto& left, const auto& right) { return left->record.number > right->record.number; });
    std::erase_if(m_rows, [this](const auto& entry) { return !passes(entry->record); });
    endResetModel();
}

bool RequestTable::passes(const RequestRecord& record) const {
    // In the order of Show.
    const std::array shown{true, !record.succeeded(), record.attempts() > 1,
                           record.ending == RequestRecord::Ending::Shed, record.succeeded()};
    if (const bool isShown = shown.at(static_cast<size_t>(m_show)); !isShown || m_words.empty()) {
        return isShown;
    }
    std::string text = record.method + ' ' + record.path + ' ' + std::to_string(record.status);
    text.append(" ").append(record.route).append(" ").append(record.code).append(" ").append(record.requestId);
    for (const engine::Span& span : record.trace) {
        text.append(" ").append(span.place);
    }
    text = lowered(text);
    return std::ranges::all_of(m_words, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

int RequestTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RequestTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RequestTable::data(const QModelIndex& index, int role) const {
    const Entry& entry = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return requestCellText(entry, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(requestCellText(entry, index.column()));
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() >= Calls ? Qt::AlignTrailing : Qt::AlignLeading)).toInt();
    case Qt::ForegroundRole:
        if (index.column() == Result) {
            return color(entry.record.succeeded() ? Color::Good : Color::Bad);
        }
        if (index.column() == Calls && entry.record.attempts() > 1) {
            return color(Color::Warning);
        }
        return color(index.column() <= Time ? Color::Muted : Color::Text);
    default:
        return {};
    }
}

QVariant RequestTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return QStringList{tr("No."), tr("Time"), tr("Request"), tr("Result"), tr("Calls"), tr("Took")}.value(section);
    }
    if (role == Qt::TextAlignmentRole && section >= Calls) {
        return (Qt::AlignVCenter | Qt::AlignTrailing).toInt();
    }
    return {};
}

} // namespace spillway::ui
