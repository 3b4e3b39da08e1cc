#pragma once

#include "tests/support/program.h"

namespace spillway::test {

/// A Secret Service on a bus of its own, which libsecret takes for the desktop's keychain. It runs on the test's
/// thread.
class FakeKeychain {
public:
    enum class State { Empty, Locked, Broken };

    FakeKeychain();
    ~FakeKeychain();
    Q_DISABLE_COPY_MOVE(FakeKeychain)

    /// For DBUS_SESSION_BUS_ADDRESS.
    QString address;
    /// A locked one holds an entry under every name, and its user declines to unlock it.
    State state = State::Locked;

private:
    QTemporaryDir m_directory;
    Process m_bus;
    std::unique_ptr<QObject> m_service;
};

} // namespace spillway::test
