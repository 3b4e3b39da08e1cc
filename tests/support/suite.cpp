#include "tests/support/suite.h"

#include <cstdio>
#include <map>

namespace spillway::test {
namespace {

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(std::string_view file, SuiteFactory factory) {
    constexpr std::string_view folder = "tests/";
    file.remove_prefix(file.rfind(folder) + folder.size());
    return suites().emplace(file.substr(0, file.rfind("_test.cpp")), factory).second;
}

int runSuite(int argc, char** argv) {
    const auto suite = argc > 1 ? suites().find(argv[1]) : suites().end();
    if (suite == suites().end()) {
        std::fputs("Name a suite:\n", stderr);
        for (const auto& [name, factory] : suites()) {
            std::fprintf(stderr, "  %s\n", name.c_str());
        }
        return 2;
    }
    // Property tests draw the same cases on every run, unless RC_PARAMS asks for another seed.
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=20270102");
    }
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace spillway::test
