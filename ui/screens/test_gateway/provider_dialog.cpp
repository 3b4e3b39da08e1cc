#include "ui/screens/test_gateway/provider_dialog.h"

namespace spillway::ui {

ProviderDialog::ProviderDialog(QWidget* parent, std::vector<lab::PolicyProvider> others, Handler added)
    : Dialog(parent, tr("Add a provider")), m_others(std::move(others)), m_added(std::move(added)) {
    body()->addLayout(makeEvenRow({m_name, m_kind}));
    addWidgets(body(), {m_url, m_model, m_variable});
    m_name->edit()->setMaxLength(64);
    m_variable->edit()->setPlaceholderText("OPENAI_API_KEY");
    addCancelButton();
    addButton(tr("Add"), [this] { add(); }, ButtonStyle::Primary);
    connect(m_kind, &ChoiceField::edited, this, &ProviderDialog::showKind);
    showKind();
    m_name->setFocus();
}

void ProviderDialog::showKind() {
    for (TextField* field : {m_url, m_model, m_variable}) {
        field->setVisible(m_kind->index() > 0);
    }
}

void ProviderDialog::add() {
    const auto typed = [](const TextField* field) { return field->text().trimmed().toStdString(); };
    bool isGood = true;
    const auto judge = [&](TextField* field, const QString& problem) {
        field->setProblem(problem);
        if (!problem.isEmpty() && std::exchange(isGood, false)) {
            field->setFocus();
        }
    };
    const auto problemOf = [](const auto& result) {
        return result ? QString() : QString::fromStdString(result.error());
    };

    lab::PolicyProvider provider{.name = typed(m_name)};
    const bool isFree =
        !provider.name.empty() && std::ranges::count(m_others, provider.name, &lab::PolicyProvider::name) == 0;
    judge(m_name, isFree ? QString() : tr("Enter a name that no other provider has."));
    if (m_kind->index() > 0) {
        provider = {provider.name, typed(m_url), typed(m_model), typed(m_variable), m_kind->index() == 2};
        const Result<http::Url> url = http::parseUrl(provider.url);
        // The URL is stored, and these parts are where a key would hide.
        judge(m_url, url && provider.url.find_first_of("?@#") != std::string::npos
                         ? tr("Leave out any query, user and password.")
                         : problemOf(url));
        judge(m_model, provider.model.empty() ? tr("Enter one of the provider's models.") : QString());
        judge(m_variable,
              provider.keyVariable.empty() ? QString() : problemOf(lab::keyFromEnvironment(provider.keyVariable)));
    }
    if (isGood) {
        accept();
        m_added(provider);
    }
}

} // namespace spillway::ui
