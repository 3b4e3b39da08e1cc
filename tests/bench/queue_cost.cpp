#include "engine/engine.h"
#include "tests/bench/bench_tool.h"

#include <fmt/format.h>

#include <ctime>
#include <deque>

namespace spillway::bench {

int runQueueCost(int capacity) {
    using policy::Field;
    constexpr int workers = 2048;
    constexpr int rounds = 10'000'000;
    engine::Engine engine({.policy = policy::Policy().with(Field::Workers, workers).with(Field::Capacity, capacity),
                           .providers = {"p"},
                           .routes = {{.model = "m", .targets = {{}}}}});
    std::vector<engine::Request> requests(static_cast<size_t>(workers + capacity));
    std::deque<engine::Request*> calling;
    TimePoint now;
    for (engine::Request& request : requests) {
        if (engine.arrive(request, 0, engine::Random(), now).action == engine::Step::Action::Call) {
            calling.push_back(&request);
        }
    }
    const std::clock_t started = std::clock();
    for (int round = 0; round < rounds; ++round) {
        now += std::chrono::microseconds(10);
        engine::Request& oldest = *calling.front();
        calling.pop_front();
        engine.callEnded(oldest, {.status = 200}, now);
        engine.relayEnded(oldest, false, now);
        calling.push_back(engine.takeReady());
        engine.arrive(oldest, 0, engine::Random(), now);
    }
    fmt::print("{:.1f}\n", 1e9 * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC / rounds);
    return engine.provider(0).depth == capacity && engine.provider(0).rejections == 0 ? 0 : 1;
}

} // namespace spillway::bench
