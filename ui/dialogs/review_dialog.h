#pragma once

#include "deployment/saving/saving.h"
#include "ui/widgets/dialog.h"
#include "ui/workspace/workspace.h"

#include <map>

namespace spillway::ui {

class Advisor;
class Banner;
class ReviewForecast;
class WatchChoices;

/// The one way in which the window writes a policy: read it again, show old → new with any merge or conflict and the
/// forecast, and send it under guard once the user presses Save. Create it with new and call start().
class ReviewDialog : public Dialog {
    Q_OBJECT
public:
    ReviewDialog(QWidget* parent, Workspace& workspace, const policy::Draft& draft, const QString& title);

    /// Replies once the save has worked or failed and the dialog has closed. A cancelled review never replies.
    void start(const deployment::Reply<deployment::Saved>& reply);
    void reject() override;

private:
    void prepare();
    void showReview();
    QWidget* buildConflicts();
    void showResolved();
    void showAdvice(const deployment::Review& review);
    void styleSaveButton();
    [[nodiscard]] deployment::Review resolved() const;
    void commit();
    void fail(const deployment::Error& error);
    void settle(const deployment::Outcome<deployment::Saved>& outcome);

    Workspace& m_workspace;
    const Advisor& m_advisor;
    policy::Draft m_draft;
    deployment::Reply<deployment::Saved> m_reply;
    /// As prepared, before any conflict is settled.
    std::optional<deployment::Review> m_review;
    std::map<policy::Field, deployment::Review::Side> m_choices;
    Banner* m_progress;
    QVBoxLayout* m_conflicts = makeColumn();
    QVBoxLayout* m_details = makeColumn();
    /// Null unless the review can be saved.
    ReviewForecast* m_forecast = nullptr;
    WatchChoices* m_watch;
    QPushButton* m_takeOver;
    QPushButton* m_cancel;
    QPushButton* m_save;
    bool m_writing = false;
    bool m_over = false;
};

/// Says in a banner how a save ended, unless there is no more to say than the guard's bar does.
void presentOutcome(Banner* banner, const Workspace& workspace, const deployment::Outcome<deployment::Saved>& outcome);

/// Reviews and saves a draft other than the user's own, as a revert does.
void reviewAndReport(QWidget* parent, Workspace& workspace, const policy::Draft& draft, const QString& title,
                     Banner* outcome);

} // namespace spillway::ui
