#pragma once

#include "gateway/request_log.h"

#include <QAbstractTableModel>

#include <deque>

namespace spillway::ui {

/// The latest requests that pass a filter, newest first. Failed and retried ones are kept apart from the rest, so that
/// a flood of successes cannot push them out.
class RequestTable : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Number, Time, Request, Result, Calls, Took, ColumnCount };
    enum class Show { All, Failed, Retried, Shed, Succeeded };

    struct Entry {
        gateway::RequestRecord record;
        std::chrono::system_clock::time_point started;
    };

    static constexpr size_t keptOfEachKind = 1000;

    using QAbstractTableModel::QAbstractTableModel;

    /// Oldest first. Returns how many rows went in at the top.
    int add(std::vector<gateway::RequestRecord> records, std::chrono::system_clock::time_point epoch);
    void clear();

    /// Every word must stand in the method, path, route, status, error code, request id or a provider's name.
    void setFilter(Show show, const QString& words);
    /// While paused, requests are still kept, but the rows stand still.
    void setPaused(bool paused);

    [[nodiscard]] const Entry& at(int row) const { return *m_rows.at(row); }
    [[nodiscard]] size_t keptCount() const { return m_plain.size() + m_notable.size(); }

    /// Such as "200", "429 queue_full" or "200, cut off".
    static QString resultOf(const gateway::RequestRecord& record);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Entries = std::deque<std::shared_ptr<const Entry>>;

    [[nodiscard]] bool passes(const gateway::RequestRecord& record) const;
    [[nodiscard]] bool isKept(const Entry& entry) const;
    void dropStaleRows();
    void refill();

    /// Oldest first.
    Entries m_plain;
    Entries m_notable;
    Entries m_rows;
    Show m_show = Show::All;
    std::vector<std::string> m_words;
    bool m_paused = false;
};

} // namespace spillway::ui
