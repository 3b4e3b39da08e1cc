#pragma once

#include "ui/widgets/page.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class Banner;

enum class Leaving { Screen, Deployment, Reload, Quit };

struct UnsavedEdits {
    /// Such as "3 unsaved settings". It stands alone, after the screen's title and a colon.
    QString summary;
    /// False if leaving in this way loses them, so that the question offers only Discard and Stay.
    bool canKeep = true;
};

struct ScreenContext {
    QWidget* window;
    Workspace& workspace;
};

/// One entry of the sidebar. List a new one in ui/shell/screens.cpp; it is built when it is first shown.
class Screen : public Page {
    Q_OBJECT
public:
    Screen(const ScreenContext& context, const QString& title, const QString& subtitle);

    /// What to ask about before leaving in this way, if anything. The sidebar marks a screen that has edits.
    [[nodiscard]] virtual std::optional<UnsavedEdits> unsavedEdits(Leaving /*how*/) const { return std::nullopt; }
    virtual void keepEdits() {}
    virtual void discardEdits() {}

    /// F5, once the user has said what becomes of the edits.
    virtual void reload() { workspace().reload(); }

Q_SIGNALS:
    /// Emit this when unsavedEdits() may have changed.
    void editsChanged();
    /// It has made edits that the screen with this id answers for, which may never have been shown.
    void editsHandedOver(const QString& id);
    /// The window asks about edits before it does these.
    void reloadRequested();
    void newDeploymentRequested();

protected:
    [[nodiscard]] Workspace& workspace() const { return m_workspace; }

    /// For a screen that needs the saved policy; call it on Workspace::statusChanged. Without a policy it shows why,
    /// with buttons for the next step, and returns false. With one it shows the body, under a banner if the
    /// deployment has stopped answering since.
    /// A screen that `hasContent` of its own, such as a local record, counts as having the policy.
    bool showConnectionState(bool hasContent = false);

    /// A shortcut that works while this screen is shown.
    QAction* addShortcut(const QString& text, const QList<QKeySequence>& keys, std::function<void()> triggered);

private:
    struct Remedy {
        QString text;
        std::function<void()> apply;
    };
    [[nodiscard]] std::vector<Remedy> remedies(const deployment::Error* error);

    Workspace& m_workspace;
    Banner* m_connectionBanner;
    /// What showConnectionState() showed last. Showing it again would take the focus from its buttons.
    QString m_shownState;
};

} // namespace spillway::ui
