#include "tests/support/fake_keychain.h"

#include "tests/support/files.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVirtualObject>

namespace spillway::test {
namespace {

class SecretService : public QDBusVirtualObject {
public:
    explicit SecretService(const FakeKeychain& keychain) : m_keychain(keychain) {}

    [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override { return bus.send(answer(call)); }

private:
    [[nodiscard]] QDBusMessage answer(const QDBusMessage& call) const {
        const auto path = [](const char* text) { return QVariant::fromValue(QDBusObjectPath(text)); };
        const QVariant none = QVariant::fromValue(QList<QDBusObjectPath>());
        const QVariant entry = QVariant::fromValue(QList{QDBusObjectPath("/org/freedesktop/secrets/collection/a/1")});
        if (m_keychain.state == FakeKeychain::State::Broken) {
            return call.createErrorReply(QDBusError::Failed, "the disk is full");
        }
        if (call.member() == "GetAll") {
            return call.createReply(QVariantMap());
        }
        if (call.member() == "OpenSession" && call.arguments().value(0) == "plain") {
            return call.createReply(
                {QVariant::fromValue(QDBusVariant("")), path("/org/freedesktop/secrets/session/1")});
        }
        if (call.member() == "SearchItems") {
            return call.createReply({none, m_keychain.state == FakeKeychain::State::Locked ? entry : none});
        }
        if (call.member() == "Unlock") {
            return call.createReply({none, path("/")});
        }
        return call.createErrorReply(QDBusError::NotSupported, "not supported");
    }

    const FakeKeychain& m_keychain;
};

/// It names no services to start, so the machine's own keychain stays out of reach.
QString busConfigIn(const QTemporaryDir& directory) {
    return putFile(directory, "bus.conf",
                   "<busconfig><listen>unix:path=" + directory.filePath("bus").toUtf8() +
                       R"(</listen><policy context="default"><allow own="*"/><allow send_destination="*"/>)"
                       R"(<allow receive_sender="*"/></policy></busconfig>)");
}

} // namespace

FakeKeychain::FakeKeychain()
    : m_bus("dbus-daemon", {"--nofork", "--print-address", "--config-file", busConfigIn(m_directory)},
            QProcessEnvironment::systemEnvironment(), m_directory.path()) {
    address = m_bus.readLine().trimmed();
    auto service = std::make_unique<SecretService>(*this);
    QDBusConnection bus = QDBusConnection::connectToBus(address, address);
    if (!bus.registerVirtualObject("/org/freedesktop/secrets", service.get(), QDBusConnection::SubPath) ||
        !bus.registerService("org.freedesktop.secrets")) {
        qFatal("dbus-daemon did not start");
    }
    m_service = std::move(service);
}

FakeKeychain::~FakeKeychain() {
    QDBusConnection::disconnectFromBus(address);
}

} // namespace spillway::test
