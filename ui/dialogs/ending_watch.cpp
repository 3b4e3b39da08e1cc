#include "ui/dialogs/ending_watch.h"

#include "ui/widgets/dialog.h"
#include "ui/workspace/save_guard.h"

namespace spillway::ui {

void EndingWatch::confirm(QWidget* parent, Workspace& workspace, const std::function<void()>& proceed) const {
    const guard::Guard* guard = SaveGuard::of(workspace).current();
    if (!guard || !guard->isBusy()) {
        proceed();
        return;
    }
    ask(parent, question,
        guard->stage() == guard::Guard::Stage::TakingBack
            ? tr("The last save is still being taken back, and may stay in force.")
            : tr("The last save stays in force, and nothing takes it back if it does harm."),
        {{.text = tr("Stay"), .style = ButtonStyle::Primary}, {consent, proceed}});
}

void EndingWatch::confirmFor(const deployment::Deployment& changed, QWidget* parent, Workspace& workspace,
                             const std::function<void()>& proceed) const {
    if (changed.id == workspace.current().id) {
        confirm(parent, workspace, proceed);
    } else {
        proceed();
    }
}

} // namespace spillway::ui
