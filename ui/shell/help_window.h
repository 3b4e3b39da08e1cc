#pragma once

#include <QDialog>
#include <QTextBrowser>

namespace spillway::ui {

/// Shows the pages of the manual that are built into the program.
class ManualView : public QTextBrowser {
    Q_OBJECT
public:
    ManualView();

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void follow(const QUrl& link);
    void dressPage(const QUrl& page);
};

/// The manual, in a window that may stay open beside the main one.
class HelpWindow : public QDialog {
    Q_OBJECT
public:
    /// Opens the owner's one help window at a page of docs/, such as "monitor".
    static void showPage(QWidget* owner, const QString& page);
    explicit HelpWindow(QWidget* owner);

private:
    ManualView* m_view = new ManualView;
};

} // namespace spillway::ui
