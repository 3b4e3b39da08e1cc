#pragma once

#include "ui/screens/lab/scenario_rows.h"
#include "ui/widgets/card.h"

namespace spillway::ui {

class Dialog;
class ScenarioDocument;
class SettingsForm;

/// The scenario's main figures, and a row for each part, which opens that part's form.
class ScenarioPanel : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioPanel(ScenarioDocument& document);

    /// Focuses a problem of the panel's own fields, or opens the first part that has one.
    void showProblem();
    void editAbout() { editGroup("about"); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct List {
        QString key;
        /// Of an item's dialog.
        QString title;
        QVBoxLayout* rows;
        QLabel* note;
        std::vector<ScenarioRow> shown;
        bool showsAll = false;
    };

    Card* buildScenarioCard();
    Card* buildListCard(const QString& key, const QString& itemTitle);
    void refresh();
    void arrange(int columns);
    void showList(List& list);
    void addItem(const List& list);
    void editItem(const List& list, size_t index);
    /// Edits go into the document as they are typed, and Cancel goes back to `before`.
    Dialog* openForm(const QString& title, const FormAddress& address, const QString& group, int columns,
                     const FormNode& before);
    void editGroup(const QString& group);

    ScenarioDocument& m_document;
    std::vector<Card*> m_cards;
    QHBoxLayout* m_columns = makeRow({}, cardGap);
    int m_columnCount = 0;
    QLabel* m_description = makeParagraph({}, TextStyle::Hint);
    Card* m_notesCard = new Card(tr("Notes"));
    QLabel* m_notes = makeParagraph({}, TextStyle::Hint);
    QLabel* m_callers = makeParagraph({}, TextStyle::Hint);
    QLabel* m_traces = makeParagraph({}, TextStyle::Hint);
    SettingsForm* m_rate = nullptr;
    QList<SettingsForm*> m_forms;
    std::map<QString, List> m_lists;
    QVBoxLayout* m_safeguards = makeColumn();
    std::optional<ScenarioRow> m_shownSafeguards;
};

} // namespace spillway::ui
