#pragma once

#include "tuner/capacity.h"
#include "ui/charts/chart_card.h"

#include <QTimer>

namespace spillway::ui {

class JobBar;
class LabelTable;
class TextField;

/// How much traffic each contender holds, and what the last one needs for some multiple of it.
class CapacityCard : public ChartCard {
    Q_OBJECT
public:
    CapacityCard();

    /// The last valid multiple to plan for.
    [[nodiscard]] double scale() const { return m_scale; }
    [[nodiscard]] const std::optional<lab::Capacity>& capacity() const { return m_capacity; }

    /// Another multiple is planned on the seed that it was measured with.
    void present(lab::Capacity capacity, uint64_t seed);
    /// Takes the figures away, and says why there are none.
    void clear(const QString& reason);

private:
    void showCurves();
    void replan();
    void showPlan();

    std::optional<lab::Capacity> m_capacity;
    uint64_t m_seed = 1;
    double m_scale = 3;
    LabelTable* m_headrooms;
    TextField* m_wanted;
    QLabel* m_needs = makeParagraph();
    LabelTable* m_quotas;
    QLabel* m_notices = makeParagraph({}, TextStyle::Hint);
    JobBar* m_planning;
    QWidget* m_figures;
    QTimer m_soon;
};

} // namespace spillway::ui
