#pragma once

#include "tests/support/suite.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace spillway::test {

class FakeRolter;

/// Long enough for a loaded machine. A test that passes never waits it out.
inline constexpr int patienceMs = 20'000;

/// A launch with free ports, quick polls and no keychain.
ui::Launch quickLaunch(const QString& dataDirectory);
ui::Launch quickLaunch(const QString& dataDirectory, const FakeRolter& server);

/// Works the real window as a person does. It finds only what is in sight, by the names that a screen reader would
/// speak, and only in the dialog that is on top if one is open. An action waits for its control, and fails the test
/// if that never comes; the rest of the test is then skipped.
class User {
public:
    /// On a new sandbox, or on the server, with a data directory of its own.
    User();
    explicit User(const FakeRolter& server);
    /// An empty data directory stands for one of its own.
    explicit User(ui::Launch launch);
    ~User();

    [[nodiscard]] ui::MainWindow& window() const { return *m_window; }
    [[nodiscard]] ui::Workspace& workspace() const { return m_window->workspace(); }
    /// The topmost dialog, or else the window.
    [[nodiscard]] QWidget* front() const;
    [[nodiscard]] bool hasDialog() const { return front() != m_window.get(); }

    /// Gives the keyboard to front().
    void activate() const;

    static QString spokenName(QWidget* widget);
    /// Null if nothing in sight has that name.
    [[nodiscard]] QWidget* find(const QString& name, const QMetaObject& type = QWidget::staticMetaObject) const;
    QWidget* await(const QString& name, const QMetaObject& type, bool enabled = true) const;
    template <typename Type>
    Type* control(const QString& name) const {
        return static_cast<Type*>(await(name, Type::staticMetaObject, false));
    }

    void type(const QString& field, const QString& text) const;
    void choose(const QString& dropdown, const QString& item) const;
    void click(const QString& button) const;
    void openTab(const QString& tab) const;
    /// Picks the item of a button's menu that starts with `item`.
    void pick(const QString& button, const QString& item) const;
    void press(const QKeySequence& keys) const;
    /// Answers the file dialog.
    void chooseFile(const QString& path) const;
    void selectRow(const QString& table, int row, Qt::KeyboardModifiers modifiers = {}) const;
    /// Save changes, then Save in the review, and waits until that has closed.
    void save() const;

    /// A box's text, or a dropdown's item.
    [[nodiscard]] QString value(const QString& field) const;
    /// The field's accessible description.
    [[nodiscard]] QString problem(const QString& field) const;
    [[nodiscard]] bool isEnabled(const QString& name) const;
    [[nodiscard]] QString focused() const;
    /// Every label in sight, one a line.
    [[nodiscard]] QString sight() const;
    /// A table's rows, with " | " between the cells.
    [[nodiscard]] QStringList rows(const QString& table) const;

    /// Waits until the condition holds. Otherwise it fails the test, with all that is in sight.
    void waitFor(const std::function<bool()>& condition, const QString& what) const;
    /// Waits much longer, until no progress bar is in sight: under sanitizers, simulating is up to 50 times slower.
    void awaitJob() const;
    void sees(const QString& text) const;
    void seesNo(const QString& text) const;

    QTemporaryDir directory;

private:
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace spillway::test
