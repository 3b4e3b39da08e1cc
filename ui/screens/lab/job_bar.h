#pragma once

#include "lab/job.h"
#include "ui/widgets/background.h"
#include "ui/widgets/controls.h"

#include <QTimer>

#include <atomic>

class QProgressBar;

namespace spillway::ui {

/// Runs one of the Lab's jobs in the background. It is in sight, with its progress and a way to stop it, only then.
class JobBar : public QWidget {
    Q_OBJECT
public:
    JobBar();

    /// `work(const lab::Job&)` must own all that it uses. `done(result)` does not run for a job that was stopped.
    template <typename Work, typename Done>
    void run(const QString& text, Work work, Done done) {
        m_share = std::make_shared<std::atomic<double>>(0);
        m_background.run(
            [work = std::move(work), share = m_share](const std::stop_token& stop) {
                return work(lab::Job{stop, [share](double now) { *share = now; }});
            },
            [this, done = std::move(done)](auto result) {
                done(std::move(result));
                showState();
            });
        m_text = text;
        showState();
    }

    void stop();
    [[nodiscard]] bool isRunning() const { return m_background.isRunning(); }

Q_SIGNALS:
    /// It started, ended or was stopped.
    void stateChanged();

private:
    void showState();
    void showProgress();

    Background m_background;
    std::shared_ptr<std::atomic<double>> m_share;
    QString m_text;
    QLabel* m_label = makeElidingLabel({}, TextStyle::Hint);
    QProgressBar* m_progress;
    QTimer m_ticker;
};

} // namespace spillway::ui
