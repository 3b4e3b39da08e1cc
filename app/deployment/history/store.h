#pragma once

#include "deployment/client/deployment.h"
#include "deployment/client/stored_policy.h"
#include "deployment/history/version.h"
#include "policy/draft.h"
#include "storage/database.h"
#include "storage/keeper.h"

namespace spillway::deployment {

/// What this machine remembers: saved deployments, one draft for each, and the policy versions seen.
/// Several programs may use it at once. A write survives a crash, and a read never waits for one.
class Store {
public:
    static tl::expected<std::unique_ptr<Store>, storage::OpenError> open(const QString& dataDirectory);
    /// Remembers nothing past its life: the way to carry on when open() fails.
    static std::unique_ptr<Store> inMemory();

    explicit Store(std::unique_ptr<storage::Database> database, QString directory = {})
        : m_database(std::move(database)), m_directory(std::move(directory)) {}

    /// For the window. From now on write() goes through a Keeper, and any other write gives up on a lock at once.
    void neverWait();
    /// Runs `work` on the store, at once unless neverWait() was called. The arguments are as for Keeper::keep().
    void write(const QString& key, const std::function<Result<>(Store&)>& work, const storage::Keeper::Done& done);
    /// Whether what is written now outlives the program.
    [[nodiscard]] bool isKeeping() const { return !m_directory.isEmpty() && !(m_keeper && m_keeper->isFailing()); }

    /// Empty in memory.
    [[nodiscard]] const QString& directory() const { return m_directory; }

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

    /// Before a save. The story goes with the next change that is recorded, if that is to this policy.
    Result<> beginStory(const Deployment& deployment, const policy::Policy& policy, const Story& story);
    Result<> amendStory(const Story& story);
    Result<> forgetStory(const QString& id);
    /// Those whose watch has not ended, oldest first, as far as they can be read.
    std::vector<Story> watchedStories(const Deployment& deployment);

private:
    Result<> attachStories(const Deployment& deployment, const std::vector<int64_t>& rowIds,
                           std::vector<Version>& oldestFirst);

    std::unique_ptr<storage::Database> m_database;
    QString m_directory;
    std::unique_ptr<storage::Keeper> m_keeper;
};

} // namespace spillway::deployment
