#pragma once

#include "tests/ui/user.h"

#include <QRegularExpression>

namespace spillway::test::walk {

/// A user of the window in any language. Controls and texts are asked for by their English source text, in which
/// a placeholder such as %1 stands for anything.
class Visitor {
public:
    /// `inspect` gets the name of each stop, and the window or dialog that is in front there.
    using Inspection = std::function<void(const QString& stop, QWidget* front)>;

    Visitor(ui::Launch launch, const QString& language, Inspection inspect);

    void stop(const QString& name) const;

    void click(const QString& button) const;
    void openTab(const QString& tab) const;
    void type(const QString& field, const QString& text) const;
    void choose(const QString& dropdown, int index) const;
    void pick(const QString& button, const QString& item) const;
    void sees(const QString& text) const;
    /// Waits until it is enabled, and returns its name in the language.
    QString await(const QString& control, const QMetaObject& type = QAbstractButton::staticMetaObject) const;
    /// Closes the dialog in front.
    void escape() const;

    User user;

private:
    [[nodiscard]] QRegularExpression wordings(const QString& source) const;

    QMultiHash<QString, QString> m_translations;
    Inspection m_inspect;
};

} // namespace spillway::test::walk
