#pragma once

#include "base/time.h"
#include "ui/widgets/bar_list.h"

namespace spillway::ui {

/// The wait before each retry. Retries in a row that wait alike share a bar.
class BackoffBars : public BarList {
    Q_OBJECT
public:
    struct Wait {
        Duration shortest{}; ///< Zero reads "up to 200 ms"; anything else "100 ms to 200 ms".
        Duration longest{};

        bool operator==(const Wait&) const = default;
    };

    explicit BackoffBars(const QString& name = tr("Backoff")) : BarList(name) {}

    /// With none it says that nothing is retried.
    void setWaits(const std::vector<Wait>& waits);
};

} // namespace spillway::ui
