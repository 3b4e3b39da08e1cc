#include "ui/shell/preferences.h"

#include "platform/translations.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/tables.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace spillway::ui {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";

/// In the order of Scheme.
QStringList schemeWords() {
    return {"system", "light", "dark"};
}

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

/// In the language itself, so that those who cannot read the present one find theirs.
QString languageName(const QString& code) {
    const QLocale locale(code);
    // Qt's name for it is "American English".
    const QString name = locale.language() == QLocale::English ? "English" : locale.nativeLanguageName();
    return locale.toUpper(name.left(1)) + name.mid(1);
}

ChoiceField* makeThemeField(QSettings& settings) {
    auto* field = new ChoiceField(Preferences::tr("Theme"),
                                  {Preferences::tr("System"), Preferences::tr("Light"), Preferences::tr("Dark")});
    field->setIndex(static_cast<int>(preferredScheme(settings)));
    QObject::connect(field, &ChoiceField::edited, field, [field, &settings] {
        settings.setValue(themeKey, schemeWords().at(field->index()));
        applyTheme(static_cast<Scheme>(field->index()));
    });
    return field;
}

ChoiceField* makeLanguageField(QSettings& settings) {
    auto* field = new ChoiceField(Preferences::tr("Language"), {Preferences::tr("System")},
                                  Preferences::tr("Applies the next time that you start Spillway."));
    for (const QString& code : storage::languages()) {
        field->box()->addItem(languageName(code), code);
    }
    field->setIndex(std::max(field->box()->findData(preferredLanguage(settings)), 0));
    QObject::connect(field, &ChoiceField::edited, field,
                     [field, &settings] { settings.setValue(languageKey, field->box()->currentData().toString()); });
    return field;
}

LabelTable* makeShortcutTable() {
    const auto keys = [](QKeyCombination combination) {
        return QKeySequence(combination).toString(QKeySequence::NativeText);
    };
    auto* table = new LabelTable;
    table->addRow({Preferences::tr("Switch deployment"), keys(Qt::CTRL | Qt::Key_K)});
    table->addRow(
        {Preferences::tr("Go to a screen"), keys(Qt::CTRL | Qt::Key_1) + ", " + keys(Qt::CTRL | Qt::Key_2) + "…"});
    table->addRow({Preferences::tr("Help"), keys(Qt::Key_F1)});
    table->addRow({Preferences::tr("Reload"), keys(Qt::Key_F5)});
    table->addRow({Preferences::tr("Save changes"), keys(Qt::CTRL | Qt::Key_S)});
    table->addRow(
        {Preferences::tr("Undo, redo"), keys(Qt::CTRL | Qt::Key_Z) + ", " + keys(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)});
    table->addRow({Preferences::tr("Import, export"), keys(Qt::CTRL | Qt::Key_O) + ", " + keys(Qt::CTRL | Qt::Key_E)});
    return table;
}

} // namespace

Scheme preferredScheme(const QSettings& settings) {
    return static_cast<Scheme>(std::max<qsizetype>(schemeWords().indexOf(settings.value(themeKey).toString()), 0));
}

QString preferredLanguage(const QSettings& settings) {
    return settings.value(languageKey).toString();
}

void openPreferences(QWidget* parent, Workspace& workspace) {
    auto* dialog = new Dialog(parent, Preferences::tr("Preferences"));
    auto* folder = new TextField(Preferences::tr("Data folder"), {},
                                 Preferences::tr("Deployments, drafts, history and the sandbox. Start with --data-dir "
                                                 "to use another."));
    folder->setText(QDir::toNativeSeparators(workspace.launch().dataDirectory));
    folder->edit()->setReadOnly(true);

    dialog->body()->addLayout(
        makeEvenRow({makeThemeField(workspace.settings()), makeLanguageField(workspace.settings())}));
    dialog->body()->addWidget(folder);
    dialog->body()->addWidget(makeLabel(Preferences::tr("Keyboard"), TextStyle::Heading));
    dialog->body()->addWidget(makeShortcutTable());
    dialog->addAside(
        makeLabel(Preferences::tr("Spillway %1, with Qt %2").arg(SPILLWAY_VERSION, qVersion()), TextStyle::Hint));
    dialog->addButton(Preferences::tr("Close"), [dialog] { dialog->accept(); }, ButtonStyle::Primary);
    dialog->open();
}

} // namespace spillway::ui
