#include "ui/screens/lab/seeds_dialog.h"

#include "ui/widgets/fields.h"
#include "ui/widgets/numbers.h"

#include <limits>

namespace spillway::ui {

SeedsDialog::SeedsDialog(QWidget* parent, lab::Seeds seeds) : Dialog(parent, tr("Seeds")) {
    body()->addWidget(makeParagraph(tr("A seed fixes the arrivals and the providers' luck, which every policy "
                                       "then meets alike. More seeds tell smaller differences from noise.")));
    auto* count = new TextField(tr("Seeds"));
    auto* first = new TextField(tr("First seed"), {}, tr("The charts show this one."));
    count->setText(formatWhole(static_cast<int64_t>(seeds.count)));
    first->setText(formatWhole(static_cast<int64_t>(seeds.first)));
    body()->addLayout(makeEvenRow({count, first}));
    addCancelButton();
    const auto apply = [this, count, first] {
        const auto howMany = count->checkedWhole(1, lab::Seeds::maxCount);
        const auto from = first->checkedWhole(0, std::numeric_limits<uint32_t>::max());
        if (howMany && from) {
            accept();
            Q_EMIT chosen({static_cast<uint64_t>(*from), static_cast<size_t>(*howMany)});
        } else {
            (howMany ? first : count)->setFocus();
        }
    };
    addButton(tr("Run"), apply, ButtonStyle::Primary);
}

} // namespace spillway::ui
