#include "engine/engine.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <deque>

namespace spillway::engine {
using namespace std::chrono_literals;

class EngineTest : public QObject {
    Q_OBJECT
    using Action = Step::Action;
    using Field = policy::Field;

    /// One route with a provider for each target, and the requests sent to it.
    struct Rig {
        explicit Rig(size_t targets, const policy::Policy& policy = {}, Release release = Release::Documented) {
            Config config{.release = release, .policy = policy, .routes = {{.model = "m"}}};
            for (size_t index = 0; index < targets; ++index) {
                config.providers.emplace_back(1, static_cast<char>('a' + index));
                config.routes[0].targets.push_back({.provider = index});
            }
            engine.configure(config);
        }

        template <typename Change>
        void reconfigure(Change change) {
            Config config = engine.config();
            change(config);
            engine.configure(config);
        }

        Step arrive() { return engine.arrive(requests.emplace_back(), 0, Random(requests.size()), now); }

        /// Plays one request against providers that answer by name, and lists whom it called.
        std::string play(const std::map<char, CallResult>& answers) {
            std::string called;
            last = arrive();
            Request& request = requests.back();
            while (last.action != Action::Relay && last.action != Action::Refuse) {
                if (last.action == Action::Call) {
                    called += static_cast<char>('a' + request.target());
                    const auto answer = answers.find(called.back());
                    last = engine.callEnded(request, answer != answers.end() ? answer->second : CallResult{200}, now);
                } else {
                    now = last.action == Action::Wait ? last.wakeAt : now;
                    last = engine.wake(request, now);
                }
            }
            return called;
        }

        Engine engine{Config()};
        std::deque<Request> requests;
        TimePoint now;
        Step last;
    };

    static policy::Policy tinyQueue(policy::Backpressure mode) {
        return policy::Policy().with(Field::Workers, 1).with(Field::Capacity, 1).with(mode);
    }

    /// Feeds an engine random events and checks its books after each.
    class Storm {
    public:
        Storm(uint64_t seed, Release release) : m_rig(3, {}, release), m_random(seed) {
            m_rig.reconfigure([](Config& config) { config.breaker = {.enabled = true, .failureThreshold = 2}; });
            changeQueue();
        }

        void run() {
            for (int event = 0; event < 300 || !m_open.empty(); ++event) {
                m_rig.now += 1ms * draw(50);
                if (event < 300 && (m_open.empty() || draw(3) == 0)) {
                    const Step step = m_rig.arrive();
                    m_open.emplace_back(&m_rig.requests.back(), Step{});
                    follow(m_rig.requests.back(), step);
                } else if (draw(40) == 0) {
                    changeQueue();
                } else {
                    const auto [request, step] = m_open[draw(m_open.size())];
                    advance(*request, step);
                }
                while (Request* ready = m_rig.engine.takeReady()) {
                    follow(*ready, {.action = Action::Call});
                }
                checkBooks();
            }
        }

    private:
        size_t draw(size_t bound) { return m_random() % bound; }

        void changeQueue() {
            m_rig.reconfigure([&](Config& config) {
                config.policy = tinyQueue(policy::Backpressure(draw(3)))
                                    .with(Field::Capacity, policy::Value(1 + draw(3)))
                                    .with(Field::QueueEnabled, draw(6) > 0 ? 1 : 0);
            });
        }

        void advance(Request& request, const Step& step) {
            const std::array<CallResult, 4> results{{{200}, {503}, {429}, {.fault = Fault::Closed}}};
            if (draw(8) == 0 && !request.isAbandoned()) {
                follow(request, m_rig.engine.callerLeft(request, m_rig.now));
            } else if (step.action == Action::Call) {
                follow(request, m_rig.engine.callEnded(request, results.at(draw(4)), m_rig.now));
            } else if (step.action == Action::Relay) {
                m_rig.engine.relayEnded(request, false, m_rig.now);
                follow(request, {.action = Action::Forget});
            } else if (step.wakeAt <= m_rig.now) {
                follow(request, m_rig.engine.wake(request, m_rig.now));
            }
        }

        void follow(Request& request, const Step& step) {
            const auto entry = std::ranges::find(m_open, &request, &std::pair<Request*, Step>::first);
            const bool stillOpen = entry != m_open.end();
            RC_ASSERT(stillOpen);
            RC_ASSERT(request.attempts() <= 3);
            if (step.action == Action::Refuse || step.action == Action::Forget) {
                m_open.erase(entry);
            } else if (step.action != Action::Continue) {
                entry->second = step;
            }
        }

        void checkBooks() {
            int64_t calling = 0;
            int64_t queued = 0;
            int64_t awaited = 0;
            for (const auto& [request, step] : m_open) {
                calling += step.action == Action::Call ? 1 : 0;
                queued += step.action == Action::Wait && request->place() != Waiter::Place::Outside ? 1 : 0;
                awaited += request->isAbandoned() ? 0 : 1;
            }
            for (const auto& [name, provider] : m_rig.engine.allProviders()) {
                calling -= provider.calling;
                queued -= provider.depth;
            }
            RC_ASSERT(calling == 0);
            RC_ASSERT(queued == 0);
            RC_ASSERT(awaited == m_rig.engine.counters().open);
        }

        Rig m_rig;
        Random m_random;
        std::vector<std::pair<Request*, Step>> m_open;
    };

private Q_SLOTS:
    void aBrokenInvariantEndsATestInEveryBuild() {
        const pid_t child = fork();
        if (child == 0) {
            const rlimit noCore{};
            setrlimit(RLIMIT_CORE, &noCore);
            std::signal(SIGABRT, SIG_DFL);
            Rig rig(1);
            rig.arrive();
            ++const_cast<Provider&>(rig.engine.provider(0)).depth;
            rig.arrive();
            _exit(0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    }

    void providersStayApartOnceNoMoreNamesAreKept() {
        const std::string_view early = lastingName("early");
        const size_t length = maxLastingNameBytes / 4;
        for (const char letter : {'w', 'x', 'y'}) {
            QCOMPARE(lastingName(std::string(length, letter)).size(), length);
        }
        const Engine engine({.providers = {std::string(length, 'a'), std::string(length, 'b')}});
        QVERIFY(engine.provider(0).tracedName == "…" && engine.provider(1).tracedName == "…");
        QCOMPARE(engine.allProviders().size(), 2U);
        QVERIFY(lastingName("early").data() == early.data());
    }

    void attemptsAreBoundedByBudgetAndTargets() {
        const std::map<char, CallResult> allFail{{'a', {500}}, {'b', {502}}, {'c', {504}}, {'d', {500}}};
        Rig four(4);
        QCOMPARE(four.play(allFail), "abc");
        QCOMPARE(four.last.action, Action::Relay);
        Rig one(1);
        QCOMPARE(one.play(allFail), "a");
        QCOMPARE(one.last.refusal, Refusal::UpstreamUnavailable);
        QCOMPARE(one.engine.counters().retries, 0U);
        QCOMPARE(one.play({{'a', {429}}}), "a");
        QCOMPARE(one.last.refusal, Refusal::UpstreamRateLimited);
        QCOMPARE(one.play({{'a', {401}}}), "a");
        QCOMPARE(one.last.refusal, Refusal::UpstreamAuthFailed);
    }

    void release010SleepsBeforeItFindsNoTarget() {
        Rig one(1, {}, Release::V010);
        QCOMPARE(one.play({{'a', {.status = 429, .retryAfter = 2s}}}), "a");
        QCOMPARE(one.last.refusal, Refusal::NoTargetSelected);
        QCOMPARE(one.now, TimePoint(2s));
        QCOMPARE(one.engine.counters().retries, 1U);
        Rig two(2, {}, Release::V010);
        QCOMPARE(two.play({{'a', {.fault = Fault::Unreachable}}, {'b', {500}}}), "ab");
        QCOMPARE(two.last.refusal, Refusal::NoResponse);
        two.now += 1min;
        QCOMPARE(two.play({{'b', {401}}}), "b");
        QCOMPARE(two.last.action, Action::Relay);
    }

    void release010HasOneWorkerAndNoRouteOverrides() {
        for (const Release release : releases) {
            Rig rig(1, {}, release);
            rig.reconfigure([](Config& config) { config.routes[0].headerTimeout = 1s; });
            rig.arrive();
            QCOMPARE(rig.arrive().action, release == Release::V010 ? Action::Wait : Action::Call);
            QCOMPARE(rig.engine.limits(rig.requests[0]).headers, Duration(release == Release::V010 ? 60s : 1s));
        }
    }

    void aParkedTargetsShareGoesToTheFirstUsableOne() {
        Rig rig(3);
        QCOMPARE(rig.play({{'a', {.status = 503, .retryAfter = 20s}}}), "ab");
        rig.now += 19s;
        std::string called;
        for (int request = 0; request < 6; ++request) {
            called += rig.play({});
        }
        QCOMPARE(called, "cbbcbb");
        rig.now += 1s;
        QCOMPARE(rig.play({}), "c");
        QCOMPARE(rig.play({}), "a");
    }

    void theBreakerOpensThenAdmitsOneProbe() {
        Rig rig(2, policy::Policy().with(Field::MaxRetries, 0));
        rig.reconfigure([](Config& config) {
            config.cooldown.base = {};
            config.breaker = {.enabled = true, .failureThreshold = 2};
        });
        std::string called;
        for (int request = 0; request < 6; ++request) {
            called += rig.play({{'a', {500}}});
        }
        QCOMPARE(called, "ababbb");
        rig.now += 30s;
        rig.arrive();
        Request& probe = rig.requests.back();
        QCOMPARE(probe.target(), 0U);
        QCOMPARE(rig.play({}) + rig.play({}), "bb");
        rig.engine.callEnded(probe, {200}, rig.now);
        QCOMPARE(rig.engine.counters().breakersOpened, 1U);
        QCOMPARE(rig.engine.counters().breakersClosed, 1U);
    }

    void healthChecksSteerButNeverRefuse() {
        Rig rig(2);
        rig.reconfigure([](Config& config) { config.healthCheck.enabled = true; });
        ProbeSchedule& probes = rig.engine.probes();
        for (; rig.now < TimePoint(25s); rig.now = probes.nextDue()) {
            while (const auto probe = probes.takeDue(rig.now)) {
                probes.ended(*probe, probe->position == 0 ? 0 : 401, rig.now);
            }
        }
        QCOMPARE(rig.play({{'b', {500}}}), "ba");
        QCOMPARE(probes.providersDown(), 1U);
    }

    void blockedCallersGetPlacesInOrderAndThenHaveNoDeadline() {
        Rig rig(1, tinyQueue(policy::Backpressure::Block));
        QCOMPARE(rig.arrive().action, Action::Call);
        QCOMPARE(rig.arrive().wakeAt, never);
        QCOMPARE(rig.arrive().wakeAt, TimePoint(1s));
        QCOMPARE(rig.arrive().wakeAt, TimePoint(1s));
        QCOMPARE(rig.engine.provider(0).depth, 3);
        rig.engine.callEnded(rig.requests[0], {200}, TimePoint(400ms));
        QCOMPARE(rig.engine.takeReady(), &rig.requests[1]);
        QCOMPARE(rig.requests[1].queueWait(), Duration(400ms));
        QCOMPARE(rig.engine.wake(rig.requests[2], TimePoint(1s)).action, Action::Continue);
        QCOMPARE(rig.engine.wake(rig.requests[3], TimePoint(1s)).refusal, Refusal::QueueTimeout);
    }

    void aChangedQueueStartsAfreshWhileTheOldOneDrains() {
        Rig rig(1, tinyQueue(policy::Backpressure::Error));
        rig.arrive();
        rig.arrive();
        rig.reconfigure([](Config& config) { config.policy[Field::MaxRetries] = 5; });
        QCOMPARE(rig.arrive().refusal, Refusal::QueueFull);
        rig.reconfigure([](Config& config) { config.policy[Field::Capacity] = 2; });
        QCOMPARE(rig.arrive().action, Action::Call);
        rig.engine.callEnded(rig.requests[0], {200}, rig.now);
        QCOMPARE(rig.engine.takeReady(), &rig.requests[1]);
        QCOMPARE(rig.engine.provider(0).calling, 2);
    }

    void everyRequestEndsOnceAndTheGaugesAddUp() {
        QVERIFY(
            rc::check([](uint64_t seed, bool old) { Storm(seed, old ? Release::V010 : Release::Documented).run(); }));
    }
};

SPILLWAY_TEST(EngineTest)

} // namespace spillway::engine

#include "engine_test.moc"
