#pragma once

#include "ui/widgets/controls.h"

namespace spillway::ui {

class BackoffBars;
class Banner;
class Card;
class Workspace;

/// The draft's backoff schedule, and the longest waits and most calls that it allows.
class WorstCaseCards : public QWidget {
    Q_OBJECT
public:
    explicit WorstCaseCards(Workspace& workspace);

private:
    void refresh();

    Workspace& m_workspace;
    BackoffBars* m_backoff;
    Card* m_card;
    std::vector<QLabel*> m_figures;
    QLabel* m_routes = makeParagraph({}, TextStyle::Hint);
    Banner* m_warning;
    std::optional<std::vector<std::chrono::nanoseconds>> m_shownBackoff;
};

} // namespace spillway::ui
