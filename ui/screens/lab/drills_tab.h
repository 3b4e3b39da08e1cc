#pragma once

#include "tuner/remedies.h"
#include "ui/screens/lab/results_tab.h"

namespace spillway::ui {

class CapacityCard;
class LabelTable;
class ResultsTable;

/// The drills, then capacity, then what would help beyond the policy. Each is shown as soon as it is known.
class DrillsTab : public ResultsTab {
    Q_OBJECT
public:
    DrillsTab();

    void forget() override;
    [[nodiscard]] std::vector<Export> exports() const override;
    /// Gives the keyboard back to the table of drills.
    void focusDrills();

Q_SIGNALS:
    void drillChosen(const spillway::lab::Drill& drill);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void start(const Plan& plan) override;
    /// Drills and capacity bound their own work.
    [[nodiscard]] bool isLight(const Plan& /*plan*/) const override { return true; }
    [[nodiscard]] Forecast::Conclusion concludeResults() const override;

private:
    void measureCapacity(const Plan& plan);
    void seekRemedies();
    void showDrills();

    std::shared_ptr<const lab::Drilled> m_drilled;
    std::vector<lab::DrillRemedy> m_remedies;
    Banner* m_answer;
    ResultsTable* m_drills;
    LabelTable* m_beyond;
    QLabel* m_notices = makeParagraph({}, TextStyle::Hint);
    CapacityCard* m_capacity;
    QBoxLayout* m_cards = makeColumn();
};

} // namespace spillway::ui
