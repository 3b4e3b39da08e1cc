#include "ui/dialogs/credentials_form.h"

namespace spillway::ui {
namespace {

/// After so many codes Rolter wants the password again.
constexpr int codesPerChallenge = 3;

} // namespace

using deployment::Deployment;

CredentialsForm::CredentialsForm(const Deployment& deployment, bool mayStayBlank)
    : m_method(new ChoiceField(tr("Sign in with"), {tr("Admin token"), tr("Email and password")})),
      m_token(new TextField(tr("Token"), {}, tr("Kept in the system keychain, or in memory where there is none."))),
      m_email(new TextField(tr("Email"))), m_password(new TextField(tr("Password"), {}, tr("Never stored."))),
      m_code(new TextField(tr("One-time code"), {}, tr("Six digits from your authenticator app, or a recovery code."))),
      m_account(wrapLayout(makeEvenRow({m_email, m_password}))) {
    setLayout(makeColumn({m_method, m_token, m_account, m_code}, 10));
    m_method->setIndex(deployment.signIn == Deployment::SignIn::Password ? 1 : 0);
    m_email->setText(deployment.email);
    for (TextField* field : {m_token, m_password}) {
        field->edit()->setEchoMode(QLineEdit::Password);
        field->edit()->setPlaceholderText(mayStayBlank ? tr("Unchanged") : QString());
    }
    const auto changed = [this] {
        startOver();
        Q_EMIT edited();
    };
    connect(m_method, &ChoiceField::edited, this, changed);
    for (TextField* field : {m_token, m_email, m_password}) {
        connect(field, &TextField::edited, this, changed);
    }
    for (TextField* field : {m_token, m_email, m_password, m_code}) {
        connect(field, &TextField::edited, this, [field] { field->setProblem({}); });
    }
    showFields();
}

void CredentialsForm::fillIn(Deployment& deployment) const {
    deployment.signIn = usesPassword() ? Deployment::SignIn::Password : Deployment::SignIn::Token;
    deployment.email = usesPassword() ? m_email->text().trimmed() : QString();
}

FormField* CredentialsForm::firstProblem(bool needsSecret) {
    FormField* first = nullptr;
    const auto check = [&first](TextField* field, bool bad, const QString& problem) {
        field->setProblem(bad ? problem : QString());
        first = bad && !first ? field : first;
    };
    if (usesPassword()) {
        check(m_email, (needsSecret || !secret().isEmpty()) && m_email->text().trimmed().isEmpty(),
              tr("Enter your email."));
        check(m_password, needsSecret && secret().isEmpty(), tr("Enter your password."));
        check(m_code, !m_challenge.isEmpty() && m_code->text().trimmed().isEmpty(), tr("Enter the code."));
    } else if (const Result<QString> token = deployment::parseToken(secret()); !token) {
        check(m_token, true, QString::fromStdString(token.error()));
    } else {
        check(m_token, needsSecret && token->isEmpty(), tr("Enter the token."));
    }
    return first;
}

void CredentialsForm::signIn(deployment::Connection& connection,
                             const deployment::Reply<deployment::SignInStep>& reply) {
    const auto next = [this, reply](const deployment::Outcome<deployment::SignInStep>& step) {
        if (step) {
            m_challenge = step->challenge;
            m_codesTried = 0;
        } else if (m_codesTried >= codesPerChallenge) {
            startOver();
        }
        m_code->setText({});
        showFields();
        if (!m_challenge.isEmpty()) {
            m_code->setFocus();
        }
        reply(step);
    };
    if (!usesPassword()) {
        deployment::signInWithToken(connection, secret(), {this, next});
    } else if (m_challenge.isEmpty()) {
        deployment::signInWithPassword(connection, m_email->text(), secret(), {this, next});
    } else {
        ++m_codesTried;
        deployment::verifyCode(connection, m_challenge, m_code->text(), {this, next});
    }
}

void CredentialsForm::startOver() {
    m_challenge.clear();
    m_codesTried = 0;
    showFields();
}

void CredentialsForm::focusFirstBlank() {
    TextField* account = m_email->text().isEmpty() ? m_email : m_password;
    (usesPassword() ? account : m_token)->setFocus();
}

void CredentialsForm::showFields() {
    m_token->setVisible(!usesPassword());
    m_account->setVisible(usesPassword());
    m_code->setVisible(!m_challenge.isEmpty());
}

} // namespace spillway::ui
