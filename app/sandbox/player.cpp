#include "sandbox/player.h"

#include "base/json.h"
#include "base/strings.h"
#include "base/translate.h"
#include "gateway/request_ids.h"
#include "lab/live/rolter_config.h"

#include <algorithm>

namespace spillway::sandbox {
namespace {

/// It takes its policy from the control plane, and is watched through its metrics.
class SandboxGateway final : public lab::LiveGateways {
public:
    explicit SandboxGateway(http::Address address) : m_address(std::move(address)) {}

    [[nodiscard]] http::Address address(size_t /*gateway*/, size_t /*route*/) const override { return m_address; }
    void changePolicy(const policy::Policy& /*policy*/) override {}
    // A script has no outages.
    void lose(size_t /*gateway*/) override {}
    Result<> bringBack(size_t /*gateway*/) override { return {}; }
    [[nodiscard]] std::optional<int64_t> queueDepth() const override { return std::nullopt; }

private:
    http::Address m_address;
};

} // namespace

Player::Player(http::EventLoop& loop, Script script, std::function<void()> onEnd)
    : m_script(std::move(script)), m_run(loop, 1, m_script.scenario, {}, gateway::freshSeed()),
      m_end(loop, std::move(onEnd)) {
    m_run.admitIf([this](int64_t open) { return admits(open); });
}

Result<> Player::start(const http::Address& gateway, const Publish& publish) {
    const auto useGateway = [&](const lab::LiveGateways::Testbed& testbed) {
        return publish(lab::rolterConfig(testbed.scenario, {}, testbed.providers)).map([&] {
            return std::unique_ptr<lab::LiveGateways>(std::make_unique<SandboxGateway>(gateway));
        });
    };
    return m_run.start(useGateway).map([this] { m_end.startAfter(m_script.scenario.length()); });
}

void Player::windDown() {
    m_isWindingDown = true;
    m_end.stop();
    for (size_t provider = 0; provider < m_script.scenario.providers.size(); ++provider) {
        replaceFaults(provider, std::nullopt);
    }
}

Result<> Player::setFault(std::string_view provider, const std::optional<lab::Fault>& fault) {
    const std::optional<size_t> index = m_script.scenario.providerNamed(provider);
    if (!index) {
        return failure(translate("Sandbox", "The sandbox is playing no provider “{0}”.").with(printable(provider)));
    }
    replaceFaults(*index, fault);
    return m_run.health();
}

void Player::replaceFaults(size_t provider, const std::optional<lab::Fault>& fault) {
    std::vector<lab::Fault>& faults = m_script.scenario.providers[provider].faults;
    const Duration now = m_run.now().time_since_epoch();
    std::erase_if(faults, [now](const lab::Fault& each) { return each.covers(now); });
    if (fault) {
        faults.insert(faults.begin(), *fault);
    }
    m_run.faultsChanged(provider);
}

PlayState Player::state() const {
    const Duration now = m_run.now().time_since_epoch();
    PlayState state{.name = m_script.scenario.name,
                    .left = std::max(m_script.scenario.length() - now, Duration()),
                    .notices = m_script.notices,
                    .leftOut = m_leftOut};
    for (const lab::Provider& provider : m_script.scenario.providers) {
        const auto fault = std::ranges::find_if(provider.faults, [now](const auto& each) { return each.covers(now); });
        state.providers.push_back(
            {provider.name, fault != provider.faults.end() ? std::optional(*fault) : std::nullopt});
    }
    return state;
}

bool Player::admits(int64_t open) {
    if (m_isWindingDown) {
        return false;
    }
    const auto second = std::chrono::floor<std::chrono::seconds>(m_run.now().time_since_epoch());
    if (std::exchange(m_second, second) != second) {
        m_sentInSecond = 0;
    }
    const bool fits = open < mostOpenInPlay && m_sentInSecond < mostPlayedPerSecond;
    ++(fits ? m_sentInSecond : m_leftOut);
    return fits;
}

} // namespace spillway::sandbox
