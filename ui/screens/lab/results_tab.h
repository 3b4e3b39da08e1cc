#pragma once

#include "ui/screens/lab/export_menu.h"
#include "ui/screens/lab/job_bar.h"
#include "ui/screens/lab/plan.h"
#include "ui/workspace/forecast.h"

namespace spillway::ui {

class Banner;
class Placeholder;

/// A tab that turns a plan into results in the background. A light plan runs by itself, once typing pauses.
class ResultsTab : public QWidget {
    Q_OBJECT
public:
    /// Why there is no plan, and the next step.
    struct Obstacle {
        QString title;
        QString text;
        QString button;
        std::function<void()> remedy;
        bool isError = false;
    };

    ResultsTab();

    /// Only a tab that `isWatched` runs unasked. Without a plan or an obstacle, something is still being read.
    void follow(const std::optional<Plan>& plan, const Obstacle& obstacle, bool isWatched);
    void run(const Plan& plan);
    virtual void forget();

    /// Empty while there is nothing to conclude.
    [[nodiscard]] Forecast::Conclusion conclusion() const;
    [[nodiscard]] bool hasResults() const { return m_shown.has_value(); }
    /// Only if it has results.
    [[nodiscard]] virtual std::vector<Export> exports() const = 0;
    /// Put it into a layout that stays in sight.
    [[nodiscard]] JobBar* job() const { return m_job; }

Q_SIGNALS:
    void stateChanged();

protected:
    void setContent(QWidget* content);
    /// These are for start() and its like: the first at once, and one of the others when the work is done.
    void noteStart(const Plan& plan, bool replacesUnasked = true);
    void noteResults(const Plan& plan);
    void noteFailure(const std::string& reason);

    virtual void start(const Plan& plan) = 0;
    [[nodiscard]] virtual bool isLight(const Plan& plan) const = 0;
    [[nodiscard]] virtual Forecast::Conclusion concludeResults() const = 0;

private:
    void showWaiting(const Obstacle& obstacle);

    JobBar* m_job = new JobBar;
    Banner* m_failure;
    Placeholder* m_waiting;
    QString m_shownWaiting;
    QWidget* m_content = nullptr;
    /// The present one, the last that was started, and the one whose results are shown.
    std::optional<Plan> m_plan;
    std::optional<Plan> m_started;
    std::optional<Plan> m_shown;
    bool m_replacesUnasked = true;
    QTimer m_soon;
};

} // namespace spillway::ui
