#include "ui/shell/preferences.h"

#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/tables.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace spillway::ui {
namespace {

constexpr const char* themeKey = "theme";

/// In the order of Scheme.
QStringList schemeWords() {
    return {"system", "light", "dark"};
}

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

LabelTable* makeShortcutTable() {
    const auto keys = [](QKeyCombination combination) {
        return QKeySequence(combination).toString(QKeySequence::NativeText);
    };
    auto* table = new LabelTable;
    table->addRow({Preferences::tr("Switch deployment"), keys(Qt::CTRL | Qt::Key_K)});
    table->addRow(
        {Preferences::tr("Go to a screen"), keys(Qt::CTRL | Qt::Key_1) + ", " + keys(Qt::CTRL | Qt::Key_2) + "…"});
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

void openPreferences(QWidget* parent, Workspace& workspace) {
    auto* dialog = new Dialog(parent, Preferences::tr("Preferences"));
    auto* theme = new ChoiceField(Preferences::tr("Theme"),
                                  {Preferences::tr("System"), Preferences::tr("Light"), Preferences::tr("Dark")});
    theme->setIndex(static_cast<int>(preferredScheme(workspace.settings())));
    QObject::connect(theme, &ChoiceField::edited, dialog, [theme, &workspace] {
        workspace.settings().setValue(themeKey, schemeWords().at(theme->index()));
        applyTheme(static_cast<Scheme>(theme->index()));
    });
    auto* folder = new TextField(Preferences::tr("Data folder"), {},
                                 Preferences::tr("Deployments, drafts, history and the sandbox. Start with --data-dir "
                                                 "to use another."));
    folder->setText(QDir::toNativeSeparators(workspace.launch().dataDirectory));
    folder->edit()->setReadOnly(true);

    dialog->body()->addWidget(theme);
    dialog->body()->addWidget(folder);
    dialog->body()->addWidget(makeLabel(Preferences::tr("Keyboard"), TextStyle::Heading));
    dialog->body()->addWidget(makeShortcutTable());
    dialog->addAside(
        makeLabel(Preferences::tr("Spillway %1, with Qt %2").arg(SPILLWAY_VERSION, qVersion()), TextStyle::Hint));
    dialog->addButton(Preferences::tr("Close"), [dialog] { dialog->accept(); }, ButtonStyle::Primary);
    dialog->open();
}

} // namespace spillway::ui
