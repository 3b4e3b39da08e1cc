#include "ui/dialogs/sign_in_dialog.h"

#include "ui/dialogs/credentials_form.h"
#include "ui/dialogs/error_titles.h"
#include "ui/widgets/banner.h"

namespace spillway::ui {

SignInDialog::SignInDialog(QWidget* parent, Workspace& workspace, const QString& reason)
    : Dialog(parent, tr("Sign in to “%1”").arg(workspace.current().name)), m_workspace(workspace),
      m_form(new CredentialsForm(workspace.current(), false)), m_banner(new Banner) {
    body()->addWidget(makeParagraph(workspace.current().url.toDisplayString(), TextStyle::Hint));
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
            deployment::Deployment signedIn = m_workspace.current();
            m_form->fillIn(signedIn);
            m_workspace.amendCurrent(signedIn);
            if (step->notKept) {
                m_workspace.noteTokenNotKept(signedIn, *step->notKept);
            }
            m_workspace.reload();
            accept();
        }
    };
    m_submit->setEnabled(false);
    m_form->signIn(*m_workspace.connection(), {this, finish});
}

} // namespace spillway::ui
