#pragma once

#include <QUrl>

#include <memory>

namespace spillway::test {

/// Sends a gateway on loopback requests for "demo" at an even pace, from a thread of its own, for five minutes at most.
class SteadyLoad {
public:
    SteadyLoad(const QUrl& gateway, int perSecond);
    ~SteadyLoad();

    [[nodiscard]] int shed() const;
    /// The answers since the last that was not a 200.
    [[nodiscard]] int successesInARow() const;

private:
    struct Sender;
    std::unique_ptr<Sender> m_sender;
};

} // namespace spillway::test
