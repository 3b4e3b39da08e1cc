#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

namespace spillway::fuzz {

class FuzzTargetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachSeedIsAcceptedAndEachOfItsPrefixesIsSurvived() {
        for (const Target& target : targets()) {
            QVERIFY2(target.run(target.seed), std::string(target.name).c_str());
            QVERIFY2(!target.run("\x01"), std::string(target.name).c_str());
            for (size_t length = 0; length < target.seed.size(); ++length) {
                target.run(target.seed.substr(0, length));
            }
        }
    }
};

SPILLWAY_TEST(FuzzTargetsTest)

} // namespace spillway::fuzz

#include "targets_test.moc"
