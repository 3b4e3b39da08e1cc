#include "tests/bench/bench_tool.h"

#include "base/strings.h"

#include <cstdio>

int main(int argc, char** argv) {
    using namespace spillway::bench;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    const auto number = [&](int index) { return spillway::parseNumber<int>(argv[index]).value_or(0); };
    const auto port = [&](int index) { return static_cast<uint16_t>(number(index)); };
    if (mode == "relay" && argc == 4) {
        return runByteRelay(port(2), port(3));
    }
    if (mode == "source" && argc == 3) {
        return runEventSource(port(2));
    }
    if (mode == "sink" && argc == 5) {
        return runEventSink(port(2), number(3), number(4));
    }
    if (mode == "queue" && argc == 3) {
        return runQueueCost(number(2));
    }
    std::fputs("bench_tool relay PORT UPSTREAM | source PORT | sink PORT STREAMS SECONDS | queue CAPACITY\n", stderr);
    return 2;
}
