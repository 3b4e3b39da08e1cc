#pragma once

#include "deployment/client/deployment.h"
#include "ui/widgets/fields.h"

class QCheckBox;

namespace spillway::deployment {
class Secrets;
}

namespace spillway::ui {

class Banner;

/// A deployment's Prometheus: its address, its selector and its credentials.
class PrometheusForm : public QWidget {
    Q_OBJECT
public:
    explicit PrometheusForm(const deployment::PrometheusSettings& original);

    /// Shows what is missing or malformed under its field, and returns the first such field.
    FormField* firstProblem();
    /// Meaningful if there is no problem.
    [[nodiscard]] deployment::PrometheusSettings settings() const;
    /// The token or the password. Nothing if none is typed, so that a kept one goes on being used.
    [[nodiscard]] std::optional<QString> secret() const;

    /// Asks the deployment's Prometheus for its gateways, and shows what it says.
    void test(const deployment::Deployment& deployment, deployment::Secrets& secrets);

Q_SIGNALS:
    void testRequested();

private:
    [[nodiscard]] deployment::PrometheusSettings::SignIn signIn() const;
    /// The address and the way of signing in are those for which a secret may have been kept.
    [[nodiscard]] bool keepsAccount() const;
    void showFields();

    deployment::PrometheusSettings m_original;
    TextField* m_address;
    TextField* m_selector;
    ChoiceField* m_method;
    TextField* m_token;
    TextField* m_user;
    TextField* m_password;
    QWidget* m_account;
    QCheckBox* m_plainHttp;
    QWidget* m_details;
    Banner* m_result;
    std::unique_ptr<QObject> m_trial;
};

} // namespace spillway::ui
