#pragma once

#include "test_gateway/setup.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"

namespace spillway::ui {

/// Describes one more provider to try a policy on.
class ProviderDialog : public Dialog {
    Q_OBJECT
public:
    using Handler = std::function<void(const lab::PolicyProvider&)>;

    ProviderDialog(QWidget* parent, std::vector<lab::PolicyProvider> others, Handler added);

private:
    void showKind();
    void add();

    std::vector<lab::PolicyProvider> m_others;
    Handler m_added;
    TextField* m_name = new TextField(tr("Name"));
    ChoiceField* m_kind =
        new ChoiceField(tr("Kind"), {tr("Scripted"), tr("Real, with OpenAI's API"), tr("Real, with Anthropic's API")});
    TextField* m_url = new TextField(tr("Base URL"), {}, tr("Calls to a real provider may cost money."));
    TextField* m_model = new TextField(tr("Model"), {}, tr("What the provider is asked for in place of “demo”."));
    TextField* m_variable =
        new TextField(tr("Key variable"), {}, tr("The name of the environment variable with the key. Empty for none."));
};

} // namespace spillway::ui
