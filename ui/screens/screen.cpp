#include "ui/screens/screen.h"

#include "ui/dialogs/deployment_dialog.h"
#include "ui/dialogs/error_titles.h"
#include "ui/dialogs/sign_in_dialog.h"
#include "ui/widgets/banner.h"

#include <QAction>

namespace spillway::ui {

Screen::Screen(const ScreenContext& context, const QString& title, const QString& subtitle)
    : Page(title, subtitle), m_workspace(context.workspace), m_connectionBanner(new Banner) {
    // A new parent restyles every child, so it is set while there are few.
    setParent(context.window);
    addNotice(m_connectionBanner);
}

bool Screen::showConnectionState(bool hasContent) {
    const deployment::Connection* connection = workspace().connection();
    const bool hasPolicy = hasContent || workspace().savedPolicy();
    const deployment::Error* error = connection && connection->error() ? &*connection->error() : nullptr;
    const QString failure = connection ? (error ? error->message : QString()) : workspace().sandbox().failure();
    const QString name = workspace().current().name;

    const QString state = QStringList{name, hasPolicy ? "policy" : "none", failure}.join('\n');
    if (std::exchange(m_shownState, state) == state) {
        return hasPolicy;
    }
    m_connectionBanner->hide();
    if (hasPolicy) {
        showBody();
        if (error) {
            m_connectionBanner->present(Tone::Warning, errorTitle(*error), failure);
            for (const Remedy& remedy : remedies(error)) {
                m_connectionBanner->addButton(remedy.text, remedy.apply);
            }
        }
        return true;
    }
    Placeholder* placeholder = showPlaceholder();
    if (failure.isEmpty()) {
        placeholder->showLoading(workspace().current().isSandbox() ? tr("Starting the local sandbox…")
                                                                   : tr("Reading the policy of “%1”…").arg(name));
        return false;
    }
    placeholder->showError(error ? errorTitle(*error) : tr("The local sandbox cannot start"), failure);
    for (ButtonStyle style = ButtonStyle::Primary; const Remedy& remedy : remedies(error)) {
        placeholder->addButton(remedy.text, remedy.apply, std::exchange(style, ButtonStyle::Normal));
    }
    return false;
}

std::vector<Screen::Remedy> Screen::remedies(const deployment::Error* error) {
    using Kind = deployment::Error::Kind;
    const Remedy retry{tr("Try again"), [this] { workspace().reload(); }};
    if (!error) {
        return {retry, {tr("Add deployment…"), [this] { Q_EMIT newDeploymentRequested(); }}};
    }
    if (workspace().current().isSandbox()) {
        return {retry};
    }
    const Remedy edit{tr("Edit deployment…"),
                      [this] { (new DeploymentDialog(this, workspace(), workspace().current()))->open(); }};
    if (error->kind == Kind::SignInNeeded || error->kind == Kind::Forbidden) {
        return {{tr("Sign in…"), [this] { (new SignInDialog(this, workspace()))->open(); }}, edit};
    }
    return {retry, edit};
}

QAction* Screen::addShortcut(const QString& text, const QList<QKeySequence>& keys, std::function<void()> triggered) {
    auto* action = new QAction(text, this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, std::move(triggered));
    addAction(action);
    return action;
}

} // namespace spillway::ui
