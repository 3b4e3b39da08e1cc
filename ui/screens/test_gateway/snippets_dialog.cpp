#include "ui/screens/test_gateway/snippets_dialog.h"

#include "test_gateway/snippets.h"
#include "ui/widgets/fields.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace spillway::ui {

SnippetsDialog::SnippetsDialog(QWidget* parent, const std::string& url, const lab::TestRequest& request)
    : Dialog(parent, tr("Call the test gateway"), 720) {
    const QString hint =
        request.keyVariable.empty()
            ? QString()
            : tr("It reads the key from the environment variable %1.").arg(QString::fromStdString(request.keyVariable));
    // In the order of lab::SnippetKind.
    auto* client =
        new ChoiceField(tr("Client"), {"curl", tr("OpenAI SDK for Python"), tr("Anthropic SDK for Python")}, hint);
    auto* code = new QPlainTextEdit;
    code->setAccessibleName(tr("Snippet"));
    code->setReadOnly(true);
    code->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    code->setTabChangesFocus(true);
    code->setLayoutDirection(Qt::LeftToRight);
    code->setFixedHeight(textPixels(300));
    addWidgets(body(), {client, code});

    QLabel* copied = makeLabel({}, TextStyle::Hint);
    addAside(copied);
    const auto snippet = [=] {
        return QString::fromStdString(snippetFor(static_cast<lab::SnippetKind>(client->index()), url, request));
    };
    const auto showSnippet = [=] {
        code->setPlainText(snippet());
        copied->clear();
    };
    const auto copy = [=] {
        QGuiApplication::clipboard()->setText(snippet());
        copied->setText(tr("Copied"));
    };
    connect(client, &ChoiceField::edited, this, showSnippet);
    showSnippet();
    addButton(tr("Close"), [this] { reject(); });
    addButton(tr("Copy"), copy, ButtonStyle::Primary);
}

} // namespace spillway::ui
