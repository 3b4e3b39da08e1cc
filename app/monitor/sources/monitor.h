#pragma once

#include "monitor/diagnosis/diagnosis.h"
#include "monitor/sources/source.h"

namespace spillway::monitor {

/// A diagnosis, with what it was made from.
struct Status {
    Present present;
    Setup setup;
    Diagnosis diagnosis;
};

/// Diagnoses a deployment, on another thread, after each round of its source.
class Monitor : public QObject {
    Q_OBJECT

public:
    /// The connection must outlive it. Whoever owns that keeps its policy, fleet and config up to date.
    Monitor(deployment::Connection& connection, std::unique_ptr<Source> source, QObject* parent = nullptr);

    [[nodiscard]] Source& source() const { return *m_source; }
    /// Never null. It is replaced with each updated(), and any thread may keep it.
    [[nodiscard]] const std::shared_ptr<const Status>& status() const { return m_status; }
    [[nodiscard]] const Diagnosis& diagnosis() const { return m_status->diagnosis; }

    /// In place of the deployment's own.
    void setObjective(const objective::Objective& objective);

Q_SIGNALS:
    void updated();

private:
    void judge();
    void readBreakers();

    deployment::Connection& m_connection;
    std::unique_ptr<Source> m_source;
    objective::Objective m_objective;
    std::shared_ptr<const Status> m_status;
    bool m_isJudging = false;
    bool m_isOutdated = false;

    std::optional<std::vector<deployment::TrippedBreaker>> m_tripped;
    bool m_mayReadBreakers = true;
};

} // namespace spillway::monitor
