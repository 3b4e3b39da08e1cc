#pragma once

#include "deployment/history/version.h"
#include "ui/screens/screen.h"

class QTableView;

namespace spillway::deployment {
struct History;
struct Version;
} // namespace spillway::deployment

namespace spillway::ui {

class StoryView;
class Card;
class Comparison;
class FileExport;
class TextTable;

class HistoryScreen : public Screen {
    Q_OBJECT
public:
    explicit HistoryScreen(const ScreenContext& context);

    void reload() override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void setVersions(const std::vector<deployment::Version>& versions);
    void markStale();
    void loadIfStale();
    void take(const deployment::History& history);
    void showState();
    void showSelection();
    /// Newest first.
    [[nodiscard]] std::vector<deployment::Version> selection() const;

    void loadAsDraft(const policy::Policy& values);
    void exportCsv();

    std::vector<deployment::Version> m_versions;
    TextTable* m_model;
    QTableView* m_view;
    QBoxLayout* m_cards = makeColumn();
    Card* m_list;
    Card* m_detail;
    Comparison* m_comparison;
    StoryView* m_story;
    Banner* m_outcome;
    Banner* m_caveat;
    QLabel* m_count;
    QLabel* m_forecasts = makeParagraph({}, TextStyle::Hint);
    QPushButton* m_export;
    QPushButton* m_load;
    QPushButton* m_undo;
    QPushButton* m_revert;
    FileExport* m_exporting;

    bool m_stale = true;
    bool m_loading = false;
    bool m_loaded = false;
    /// Counts deployments, so that a late answer from the one before is dropped.
    int m_generation = 0;
};

} // namespace spillway::ui
