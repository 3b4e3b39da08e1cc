#pragma once

#include "deployment/client/deployment.h"
#include "deployment/client/outcome.h"

#include <QHash>
#include <QObject>

namespace spillway::deployment {

/// Each deployment's token, in the system keychain or, where that fails, in memory. Passwords are never kept.
/// A token belongs to a deployment at one address, so changing the address never sends it somewhere new.
class Secrets : public QObject {
    Q_OBJECT

public:
    enum class Place { Keychain, Memory };

    /// With Place::Memory the keychain is never touched.
    explicit Secrets(Place preferred = Place::Keychain, QObject* parent = nullptr);

    /// Gives an empty token if the keychain has none. These three fail with Keychain or NoKeychain.
    void read(const Deployment& deployment, const Reply<QString>& reply);
    /// The token can be read at once, and until the program ends even if the keychain does not take it.
    void write(const Deployment& deployment, const QString& token, const Reply<>& reply = {});
    void forget(const Deployment& deployment, const Reply<>& reply = {});

private:
    Place m_preferred;
    QHash<QString, QString> m_known;
};

} // namespace spillway::deployment
