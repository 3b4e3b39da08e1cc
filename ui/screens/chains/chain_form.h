#pragma once

#include "ui/screens/chains/middleware_panel.h"

namespace spillway::ui {

class Banner;
class OrderCard;

/// The chosen router's order, the panel of one of its middlewares, and the advice on both.
class ChainForm : public QWidget {
    Q_OBJECT
public:
    explicit ChainForm(ChainDraft& draft);

    /// Brings up the field of that problem and returns it. Null if it has none.
    QWidget* showProblem(const Diagnostic& problem);

Q_SIGNALS:
    /// Enter was pressed in a field.
    void submitted();
    /// For what only the text can show.
    void lineRequested(int line);

private:
    using Middleware = gateway::ChainDocument::Middleware;
    using Router = gateway::ChainDocument::Router;

    void refresh();
    void showOrder(const std::vector<Middleware>& chain);
    void showPanel(const Middleware& middleware);
    void showOtherProblems(const std::vector<Middleware>& chain);
    void showAdvice(const std::string& pickedPlace);
    [[nodiscard]] std::optional<Middleware> saved(const std::string& name) const;
    [[nodiscard]] bool isEdited(const Middleware& middleware) const;

    void fillAddMenu();
    /// `type` declares it first, unless that is null.
    void add(const std::string& name, const gateway::MiddlewareType* type);
    void moveMiddleware(int from, int to);
    void remove(int position);
    void apply(const ChainDraft::Edit& change, int picked);

    ChainDraft& m_draft;
    Router m_router;
    int m_picked = 0;
    /// Nothing has been picked in this file yet.
    bool m_isFresh = true;
    Diagnostics m_shownProblems;
    Banner* m_problems;
    Banner* m_refusal;
    OrderCard* m_order;
    MiddlewarePanel* m_panel;
    QList<Banner*> m_advice;
    QStringList m_shownAdvice;
};

} // namespace spillway::ui
