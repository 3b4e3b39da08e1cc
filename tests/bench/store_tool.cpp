// Makes the library calls with which the window saves, so that a script can kill it or fill its disk meanwhile.
//
// Each line of input is "KIND NUMBER", and is answered with "ok" or the error. KIND is draft, history or scenario.
// "KIND read" is answered with the numbers that are stored, and "torn" for whatever is not exactly as it was saved.

#include "base/files.h"
#include "base/strings.h"
#include "base/units.h"
#include "deployment/history/store.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"
#include "storage/files.h"

#include <QCoreApplication>

#include <iostream>

namespace spillway::bench {
namespace {

policy::Policy numberedPolicy(int number) {
    return policy::Policy().with(policy::Field::BlockTimeout, number);
}

policy::Draft numberedDraft(int number) {
    policy::Draft draft(numberedPolicy(number));
    draft.set(policy::Field::Capacity, 1000 + number);
    draft.setUnreadable(policy::Field::Workers, std::to_string(number) + "x");
    return draft;
}

/// It spans several disk blocks, and its length varies.
std::string numberedScenario(int number) {
    static const lab::Scenario example = lab::examples().front().scenario();
    lab::Scenario scenario = example;
    scenario.name = std::to_string(number);
    scenario.notes.assign(20 + number % 20, std::string(500, 'n'));
    return lab::toYaml(scenario);
}

std::string numberIfWhole(int number, bool isWhole) {
    return isWhole ? std::to_string(number) : "torn";
}

class Saver {
public:
    explicit Saver(const QString& directory) : m_directory(directory), m_scenarioFile(directory + "/scenario.yaml") {}

    Result<std::string> answer(const std::string& kind, const std::string& argument) {
        if (kind != "scenario" && !m_store) {
            auto opened = deployment::Store::open(m_directory);
            if (!opened) {
                return failure(opened.error().message);
            }
            m_store = std::move(*opened);
        }
        if (const auto number = parseNumber<int>(argument)) {
            return save(kind, *number).map([] { return std::string("ok"); });
        }
        if (kind == "scenario") {
            return readScenario();
        }
        return kind == "draft" ? readDraft() : readHistory();
    }

private:
    Result<> save(const std::string& kind, int number) {
        if (kind == "scenario") {
            return storage::writeFile(m_scenarioFile, numberedScenario(number));
        }
        if (kind == "draft") {
            return m_store->keepDraft(m_deployment, numberedDraft(number));
        }
        const QString text = QString::number(number);
        return m_store->record(m_deployment, {.values = numberedPolicy(number), .stamp = text},
                               deployment::Version::Source::SavedHere, text);
    }

    Result<std::string> readScenario() {
        return readFile(storage::toPath(m_scenarioFile), mebibyte).map([](const std::string& yaml) {
            const auto scenario = lab::parseScenario(yaml);
            const int number = scenario ? parseNumber<int>(scenario->name).value_or(0) : 0;
            return numberIfWhole(number, yaml == numberedScenario(number));
        });
    }

    Result<std::string> readDraft() {
        return m_store->draft(m_deployment).map([](const std::optional<policy::Draft>& draft) {
            const int number = draft ? static_cast<int>(draft->stored()[policy::Field::BlockTimeout]) : 0;
            return numberIfWhole(number, draft == numberedDraft(number));
        });
    }

    Result<std::string> readHistory() {
        return m_store->versions(m_deployment).map([](const std::vector<deployment::Version>& versions) {
            std::string numbers;
            for (const deployment::Version& version : versions) {
                const int number = version.actor.toInt();
                numbers += numberIfWhole(number, version.policy == numberedPolicy(number)) + ' ';
            }
            return numbers;
        });
    }

    QString m_directory;
    QString m_scenarioFile;
    deployment::Deployment m_deployment = deployment::Deployment::sandbox({});
    std::unique_ptr<deployment::Store> m_store;
};

} // namespace
} // namespace spillway::bench

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::cerr << "store_tool DATA_DIRECTORY\n";
        return 2;
    }
    spillway::bench::Saver saver(QCoreApplication::arguments().at(1));
    for (std::string kind, argument; std::cin >> kind >> argument;) {
        const auto answer = saver.answer(kind, argument);
        std::cout << (answer ? *answer : answer.error()) << '\n' << std::flush;
    }
}
