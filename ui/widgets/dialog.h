#pragma once

#include "ui/widgets/controls.h"

#include <QDialog>

#include <vector>

class QScrollArea;

namespace spillway::ui {

/// A modal dialog with a heading, a body that scrolls on a small screen, and a row of buttons.
/// Create it with new and call open(): it deletes itself when closed. Nothing here runs a nested event loop.
class Dialog : public QDialog {
    Q_OBJECT
public:
    /// It grows past `width` if its buttons or its body need more.
    Dialog(QWidget* parent, const QString& title, int width = 480);

    void setTitle(const QString& title);
    /// The page of docs/ that F1 opens, such as "tuner". Without one it is the screen's.
    void setHelpPage(const QString& page) { m_helpPage = page; }
    [[nodiscard]] const QString& helpPage() const { return m_helpPage; }
    [[nodiscard]] QVBoxLayout* body() const { return m_body; }

    /// Buttons stand at the end of the row, in the order added. Enter presses a Primary one.
    QPushButton* addButton(const QString& text, std::function<void()> clicked, ButtonStyle style = ButtonStyle::Normal);
    QPushButton* addCancelButton();

    /// Adds a banner that stays in sight above the buttons.
    void addNotice(QWidget* banner);

    /// Adds a control at the start of the button row.
    void addAside(QWidget* widget);

    void setVisible(bool visible) override;

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitContent();

    QLabel* m_heading = makeParagraph({}, TextStyle::Heading);
    QVBoxLayout* m_body = makeColumn();
    QHBoxLayout* m_buttons = makeRow({nullptr});
    QVBoxLayout* m_notices = makeColumn();
    QScrollArea* m_scroll;
    QString m_helpPage;
};

struct Answer {
    QString text;
    std::function<void()> chosen; ///< May be empty. It runs after the dialog has closed.
    ButtonStyle style = ButtonStyle::Normal;
};

/// Asks in plain text. Escape closes the question without choosing, so make the first answer the one that does nothing.
void ask(QWidget* parent, const QString& title, const QString& text, const std::vector<Answer>& answers);

void inform(QWidget* parent, const QString& title, const QString& text);

/// `filters` are like "JSON (*.json)". A saved file gets the first suffix of the chosen filter if it has none.
void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      std::function<void(const QString& path)> chosen);
/// It does not ask about a file that exists. chooseOutput() does, once the suffix is known.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QStringList& filters,
                      std::function<void(const QString& path)> chosen);

} // namespace spillway::ui
