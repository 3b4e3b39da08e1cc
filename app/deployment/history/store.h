#pragma once

#include "deployment/client/deployment.h"
#include "deployment/client/stored_policy.h"
#include "deployment/history/version.h"
#include "policy/draft.h"
#include "storage/database.h"

namespace spillway::deployment {

/// What this machine remembers: saved deployments, one draft for each, and the policy versions seen.
/// Several programs may use it at once. A write survives a crash, and is quick enough for every keystroke.
class Store {
public:
    static tl::expected<std::unique_ptr<Store>, storage::OpenError> open(const QString& dataDirectory);
    /// Remembers nothing past its life: the way to carry on when open() fails.
    static std::unique_ptr<Store> inMemory();

    explicit Store(std::unique_ptr<storage::Database> database) : m_database(std::move(database)) {}

    /// By name. The sandbox is not among them.
    Result<std::vector<Deployment>> deployments();
    /// The sandbox at that address, with the objective that it was last saved with.
    Deployment sandbox(const QUrl& controlUrl);
    /// Adds a deployment that has no id, or updates one that has. Names must differ in more than letter case.
    Result<Deployment> save(Deployment deployment);
    /// Removes it with its draft. Its history stays with its address, and its token is for Secrets to forget.
    Result<> remove(const Deployment& deployment);

    /// The draft, on the stored policy that it was edited against.
    Result<std::optional<policy::Draft>> draft(const Deployment& deployment);
    /// A draft without edits removes the kept one.
    Result<> keepDraft(const Deployment& deployment, const policy::Draft& draft);

    /// Records the policy unless it is known already. A save overrules an earlier notice of the same version.
    Result<> record(const Deployment& deployment, const StoredPolicy& stored, Version::Source source,
                    const QString& actor = {});
    /// Newest first. `unreadable` is given the number of damaged rows, which are left out.
    Result<std::vector<Version>> versions(const Deployment& deployment, int* unreadable = nullptr);

private:
    std::unique_ptr<storage::Database> m_database;
};

} // namespace spillway::deployment
