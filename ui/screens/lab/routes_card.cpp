#include "ui/screens/lab/routes_card.h"

#include "report/report.h"
#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace spillway::ui {

class RouteRows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(lab::RouteTable routes) {
        beginResetModel();
        m_routes = std::move(routes);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_routes.standings.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() || m_routes.table.empty() ? 0 : static_cast<int>(m_routes.table.front().size());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? cell(0, section) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const std::optional<lab::Standing> standing = m_routes.standings.at(static_cast<size_t>(index.row()));
        const bool isMarked = standing && (standing != lab::Standing::Met || index.column() == columnCount() - 1);
        if (role == Qt::ForegroundRole && isMarked) {
            return toneColor(Forecast::toneOf(standing));
        }
        return role == Qt::DisplayRole ? cell(index.row() + 1, index.column()) : QVariant();
    }

private:
    [[nodiscard]] QVariant cell(int row, int column) const {
        return QString::fromStdString(m_routes.table.at(static_cast<size_t>(row)).at(static_cast<size_t>(column)));
    }

    lab::RouteTable m_routes;
};

RoutesCard::RoutesCard()
    : Card(tr("Each route")), m_view(makeTableView(tr("Each route"))), m_rows(new RouteRows(this)) {
    m_view->setModel(m_rows);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    body()->addWidget(m_view);
}

void RoutesCard::present(const lab::Rehearsal& rehearsal) {
    constexpr int mostRowsInSight = 10;
    std::vector<std::string> names;
    std::ranges::transform(Forecast::namesOf(rehearsal), std::back_inserter(names), &QString::toStdString);
    m_rows->replace(lab::routeTableOf(rehearsal, names));
    m_view->resizeColumnsToContents();
    m_view->setFixedHeight(m_view->horizontalHeader()->sizeHint().height() + 2 * m_view->frameWidth() +
                           m_view->horizontalScrollBar()->sizeHint().height() +
                           std::min(m_rows->rowCount(), mostRowsInSight) *
                               m_view->verticalHeader()->defaultSectionSize());
}

} // namespace spillway::ui
