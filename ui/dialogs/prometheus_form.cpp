#include "ui/dialogs/prometheus_form.h"

#include "monitor/sources/prometheus/client.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>

namespace spillway::ui {

using deployment::PrometheusSettings;

PrometheusForm::PrometheusForm(const PrometheusSettings& original)
    : m_original(original),
      m_address(new TextField(tr("Prometheus address"), {},
                              tr("Monitor then reads the gateways from there, over any past range."))),
      m_selector(
          new TextField(tr("Label selector"), {}, tr("Picks this deployment's gateways, if it scrapes others."))),
      m_method(new ChoiceField(tr("Sign in to Prometheus with"),
                               {tr("No credentials"), tr("Bearer token"), tr("User name and password")})),
      m_token(new TextField(tr("Prometheus token"), {},
                            tr("Kept in the system keychain, or in memory where there is none."))),
      m_user(new TextField(tr("Prometheus user"))),
      m_password(new TextField(tr("Prometheus password"), {},
                               tr("Kept in the system keychain, or in memory where there is none."))),
      m_account(wrapLayout(makeColumn({m_user, m_password}, 10))),
      m_plainHttp(new QCheckBox(tr("Send these credentials to Prometheus unencrypted"))), m_result(new Banner) {
    auto* test = makeButton(tr("Test Prometheus"), this, [this] { Q_EMIT testRequested(); });
    auto* details = makeColumn({m_selector, m_method, m_token, m_account, m_plainHttp}, 10);
    details->addLayout(makeRow({test, nullptr}));
    details->addWidget(m_result);
    m_details = wrapLayout(details);
    setLayout(makeColumn({m_address, m_details}, 10));

    m_address->setText(original.url.toString());
    m_address->edit()->setPlaceholderText("https://prometheus.example.com");
    m_selector->setText(original.selector);
    m_selector->edit()->setPlaceholderText(R"(job="rolter",namespace="prod")");
    m_method->setIndex(static_cast<int>(original.signIn));
    m_user->setText(original.user);
    m_token->edit()->setEchoMode(QLineEdit::Password);
    m_password->edit()->setEchoMode(QLineEdit::Password);
    m_plainHttp->setChecked(original.allowPlainHttp);

    connect(m_address, &TextField::edited, this, [this] { m_plainHttp->setChecked(false); });
    connect(m_method, &ChoiceField::edited, this, &PrometheusForm::showFields);
    for (TextField* field : {m_address, m_selector, m_token, m_user, m_password}) {
        connect(field, &TextField::edited, this, [this, field] {
            field->setProblem({});
            showFields();
        });
    }
    showFields();
}

PrometheusSettings::SignIn PrometheusForm::signIn() const {
    return static_cast<PrometheusSettings::SignIn>(m_method->index());
}

PrometheusSettings PrometheusForm::settings() const {
    const Result<QUrl> url = deployment::parsePrometheusUrl(m_address->text());
    if (!url) {
        return {};
    }
    return {.url = *url,
            .selector = deployment::parseSelector(m_selector->text()).value_or(QString()),
            .signIn = signIn(),
            .user = signIn() == PrometheusSettings::SignIn::Password ? m_user->text().trimmed() : QString(),
            .allowPlainHttp = m_plainHttp->isChecked()};
}

std::optional<QString> PrometheusForm::secret() const {
    QString typed;
    if (const auto chosen = settings().signIn; chosen == PrometheusSettings::SignIn::Token) {
        typed = deployment::parseToken(m_token->text()).value_or(QString());
    } else if (chosen == PrometheusSettings::SignIn::Password) {
        typed = m_password->text();
    }
    return typed.isEmpty() ? std::nullopt : std::optional(typed);
}

bool PrometheusForm::keepsAccount() const {
    return settings().hasAccountOf(m_original);
}

FormField* PrometheusForm::firstProblem() {
    if (m_address->text().trimmed().isEmpty()) {
        return nullptr;
    }
    FormField* first = nullptr;
    const auto check = [&first](TextField* field, const QString& problem) {
        field->setProblem(problem);
        first = first == nullptr && !problem.isEmpty() ? field : first;
    };
    const auto problemOf = [](const auto& parsed) {
        return parsed ? QString() : QString::fromStdString(parsed.error());
    };
    const bool lacksSecret = !secret() && !keepsAccount();
    check(m_address, problemOf(deployment::parsePrometheusUrl(m_address->text())));
    check(m_selector, problemOf(deployment::parseSelector(m_selector->text())));
    if (first == nullptr && signIn() == PrometheusSettings::SignIn::Token) {
        const QString problem = problemOf(deployment::parseToken(m_token->text()));
        check(m_token, problem.isEmpty() && lacksSecret ? tr("Enter the token.") : problem);
    } else if (first == nullptr && signIn() == PrometheusSettings::SignIn::Password) {
        check(m_user, settings().user.isEmpty() ? tr("Enter the user name.") : QString());
        check(m_password, lacksSecret ? tr("Enter the password.") : QString());
    }
    return first;
}

void PrometheusForm::test(const deployment::Deployment& deployment, deployment::Secrets& secrets) {
    namespace prometheus = monitor::prometheus;
    auto client = std::make_unique<prometheus::Client>(deployment, &secrets, secret());
    m_result->present(Tone::Neutral, tr("Asking %1…").arg(deployment.prometheus.url.toDisplayString()));
    client->findGateways({this, [this](const deployment::Outcome<prometheus::Census>& census) {
                              if (census) {
                                  m_result->present(census->interval ? Tone::Good : Tone::Warning,
                                                    tr("Prometheus answers"), describe(*census));
                              } else {
                                  m_result->present(Tone::Bad, tr("Prometheus cannot be used"), census.error().message);
                              }
                          }});
    m_trial = std::move(client);
}

void PrometheusForm::showFields() {
    const PrometheusSettings now = settings();
    m_trial.reset();
    m_result->hide();
    m_details->setVisible(!m_address->text().trimmed().isEmpty());
    m_token->setVisible(signIn() == PrometheusSettings::SignIn::Token);
    m_account->setVisible(signIn() == PrometheusSettings::SignIn::Password);
    m_plainHttp->setVisible(now.hasSecret() && deployment::crossesPlainHttp(now.url));
    for (TextField* field : {m_token, m_password}) {
        field->edit()->setPlaceholderText(keepsAccount() ? tr("Unchanged") : QString());
    }
}

} // namespace spillway::ui
