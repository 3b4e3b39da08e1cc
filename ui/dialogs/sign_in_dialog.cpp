#include "ui/dialogs/sign_in_dialog.h"

#include "ui/dialogs/credentials_form.h"
#include "ui/dialogs/error_titles.h"
#include "ui/widgets/banner.h"

namespace spillway::ui {

SignInDialog::SignInDialog(QWidget* parent, Workspace& workspace, const QString& reason, deployment::Connection* other)
    : Dialog(parent, {}), m_workspace(workspace), m_other(other),
      m_target(other ? other->deployment() : workspace.current()), m_form(new CredentialsForm(m_target, false)),
      m_banner(new Banner) {
    setHelpPage("deployments");
    setTitle(tr("Sign in to “%1”").arg(m_target.name));
    body()->addWidget(makeParagraph(m_target.url.toDisplayString(), TextStyle::Hint));
    addWidgets(body(), {m_banner, m_form});
    if (!reason.isEmpty()) {
        m_banner->present(Tone::Warning, reason, tr("Your draft is kept."));
    }
    addCancelButton();
    m_submit = addButton(tr("Sign in"), [this] { submit(); }, ButtonStyle::Primary);
    m_form->focusFirstBlank();
}

void SignInDialog::submit() {
    if (FormField* field = m_form->firstProblem(true)) {
        field->setFocus();
        return;
    }
    const auto finish = [this](const deployment::Outcome<deployment::SignInStep>& step) {
        m_submit->setEnabled(true);
        if (!step) {
            m_banner->present(Tone::Bad, errorTitle(step.error()), step.error().message);
        } else if (step->needsCode()) {
            m_banner->present(Tone::Accent, tr("This account also needs a one-time code."));
        } else {
            if (step->notKept) {
                m_workspace.noteTokenNotKept(m_target, *step->notKept);
            }
            if (!m_other) {
                deployment::Deployment signedIn = m_workspace.current();
                m_form->fillIn(signedIn);
                m_workspace.amendCurrent(signedIn);
                m_workspace.reload();
            }
            accept();
        }
    };
    m_submit->setEnabled(false);
    m_form->signIn(m_other ? *m_other : *m_workspace.connection(), {this, finish});
}

} // namespace spillway::ui
