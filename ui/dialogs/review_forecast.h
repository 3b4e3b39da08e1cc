#pragma once

#include "guard/forecast.h"
#include "policy/policy.h"
#include "ui/widgets/background.h"
#include "ui/widgets/controls.h"

namespace spillway::ui {

class Banner;
class LabelTable;
class Workspace;

/// What the deployment's twin expects of a change: now beside after, any harm, and the drills passed.
class ReviewForecast : public QWidget {
    Q_OBJECT
public:
    ReviewForecast(Workspace& workspace, const policy::Policy& now, const policy::Policy& next);

    /// Nothing without a twin, and until it has been worked out.
    [[nodiscard]] const std::optional<guard::Forecast>& forecast() const { return m_forecast; }

Q_SIGNALS:
    void changed();

private:
    void start();
    void showForecast();
    void drill(const lab::Scenario& twin);

    Workspace& m_workspace;
    policy::Policy m_now;
    policy::Policy m_next;
    std::optional<guard::Forecast> m_forecast;
    Banner* m_harm;
    LabelTable* m_table;
    QLabel* m_note = makeParagraph({}, TextStyle::Hint);
    Background m_work;
};

} // namespace spillway::ui
