#pragma once

#include "test_gateway/test_gateway.h"
#include "ui/screens/test_gateway/request_table.h"
#include "ui/widgets/card.h"

#include <QTimer>

class QComboBox;
class QLineEdit;
class QTableView;

namespace spillway::ui {

class Waterfall;

/// What the gateway has served: the totals, the list of requests, and one request's waterfall.
class RequestList : public QWidget {
    Q_OBJECT
public:
    RequestList();

    void add(lab::TestSnapshot snapshot);
    /// Lets the waterfall show each new request again, instead of the one that was picked.
    void followLatest();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Card* makeListCard();
    void clear();
    void showLatest();
    void showTotals();
    void showRequest(const gateway::RequestRecord* record);

    RequestTable* m_table = new RequestTable(this);
    lab::TestTotals m_totals;
    lab::TestTotals m_cleared;
    int64_t m_open = 0;
    bool m_isPicked = false;
    QTimer m_floodOver;

    FigureCard* m_requests = new FigureCard(tr("Requests"));
    FigureCard* m_succeeded = new FigureCard(tr("Succeeded"));
    FigureCard* m_retries = new FigureCard(tr("Retries"));
    FigureCard* m_shed = new FigureCard(tr("Shed"));
    QComboBox* m_show;
    QLineEdit* m_words;
    QPushButton* m_pause;
    QTableView* m_view;
    QLabel* m_empty = makeParagraph({}, TextStyle::Hint);
    QLabel* m_sample = makeParagraph({}, TextStyle::Hint);
    Card* m_detail = new Card;
    Waterfall* m_waterfall;
};

} // namespace spillway::ui
