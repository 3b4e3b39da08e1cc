#pragma once

#include "deployment/client/api.h"
#include "deployment/client/fleet.h"
#include "deployment/client/release_check.h"
#include "deployment/client/stored_policy.h"
#include "deployment/saving/rollout.h"

#include <QTimer>

namespace spillway::deployment {

class Secrets;
class Store;

struct Timing {
    std::chrono::milliseconds read{15'000};
    /// Longer than the 30 s for which Rolter lets a write wait for its database.
    std::chrono::milliseconds write{40'000};
    /// How long a read may take before the server is asked whether its database is up.
    std::chrono::milliseconds patience{2'000};
    /// Between looks at the server after a save whose answer was lost.
    std::chrono::milliseconds recheck{1'000};
    /// Between polls while watching; `rolloutPoll` for the minute after a change, until the gateways have it.
    std::chrono::milliseconds poll{10'000};
    std::chrono::milliseconds rolloutPoll{1'000};
    /// For an endpoint that the work can do without, such as the role or the release.
    std::chrono::milliseconds optional{5'000};
};

/// What is known about one deployment, kept up to date without blocking. Saving is in saving.h.
class Connection : public QObject {
    Q_OBJECT

public:
    /// The store and the secrets must outlive it. Without secrets, the token is whatever setToken() gives.
    Connection(const Deployment& deployment, Store& store, Secrets* secrets = nullptr, Timing timing = {},
               QObject* parent = nullptr);

    /// Uses this token, from parseToken(), and does not keep it anywhere. Call refresh() next.
    void setToken(const QString& token);

    /// Uses this token or password for the deployment's Prometheus, in place of a kept one.
    void givePrometheusSecret(const QString& secret) { m_prometheusSecret = secret; }
    [[nodiscard]] const std::optional<QString>& givenPrometheusSecret() const { return m_prometheusSecret; }

    /// Runs `next` once the kept token, if any, has been read. Reading the policy does this by itself.
    void withToken(const std::function<void()>& next);

    /// Reads the policy, then the role, the fleet, the config and the release. The reply comes as soon as the policy is
    /// known.
    void refresh(const Reply<StoredPolicy>& reply = {});
    /// Reads only the policy.
    void readPolicy(const Reply<StoredPolicy>& reply = {});
    void readAccess(const Reply<Access>& reply = {});
    /// Reads the gateways' versions. It never fails: the fleet says what is unavailable.
    void readFleet(const Reply<Fleet>& reply = {}, std::optional<std::chrono::milliseconds> timeout = {});

    /// Reads the routes and providers into the fleet.
    void readTopology(const Reply<Topology>& reply = {});
    /// It never fails: the check says if the release is not known.
    void readRelease(const Reply<ReleaseCheck>& reply = {});

    /// Overrules the release check from now on. To keep the choice, save it as the deployment's `release`.
    void chooseRelease(std::optional<engine::Release> release);

    /// Polls the policy and the fleet, so that colleagues' changes, rollouts and outages show by themselves.
    void setWatching(bool watching);

    [[nodiscard]] const Deployment& deployment() const { return m_api.deployment(); }
    /// The latest policy read. It stays through later failures.
    [[nodiscard]] const std::optional<StoredPolicy>& policy() const { return m_policy; }
    /// Why the latest read of the policy failed, if it did.
    [[nodiscard]] const std::optional<Error>& error() const { return m_error; }
    /// Why the kept token could not be read. Requests then go without one, which an open deployment accepts.
    [[nodiscard]] const std::optional<Error>& keychainError() const { return m_keychainError; }
    [[nodiscard]] const Access& access() const { return m_access; }
    [[nodiscard]] const Fleet& fleet() const { return m_fleet; }
    [[nodiscard]] const ReleaseCheck& release() const { return m_release; }

    [[nodiscard]] Api& api() { return m_api; }
    [[nodiscard]] Store& store() const { return m_store; }
    [[nodiscard]] Secrets* secrets() const { return m_secrets; }
    [[nodiscard]] const Timing& timing() const { return m_timing; }

    /// Records a policy as this machine's own save.
    void noteSave(const StoredPolicy& stored);
    /// Records a save of unknown outcome as this machine's own, should the server's next change be to `sent`.
    void noteUnconfirmedSave(const policy::Policy& sent) { m_unconfirmed = sent; }
    /// A gateway was seen to have the worker defect, whatever its metrics suggest.
    void noteOneCallAtATime();

Q_SIGNALS:
    /// The first policy arrived, or the server's has changed. Keep a draft with edits on its old base: saving merges.
    void policyChanged();
    /// error(), access(), fleet() or release() changed.
    void statusChanged();
    /// The local record of versions grew.
    void historyChanged();
    /// The local record could not be written. Work on the server goes on.
    void storeFailed(const QString& message);

private:
    void adopt(const Outcome<StoredPolicy>& outcome);
    void record(const StoredPolicy& stored, bool savedHere);
    [[nodiscard]] Error withKeychainCause(Error error) const;
    [[nodiscard]] Request optionalRead(const QString& path) const;
    void readDetails();
    void setFleet(const Fleet& fleet);
    void poll();
    void schedulePoll();

    Api m_api;
    Store& m_store;
    Secrets* m_secrets;
    Timing m_timing;
    QTimer m_pollTimer;
    bool m_watching = false;
    bool m_tokenKnown;
    bool m_hasSummary = true;
    bool m_pollingFleet = false;

    std::optional<StoredPolicy> m_policy;
    std::optional<Error> m_error;
    std::optional<Error> m_keychainError;
    std::optional<QString> m_prometheusSecret;
    std::optional<policy::Policy> m_unconfirmed;
    Access m_access;
    Fleet m_fleet;
    RolloutWatch m_rollout;
    ReleaseCheck m_release;
    std::chrono::steady_clock::time_point m_changedAt;

    /// Reads are numbered as they start, so that a slow answer never replaces a later one.
    uint64_t m_reads = 0;
    uint64_t m_policyRead = 0;
    uint64_t m_fleetRead = 0;
};

} // namespace spillway::deployment
