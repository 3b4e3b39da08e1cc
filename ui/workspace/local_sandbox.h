#pragma once

#include "sandbox/sandbox.h"
#include "ui/widgets/background.h"

namespace spillway::ui {

/// Starts the embedded sandbox without blocking. If another program already runs it, that one is used.
class LocalSandbox : public QObject {
    Q_OBJECT
public:
    explicit LocalSandbox(sandbox::Options options) : m_options(std::move(options)) {}

    /// Does nothing while this program's own sandbox starts or runs.
    void start();

    /// Nothing until it listens.
    [[nodiscard]] const std::optional<sandbox::Endpoints>& endpoints() const { return m_endpoints; }
    /// Why the last start failed; empty if it did not.
    [[nodiscard]] const QString& failure() const { return m_failure; }
    /// Null unless this program runs it.
    [[nodiscard]] sandbox::Sandbox* own() const { return m_own.get(); }
    [[nodiscard]] bool isBorrowed() const { return m_endpoints && !m_own; }

Q_SIGNALS:
    /// A start has ended, well or badly.
    void settled();

private:
    sandbox::Options m_options;
    std::unique_ptr<sandbox::Sandbox> m_own;
    std::optional<sandbox::Endpoints> m_endpoints;
    QString m_failure;
    Background m_starting;
};

} // namespace spillway::ui
