#pragma once

#include "ui/widgets/theme.h"

#include <QPlainTextEdit>

#include <map>

namespace spillway::ui {

/// A text editor for YAML, with line numbers and marks on lines. Tab leaves it, as it does any field.
class YamlEdit : public QPlainTextEdit {
    Q_OBJECT
public:
    struct Mark {
        Tone tone = Tone::Bad;
        QString text;
    };

    explicit YamlEdit(const QString& name);

    /// Unlike toPlainText(), it changes no character.
    [[nodiscard]] QString text() const;
    /// Keeps the cursor's place, and can be undone.
    void replaceText(const QString& text);

    /// By line, from 1.
    void setMarks(std::map<int, Mark> marks);
    void goToLine(int line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Highlighter;

    void paintGutter();
    void placeGutter();
    void tintMarkedLines();

    QWidget* m_gutter = new QWidget(this);
    Highlighter* m_highlighter = nullptr;
    std::map<int, Mark> m_marks;
};

} // namespace spillway::ui
