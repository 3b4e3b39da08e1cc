#include "deployment/client/secrets.h"

#include "deployment/client/wording.h"

#include <QDBusConnection>
#include <QDBusMetaType>
#include <QDBusPendingReply>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace spillway::deployment {
namespace {

constexpr const char* keychainService = "Spillway";

QString secretName(const Deployment& deployment) {
    return deployment.id + ' ' + deployment.url.toString();
}

/// Jobs delete themselves, and have no parent because QtKeychain's queue cannot cope with losing a running one.
template <typename Job, typename Done>
Job* keychainJob(const Deployment& deployment, QObject* receiver, Done done) {
    auto* job = new Job(keychainService);
    job->setKey(secretName(deployment));
    QObject::connect(job, &Job::finished, receiver, [job, done = std::move(done)] { done(*job); });
    return job;
}

/// What the Secret Service holds under a name.
enum class KeychainEntry { NoService, Unknown, Absent, Locked, Present };

/// libsecret reads a locked entry as absent, reports it deleted while it stays, and has no code for a missing service.
void inspectKeychain(const QString& name, QObject* receiver, const std::function<void(KeychainEntry)>& done) {
    using Attributes = QMap<QString, QString>;
    using Items = QList<QDBusObjectPath>;
    const QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        done(KeychainEntry::NoService);
        return;
    }
    qDBusRegisterMetaType<Attributes>();
    QDBusMessage search = QDBusMessage::createMethodCall("org.freedesktop.secrets", "/org/freedesktop/secrets",
                                                         "org.freedesktop.Secret.Service", "SearchItems");
    search << QVariant::fromValue(Attributes{{"server", keychainService}, {"user", name}});
    auto* call = new QDBusPendingCallWatcher(bus.asyncCall(search), receiver);
    QObject::connect(call, &QDBusPendingCallWatcher::finished, receiver, [call, done] {
        call->deleteLater();
        const QDBusPendingReply<Items, Items> found = *call;
        if (found.isError()) {
            done(found.error().type() == QDBusError::ServiceUnknown ? KeychainEntry::NoService
                                                                    : KeychainEntry::Unknown);
        } else if (!found.argumentAt<1>().isEmpty()) {
            done(KeychainEntry::Locked);
        } else {
            done(found.argumentAt<0>().isEmpty() ? KeychainEntry::Absent : KeychainEntry::Present);
        }
    });
}

/// Checks a job that claims to have left no entry, or that failed. `consequence` is a sentence for the user.
void judgeKeychainJob(const QKeychain::Job& job, QObject* receiver, const QString& consequence, const Reply<>& reply) {
    const auto judge = [code = job.error(), said = outsideText(job.errorString()), consequence,
                        reply](KeychainEntry entry) {
        const bool denied = code == QKeychain::AccessDenied || code == QKeychain::AccessDeniedByUser;
        const bool broke = code != QKeychain::NoError && code != QKeychain::EntryNotFound;
        const auto fail = [&](Error::Kind kind, const QString& cause) {
            reply.fail({kind, cause + ' ' + consequence});
        };
        if (denied || entry == KeychainEntry::Locked) {
            fail(Error::Kind::Keychain, Tr::tr("The system keychain is locked, or access to it was denied."));
        } else if (broke && entry == KeychainEntry::NoService) {
            fail(Error::Kind::NoKeychain, Tr::tr("This session has no system keychain."));
        } else if (broke) {
            fail(Error::Kind::Keychain, Tr::tr("The system keychain failed (%1).").arg(said));
        } else if (entry == KeychainEntry::Present || entry == KeychainEntry::Unknown) {
            fail(Error::Kind::Keychain, Tr::tr("The system keychain did not do as it was asked."));
        } else {
            reply({});
        }
    };
    inspectKeychain(job.key(), receiver, judge);
}

} // namespace

Secrets::Secrets(Place preferred, QObject* parent) : QObject(parent), m_preferred(preferred) {}

void Secrets::read(const Deployment& deployment, const Reply<QString>& reply) {
    const QString name = secretName(deployment);
    if (m_preferred == Place::Memory || m_known.contains(name)) {
        QTimer::singleShot(0, this, [this, name, reply] { reply(m_known.value(name)); });
        return;
    }
    keychainJob<QKeychain::ReadPasswordJob>(deployment, this, [this, name, reply](const auto& job) {
        if (job.error() == QKeychain::NoError || m_known.contains(name)) {
            reply(m_known.value(name, job.textData()));
            return;
        }
        judgeKeychainJob(job, this, tr("A token that is kept there could not be read."),
                         {this, [this, name, reply](const Outcome<>& absent) {
                              reply(absent.map([&] { return m_known.value(name); }));
                          }});
    })->start();
}

void Secrets::write(const Deployment& deployment, const QString& token, const Reply<>& reply) {
    m_known.insert(secretName(deployment), token);
    if (m_preferred == Place::Memory) {
        QTimer::singleShot(0, this, [reply] {
            reply.fail({Error::Kind::NoKeychain, Tr::tr("This session has no system keychain.")});
        });
        return;
    }
    auto* writing = keychainJob<QKeychain::WritePasswordJob>(deployment, this, [this, reply](const auto& job) {
        if (job.error() == QKeychain::NoError) {
            reply({});
            return;
        }
        const QString consequence = tr("The token was not stored.");
        judgeKeychainJob(job, this, consequence,
                         {this, [reply, consequence](const Outcome<>& judged) {
                              reply.fail(judged ? Error{Error::Kind::Keychain, consequence} : judged.error());
                          }});
    });
    writing->setTextData(token);
    writing->start();
}

void Secrets::forget(const Deployment& deployment, const Reply<>& reply) {
    m_known.insert(secretName(deployment), {});
    if (m_preferred == Place::Memory) {
        QTimer::singleShot(0, this, [reply] { reply({}); });
        return;
    }
    keychainJob<QKeychain::DeletePasswordJob>(deployment, this, [this, reply](const auto& job) {
        judgeKeychainJob(job, this,
                         tr("If a token was kept as “%1” under “Spillway”, it is still there.").arg(job.key()), reply);
    })->start();
}

} // namespace spillway::deployment
