#include "ui/screens/history/comparison.h"

#include "deployment/client/wording.h"
#include "ui/widgets/tables.h"

#include <QCheckBox>

namespace spillway::ui {

Comparison::Comparison() : m_table(new LabelTable), m_showAll(new QCheckBox(tr("Show all settings"))) {
    QVBoxLayout* layout = makeColumn({m_table}, 10);
    layout->addLayout(makeRow({m_summary, nullptr, m_showAll}));
    setLayout(layout);
    connect(m_showAll, &QCheckBox::toggled, this, &Comparison::fill);
}

void Comparison::compare(std::optional<Side> left, Side right) {
    m_left = std::move(left);
    m_right = std::move(right);
    fill();
}

void Comparison::setShowsAll(bool all) {
    m_showAll->setChecked(all);
}

void Comparison::fill() {
    const auto heading = [this](const Side& side) {
        return fontMetrics().elidedText(side.heading, Qt::ElideRight, 170);
    };
    m_table->setHeadings(m_left ? QStringList{tr("Setting"), heading(*m_left), heading(m_right)}
                                : QStringList{tr("Setting"), heading(m_right)});
    int differences = 0;
    for (const policy::FieldSpec& spec : policy::fields) {
        const policy::Field field = spec.field;
        const bool differs = m_left && m_left->policy[field] != m_right.policy[field];
        differences += differs ? 1 : 0;
        if (m_left && !differs && !m_showAll->isChecked()) {
            continue;
        }
        std::vector<QWidget*> cells{makeParagraph(QString::fromStdString(policy::label(field)))};
        if (m_left) {
            cells.push_back(makeLabel(deployment::describe(field, m_left->policy[field])));
        }
        const QString value = deployment::describe(field, m_right.policy[field]);
        cells.push_back(differs ? makeLabel(tr("→ %1").arg(value), TextStyle::Strong) : makeLabel(value));
        m_table->addWidgetRow(cells);
    }
    m_table->setVisible(!m_left || differences > 0 || m_showAll->isChecked());
    m_showAll->setVisible(m_left.has_value());
    const QString summary =
        differences == 0 ? tr("No setting differs.") : tr("%Ln setting(s) differ.", nullptr, differences);
    showText(m_summary, m_left ? summary : QString());
}

} // namespace spillway::ui
