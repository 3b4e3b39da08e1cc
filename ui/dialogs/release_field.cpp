#include "ui/dialogs/release_field.h"

#include "deployment/client/wording.h"
#include "ui/widgets/dialog.h"

namespace spillway::ui {
namespace {

QStringList releaseChoices() {
    QStringList choices{ReleaseField::tr("Detect")};
    for (const engine::Release release : engine::releases) {
        const engine::Profile& profile = profileOf(release);
        const QString text = profile.honoursWorkers ? ReleaseField::tr("%1: Workers is honoured")
                                                    : ReleaseField::tr("%1: one call at a time");
        choices << text.arg("Rolter " + deployment::describe(release));
    }
    return choices;
}

} // namespace

ReleaseField::ReleaseField(std::optional<engine::Release> chosen)
    : ChoiceField(tr("Release"), releaseChoices(),
                  tr("With the queue on, Rolter 0.1.0 sends each provider one call at a time.")) {
    setIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
}

std::optional<engine::Release> ReleaseField::chosen() const {
    return index() > 0 ? std::optional(engine::releases.at(index() - 1)) : std::nullopt;
}

void openReleaseDialog(QWidget* parent, Workspace& workspace) {
    deployment::ReleaseCheck check = workspace.release();
    auto* field = new ReleaseField(std::exchange(check.chosen, std::nullopt));
    auto* dialog = new Dialog(parent, ReleaseField::tr("Which release does “%1” run?").arg(workspace.current().name));
    dialog->body()->addWidget(makeParagraph(check.evidence()));
    dialog->body()->addWidget(field);
    dialog->addCancelButton();
    const auto apply = [dialog, field, &workspace] {
        deployment::Deployment amended = workspace.current();
        amended.release = field->chosen();
        workspace.amendCurrent(amended);
        dialog->accept();
    };
    dialog->addButton(ReleaseField::tr("Apply"), apply, ButtonStyle::Primary);
    dialog->open();
}

} // namespace spillway::ui
