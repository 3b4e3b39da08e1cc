#include "ui/screens/lab/export_menu.h"

#include "report/report.h"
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

QPushButton* makeExportButton(const std::function<std::shared_ptr<const lab::Rehearsal>()>& shown, Banner* outcome) {
    QPushButton* button = makeMenuButton(ExportMenu::tr("Export"));
    auto* exporting = new FileExport(outcome);
    const auto add = [&](const QString& text, const QString& suffix, storage::OutputKind kind,
                         std::string (*render)(const lab::Rehearsal&)) {
        button->menu()->addAction(text + "…", exporting, [=] {
            exporting->choose(ExportMenu::tr("Export the results"), "rehearsal." + suffix, text + " (*." + suffix + ')',
                              kind, [render, rehearsal = shown()] { return render(*rehearsal); });
        });
    };
    add(ExportMenu::tr("HTML report"), "html", storage::OutputKind::HtmlReport, lab::toHtml);
    add(ExportMenu::tr("JSON"), "json", storage::OutputKind::JsonReport, lab::toJson);
    add(ExportMenu::tr("CSV of the seeds"), "csv", storage::OutputKind::SeedsCsv, lab::toCsv);
    add(ExportMenu::tr("CSV of the charts"), "csv", storage::OutputKind::TimelineCsv, lab::toTimelineCsv);
    return button;
}

} // namespace spillway::ui
