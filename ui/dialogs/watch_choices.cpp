#include "ui/dialogs/watch_choices.h"

#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <QCheckBox>

#include <algorithm>
#include <array>

namespace spillway::ui {
namespace {

constexpr std::array watchLengths{std::chrono::minutes(1), guard::usualWatch, std::chrono::minutes(15),
                                  guard::longestWatch, std::chrono::minutes(0)};

} // namespace

WatchChoices::WatchChoices(bool takesBack)
    : m_reason(new TextField(tr("Reason or ticket"))), m_takesBack(new QCheckBox(tr("Take it back if it does harm"))) {
    QStringList lengths;
    for (const std::chrono::minutes length : watchLengths) {
        lengths << (length.count() > 0 ? formatSpan(length) : tr("No watch"));
    }
    m_length = new ChoiceField(tr("Watch for"), lengths);
    m_length->setIndex(static_cast<int>(std::ranges::find(watchLengths, guard::usualWatch) - watchLengths.begin()));
    m_reason->edit()->setMaxLength(static_cast<int>(guard::longestReason));
    m_takesBack->setChecked(takesBack);
    connect(m_length, &ChoiceField::edited, this, [this] { m_takesBack->setEnabled(plan().watch > Duration::zero()); });

    QHBoxLayout* fields = makeRow({}, cardGap);
    fields->addWidget(m_reason, 2);
    fields->addWidget(m_length, 1);
    QVBoxLayout* layout = makeColumn({}, 8);
    layout->addLayout(fields);
    layout->addWidget(m_takesBack);
    setLayout(layout);
}

guard::Plan WatchChoices::plan() const {
    return {.reason = m_reason->text(),
            .watch = watchLengths.at(static_cast<size_t>(m_length->index())),
            .takesBack = m_takesBack->isChecked()};
}

} // namespace spillway::ui
