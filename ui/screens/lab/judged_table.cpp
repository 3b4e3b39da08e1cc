#include "ui/screens/lab/judged_table.h"

#include "ui/widgets/tables.h"
#include "ui/workspace/forecast.h"

#include <algorithm>

namespace spillway::ui {

QStringList toQStrings(const std::vector<std::string>& texts) {
    QStringList list;
    std::ranges::transform(texts, std::back_inserter(list), QString::fromStdString);
    return list;
}

void showJudged(LabelTable* view, const lab::JudgedTable& table) {
    const lab::Table rows = table.marked();
    view->setHeadings(toQStrings(rows.front()));
    for (size_t row = 1; row < rows.size(); ++row) {
        for (size_t column = 0; QLabel * cell : view->addRow(toQStrings(rows[row]))) {
            if (const std::optional<lab::Standing> standing = table.standings[row][column++]) {
                setTone(cell, Forecast::toneOf(standing));
            }
        }
    }
    view->setVisible(rows.size() > 1);
}

} // namespace spillway::ui
