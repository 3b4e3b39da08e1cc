#pragma once

#include "ui/screens/lab/results_tab.h"

namespace spillway::ui {

struct LiveCheck;
class ResultsView;

/// The contenders on one scenario, simulated or live.
class CompareTab : public ResultsTab {
    Q_OBJECT
public:
    CompareTab();

    void runLive(const Plan& plan, const LiveCheck& check);
    void forget() override;

    [[nodiscard]] std::vector<Export> exports() const override;
    [[nodiscard]] ResultsView* view() const { return m_view; }

protected:
    void start(const Plan& plan) override;
    [[nodiscard]] bool isLight(const Plan& plan) const override;
    [[nodiscard]] Forecast::Conclusion concludeResults() const override;

private:
    void present(const Plan& plan, Result<lab::Rehearsal> rehearsal);

    ResultsView* m_view;
    std::shared_ptr<const lab::Rehearsal> m_rehearsal;
};

} // namespace spillway::ui
