#pragma once

#include "base/json.h"
#include "policy/policy.h"
#include "sandbox/endpoints.h"
#include "storage/database.h"
#include "storage/json_view.h"

#include <chrono>

namespace spillway::sandbox {

using Moment = std::chrono::sys_time<std::chrono::microseconds>;

Moment currentMoment();
QString toRfc3339(Moment moment);

struct ControlState {
    /// The policy's ten fields, and any others that it was first given.
    Json document;
    policy::Policy policy;
    Moment updatedAt;
    int64_t configVersion = 1;
    Tokens tokens;
    /// Where the scripted providers last listened.
    QStringList providerUrls;
    /// The config of the scenario that is being played, or null. It is never stored.
    Json played;
};

struct AuditQuery {
    int limit = 100;
    std::optional<QString> action;
    std::optional<QString> targetType;
    std::optional<QString> actor;
    std::optional<Moment> start;
    std::optional<Moment> end;
    /// The page lies after this row or, going `backwards`, before it.
    std::optional<int64_t> cursor;
    bool backwards = false;
    bool withTotal = false;
};

/// The sandbox's database. Only one program has it open, so its state is read once.
class ControlStore {
public:
    /// `initialPolicy` is laid over the defaults if the store is new.
    static tl::expected<std::unique_ptr<ControlStore>, storage::OpenError> open(const QString& path,
                                                                                const JsonView& initialPolicy);

    ControlStore(std::unique_ptr<storage::Database> database, ControlState state)
        : m_database(std::move(database)), m_state(std::move(state)) {}

    [[nodiscard]] const ControlState& state() const { return m_state; }

    /// The policy, its version and its audit row are on disk together when this returns, or none of them is.
    Result<> update(const Json& document, const QString& actor);
    /// A move raises the version, so that a gateway which outlived the last run follows it.
    Result<> setProviderUrls(const QStringList& urls);

    /// Each raises the version. Both rises are stored at the start, so that after a kill gateways leave the play too.
    Result<> startPlay(const Json& config);
    void endPlay();

    /// A page of the log, newest first, as the API answers it.
    Result<Json> auditPage(const AuditQuery& query);

private:
    std::unique_ptr<storage::Database> m_database;
    ControlState m_state;
};

} // namespace spillway::sandbox
