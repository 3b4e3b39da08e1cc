#include "ui/screens/lab/export_menu.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/file_export.h"

#include <QCoreApplication>
#include <QMenu>

namespace spillway::ui {
namespace {

struct ExportMenu {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::ExportMenu)
};

} // namespace

QPushButton* makeExportButton(const std::function<std::vector<Export>()>& offered, Banner* outcome) {
    QPushButton* button = makeMenuButton(ExportMenu::tr("Export"));
    auto* exporting = new FileExport(outcome);
    QMenu* menu = button->menu();
    QObject::connect(menu, &QMenu::aboutToShow, exporting, [=] {
        menu->clear();
        for (const Export& each : offered()) {
            menu->addAction(each.text + "…", exporting, [exporting, each] {
                exporting->choose(ExportMenu::tr("Export the results"), each.fileName,
                                  each.text + " (*." + each.fileName.section('.', -1) + ')', each.kind, each.render);
            });
        }
    });
    return button;
}

} // namespace spillway::ui
