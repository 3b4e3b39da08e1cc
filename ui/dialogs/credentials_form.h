#pragma once

#include "deployment/client/sign_in.h"
#include "ui/widgets/fields.h"

namespace spillway::ui {

/// An admin token, or an email and password followed by the one-time code if the account has one.
class CredentialsForm : public QWidget {
    Q_OBJECT
public:
    /// `mayStayBlank` says that a kept token goes on being used if nothing is typed.
    CredentialsForm(const deployment::Deployment& deployment, bool mayStayBlank);

    /// Writes the way of signing in and the email, which are no secrets.
    void fillIn(deployment::Deployment& deployment) const;

    [[nodiscard]] bool usesPassword() const { return m_method->index() == 1; }
    /// The token or the password, as typed.
    [[nodiscard]] QString secret() const { return (usesPassword() ? m_password : m_token)->text(); }

    /// Shows what is missing or malformed under its field, and returns the first such field.
    FormField* firstProblem(bool needsSecret);

    /// Takes the next step. If the reply says that a code is needed, its box is showing: call again once it is filled.
    void signIn(deployment::Connection& connection, const deployment::Reply<deployment::SignInStep>& reply);

    /// Forgets a half-done sign-in, whose challenge must not go to another server.
    void startOver();

    void focusFirstBlank();

Q_SIGNALS:
    void edited();

private:
    void showFields();

    ChoiceField* m_method;
    TextField* m_token;
    TextField* m_email;
    TextField* m_password;
    TextField* m_code;
    QWidget* m_account;
    QString m_challenge;
    int m_codesTried = 0;
};

} // namespace spillway::ui
