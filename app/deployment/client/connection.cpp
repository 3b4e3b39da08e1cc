#include "deployment/client/connection.h"

#include "deployment/client/background.h"
#include "deployment/client/diagnosis.h"
#include "deployment/client/secrets.h"
#include "deployment/client/wording.h"
#include "deployment/history/store.h"

namespace spillway::deployment {

Connection::Connection(const Deployment& deployment, Store& store, Secrets* secrets, Timing timing, QObject* parent)
    : QObject(parent), m_api(deployment, timing.read), m_store(store), m_secrets(secrets), m_timing(timing),
      m_tokenKnown(secrets == nullptr), m_release{.chosen = deployment.release} {
    m_pollTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &Connection::poll);
}

void Connection::setToken(const QString& token) {
    m_api.setToken(token);
    m_tokenKnown = true;
    m_keychainError.reset();
    m_access = {};
    m_policyRead = ++m_reads; // answers to the old token no longer count
}

void Connection::withToken(const std::function<void()>& next) {
    if (m_tokenKnown) {
        next();
        return;
    }
    m_secrets->read(deployment(), {this, [this, next](const Outcome<QString>& token) {
                                       if (!m_tokenKnown) {
                                           setToken(token.value_or(QString()));
                                           m_keychainError = token ? std::nullopt : std::optional(token.error());
                                       }
                                       next();
                                   }});
}

Error Connection::withKeychainCause(Error error) const {
    if (m_keychainError && error.kind == Error::Kind::SignInNeeded) {
        if (m_keychainError->kind == Error::Kind::Keychain) {
            return *m_keychainError;
        }
        error.message += ' ' + m_keychainError->message;
    }
    return error;
}

Request Connection::optionalRead(const QString& path) const {
    return {.url = m_api.endpoint(path), .timeout = m_timing.optional};
}

void Connection::refresh(const Reply<StoredPolicy>& reply) {
    // The keychain may have been unlocked. Polls do not ask it again, since each try can open its prompt.
    m_tokenKnown = m_tokenKnown && !m_keychainError;
    m_hasSummary = true;
    readPolicy({this, [this, reply](const Outcome<StoredPolicy>& stored) {
                    if (stored) {
                        readDetails();
                        readFleet();
                    } else if (stored.error().kind == Error::Kind::Forbidden) {
                        readAccess();
                    }
                    reply(stored);
                }});
}

void Connection::readPolicy(const Reply<StoredPolicy>& reply) {
    withToken([this, reply] {
        fetchPolicy(m_api, m_timing.patience,
                    {this, [this, reply, number = ++m_reads](const Outcome<StoredPolicy>& fetched) {
                         const auto stored =
                             fetched.map_error([this](const Error& error) { return withKeychainCause(error); });
                         const QPointer alive(this);
                         if (number > m_policyRead) {
                             m_policyRead = number;
                             adopt(stored);
                         }
                         if (alive) {
                             reply(stored);
                         }
                     }});
    });
}

void Connection::adopt(const Outcome<StoredPolicy>& outcome) {
    if (!outcome) {
        const bool repeated = m_error && m_error->message == outcome.error().message;
        m_error = outcome.error();
        if (!repeated) {
            Q_EMIT statusChanged();
        }
        return;
    }
    const bool recovered = std::exchange(m_error, std::nullopt).has_value();
    const bool changed = !m_policy || m_policy->values != outcome->values || m_policy->stamp != outcome->stamp;
    m_policy = *outcome;
    if (!changed) {
        m_rollout.policyHeld();
    } else {
        // What the gateways said of the previous policy is no news of this one.
        m_fleetRead = ++m_reads;
        m_fleet.rollout = Fleet::Rollout::Checking;
        m_rollout.restart(outcome->updatedAt());
        m_changedAt = std::chrono::steady_clock::now();
        schedulePoll();
        record(*outcome, std::exchange(m_unconfirmed, std::nullopt) == outcome->values);
        Q_EMIT policyChanged();
    }
    if (changed || recovered) {
        Q_EMIT statusChanged();
    }
}

void Connection::noteSave(const StoredPolicy& stored) {
    record(stored, true);
    if (m_watching) {
        readFleet();
    }
}

void Connection::record(const StoredPolicy& stored, bool savedHere) {
    QString actor;
    if (savedHere) {
        actor =
            m_access.email.isEmpty() ? qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME")) : m_access.email;
    }
    const auto source = savedHere ? Version::Source::SavedHere : Version::Source::Noticed;
    m_store.write(
        {},
        [target = deployment(), stored, source, actor](Store& store) {
            return store.record(target, stored, source, actor);
        },
        [self = QPointer(this)](const Result<>& recorded) {
            if (self && recorded) {
                Q_EMIT self->historyChanged();
            } else if (self) {
                Q_EMIT self->storeFailed(QString::fromStdString(recorded.error()));
            }
        });
}

void Connection::readAccess(const Reply<Access>& reply) {
    m_api.call(optionalRead("/rbac/effective"), reply.after<Answer>(this, [this, reply](const Answer& effective) {
        const Access granted = parseAccess(effective.body, m_api.hasToken());
        m_api.call(optionalRead("/auth/me"), {this, [this, granted, reply](const Outcome<Answer>& me) {
                                                  const JsonView user = me ? me->json()["user"] : JsonView();
                                                  m_access = granted;
                                                  m_access.email = outsideText(user["email"].text());
                                                  m_access.userId = user["id"].text();
                                                  Q_EMIT statusChanged();
                                                  reply(m_access);
                                              }});
    }));
}

void Connection::readRelease(const Reply<ReleaseCheck>& reply) {
    detectRelease(m_api, m_timing.optional, reply.after<ReleaseCheck>(this, [this, reply](ReleaseCheck found) {
        found.chosen = m_release.chosen;
        // A check that could read nothing, or only what the load has disproved, is no news.
        if (found.detected && m_release.basis != ReleaseCheck::Basis::Load &&
            std::exchange(m_release, found) != found) {
            Q_EMIT statusChanged();
        }
        reply(m_release);
    }));
}

void Connection::chooseRelease(std::optional<engine::Release> release) {
    m_release.chosen = release;
    Q_EMIT statusChanged();
}

void Connection::noteOneCallAtATime() {
    chooseRelease(std::exchange(m_release, ReleaseCheck::from(ReleaseCheck::Basis::Load, false)).chosen);
}

void Connection::readDetails() {
    readAccess();
    readRelease();
    readTopology();
}

void Connection::readTopology(const Reply<Topology>& reply) {
    const Reply<Topology> done{this, [this, reply](const Outcome<Topology>& topology) {
                                   Fleet fleet = m_fleet;
                                   fleet.topology = topology ? std::optional(*topology) : std::nullopt;
                                   setFleet(fleet);
                                   reply(topology);
                               }};
    m_api.get("/config", done.after<Answer>(this, [this, done](const Answer& config) {
        inBackground(this, [body = config.body] { return parseTopology(body); }, done);
    }));
}

void Connection::readFleet(const Reply<Fleet>& reply, std::optional<std::chrono::milliseconds> timeout) {
    const auto finish = [this, reply, number = ++m_reads](const Outcome<Answer>& nodes, const JsonView& version) {
        if (number > m_fleetRead) {
            m_fleetRead = number;
            Fleet fleet = m_fleet;
            fleet.setGateways(
                nodes.and_then([](const Answer& answer) { return parseGateways(answer.body); })
                    .map([this](const std::vector<GatewayNode>& listed) { return m_rollout.follow(listed); }));
            if (version.integer()) {
                fleet.configVersion = version.integer();
            }
            setFleet(fleet);
        }
        reply(m_fleet);
    };
    m_api.call({.url = m_api.endpoint("/cluster/nodes"), .timeout = timeout, .lane = Request::Lane::Gateways},
               {this, [this, finish](const Outcome<Answer>& nodes) {
                    if (!m_hasSummary || (!nodes && nodes.error().kind == Error::Kind::TimedOut)) {
                        finish(nodes, {});
                        return;
                    }
                    m_api.call(optionalRead("/cluster/summary"),
                               {this, [this, finish, nodes](const Outcome<Answer>& summary) {
                                    m_hasSummary = summary || (summary.error().kind != Error::Kind::Missing &&
                                                               summary.error().kind != Error::Kind::TimedOut);
                                    finish(nodes, summary ? summary->json()["config_version"] : JsonView());
                                }});
                }});
}

void Connection::setFleet(const Fleet& fleet) {
    if (std::exchange(m_fleet, fleet) != fleet) {
        Q_EMIT statusChanged();
    }
}

void Connection::setWatching(bool watching) {
    m_watching = watching;
    schedulePoll();
}

void Connection::schedulePoll() {
    if (!m_watching) {
        m_pollTimer.stop();
        return;
    }
    const bool rolling = !m_error && m_fleet.rollout != Fleet::Rollout::Converged &&
                         m_fleet.rollout != Fleet::Rollout::Unavailable &&
                         std::chrono::steady_clock::now() - m_changedAt < std::chrono::minutes(1);
    m_pollTimer.start(rolling ? m_timing.rolloutPoll : m_timing.poll);
}

void Connection::poll() {
    // Credentials that were turned down do not get better, and repeating them could lock the account.
    if (m_error && (m_error->kind == Error::Kind::SignInNeeded || m_error->kind == Error::Kind::Keychain)) {
        schedulePoll();
        return;
    }
    readPolicy({this, [this, wasDown = m_error || !m_policy,
                       version = m_fleet.configVersion](const Outcome<StoredPolicy>& stored) {
                    schedulePoll();
                    if (stored && wasDown) {
                        readDetails();
                    }
                    // A list of gateways that hangs must not stop the policy from being watched.
                    if (!stored || std::exchange(m_pollingFleet, true)) {
                        return;
                    }
                    readFleet({this, [this, wasDown, version](const Outcome<Fleet>&) {
                                   m_pollingFleet = false;
                                   if (!wasDown && m_fleet.configVersion && m_fleet.configVersion != version) {
                                       readDetails();
                                   }
                               }});
                }});
}

} // namespace spillway::deployment
