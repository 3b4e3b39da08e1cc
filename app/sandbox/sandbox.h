#pragma once

#include "base/result.h"
#include "sandbox/endpoints.h"
#include "sandbox/play.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace spillway::sandbox {

struct Options {
    /// The sandbox keeps its files in the folder "sandbox" here.
    QString dataDirectory;
    /// 0 is any free port, and a named port that is taken is an error. Without one, the usual port or else any.
    std::optional<uint16_t> controlPort;
    std::optional<uint16_t> gatewayPort;
    /// How often the gateway asks for a new snapshot.
    std::chrono::milliseconds pollPeriod{1000};
    /// How long the scripted providers take to send their headers.
    std::chrono::milliseconds providerDelay{200};
    /// A JSON object laid over the defaults of a new store, unchecked: it may hold unknown fields and bad values.
    QByteArray initialPolicy;
};

struct StartError {
    enum class Kind { InUse, PortTaken, Damaged, Newer, Unavailable };

    Kind kind;
    QString message;
    /// With InUse: the sandbox that another program runs from this folder. Use it instead, for as long as it lives.
    std::optional<Endpoints> running;
};

/// A deployment on loopback: a control plane with its store, a gateway that polls it, and two scripted providers
/// behind the model "demo". Each runs on its own thread. It may be started, used and destroyed on any thread.
class Sandbox {
public:
    /// Returns once everything listens and the gateway runs the stored policy. A failure overwrites nothing.
    static tl::expected<std::unique_ptr<Sandbox>, StartError> start(const Options& options);
    /// Cuts off whatever is still open.
    ~Sandbox();

    [[nodiscard]] const Endpoints& endpoints() const;

    /// For calls to its own providers that arrive from now on.
    void setProviderDelay(std::chrono::milliseconds delay);

    /// Takes the script's routes and providers in the place of its own, or of another script's, and sends its traffic.
    /// Returns once that has begun. `onEnd` is called, on another thread, if it plays to its end.
    Result<> play(Script script, std::function<void()> onEnd = {});
    /// Returns once the gateway has its own routes back. Open requests get a few seconds to finish.
    void stopPlaying();
    /// Without a breakage, it mends the provider. Either ends the faults that the script gives it at present.
    Result<> setBreakage(const std::string& provider, std::optional<Breakage> breakage);
    /// Nothing unless it plays.
    [[nodiscard]] std::optional<PlayState> playState() const;

    /// Stops playing and taking requests. `done` is called, on another thread, once the gateway's open ones have ended.
    void drain(std::function<void()> done);

private:
    struct Parts;
    explicit Sandbox(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace spillway::sandbox
