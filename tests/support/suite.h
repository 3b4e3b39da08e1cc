#pragma once

#include <QObject>
#include <QTest>

#include <memory>
#include <string>
#include <string_view>

namespace spillway::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(std::string_view file, SuiteFactory factory);

/// Runs the suite that the first argument names, such as "policy/draft". The other arguments go to Qt Test.
int runSuite(int argc, char** argv);

} // namespace spillway::test

/// Makes a Qt Test class the suite of its file.
#define SPILLWAY_TEST(Class)                                                                                           \
    const bool registered##Class = spillway::test::registerSuite(                                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Shows the whole text when a part is missing.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string wholeText = std::string().append(text);                                                      \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)

namespace QTest {
template <>
inline char* toString(const std::string& t) {
    return toPrettyCString(t.data(), static_cast<qsizetype>(t.size()));
}

template <>
inline char* toString(const std::string_view& t) {
    return toString(std::string(t));
}
} // namespace QTest
