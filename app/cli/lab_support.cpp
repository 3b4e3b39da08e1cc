#include "cli/lab_support.h"

#include "advice/releases.h"
#include "base/files.h"
#include "cli/policy_command.h"
#include "deployment/client/await.h"
#include "lab/chain_plan.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"

#include <tuple>

namespace spillway::cli {

OrExit<lab::Scenario> readScenario(const std::string& argument) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(argument, ignored);
    if (const lab::Example* example = exists ? nullptr : lab::exampleWithId(argument)) {
        return example->scenario();
    }
    Parsed<lab::Scenario> scenario = lab::loadScenario(argument);
    if (scenario) {
        scenario->name = scenario->name.empty() ? std::filesystem::path(argument).stem().string() : scenario->name;
        return std::move(*scenario);
    }
    const Exit status = stop(Exit::BadInput, describe(scenario.error(), argument));
    if (!exists) {
        QStringList ids;
        for (const lab::Example& example : lab::examples()) {
            ids << QString::fromStdString(std::string(example.id));
        }
        note(Tr::tr("These examples need no file: %1.").arg(ids.join(", ")));
    }
    return tl::unexpected(status);
}

OrExit<Baseline> readBaseline(const TargetOptions& target, bool needsRelease) {
    if (!target.given()) {
        return Baseline();
    }
    return Session::connect(target).map(
        [&](const std::unique_ptr<Session>& session) { return baselineOf(*session, needsRelease); });
}

Baseline baselineOf(Session& session, bool needsRelease) {
    if (needsRelease) {
        std::ignore = deployment::await<deployment::ReleaseCheck>(
            [&](const auto& reply) { session.connection().readRelease(reply); });
        note(session.connection().release().evidence());
    }
    return {session.policy().values, session.connection().release().release(), true};
}

OrExit<policy::Policy> policyFromFile(const std::string& path, const Baseline& baseline) {
    return readPolicyFile(path).and_then(
        [&](const policy::PolicyFile& file) { return applyPolicyFile(file, path, baseline.policy); });
}

OrExit<> addChains(const std::vector<std::string>& paths, const std::optional<std::string>& router,
                   std::vector<lab::Contender>& contenders) {
    for (const std::string& path : paths) {
        const Result<std::string> text = readFile(path, maxDocumentBytes);
        if (const auto chain = text ? lab::readChainToRehearse(*text, path) : failure(path + ": " + text.error());
            !chain) {
            return tl::unexpected(stop(Exit::BadInput, chain.error()));
        }
        contenders.push_back({.name = path, .chain = *text, .router = router.value_or("")});
    }
    return {};
}

OrExit<engine::Release> releaseFor(const std::optional<std::string>& option, const Baseline& baseline,
                                   std::span<const lab::Scenario> scenarios) {
    return lab::releaseFor(engine::releaseNamed(option.value_or("")), baseline.release, scenarios)
        .map_error([](const std::string& cause) {
            QString choices;
            for (const std::string& name : engine::releaseNames()) {
                const QString choice = QString::fromStdString("--release " + name);
                choices = choices.isEmpty() ? choice : Tr::tr("%1 or %2").arg(choices, choice);
            }
            return stop(Exit::BadInput, Tr::tr("%1 Choose with %2.").arg(QString::fromStdString(cause), choices));
        });
}

void printSentences(const std::vector<std::string>& sentences) {
    for (const std::string& sentence : sentences) {
        if (!sentence.empty()) {
            print(QString::fromStdString(sentence));
        }
    }
}

void printLabTable(const lab::Table& table) {
    std::vector<QStringList> rows;
    for (const auto& row : table) {
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()), QString::fromStdString);
    }
    printTable(rows);
}

} // namespace spillway::cli
