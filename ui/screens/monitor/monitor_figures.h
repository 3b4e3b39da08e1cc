#pragma once

#include "ui/screens/monitor/monitor_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

/// The diagnosis of the present in a sentence, with its causes and remarks.
class VerdictBanner : public Banner {
    Q_OBJECT
public:
    void showDiagnosis(const monitor::Diagnosis& diagnosis);

Q_SIGNALS:
    void rehearsalRequested();

private:
    void write();

    monitor::State m_state = monitor::State::Unknown;
    QString m_headline;
    QStringList m_lines;
    bool m_showsAll = false;
    /// What its look and its button depend on. While that stays, only the words change.
    std::optional<std::tuple<monitor::State, bool, bool>> m_presented;
};

/// Success, traffic, latency and open requests.
class KeyFigures : public QWidget {
    Q_OBJECT
public:
    KeyFigures();

    void fill(const MonitorView& view);

private:
    FigureCard* m_success;
    FigureCard* m_requests;
    FigureCard* m_latency;
    FigureCard* m_open;
};

/// What became of every request.
class FatesCard : public Card {
    Q_OBJECT
public:
    FatesCard();

    void fill(const MonitorView& view);

private:
    std::vector<QLabel*> m_counts;
};

} // namespace spillway::ui
