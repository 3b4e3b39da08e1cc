#pragma once

#include "base/json_fwd.h"
#include "lab/live/live_run.h"
#include "sandbox/play.h"

namespace spillway::sandbox {

/// A live run of one script against a gateway that is already there. It lives on one event loop.
class Player {
public:
    /// Returns once the gateway serves this config, which names the script's routes and providers.
    using Publish = std::function<Result<>(const Json& config)>;

    /// `onEnd` is called when the script's time is up.
    Player(http::EventLoop& loop, Script script, std::function<void()> onEnd);

    Result<> start(const http::Address& gateway, const Publish& publish);
    /// No further request arrives, and every provider is mended for those that are open.
    void windDown();

    /// Ends the provider's present faults, and gives it this one if any. The script's later faults still come.
    Result<> setFault(std::string_view provider, const std::optional<lab::Fault>& fault);
    [[nodiscard]] PlayState state() const;

private:
    bool admits(int64_t open);
    void replaceFaults(size_t provider, const std::optional<lab::Fault>& fault);

    Script m_script;
    lab::LiveRun m_run;
    http::Timer m_end;
    bool m_isWindingDown = false;
    std::chrono::seconds m_second{};
    int64_t m_sentInSecond = 0;
    int64_t m_leftOut = 0;
};

} // namespace spillway::sandbox
