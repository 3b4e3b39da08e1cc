#pragma once

#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

class Banner;
class CredentialsForm;

/// Signs in to the current deployment, and is accepted once that has worked. It never touches the draft.
class SignInDialog : public Dialog {
    Q_OBJECT
public:
    SignInDialog(QWidget* parent, Workspace& workspace, const QString& reason = {});

private:
    void submit();

    Workspace& m_workspace;
    CredentialsForm* m_form;
    Banner* m_banner;
    QPushButton* m_submit;
};

} // namespace spillway::ui
