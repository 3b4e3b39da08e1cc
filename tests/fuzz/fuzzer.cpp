// libFuzzer's entry points. SPILLWAY_FUZZ names the target; without it, the targets are listed.

#include "tests/fuzz/targets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <fstream>

namespace {
const spillway::fuzz::Target* chosenTarget = nullptr;
} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer fixes these names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("SPILLWAY_FUZZ");
    for (const spillway::fuzz::Target& target : spillway::fuzz::targets()) {
        if (name == nullptr) {
            fmt::print("{}\n", target.name);
        } else if (target.name == name) {
            chosenTarget = &target;
            std::ofstream("seed") << target.seed;
            return 0;
        }
    }
    std::exit(name == nullptr ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    chosenTarget->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
