#pragma once

#include "lab/results/run.h"
#include "ui/charts/series.h"
#include "ui/widgets/card.h"

class QComboBox;

namespace spillway::ui {

/// The waterfall of the worst request in a stretch of a run.
class RequestCard : public Card {
    Q_OBJECT
public:
    RequestCard();

    void setRehearsal(std::shared_ptr<const lab::Rehearsal> rehearsal);
    /// A failed request outranks a slow one, unless `onlySuccesses`. An interval may be a single moment.
    void select(Interval interval, bool onlySuccesses = false);

private:
    [[nodiscard]] const lab::Waterfall* find(const lab::Run& run) const;
    void refresh();
    void addTry(const lab::Waterfall& request, size_t index);

    std::shared_ptr<const lab::Rehearsal> m_rehearsal;
    Interval m_interval;
    bool m_onlySuccesses = false;
    QComboBox* m_run;
};

} // namespace spillway::ui
