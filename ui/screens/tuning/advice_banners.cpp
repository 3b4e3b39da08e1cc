#include "ui/screens/tuning/advice_banners.h"

#include "ui/widgets/banner.h"
#include "ui/workspace/advisor.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

AdviceBanners::AdviceBanners(Workspace& workspace) : m_workspace(workspace) {
    setLayout(makeColumn({}, 8));
    setAccessibleName(tr("Advice"));
    hide();
    m_counter->hide();
    connect(&workspace, &Workspace::draftChanged, this, &AdviceBanners::refresh);
    connect(&Advisor::of(workspace), &Advisor::factsChanged, this, &AdviceBanners::refresh);
    refresh();
}

void AdviceBanners::refresh() {
    const policy::Draft& draft = m_workspace.draft();
    policy::Policy values = draft.values();
    // A box that holds no number still has its stored value here, which is not what the user means.
    for (const policy::Problem& problem : draft.problems()) {
        values[problem.field] = -1;
    }
    std::vector<policy::Advice> advice;
    if (m_workspace.savedPolicy()) {
        advice = Advisor::of(m_workspace).adviceOn(values);
    }
    const std::vector<policy::Advice> before = std::exchange(m_shown, std::move(advice));
    for (size_t index = 0; index < std::max(m_shown.size(), before.size()); ++index) {
        if (std::cmp_equal(index, m_banners.size())) {
            layout()->addWidget(m_banners.emplace_back(new Banner));
        }
        Banner* banner = m_banners[static_cast<qsizetype>(index)];
        if (index >= m_shown.size()) {
            banner->hide();
        } else if (index >= before.size() || before[index] != m_shown[index]) {
            present(banner, m_shown[index], index < before.size() && before[index].id == m_shown[index].id);
        }
    }
    m_counter->setText(tr("Advice (%1)").arg(m_shown.size()));
    m_counter->setVisible(!m_shown.empty());
    setVisible(!m_shown.empty());
}

void AdviceBanners::present(Banner* banner, const policy::Advice& advice, bool isSameRule) {
    const bool hadFocus = banner->isAncestorOf(window()->focusWidget());
    if (hadFocus) {
        // A second press of the key must not apply another rule's fix.
        setFocus();
    }
    banner->present(advice.isWarning ? Tone::Warning : Tone::Accent, QString::fromStdString(advice.title),
                    QString::fromStdString(advice.reason));
    if (advice.fixLabel.empty()) {
        return;
    }
    QPushButton* button = banner->addButton(QString::fromStdString(advice.fixLabel), [this, fix = advice.fix] {
        policy::Draft next = m_workspace.draft();
        next.apply(fix);
        m_workspace.editor().edit(next);
    });
    if (hadFocus && isSameRule) {
        button->setFocus();
    }
}

} // namespace spillway::ui
