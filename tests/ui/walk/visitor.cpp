#include "tests/ui/walk/visitor.h"

#include "tests/support/files.h"
#include "tests/ui/walk/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QTabBar>
#include <QXmlStreamReader>

namespace spillway::test::walk {
namespace {

QMultiHash<QString, QString> readCatalogue(const QString& language) {
    QMultiHash<QString, QString> translations;
    QXmlStreamReader reader(contentsOf("translations/spillway_" + language + ".ts"));
    QString source;
    for (QString element; !reader.atEnd(); reader.readNext()) {
        if (!reader.isCharacters()) {
            element = reader.isStartElement() ? reader.name().toString() : QString();
        } else if (element == "source") {
            source = reader.text().toString();
        } else if ((element == "translation" || element == "numerusform") && !reader.isWhitespace()) {
            translations.insert(source, reader.text().toString());
        }
    }
    return translations;
}

} // namespace

Visitor::Visitor(ui::Launch launch, const QString& language, Inspection inspect)
    : user(std::move(launch)), m_translations(readCatalogue(language)), m_inspect(std::move(inspect)) {}

QRegularExpression Visitor::wordings(const QString& source) const {
    static const QRegularExpression placeholder("%L?[1-9n]|\\{\\d\\}");
    QStringList patterns;
    for (const QString& wording : m_translations.values(source) + QStringList{source}) {
        QStringList parts = wording.split(placeholder);
        std::ranges::transform(parts, parts.begin(),
                               [](const QString& part) { return QRegularExpression::escape(part); });
        patterns.append(parts.join(".*"));
    }
    // A row of a list is named "Kind: name", a menu item may be followed by its keys, and a sentence by another.
    return QRegularExpression("^(" + patterns.join('|') + ")($|: |\t|(?<=\\.) )", QRegularExpression::MultilineOption);
}

void Visitor::stop(const QString& name) const {
    // Each round of events lays out one more level of the window.
    constexpr int levels = 10;
    for (int round = 0; round < levels; ++round) {
        QCoreApplication::processEvents();
    }
    user.activate();
    // The last rounds run no timers: a dropdown's own timer widens it until its layout next runs.
    for (int round = 0; round < levels; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (!QTest::currentTestFailed()) {
        m_inspect(name, user.front());
    }
}

QString Visitor::await(const QString& control, const QMetaObject& type) const {
    const QRegularExpression pattern = wordings(control);
    QString name;
    const auto isThere = [&] {
        return std::ranges::any_of(controlsIn(user.front()), [&](QWidget* widget) {
            name = User::spokenName(widget);
            return widget->metaObject()->inherits(&type) && widget->isEnabled() && name.contains(pattern);
        });
    };
    user.waitFor(isThere, "the control " + control);
    return name;
}

void Visitor::click(const QString& button) const {
    user.click(await(button));
}

void Visitor::openTab(const QString& tab) const {
    QStringList tabs;
    for (const auto* bar : user.front()->findChildren<QTabBar*>()) {
        for (int index = 0; index < bar->count(); ++index) {
            tabs.append(bar->tabText(index));
        }
    }
    user.openTab(tabs.filter(wordings(tab)).value(0, tab));
}

void Visitor::type(const QString& field, const QString& text) const {
    if (auto* edit = user.control<QLineEdit>(await(field, QLineEdit::staticMetaObject))) {
        edit->setText(text);
    }
}

void Visitor::choose(const QString& dropdown, int index) const {
    if (auto* box = user.control<QComboBox>(await(dropdown, QComboBox::staticMetaObject))) {
        box->setCurrentIndex(index);
    }
}

void Visitor::pick(const QString& button, const QString& item) const {
    const QString name = await(button);
    if (const auto* opener = user.control<QPushButton>(name)) {
        Q_EMIT opener->menu()->aboutToShow();
        QStringList items;
        for (const QAction* action : opener->menu()->actions()) {
            items.append(action->text());
        }
        user.pick(name, items.filter(wordings(item)).value(0, item));
    }
}

void Visitor::sees(const QString& text) const {
    const QRegularExpression pattern = wordings(text);
    user.waitFor([&] { return user.sight().contains(pattern); }, "the text " + text);
}

void Visitor::escape() const {
    const QPointer<QWidget> dialog = user.front();
    user.press(Qt::Key_Escape);
    user.waitFor([&] { return user.front() != dialog; }, "Escape to close the dialog");
}

} // namespace spillway::test::walk
