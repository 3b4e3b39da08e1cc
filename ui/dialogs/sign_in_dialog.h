#pragma once

#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class Banner;
class CredentialsForm;

/// Signs in to a deployment, and is accepted once that has worked. It never touches the draft.
class SignInDialog : public Dialog {
    Q_OBJECT
public:
    /// To the current one, unless it is given the connection of another, which must outlive it.
    SignInDialog(QWidget* parent, Workspace& workspace, const QString& reason = {},
                 deployment::Connection* other = nullptr);

private:
    void submit();

    Workspace& m_workspace;
    deployment::Connection* m_other;
    deployment::Deployment m_target;
    CredentialsForm* m_form;
    Banner* m_banner;
    QPushButton* m_submit;
};

} // namespace spillway::ui
