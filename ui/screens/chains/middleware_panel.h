#pragma once

#include "ui/widgets/card.h"
#include "ui/workspace/chain/chain_draft.h"

namespace spillway::ui {

class FormField;

/// Whether a diagnostic's key is that place or one within it.
bool isWithin(const Diagnostic& finding, const std::string& place);

/// The fields of one middleware of the draft, made from its type's declaration.
class MiddlewarePanel : public Card {
    Q_OBJECT
public:
    using Middleware = gateway::ChainDocument::Middleware;

    explicit MiddlewarePanel(ChainDraft& draft);

    /// `saved` is the same one in the saved file, if it is there.
    void present(const Middleware& middleware, const std::optional<Middleware>& saved);
    [[nodiscard]] QWidget* fieldAt(size_t position) const;

    /// The position of the setting under which the problem belongs, if any.
    static std::optional<size_t> fieldOf(const Diagnostic& problem, const Middleware& middleware);

Q_SIGNALS:
    /// Enter was pressed in a field.
    void submitted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Setting = gateway::ChainDocument::Setting;

    /// What is in a box stays as it was typed, for as long as the draft is the one that came of it.
    struct Typing {
        size_t field;
        QString draft;
        QString refusal;
    };

    void buildFields();
    FormField* makeField(size_t index);
    void take(size_t index, const QString& typed);
    void showFields();
    void showValue(size_t index);
    [[nodiscard]] const Setting* savedSetting(size_t index) const;
    [[nodiscard]] QString hintOf(size_t index) const;

    ChainDraft& m_draft;
    Middleware m_shown;
    std::optional<Middleware> m_saved;
    std::optional<Typing> m_typing;
    bool m_isShowing = false;
    QWidget* m_rows = nullptr;
    std::vector<FormField*> m_fields;
};

} // namespace spillway::ui
