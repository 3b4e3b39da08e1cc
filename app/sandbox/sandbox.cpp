#include "sandbox/sandbox.h"

#include "base/files.h"
#include "base/translate.h"
#include "gateway/models/snapshot_poller.h"
#include "http/loop_thread.h"
#include "sandbox/control_plane.h"
#include "sandbox/player.h"
#include "scripted/scripted_provider.h"
#include "storage/files.h"

#include <QDir>
#include <QLockFile>

#include <future>

namespace spillway::sandbox {
namespace {

// Rolter's own ports plus 10,000, so that it can run beside the sandbox.
constexpr uint16_t usualGatewayPort = 14000;
constexpr uint16_t usualControlPort = 14001;

/// How long a play's providers and callers outlive it.
constexpr std::chrono::seconds windingDown(5);

using Step = tl::expected<void, StartError>;

tl::unexpected<StartError> cannotStart(StartError::Kind kind, const std::string& message) {
    return tl::unexpected(StartError{kind, QString::fromStdString(message)});
}

/// Fills `listener` from `listen(port)`: on the named port, or else on the usual one or any.
template <typename Listener, typename Listen>
Step listenOn(Listener& listener, std::optional<uint16_t> named, uint16_t usual, Listen listen) {
    auto listening = listen(named.value_or(usual));
    if (!listening && !named) {
        listening = listen(0);
    }
    if (!listening) {
        return cannotStart(listening.error().portTaken ? StartError::Kind::PortTaken : StartError::Kind::Unavailable,
                           listening.error().message);
    }
    listener = std::move(*listening);
    return {};
}

template <typename Work>
Step stepOn(http::LoopThread& thread, Work work) {
    Step done;
    thread.call([&] { done = work(); });
    return done;
}

} // namespace

struct Sandbox::Parts {
    explicit Parts(const Options& given)
        : options(given), folder(QDir(given.dataDirectory).absoluteFilePath("sandbox")), lock(folder.filePath("lock")),
          providerDelay(given.providerDelay) {}

    ~Parts() {
        if (lock.isLocked()) {
            QFile::remove(announcement());
        }
        // First, since a play that ends calls on the other two threads.
        providerThread.call([this] {
            curtain.reset();
            player.reset();
            lastPlayer.reset();
        });
        gatewayThread.call([this] {
            poller.reset();
            gateway.reset();
        });
        controlThread.call([this] {
            controlServer.reset();
            controlPlane.reset();
            store.reset();
        });
        providerThread.call([this] { providers = {}; });
    }

    /// Tells a second copy where this one listens.
    [[nodiscard]] QString announcement() const { return folder.filePath("running.json"); }

    Step takeFolder();
    Step openControlPlane();
    Step startProviders();
    Step startGateway();
    Step followControlPlane();
    /// Waits until the gateway runs the control plane's present config.
    bool catchUp();

    // These run on the providers' thread.
    Result<> play(Script script, std::function<void()> onEnd);
    void stopPlaying();
    void takeOwnRoutes();

    Options options;
    QDir folder;
    QLockFile lock;
    Endpoints endpoints;
    QStringList providerUrls;
    std::atomic<std::chrono::milliseconds> providerDelay;

    http::LoopThread providerThread;
    std::array<std::unique_ptr<lab::ScriptedProvider>, providerNames.size()> providers;
    std::unique_ptr<Player> player;
    std::unique_ptr<Player> lastPlayer;
    /// Removes the last player.
    std::optional<http::Timer> curtain;

    http::LoopThread controlThread;
    std::unique_ptr<ControlStore> store;
    std::unique_ptr<ControlPlane> controlPlane;
    std::unique_ptr<http::Server> controlServer;

    http::LoopThread gatewayThread;
    std::unique_ptr<gateway::ModelGateway> gateway;
    std::unique_ptr<gateway::SnapshotPoller> poller;
};

Step Sandbox::Parts::takeFolder() {
    const Result<> made = storage::makeDirectory(QFileInfo(folder.path()).path()).and_then([&] {
        return storage::makeDirectory(folder.path());
    });
    if (!made) {
        return cannotStart(StartError::Kind::Unavailable, made.error());
    }
    // Qt never takes the lock of a living owner, who also holds the kernel's lock on the file. Age frees one whose dead
    // owner Qt cannot recognise: an empty file, another container's host name, or a process id that is in use again.
    lock.setStaleLockTime(std::chrono::seconds(1));
    std::optional<Endpoints> running;
    // The other copy may be just starting, or just ending.
    for (int look = 0; look < 30 && !running; ++look) {
        if (lock.tryLock(look == 0 ? 0 : 100)) {
            QFile::remove(announcement());
            return {};
        }
        if (lock.error() != QLockFile::LockFailedError) {
            // QLockFile keeps the cause to itself, so another write has to tell it.
            const QString trial = folder.filePath("lock.trial");
            const Result<> tried = storage::writeFile(trial, "\n");
            QFile::remove(trial);
            return cannotStart(
                StartError::Kind::Unavailable,
                tried ? translate("Sandbox", "Cannot write to the folder {0}.").with(folder.path().toStdString())
                      : tried.error());
        }
        running = Endpoints::fromJson(
            QByteArray::fromStdString(readFile(storage::toPath(announcement()), mebibyte).value_or("")));
    }
    std::string message =
        translate("Sandbox", "Another Spillway is running the sandbox in {0}.").with(folder.path().toStdString());
    if (running) {
        message +=
            ' ' +
            translate("Sandbox", "Its control plane is at {0}.").with(running->controlUrl.toString().toStdString());
    }
    return tl::unexpected(StartError{StartError::Kind::InUse, QString::fromStdString(message), running});
}

Step Sandbox::Parts::openControlPlane() {
    auto opened = ControlStore::open(folder.filePath("control.sqlite"), JsonView::parse(options.initialPolicy));
    if (!opened) {
        constexpr std::array kinds{StartError::Kind::Unavailable, StartError::Kind::Damaged, StartError::Kind::Newer};
        return cannotStart(kinds.at(static_cast<size_t>(opened.error().kind)), opened.error().message);
    }
    store = std::move(*opened);
    endpoints.tokens = store->state().tokens;
    providerUrls = store->state().providerUrls;
    controlPlane = std::make_unique<ControlPlane>(controlThread.loop(), *store);
    return listenOn(
               controlServer, options.controlPort, usualControlPort,
               [&](uint16_t port) { return http::Server::listen(controlThread.loop(), {.port = port}, *controlPlane); })
        .map([&] { endpoints.controlUrl = QString::fromStdString(controlServer->url()); });
}

Step Sandbox::Parts::startProviders() {
    const auto script = [this](const http::RequestHead&) { return lab::Answer{.headersAfter = providerDelay.load()}; };
    curtain.emplace(providerThread.loop(), [this] { lastPlayer.reset(); });
    const QStringList lastTime = std::exchange(providerUrls, {});
    for (auto& provider : providers) {
        const auto lastPort = static_cast<uint16_t>(QUrl(lastTime.value(providerUrls.size())).port(0));
        if (Step listening = listenOn(
                provider, std::nullopt, lastPort,
                [&](uint16_t port) { return lab::ScriptedProvider::start(providerThread.loop(), script, port); });
            !listening) {
            return listening;
        }
        providerUrls << QString::fromStdString(provider->url().origin());
    }
    return {};
}

Step Sandbox::Parts::startGateway() {
    return listenOn(gateway, options.gatewayPort, usualGatewayPort,
                    [&](uint16_t port) {
                        return gateway::ModelGateway::start(gatewayThread.loop(), {.address = {.port = port}});
                    })
        .map([&] { endpoints.gatewayUrl = QString::fromStdString(gateway->url()); });
}

Step Sandbox::Parts::followControlPlane() {
    Result<> done;
    controlThread.call([&] {
        controlPlane->setGateway({.port = static_cast<uint16_t>(endpoints.gatewayUrl.port())});
        done = store->setProviderUrls(providerUrls);
    });
    if (!done) {
        return cannotStart(StartError::Kind::Unavailable, done.error());
    }
    if (!catchUp()) {
        return cannotStart(StartError::Kind::Unavailable,
                           translate("Sandbox", "The sandbox's gateway did not take the stored policy."));
    }
    done = storage::writeFile(announcement(), endpoints.toJson(), storage::Readers::OwnerOnly);
    return done ? Step() : cannotStart(StartError::Kind::Unavailable, done.error());
}

bool Sandbox::Parts::catchUp() {
    int64_t wanted = 0;
    controlThread.call([&] { wanted = store->state().configVersion; });
    auto caughtUp = std::make_shared<std::promise<void>>();
    const std::future<void> serving = caughtUp->get_future();
    gatewayThread.call([&] {
        if (gateway->configVersion() >= wanted) {
            caughtUp->set_value();
            return;
        }
        // A new poller asks at once.
        poller = std::make_unique<gateway::SnapshotPoller>(
            gatewayThread.loop(), *gateway,
            gateway::SnapshotPoller::Options{
                .controlPlane = {.address = {.port = static_cast<uint16_t>(endpoints.controlUrl.port())}},
                .token = endpoints.tokens.superadmin.toStdString(),
                .nodeId = "sandbox-gateway",
                .period = options.pollPeriod,
                .onApplied = [caughtUp](int64_t) mutable {
                    if (caughtUp) {
                        std::exchange(caughtUp, nullptr)->set_value();
                    }
                }});
    });
    return serving.wait_for(std::chrono::seconds(20)) == std::future_status::ready;
}

Result<> Sandbox::Parts::play(Script script, std::function<void()> onEnd) {
    stopPlaying();
    auto next = std::make_unique<Player>(providerThread.loop(), std::move(script), [this, onEnd = std::move(onEnd)] {
        stopPlaying();
        if (onEnd) {
            onEnd();
        }
    });
    const auto publish = [this](const Json& config) {
        Result<> stored;
        controlThread.call([&] { stored = store->startPlay(config); });
        return !stored || catchUp()
                   ? stored
                   : failure(translate("Sandbox", "The sandbox's gateway did not take the scenario's routes."));
    };
    Result<> started = next->start({.port = static_cast<uint16_t>(endpoints.gatewayUrl.port())}, publish);
    if (started) {
        player = std::move(next);
    } else {
        takeOwnRoutes();
    }
    return started;
}

void Sandbox::Parts::stopPlaying() {
    if (player) {
        lastPlayer = std::move(player);
        lastPlayer->windDown();
        curtain->startAfter(windingDown);
        takeOwnRoutes();
    }
}

void Sandbox::Parts::takeOwnRoutes() {
    controlThread.call([this] { store->endPlay(); });
    // If it is slow, its next poll does the same.
    catchUp();
}

tl::expected<std::unique_ptr<Sandbox>, StartError> Sandbox::start(const Options& options) {
    auto parts = std::make_unique<Parts>(options);
    return parts->takeFolder()
        .and_then([&] { return stepOn(parts->controlThread, [&] { return parts->openControlPlane(); }); })
        .and_then([&] { return stepOn(parts->gatewayThread, [&] { return parts->startGateway(); }); })
        .and_then([&] { return stepOn(parts->providerThread, [&] { return parts->startProviders(); }); })
        .and_then([&] { return parts->followControlPlane(); })
        .map([&] { return std::unique_ptr<Sandbox>(new Sandbox(std::move(parts))); });
}

Sandbox::Sandbox(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Sandbox::~Sandbox() = default;

const Endpoints& Sandbox::endpoints() const {
    return m_parts->endpoints;
}

void Sandbox::setProviderDelay(std::chrono::milliseconds delay) {
    m_parts->providerDelay = delay;
}

Result<> Sandbox::play(Script script, std::function<void()> onEnd) {
    Result<> started;
    m_parts->providerThread.call([&] { started = m_parts->play(std::move(script), std::move(onEnd)); });
    return started;
}

void Sandbox::stopPlaying() {
    m_parts->providerThread.call([this] { m_parts->stopPlaying(); });
}

Result<> Sandbox::setBreakage(const std::string& provider, std::optional<Breakage> breakage) {
    Result<> done = failure(translate("Sandbox", "The sandbox is not playing."));
    m_parts->providerThread.call([&] {
        if (m_parts->player) {
            done = m_parts->player->setFault(provider, breakage ? std::optional(faultOf(*breakage)) : std::nullopt);
        }
    });
    return done;
}

std::optional<PlayState> Sandbox::playState() const {
    std::optional<PlayState> state;
    m_parts->providerThread.call([&] {
        if (m_parts->player) {
            state = m_parts->player->state();
        }
    });
    return state;
}

void Sandbox::drain(std::function<void()> done) {
    stopPlaying();
    m_parts->gatewayThread.call([&] { m_parts->gateway->drain(std::move(done)); });
}

} // namespace spillway::sandbox
