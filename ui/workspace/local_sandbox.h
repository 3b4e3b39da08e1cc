#pragma once

#include "sandbox/sandbox.h"
#include "ui/widgets/background.h"

#include <QTimer>

#include <deque>

namespace spillway::ui {

/// Starts the embedded sandbox without blocking. If another program already runs it, that one is used.
class LocalSandbox : public QObject {
    Q_OBJECT
public:
    explicit LocalSandbox(sandbox::Options options);

    /// Does nothing while this program's own sandbox starts or runs.
    void start();

    /// Nothing until it listens.
    [[nodiscard]] const std::optional<sandbox::Endpoints>& endpoints() const { return m_endpoints; }
    /// Why the last start failed; empty if it did not.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// Null unless this program runs it.
    [[nodiscard]] sandbox::Sandbox* own() const { return m_own.get(); }
    [[nodiscard]] bool isBorrowed() const { return m_endpoints && !m_own; }

    /// These need this program's own sandbox. They are carried out in order, off the UI thread.
    void play(std::function<Result<lab::Scenario>()> load);
    void stopPlaying();
    void setBreakage(const std::string& provider, std::optional<sandbox::Breakage> breakage);

    /// Nothing unless it plays. It is read anew each second.
    [[nodiscard]] const std::optional<sandbox::PlayState>& playState() const { return m_playState; }

Q_SIGNALS:
    /// A start has ended, well or badly.
    void settled();
    void playStateChanged();
    void playFailed(const QString& reason);

private:
    using Order = std::function<Result<>(sandbox::Sandbox&)>;
    void give(Order order);
    void carryOutNext();

    sandbox::Options m_options;
    std::shared_ptr<sandbox::Sandbox> m_own;
    std::optional<sandbox::Endpoints> m_endpoints;
    QString m_failure;
    std::optional<sandbox::PlayState> m_playState;
    std::deque<Order> m_orders;
    QTimer m_nextLook;
    Background m_starting;
    Background m_ordering;
};

} // namespace spillway::ui
