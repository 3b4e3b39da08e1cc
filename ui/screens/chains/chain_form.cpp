#include "ui/screens/chains/chain_form.h"

#include "ui/screens/chains/order_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/diagnostics.h"

#include <QMenu>

#include <algorithm>

namespace spillway::ui {

using gateway::ChainDocument;

namespace {

bool isListedByRouter(const ChainDocument& document, const std::string& name) {
    return std::ranges::any_of(document.routers(), [&](const ChainDocument::Router& router) {
        return std::ranges::count(router.middlewares, name) > 0;
    });
}

/// What the retry's place means for a timeout and for keys.
QStringList effectsOfOrder(const std::vector<ChainDocument::Middleware>& chain) {
    const auto retry = std::ranges::find(chain, "retry", &ChainDocument::Middleware::typeKey);
    const auto has = [](auto from, auto to, std::string_view type) {
        return std::ranges::count(from, to, type, &ChainDocument::Middleware::typeKey) > 0;
    };
    QStringList effects;
    if (has(retry, chain.end(), "timeout")) {
        effects.append(ChainForm::tr("Each try has its own deadline."));
    }
    if (retry != chain.end() && has(chain.begin(), retry, "timeout")) {
        effects.append(ChainForm::tr("One deadline covers all tries and waits."));
    }
    if (retry != chain.end() && has(chain.begin(), retry, "idempotency") && !has(retry, chain.end(), "idempotency")) {
        effects.append(ChainForm::tr("A keyed request can run twice."));
    }
    return effects;
}

} // namespace

ChainForm::ChainForm(ChainDraft& draft)
    : m_draft(draft), m_problems(new Banner), m_refusal(new Banner), m_order(new OrderCard),
      m_panel(new MiddlewarePanel(draft)) {
    setLayout(makeColumn({m_problems, m_refusal, m_order, m_panel}));
    QPushButton* arrange = makeMenuButton(tr("Arrange"), ButtonStyle::Quiet);
    QAction* earlier =
        arrange->menu()->addAction(tr("Move earlier"), this, [this] { moveMiddleware(m_picked, m_picked - 1); });
    QAction* later =
        arrange->menu()->addAction(tr("Move later"), this, [this] { moveMiddleware(m_picked, m_picked + 1); });
    arrange->menu()->addAction(tr("Remove"), this, [this] { remove(m_picked); });
    connect(arrange->menu(), &QMenu::aboutToShow, this, [this, earlier, later] {
        earlier->setEnabled(m_picked > 0);
        later->setEnabled(m_picked + 1 < std::ssize(m_router.middlewares));
    });
    m_panel->addToHeader(arrange);

    connect(m_panel, &MiddlewarePanel::submitted, this, &ChainForm::submitted);
    connect(m_order->addMenu(), &QMenu::aboutToShow, this, &ChainForm::fillAddMenu);
    connect(m_order, &OrderCard::moved, this, &ChainForm::moveMiddleware);
    connect(m_order, &OrderCard::removed, this, &ChainForm::remove);
    connect(m_order, &OrderCard::picked, this, [this](int position) {
        m_picked = position;
        refresh();
    });
    connect(&draft, &ChainDraft::opened, this, [this] { m_isFresh = true; });
    connect(&draft, &ChainDraft::changed, m_refusal, &QWidget::hide);
    connect(&draft, &ChainDraft::changed, this, &ChainForm::refresh);
    connect(&draft, &ChainDraft::checked, this, &ChainForm::refresh);
    refresh();
}

std::optional<ChainForm::Middleware> ChainForm::saved(const std::string& name) const {
    return m_draft.savedDocument() ? m_draft.savedDocument()->middleware(name) : std::nullopt;
}

bool ChainForm::isEdited(const Middleware& middleware) const {
    const std::optional<Middleware> before = saved(middleware.name);
    const auto text = &ChainDocument::Setting::text;
    return before ? !std::ranges::equal(before->settings, middleware.settings, {}, text, text)
                  : !middleware.place.empty();
}

void ChainForm::refresh() {
    const std::optional<Router> router = m_draft.router();
    // A step undone may have moved the picked middleware.
    if (router && m_picked < std::ssize(m_router.middlewares) && router->middlewares != m_router.middlewares) {
        const auto& names = router->middlewares;
        const auto found = std::ranges::find(names, m_router.middlewares[static_cast<size_t>(m_picked)]);
        m_picked = found != names.end() ? static_cast<int>(found - names.begin()) : m_picked;
    }
    m_router = router.value_or(Router());
    std::vector<Middleware> chain;
    chain.reserve(m_router.middlewares.size());
    for (const std::string& name : m_router.middlewares) {
        chain.push_back(m_draft.document()->middleware(name).value_or(Middleware{.name = name}));
    }
    if (m_isFresh && !m_draft.isChecking()) {
        const auto withForm = std::ranges::find_if(chain, [](const Middleware& each) { return each.type != nullptr; });
        m_picked = withForm != chain.end() ? static_cast<int>(withForm - chain.begin()) : 0;
        m_isFresh = false;
    }
    m_picked = std::max(std::min(m_picked, static_cast<int>(chain.size()) - 1), 0);
    m_order->setVisible(router.has_value());
    m_panel->setVisible(!chain.empty());
    showOrder(chain);
    if (!chain.empty()) {
        showPanel(chain[static_cast<size_t>(m_picked)]);
    }
    showOtherProblems(chain);
    showAdvice(chain.empty() ? std::string() : chain[static_cast<size_t>(m_picked)].place);
}

void ChainForm::showOrder(const std::vector<Middleware>& chain) {
    std::vector<OrderCard::Entry> entries;
    for (const Middleware& middleware : chain) {
        OrderCard::Entry& entry = entries.emplace_back(
            OrderCard::Entry{QString::fromStdString(middleware.name), QString::fromStdString(middleware.typeKey)});
        const auto problems = static_cast<int>(std::ranges::count_if(
            m_draft.check().problems, [&](const Diagnostic& problem) { return isWithin(problem, middleware.place); }));
        if (middleware.place.empty() || problems > 0) {
            entry.mark = middleware.place.empty() ? tr("Not declared") : tr("%Ln problem(s)", nullptr, problems);
            entry.tone = Tone::Bad;
        } else if (isEdited(middleware)) {
            entry.mark = tr("Edited");
            entry.tone = Tone::Warning;
        }
    }
    m_order->present(entries, m_picked);
    m_order->setSubtitle(
        (QStringList(tr("A request passes these in turn. Drag one to move it.")) + effectsOfOrder(chain)).join(' '));
    const std::vector<Router> before =
        m_draft.savedDocument() ? m_draft.savedDocument()->routers() : std::vector<Router>();
    const auto same = std::ranges::find(before, m_router.name, &Router::name);
    m_order->setBadge(same == before.end() || same->middlewares != m_router.middlewares ? tr("Edited") : QString());
}

void ChainForm::showPanel(const Middleware& middleware) {
    const QString name =
        fontMetrics().elidedText(QString::fromStdString(middleware.name), Qt::ElideMiddle, textPixels(200));
    m_panel->setTitle(middleware.typeKey.empty() ? name
                                                 : tr("%1: %2").arg(name, QString::fromStdString(middleware.typeKey)));
    m_panel->setSubtitle(middleware.type != nullptr ? QString::fromStdString(middleware.type->summary())
                                                    : tr("Spillway has no form for this one. Edit it in the text."));
    m_panel->setBadge(isEdited(middleware) ? tr("Edited") : QString());
    m_panel->present(middleware, saved(middleware.name));
}

void ChainForm::showOtherProblems(const std::vector<Middleware>& chain) {
    // The problems are still those of the text before.
    if (m_draft.isChecking()) {
        return;
    }
    Diagnostics others = m_draft.check().problems;
    std::erase_if(others, [&](const Diagnostic& problem) {
        return std::ranges::any_of(chain, [&](const Middleware& middleware) {
            return MiddlewarePanel::fieldOf(problem, middleware).has_value();
        });
    });
    if (std::exchange(m_shownProblems, others) == others) {
        return;
    }
    m_problems->hide();
    if (!others.empty()) {
        m_problems->present(Tone::Bad, tr("The text has problems that no field here shows."),
                            listDiagnostics(others, m_draft.file().name()));
        m_problems->addButton(tr("Show in the text"),
                              [this, line = others.front().line] { Q_EMIT lineRequested(line); });
    }
}

void ChainForm::showAdvice(const std::string& pickedPlace) {
    // Half a number has no advice, and the page must not jump with each digit.
    QStringList advice;
    for (const Diagnostic& warning : m_draft.lastValid() ? m_draft.lastValid()->warnings : Diagnostics()) {
        if (isWithin(warning, m_router.place) || isWithin(warning, pickedPlace)) {
            advice.append(QString::fromStdString(warning.message));
        }
    }
    advice.removeDuplicates();
    if (std::exchange(m_shownAdvice, advice) == advice) {
        return;
    }
    while (m_advice.size() < advice.size()) {
        layout()->addWidget(m_advice.emplace_back(new Banner));
    }
    for (qsizetype index = 0; index < m_advice.size(); ++index) {
        m_advice[index]->present(Tone::Accent, {}, advice.value(index));
    }
}

QWidget* ChainForm::showProblem(const Diagnostic& problem) {
    for (int position = 0; const std::string& name : m_router.middlewares) {
        const Middleware middleware = m_draft.document()->middleware(name).value_or(Middleware());
        if (const auto field = MiddlewarePanel::fieldOf(problem, middleware)) {
            m_picked = position;
            refresh();
            return m_panel->fieldAt(*field);
        }
        ++position;
    }
    return nullptr;
}

void ChainForm::fillAddMenu() {
    QMenu* menu = m_order->addMenu();
    menu->clear();
    const ChainDraft::Document document = m_draft.document();
    if (!document) {
        return;
    }
    for (const gateway::MiddlewareType& type : gateway::middlewareTypes()) {
        menu->addAction(tr("%1: %2").arg(QString::fromUtf8(type.key), QString::fromStdString(type.summary())), this,
                        [this, name = document->freeName(type), type = &type] { add(name, type); });
    }
    menu->addSeparator();
    for (const std::string& name : document->middlewareNames()) {
        if (std::ranges::count(m_router.middlewares, name) == 0) {
            menu->addAction(withoutMnemonics(tr("“%1” of this file").arg(QString::fromStdString(name))), this,
                            [this, name] { add(name, nullptr); });
        }
    }
}

void ChainForm::add(const std::string& name, const gateway::MiddlewareType* type) {
    const ChainDraft::Document shown = m_draft.document();
    std::vector<std::string> names = m_router.middlewares;
    // Nothing after a service would run.
    const auto service = std::ranges::find_if(names, [&](const std::string& each) {
        return shown && shown->middleware(each).value_or(Middleware()).typeKey == "service";
    });
    const auto position = static_cast<int>(service - names.begin());
    names.insert(service, name);
    const auto change = [&](const ChainDocument& document) {
        Result<ChainDocument> edited = type != nullptr ? document.withMiddleware(name, *type) : document;
        if (edited && type != nullptr && type->key == "timeout") {
            // The one type without a default.
            edited = edited->withValue(name, "duration", "30s");
        }
        return edited ? edited->withOrder(m_router.name, names) : edited;
    };
    apply(change, position);
    m_order->focusPicked();
}

void ChainForm::moveMiddleware(int from, int to) {
    std::vector<std::string> names = m_router.middlewares;
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(names)) {
        return;
    }
    names.erase(names.begin() + from);
    names.insert(names.begin() + to, m_router.middlewares[static_cast<size_t>(from)]);
    apply([&](const ChainDocument& document) { return document.withOrder(m_router.name, names); }, to);
}

void ChainForm::remove(int position) {
    std::vector<std::string> names = m_router.middlewares;
    const std::string name = names.at(static_cast<size_t>(position));
    names.erase(names.begin() + position);
    // Its declaration goes with its last use, unless the saved file keeps it as a spare.
    const bool isSpare = saved(name) && !isListedByRouter(*m_draft.savedDocument(), name);
    const auto change = [&](const ChainDocument& document) {
        Result<ChainDocument> edited = document.withOrder(m_router.name, names);
        return edited && !isSpare && !isListedByRouter(*edited, name) ? edited->withoutMiddleware(name) : edited;
    };
    apply(change, position);
}

void ChainForm::apply(const ChainDraft::Edit& change, int picked) {
    if (const Result<> done = m_draft.edit(change); !done) {
        m_refusal->report(Tone::Bad, tr("Nothing was changed."), QString::fromStdString(done.error()));
        return;
    }
    m_picked = picked;
    refresh();
}

} // namespace spillway::ui
