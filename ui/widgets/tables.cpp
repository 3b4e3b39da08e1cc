#include "ui/widgets/tables.h"

#include <QAction>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace spillway::ui {
namespace {

void copySelectedRows(const QTableView* view) {
    QModelIndexList rows = view->selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QStringList lines;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < view->model()->columnCount(); ++column) {
            cells.append(row.siblingAtColumn(column).data().toString());
        }
        lines.append(cells.join('\t'));
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace

QTableView* makeTableView(const QString& name) {
    auto* view = new QTableView;
    view->setAccessibleName(name);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(32);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setResizeContentsPrecision(50);

    auto* copy = new QAction(LabelTable::tr("Copy"), view);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, view, [view] { copySelectedRows(view); });
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    return view;
}

LabelTable::LabelTable(QStringList headings, Qt::Alignment alignment)
    : m_headings(std::move(headings)), m_alignment(alignment), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(20);
    m_grid->setVerticalSpacing(6);
    m_grid->setColumnStretch(0, 1);
    clear();
}

void LabelTable::setHeadings(const QStringList& headings) {
    m_headings = headings;
    clear();
}

std::vector<QLabel*> LabelTable::addRow(const QStringList& cells) {
    std::vector<QLabel*> labels;
    for (const QString& cell : cells) {
        labels.push_back(labels.empty() ? makeParagraph(cell) : makeLabel(cell));
    }
    addWidgetRow({labels.begin(), labels.end()});
    return labels;
}

void LabelTable::addWidgetRow(const std::vector<QWidget*>& cells) {
    if (m_nextRow > 0) {
        QWidget* line = makeDivider();
        m_grid->addWidget(line, m_nextRow++, 0, 1, static_cast<int>(cells.size()));
        line->show();
    }
    for (int column = 0; QWidget * cell : cells) {
        m_grid->addWidget(cell, m_nextRow, column, column == 0 ? Qt::Alignment() : m_alignment | Qt::AlignTop);
        cell->show();
        ++column;
    }
    ++m_nextRow;
}

void LabelTable::clear() {
    clearLayout(m_grid);
    m_nextRow = 0;
    std::vector<QWidget*> headings;
    for (const QString& heading : std::as_const(m_headings)) {
        headings.push_back(makeLabel(heading, TextStyle::Hint));
    }
    if (!headings.empty()) {
        addWidgetRow(headings);
    }
}

} // namespace spillway::ui
