#pragma once

#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

class QCheckBox;
class QPlainTextEdit;

namespace spillway::ui {

class Banner;
class CredentialsForm;
class FileField;
class FormField;
class PrometheusForm;
class ReleaseField;
class TextField;

/// Adds a deployment that has no id, or edits one that has. Either can be tested before it is saved.
class DeploymentDialog : public Dialog {
    Q_OBJECT
public:
    DeploymentDialog(QWidget* parent, Workspace& workspace, const deployment::Deployment& original);
    ~DeploymentDialog() override;

    /// Opens the further settings, with the focus on the gateways' addresses.
    void showGateways();

Q_SIGNALS:
    void saved(const spillway::deployment::Deployment& deployment);

private:
    QWidget* buildFurtherSettings();
    void addressEdited();
    void dropTest();

    /// The form's deployment, or nothing after showing every problem and focusing the first.
    std::optional<deployment::Deployment> checked();
    QList<QUrl> checkedGateways();

    /// Signs in with what is typed, or with the kept token, on a connection of its own.
    void signInThen(const deployment::Deployment& deployment, const std::function<void()>& next);
    void test();
    void showTestResult();
    void showFailure(const deployment::Error& error);
    void save();

    Workspace& m_workspace;
    deployment::Deployment m_original;
    TextField* m_name;
    TextField* m_address;
    QCheckBox* m_production;
    QCheckBox* m_plainHttp;
    CredentialsForm* m_credentials;
    QPushButton* m_further;
    FileField* m_authority;
    FileField* m_certificate;
    FileField* m_key;
    QPlainTextEdit* m_gatewayText;
    FormField* m_gateways;
    PrometheusForm* m_prometheus;
    ReleaseField* m_release;
    Banner* m_result;

    /// A test leaves nothing in the history.
    std::unique_ptr<deployment::Store> m_scratch;
    std::unique_ptr<deployment::Connection> m_trial;
    /// Of a sign-in with the address and the credentials as they stand.
    QString m_token;
};

} // namespace spillway::ui
