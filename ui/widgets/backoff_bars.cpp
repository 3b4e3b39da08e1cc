#include "ui/widgets/backoff_bars.h"

#include "ui/widgets/numbers.h"

#include <algorithm>

namespace spillway::ui {

void BackoffBars::setWaits(const std::vector<Wait>& waits) {
    if (waits.empty()) {
        setRows({{.name = tr("Retries"), .result = tr("none")}});
        return;
    }
    const Duration scale = std::max(std::ranges::max(waits, {}, &Wait::longest).longest, Duration(1));
    std::vector<Row> rows;
    for (size_t first = 0, last = 0; first < waits.size(); first = ++last) {
        const Wait& wait = waits[first];
        while (last + 1 < waits.size() && waits[last + 1] == wait) {
            ++last;
        }
        QString result = formatSpan(wait.longest);
        if (wait.longest == Duration::zero()) {
            result = tr("at once");
        } else if (wait.shortest == Duration::zero()) {
            result = tr("up to %1").arg(result);
        } else if (wait.shortest != wait.longest) {
            result = tr("%1 to %2").arg(formatSpan(wait.shortest), result);
        }
        rows.push_back(
            {.name = first == last ? tr("Retry %1").arg(first + 1) : tr("Retries %1–%2").arg(first + 1).arg(last + 1),
             .segments = {{.to = toSeconds(wait.longest) / toSeconds(scale)}},
             .result = result});
    }
    setRows(std::move(rows));
}

} // namespace spillway::ui
