#include "ui/screens/tuning/presets_menu.h"

#include "scenario/examples.h"
#include "tuner/presets.h"
#include "ui/widgets/banner.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenu>

namespace spillway::ui {
namespace {

struct PresetsMenu {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::PresetsMenu)
};

void applyPreset(const lab::Preset& preset, Workspace& workspace, Banner* outcome) {
    workspace.editor().load(preset.policy);
    const bool ignoresWorkers = !profileOf(workspace.release().assumed()).honoursWorkers;
    const QString checked =
        ignoresWorkers ? PresetsMenu::tr("It meets the objective of the example “%1” on the documented "
                                         "release only. This deployment ignores Workers.")
                       : PresetsMenu::tr("It meets the objective of the example “%1” on the documented release.");
    outcome->report(ignoresWorkers ? Tone::Warning : Tone::Good,
                    PresetsMenu::tr("The draft is now the preset “%1”.").arg(QString::fromStdString(preset.name)),
                    QString::fromStdString(preset.description) + ' ' +
                        checked.arg(QString::fromStdString(lab::exampleWithId(preset.checkedOn)->scenario().name)));
}

} // namespace

QPushButton* makePresetsButton(Workspace& workspace, Banner* outcome) {
    QPushButton* button = makeMenuButton(PresetsMenu::tr("Presets"));
    button->menu()->setToolTipsVisible(true);
    for (const lab::Preset& preset : lab::presets()) {
        const auto apply = [preset, &workspace, outcome] { applyPreset(preset, workspace, outcome); };
        button->menu()
            ->addAction(QString::fromStdString(preset.name), button, apply)
            ->setToolTip(QString::fromStdString(preset.description));
    }
    return button;
}

} // namespace spillway::ui
