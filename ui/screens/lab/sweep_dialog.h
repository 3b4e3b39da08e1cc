#pragma once

#include "tuner/tuner.h"
#include "ui/screens/lab/plan.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/forecast.h"

namespace spillway::ui {

class Banner;
class ChoiceField;
class JobBar;
class PointChart;

/// Success and p99 across one field's range, with the other fields as the draft has them.
class SweepDialog : public Dialog {
    Q_OBJECT
public:
    SweepDialog(QWidget* parent, Workspace& workspace, const Plan& plan, const Forecast::Release& release);

private:
    [[nodiscard]] policy::Field field() const;
    void start();
    void present(std::vector<lab::Candidate> candidates);
    void choose(size_t index);
    void adopt();

    Workspace& m_workspace;
    lab::TuningTask m_task;
    std::vector<lab::Candidate> m_candidates;
    size_t m_chosen = 0;

    ChoiceField* m_field;
    PointChart* m_success;
    PointChart* m_latency;
    QLabel* m_reading = makeParagraph({}, TextStyle::Strong);
    Banner* m_problem;
    JobBar* m_job;
    QPushButton* m_adopt = nullptr;
};

} // namespace spillway::ui
