#include "ui/dialogs/deployment_dialog.h"

#include "deployment/history/store.h"
#include "ui/dialogs/credentials_form.h"
#include "ui/dialogs/ending_watch.h"
#include "ui/dialogs/error_titles.h"
#include "ui/dialogs/prometheus_form.h"
#include "ui/dialogs/release_field.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_field.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include <algorithm>

namespace spillway::ui {

using deployment::Deployment;
using deployment::Outcome;

namespace {

/// An absolute path, since the program may start in another folder next time.
QString checkedFile(FileField* field) {
    QString path = field->path();
    const QFileInfo file(path);
    const bool usable = path.isEmpty() || (file.isFile() && file.isReadable());
    field->setProblem(usable ? QString() : DeploymentDialog::tr("There is no readable file at this path."));
    return path;
}

} // namespace

DeploymentDialog::DeploymentDialog(QWidget* parent, Workspace& workspace, const Deployment& original)
    : Dialog(parent, original.id.isEmpty() ? tr("Add deployment") : tr("Edit “%1”").arg(original.name), 560),
      m_workspace(workspace), m_original(original), m_name(new TextField(tr("Name"))),
      m_address(new TextField(tr("Address"))), m_production(new QCheckBox(tr("This is production"))),
      m_plainHttp(new QCheckBox(tr("Send my token or password to this address unencrypted"))),
      m_credentials(new CredentialsForm(original, !original.id.isEmpty())),
      m_further(makeButton(tr("Certificates, monitoring and release"), ButtonStyle::Quiet)), m_result(new Banner) {
    setHelpPage("deployments");
    m_name->setText(original.name);
    m_name->edit()->setMaxLength(100);
    m_address->setText(original.url.toString());
    m_address->edit()->setPlaceholderText("https://rolter.example.com");
    m_production->setChecked(original.production);
    QWidget* further = buildFurtherSettings();

    addWidgets(body(), {m_name, m_address, m_plainHttp, m_production, m_credentials});
    body()->addLayout(makeRow({m_further, nullptr}));
    body()->addWidget(further);
    addNotice(m_result);
    further->hide();
    m_further->setCheckable(true);
    m_further->setProperty("unfolds", true);
    connect(m_further, &QPushButton::toggled, further, &QWidget::setVisible);
    m_further->setChecked(!original.caFile.isEmpty() || !original.certificateFile.isEmpty() ||
                          !original.gateways.isEmpty() || original.hasPrometheus() || original.release);

    addAside(makeButton(tr("Test"), this, [this] { test(); }));
    addCancelButton();
    addButton(tr("Save"), [this] { save(); }, ButtonStyle::Primary);

    addressEdited();
    m_plainHttp->setChecked(original.allowPlainHttp);
    connect(m_name, &TextField::edited, this, [this] { m_name->setProblem({}); });
    connect(m_address, &TextField::edited, this, &DeploymentDialog::addressEdited);
    connect(m_credentials, &CredentialsForm::edited, this, &DeploymentDialog::dropTest);
    m_name->setFocus();
}

DeploymentDialog::~DeploymentDialog() = default;

QWidget* DeploymentDialog::buildFurtherSettings() {
    const auto makeFileField = [this](const QString& label, const QString& path, const QString& hint) {
        auto* field = new FileField(label, tr("PEM files (*.pem *.crt *.cer *.key)"), hint);
        field->setText(path);
        connect(field, &TextField::edited, this, [field] { field->setProblem({}); });
        return field;
    };
    m_authority =
        makeFileField(tr("Private CA"), m_original.caFile, tr("A PEM file, trusted beside the system's authorities."));
    m_certificate = makeFileField(tr("Client certificate"), m_original.certificateFile,
                                  tr("A PEM file, if the server asks for one."));
    m_key = makeFileField(tr("Client key"), m_original.keyFile, tr("Not needed if the certificate's file holds it."));

    m_gatewayText = new QPlainTextEdit(QUrl::toStringList(m_original.gateways, QUrl::FullyEncoded).join('\n'));
    m_gatewayText->setTabChangesFocus(true);
    m_gatewayText->setFixedHeight(textPixels(72));
    m_gateways = new FormField(tr("Gateway addresses"), m_gatewayText,
                               tr("One a line, for Monitor. With none, it reads the one gateway that the control "
                                  "plane relays. No token is sent to them."));
    connect(m_gatewayText, &QPlainTextEdit::textChanged, this, [this] { m_gateways->setProblem({}); });
    m_prometheus = new PrometheusForm(m_original.prometheus);
    connect(m_prometheus, &PrometheusForm::testRequested, this, [this] {
        if (const auto deployment = checked()) {
            m_prometheus->test(*deployment, m_workspace.secretsOf(*deployment));
        }
    });
    m_release = new ReleaseField(m_original.release);
    return wrapLayout(makeColumn({m_authority, m_certificate, m_key, m_gateways, m_prometheus, m_release}, 10));
}

void DeploymentDialog::showGateways() {
    m_further->setChecked(true);
    m_gateways->setFocus();
}

void DeploymentDialog::addressEdited() {
    const Result<QUrl> url = deployment::parseBaseUrl(m_address->text());
    m_address->setProblem({});
    m_address->setHint(url && url->toString() != m_address->text()
                           ? tr("Spillway will use %1").arg(url->toDisplayString())
                           : tr("Of the control plane, which listens on port 4001 by default."));
    // Consent to plain HTTP is given for one address.
    m_plainHttp->setChecked(false);
    m_plainHttp->setVisible(url && deployment::crossesPlainHttp(*url));
    m_credentials->startOver();
    dropTest();
}

void DeploymentDialog::dropTest() {
    m_trial.reset();
    m_token.clear();
    m_result->hide();
}

QList<QUrl> DeploymentDialog::checkedGateways() {
    QList<QUrl> gateways;
    m_gateways->setProblem({});
    // A comma or a semicolon parts two addresses, except inside a query.
    static const QRegularExpression address(R"([^\s,;?]+(\?\S*[^\s,;])?)");
    int number = 0;
    for (auto words = address.globalMatch(m_gatewayText->toPlainText()); words.hasNext();) {
        ++number;
        const Result<QUrl> url = deployment::parseMetricsUrl(words.next().captured());
        if (!url) {
            // Not quoted, since it may hold a secret.
            m_gateways->setProblem(tr("Address %L1: %2").arg(number).arg(QString::fromStdString(url.error())));
            break;
        }
        if (!gateways.contains(*url)) {
            gateways.append(*url);
        }
    }
    return gateways;
}

std::optional<Deployment> DeploymentDialog::checked() {
    Deployment result = m_original;
    const Result<QUrl> url = deployment::parseBaseUrl(m_address->text());
    m_address->setProblem(url ? QString() : QString::fromStdString(url.error()));
    result.url = url.value_or(QUrl());
    result.name = m_name->text().trimmed().isEmpty() ? Deployment::at(result.url).name : m_name->text();
    result.production = m_production->isChecked();
    result.allowPlainHttp = m_plainHttp->isChecked();
    result.caFile = checkedFile(m_authority);
    result.certificateFile = checkedFile(m_certificate);
    result.keyFile = checkedFile(m_key);
    result.gateways = checkedGateways();
    result.prometheus = m_prometheus->settings();
    result.release = m_release->chosen();
    m_credentials->fillIn(result);

    const auto flawed = [](const FormField* field) { return field && !field->problem().isEmpty(); };
    const std::vector<FormField*> fields{
        m_address,  m_credentials->firstProblem(false), m_authority, m_certificate, m_key,
        m_gateways, m_prometheus->firstProblem()};
    const auto first = std::ranges::find_if(fields, flawed);
    if (first == fields.end()) {
        return result;
    }
    if (std::any_of(fields.begin() + 2, fields.end(), flawed)) {
        m_further->setChecked(true);
    }
    (*first)->setFocus();
    return std::nullopt;
}

void DeploymentDialog::signInThen(const Deployment& deployment, const std::function<void()>& next) {
    if (!m_scratch) {
        m_scratch = deployment::Store::inMemory();
    }
    // Without secrets, a connection keeps no token: that waits for Save.
    const bool typed = !m_credentials->secret().isEmpty();
    m_trial = std::make_unique<deployment::Connection>(
        deployment, *m_scratch, typed || deployment.id.isEmpty() ? nullptr : &m_workspace.secretsOf(deployment),
        m_workspace.launch().timing);
    m_result->present(Tone::Neutral, tr("Asking %1…").arg(deployment.url.toDisplayString()));
    if (!typed || !m_token.isEmpty()) {
        if (typed) {
            m_trial->setToken(m_token);
        }
        next();
        return;
    }
    m_credentials->signIn(*m_trial, {this, [this, next](const Outcome<deployment::SignInStep>& step) {
                                         if (!step) {
                                             showFailure(step.error());
                                         } else if (step->needsCode()) {
                                             m_result->present(Tone::Accent,
                                                               tr("This account also needs a one-time code."),
                                                               tr("Enter it, then test or save again."));
                                         } else {
                                             m_token = step->token;
                                             next();
                                         }
                                     }});
}

void DeploymentDialog::test() {
    if (const auto deployment = checked()) {
        signInThen(*deployment, [this] {
            connect(m_trial.get(), &deployment::Connection::statusChanged, this, &DeploymentDialog::showTestResult);
            m_trial->refresh();
        });
    }
}

void DeploymentDialog::showTestResult() {
    if (m_trial->error()) {
        showFailure(*m_trial->error());
        return;
    }
    const QString role = m_trial->access().roleName();
    QStringList facts;
    if (m_trial->fleet().rollout != deployment::Fleet::Rollout::Checking) {
        facts.append(m_trial->fleet().caveat.isEmpty()
                         ? tr("%Ln live gateway(s).", nullptr, m_trial->fleet().liveGateways())
                         : m_trial->fleet().caveat);
    }
    if (m_trial->release().release()) {
        facts.append(m_trial->release().evidence());
    }
    if (!m_trial->access().mayUpdate) {
        facts.append(tr("This role may read the policy but not change it."));
    }
    m_result->present(Tone::Good, role.isEmpty() ? tr("Connected") : tr("Connected: %1").arg(role), facts.join(' '));
}

void DeploymentDialog::showFailure(const deployment::Error& error) {
    m_result->present(Tone::Bad, errorTitle(error), error.message);
    if (error.suggestion.isValid()) {
        m_result->addButton(tr("Use that address"),
                            [this, url = error.suggestion] { m_address->edit()->setText(url.toString()); });
    }
}

void DeploymentDialog::save() {
    const auto deployment = checked();
    if (!deployment) {
        return;
    }
    const auto write = [this, deployment](const QString& token) {
        const Result<Deployment> stored = m_workspace.save(*deployment, token, m_prometheus->secret());
        if (!stored) {
            m_result->present(Tone::Bad, tr("Not saved"), QString::fromStdString(stored.error()));
            return;
        }
        accept();
        Q_EMIT saved(*stored);
    };
    const auto store = [this, deployment, write](const QString& token) {
        EndingWatch().confirmFor(*deployment, this, m_workspace, [=] { write(token); });
    };
    if (!m_credentials->usesPassword()) {
        store(*deployment::parseToken(m_credentials->secret()));
    } else if (m_credentials->secret().isEmpty()) {
        store({});
    } else {
        // A password is never kept, so it must become a token now.
        signInThen(*deployment, [this, store] { store(m_token); });
    }
}

} // namespace spillway::ui
