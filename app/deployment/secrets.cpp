#include "deployment/secrets.h"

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

} // namespace

Secrets::Secrets(Place preferred, QObject* parent) : QObject(parent), m_preferred(preferred) {}

void Secrets::read(const Deployment& deployment, const Reply<QString>& reply) {
    const QString name = secretName(deployment);
    if (m_preferred == Place::Memory || m_known.contains(name)) {
        QTimer::singleShot(0, this, [this, name, reply] { reply(m_known.value(name)); });
        return;
    }
    keychainJob<QKeychain::ReadPasswordJob>(deployment, this, [this, name, reply](const auto& job) {
        reply(m_known.value(name, job.textData()));
    })->start();
}

void Secrets::write(const Deployment& deployment, const QString& token, const Reply<Place>& reply) {
    m_known.insert(secretName(deployment), token);
    if (m_preferred == Place::Memory) {
        QTimer::singleShot(0, this, [reply] { reply(Place::Memory); });
        return;
    }
    auto* writing = keychainJob<QKeychain::WritePasswordJob>(deployment, this, [reply](const auto& job) {
        reply(job.error() == QKeychain::NoError ? Place::Keychain : Place::Memory);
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
    keychainJob<QKeychain::DeletePasswordJob>(deployment, this, [reply](const auto&) { reply({}); })->start();
}

} // namespace spillway::deployment
